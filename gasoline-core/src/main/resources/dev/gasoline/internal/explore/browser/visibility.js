/**
 * Tells what a person sees of a page.
 * @returns {PageVisibility}
 */
((/** @type {GasolineElements} */ elements) => {
  const MAX_ELEMENTS = 20000;
  const MAX_FRAME_DEPTH = 3;
  const { plain: $, once, styleOf, parentOf } = elements;
  const isVisible = elements.sight();

  /** @type {PageVisibility['pages']} */
  const pages = [];
  let whole = true;
  /**
   * @param {Document} page
   * @param {Element[]} owners
   */
  const enter = (page, owners) => {
    const every = elements.walk(page);
    const all = every.slice(0, MAX_ELEMENTS);
    whole &&= all.length === every.length;
    pages.push({ page, elements: all, owners });
    for (const element of owners.length < MAX_FRAME_DEPTH ? all : []) {
      const inner = /^i?frame$/.test($(element).localName) && $(element).contentDocument;
      if (inner) enter(inner, [...owners, element]);
    }
  };
  enter(document, []);

  /** @type {PageVisibility['holds']} */
  const holds = (ancestor, element) => {
    while (element && element !== ancestor) element = parentOf(element);
    return element === ancestor;
  };

  /**
   * The selectors of a style sheet that show one element while the mouse is on another.
   * @param {{cssRules: CSSRuleList}} sheet
   * @returns {{shown: string, under: string}[]}
   */
  const hoverRulesOf = (sheet) =>
    [...sheet.cssRules].flatMap((/** @type {any} */ rule) => {
      if (!rule.selectorText) return rule.styleSheet || rule.cssRules ? readable(rule.styleSheet ?? rule) : [];
      if (!rule.selectorText.includes(':hover')) return [];
      const { display, visibility, opacity } = rule.style;
      if (!((display && display !== 'none') || visibility === 'visible' || Number(opacity) > 0)) return [];
      return rule.selectorText.split(/,(?![^(]*\))/).flatMap((/** @type {string} */ selector) => {
        const [, under, rest] = /^([^(]*?\S):hover(\S*\s+\S.*)$/.exec(selector.trim()) ?? [];
        return under && !rest.includes('::') ? { shown: (under + rest).replaceAll(':hover', ''), under } : [];
      });
    });

  /** @type {WeakMap<object, {count: number, rules: {shown: string, under: string}[]}>} */
  const sheets = (/** @type {any} */ (globalThis).gasolineSheets ??= new WeakMap());
  /** @param {{cssRules: CSSRuleList}} sheet */
  const readable = (sheet) => {
    try {
      const count = sheet.cssRules.length;
      if (sheets.get(sheet)?.count !== count) sheets.set(sheet, { count, rules: hoverRulesOf(sheet) });
      return sheets.get(sheet)?.rules ?? [];
    } catch {
      // Another origin's rules cannot be read.
      return [];
    }
  };

  /** @type {Map<Element, string>} */
  const hoverOnly = new Map();
  for (const { page } of pages) {
    for (const { shown, under } of [...page.styleSheets, ...page.adoptedStyleSheets].flatMap(readable)) {
      try {
        page.querySelectorAll(shown).forEach((element) => hoverOnly.set(element, under));
      } catch {
        // Without its ":hover" it is no selector.
      }
    }
  }

  /** @type {(element: Element) => Element | undefined} */
  const hoverRootOf = once((element) => {
    const parent = parentOf(element);
    return hoverOnly.has(element) ? element : parent && hoverRootOf(parent);
  });

  /** @type {PageVisibility} */
  const visibility = {
    pages,
    whole,
    limits: new Set(whole ? [] : [`only its first ${MAX_ELEMENTS} elements were read`]),
    styleOf,
    parentOf,
    holds,
    isVisible,
    showsOnHover: (element) => hoverOnly.size > 0 && hoverRootOf(element) !== undefined,
    revealerOf(element) {
      const root = hoverOnly.size > 0 && hoverRootOf(element);
      if (!root) return undefined;
      const under = String(hoverOnly.get(root));
      const near = [$(root).previousElementSibling, $(parentOf(root) ?? root).closest(under)];
      return near.find((other) => other && $(other).matches(under) && isVisible(other));
    },
    textOf: elements.ownTextOf,
    digest(text) {
      let digest = 0;
      for (let i = 0; i < text.length; i++) digest = (digest * 31 + text.charCodeAt(i)) | 0;
      // In letters, since numbers in a name are taken for data.
      return (digest >>> 0).toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[Number(digit)]);
    },
  };
  return visibility;
});
