/**
 * Finds the controls that a person could use now: by role, by listener and by cursor.
 * @returns {ControlEntry[]}
 */
((/** @type {GasolineElements} */ elements, /** @type {PageVisibility} */ visibility, /** @type {PageListeners[]} */ listeners) => {
  const { styleOf, parentOf, holds, isVisible } = visibility;
  const $ = elements.plain;
  const MAX_CONTROLS = 400;
  const MAX_SAMPLES = 3;
  const MAX_BLANKS = 12;
  const BUTTONS =
    'button, summary, input:is([type=submit], [type=button], [type=image], [type=reset]), ' +
    '[role=button], [role=tab], [role=menuitem], [role=option], [role=link], [role=treeitem], [role=combobox]:not(input, select)';
  const TOGGLES =
    'input:is([type=checkbox], [type=radio]), [role=checkbox], [role=radio], [role=switch], [role=menuitemcheckbox], [role=menuitemradio]';
  const FIELDS = 'input:not([type=hidden], [type=file]), textarea, [contenteditable=""], [contenteditable=true]';
  const CONTROLS = `a[href], select, label[for], label:has(input, select), ${BUTTONS}, ${TOGGLES}, ${FIELDS}`;
  const POPUPS = '[role=dialog], [role=alertdialog], [aria-modal=true], [role=menu]:not(nav *, aside *)';
  const PRESSES = /click\b(?<!dblclick)|mousedown|pointerdown/;

  /**
   * @param {Document} page
   * @param {string} fragment
   */
  const namesAPlace = (page, fragment) => {
    const decoded = new URLSearchParams(`=${fragment.replace(/[&+]/g, encodeURIComponent)}`).get('') ?? '';
    return [fragment, decoded].some((name) => page.getElementById(name) ?? page.getElementsByName(name)[0]);
  };

  /**
   * @param {any} link
   * @param {string} types what it is listened to for
   */
  const kindOfLink = (link, types) => {
    const href = link.getAttribute('href').trim();
    const anchor = /^#[^/!]/.test(href);
    const scripted = PRESSES.test(types) || link.matches('[role], [onclick], [aria-expanded], [aria-controls], [data-toggle], [data-bs-toggle]');
    if (href === '#' || /^javascript:/i.test(href) || (anchor && scripted)) return 'BUTTON';
    if (anchor) return namesAPlace(link.ownerDocument, href.slice(1)) ? '' : 'BUTTON';
    if (!/^https?:/.test(link.href) || link.hasAttribute('download')) return '';
    // A link that loads a frame leaves the page where it is.
    const loadsPage = /^_(blank|top)$/.test(link.target) || (link.ownerDocument === document && !document.querySelector(`iframe[name="${CSS.escape(link.target)}"]`));
    return loadsPage ? 'LINK' : link.origin === location.origin ? 'BUTTON' : '';
  };

  /**
   * @param {any} element
   * @param {string} types
   */
  const kindByRole = (element, types) => {
    if (element.matches('a[href]')) return kindOfLink(element, types);
    if (element.matches(TOGGLES)) return 'TOGGLE';
    if (element.matches('select')) return 'SELECT';
    if (element.matches(BUTTONS) && !element.matches('body, textarea')) return 'BUTTON';
    if (!element.matches(FIELDS)) return element.matches('[aria-expanded][tabindex]:not(form)') ? 'BUTTON' : '';
    return element.readOnly ? (types ? 'BUTTON' : '') : 'FIELD';
  };

  /** @param {Element} element */
  const beginsPointer = (element) => {
    const parent = parentOf(element);
    return parent !== undefined && styleOf(element).cursor === 'pointer' && styleOf(parent).cursor !== 'pointer';
  };

  /**
   * For a listener on a whole list, panel or page: a few of the things in it, one of each look and rows first.
   * @param {Element} container
   */
  const samplesIn = (container) => {
    /** @type {Map<string, Element>} */
    const samples = new Map();
    const inside = elements.walk($(container)).slice(0, 300);
    const inRows = inside.filter((inner) => $(inner).closest('li, tr, [role=row], [role=listitem]'));
    for (const inner of $(container).localName === 'html' ? inRows : [...inRows, ...inside]) {
      const look = `${$(inner).localName}.${$(inner).classList[0]}`;
      if (samples.size < MAX_SAMPLES && !samples.has(look) && visibility.textOf(inner) && !$(inner).closest(CONTROLS) && isVisible(inner)) samples.set(look, inner);
    }
    return [...samples.values()];
  };

  /**
   * Whether a dialog or its backdrop is in the way of an element.
   * @param {Document} page
   * @returns {(element: Element) => boolean}
   */
  const coverage = (page) => {
    const modal = [...page.querySelectorAll('dialog:modal, [aria-modal=true]')].findLast(isVisible);
    if (modal) return (element) => !holds(modal, element);
    const { innerWidth: width, innerHeight: height } = /** @type {Window} */ (page.defaultView);
    const overlay = page.elementsFromPoint(width / 2, height / 2).find((layer) => {
      const box = $(layer).getBoundingClientRect();
      return styleOf(layer).position === 'fixed' && box.width >= 0.9 * width && box.height >= 0.9 * height;
    });
    return (element) => {
      if (!overlay || holds(overlay, element) || Number(styleOf(overlay).zIndex) < 0) return false;
      const box = $(element).getBoundingClientRect();
      return !holds(element, $(element).getRootNode().elementFromPoint(box.left + box.width / 2, box.top + box.height / 2));
    };
  };

  /** @type {ControlEntry[]} */
  const entries = [];
  /** @type {Set<Element>} */
  const coveredFrames = new Set();
  let coveredCount = 0;
  /** @type {Record<string, number>} how many empty elements of each look there have been */
  const blanks = {};

  visibility.pages.forEach(({ page, elements: all, owners }, pageIndex) => {
    if (!page.documentElement || !owners.every((owner) => isVisible(owner) && !coveredFrames.has(owner))) return;
    const isCovered = coverage(page);
    const marks = listeners[pageIndex]?.count === all.length ? listeners[pageIndex].marks : [];
    const heard = new Map(marks.map(([index, types, handler]) => [all[index], { types, handler: visibility.digest(handler) }]));

    /** @type {Map<Element, {types: string, handler: string}>} what a container hears on behalf of an element */
    const delegated = new Map();
    for (const [element, mark] of heard) {
      const isContainer = $(element).matches('ul, ol, table, tbody, thead, main, section, body, html') || $(element).querySelectorAll('*').length > 12;
      if (isContainer && /click/.test(mark.types) && !$(element).matches(`form, ${CONTROLS}`) && !beginsPointer(element)) {
        const types = mark.types.replace(/mouse\w+|pointer\w+|key\w+|scroll/g, '');
        samplesIn(element).forEach((sample) => delegated.set(sample, { ...mark, types: `${types} ${delegated.get(sample)?.types ?? ''}` }));
        heard.set(element, { ...mark, types: mark.types.match(/scroll|key\w+/g)?.join(' ') ?? '' });
      }
    }

    for (const element of all) {
      if (entries.length >= MAX_CONTROLS) {
        visibility.limits.add(`only its first ${MAX_CONTROLS} controls could be tried`);
        return;
      }
      const it = $(element);
      if (/^i?frame$/.test(it.localName) && isCovered(element)) coveredFrames.add(element);
      const { types, handler } = heard.get(element) ?? delegated.get(element) ?? { types: it.hasAttribute('onclick') ? 'click' : '', handler: '' };
      const byRole = kindByRole(it, types);
      const gestures = byRole ? ['USE'] : [];
      if (!byRole && !it.matches('html, body, form')) {
        const pressable = PRESSES.test(types) || (it.checkVisibility() || visibility.showsOnHover(element) ? beginsPointer(element) && !it.querySelector(CONTROLS) : false);
        if (pressable && !it.closest(CONTROLS)) gestures.push('USE');
        else if (/mouseenter|mouseover/.test(types) && !it.closest(CONTROLS) && it.querySelectorAll('*').length <= 12) gestures.push('HOVER');
        if (types.includes('scroll') && it.scrollHeight > it.clientHeight + 50) gestures.push('SCROLL');
      }
      if (byRole !== 'FIELD' && types.includes('dblclick') && !it.matches('html, body')) gestures.push('DOUBLE_CLICK');
      if (byRole === 'FIELD' || it.localName === 'html' ? /key/.test(types) : it.matches(POPUPS)) gestures.push('ESCAPE');
      if (element === document.documentElement && Number(document.scrollingElement?.scrollHeight) > 1.3 * innerHeight) gestures.push('SCROLL');
      if (gestures.length === 0) continue;

      const look = `${it.localName}.${it.classList[0]}`;
      // The cells of a chart or a calendar would leave no room for the page's other controls.
      if (!byRole && !it.firstChild && (blanks[look] = (blanks[look] ?? 0) + 1) > MAX_BLANKS) continue;

      const kind = byRole || 'BUTTON';
      const shown = [element, ...(kind === 'TOGGLE' ? (it.labels ?? []) : [])].find(isVisible);
      const revealer = visibility.revealerOf(element);
      const target = shown ?? (revealer && element);
      if (!target) continue;
      const covered = isCovered(shown ?? revealer ?? element);
      // A dialog comes last in the document, and must still find room.
      if (covered && coveredCount++ >= MAX_CONTROLS / 2) continue;
      const entry = { element, target, kind, gestures, handler, sampled: !heard.has(element) && delegated.has(element), covered, revealer, owners };
      entries.push(entry);
      // A click into a field may open a calendar or a list.
      if (kind === 'FIELD' && it.matches('input') && (PRESSES.test(types) || it.matches('[aria-haspopup], [role=combobox]'))) {
        entries.push({ ...entry, kind: 'BUTTON', gestures: ['USE'] });
      }
    }
  });
  return entries;
});
