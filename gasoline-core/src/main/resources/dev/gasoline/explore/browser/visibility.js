/**
 * Tells what a person sees of a page.
 * @returns {PageVisibility}
 */
((/** @type {GasolineElements} */ elements) => {
  const MAX_ELEMENTS = 20000;
  const MAX_FRAME_DEPTH = 3;
  const $ = elements.plain;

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

  /**
   * @template T
   * @param {(element: Element) => T} compute
   * @returns {(element: Element) => T}
   */
  const once = (compute) => {
    const known = new Map();
    return (element) => (known.has(element) ? known : known.set(element, compute(element))).get(element);
  };

  /** @type {PageVisibility['styleOf']} */
  const styleOf = (element) => $(element).ownerDocument.defaultView.getComputedStyle(element);

  /** @type {PageVisibility['parentOf']} */
  const parentOf = (element) => $(element).parentElement ?? $(element).getRootNode().host;

  /** @type {PageVisibility['holds']} */
  const holds = (ancestor, element) => {
    while (element && element !== ancestor) element = parentOf(element);
    return element === ancestor;
  };

  /** @type {(element: Element) => boolean} whether it, or something around it, is folded to nothing */
  const isFolded = once((element) => {
    const parent = parentOf(element);
    if (!parent || $(element).localName === 'body') return false;
    const { width, height } = $(element).getBoundingClientRect();
    const style = styleOf(element);
    if ((width < 1 || height < 1) && style.overflow !== 'visible' && style.display !== 'contents') return true;
    return style.position !== 'fixed' && isFolded(parent);
  });

  const isVisible = once((element) => {
    if (!$(element).checkVisibility({ visibilityProperty: true }) || $(element).closest('[inert]')) return false;
    const box = $(element).getBoundingClientRect();
    const view = $(element).ownerDocument.defaultView;
    const parked = box.right + view.scrollX <= 0 || (box.bottom + view.scrollY <= 0 && styleOf(element).position !== 'static');
    return box.width > 1 && box.height > 1 && !parked && !isFolded(element);
  });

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
    textOf(element) {
      let text = '';
      for (let node = $(element).firstChild; node; node = $(node).nextSibling) text += node.nodeType === Node.TEXT_NODE ? ` ${node.data}` : '';
      return text.slice(0, 1000).replace(/\s+/g, ' ').trim();
    },
    digest(text) {
      let digest = 0;
      for (let i = 0; i < text.length; i++) digest = (digest * 31 + text.charCodeAt(i)) | 0;
      // In letters, since numbers in a name are taken for data.
      return (digest >>> 0).toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[Number(digit)]);
    },
  };
  return visibility;
});
