/** Reads single elements: what they are, hold and look like, and whether they fit. */
((/** @type {GasolineElements} */ elements, /** @type {DriveDom} */ dom, /** @type {DriveAria} */ aria) => {
  const { $ } = dom;
  const MAX_BRIEF = 200;
  const MAX_LISTED = 50;
  const MAX_WHOLE_LISTED = 1000;
  const CHECKABLE = /^(checkbox|radio|switch|menuitemcheckbox|menuitemradio)$/;
  /** These attributes hold only the state that the page began with. */
  const INITIAL_STATES = new Map([['input', 'checked'], ['option', 'selected']]);
  /** @typedef {(text: string) => string} Cut */

  /** @type {Cut} */
  const brief = (text) => dom.clip(text, MAX_BRIEF);

  /**
   * @param {number} limit
   * @returns {Cut}
   */
  const upTo = (limit) => (text) => (text.length > limit ? dom.clip(text, limit) : text);

  /**
   * As `innerText`, which by itself stops at a shadow root and at a slot.
   * @param {Node} node
   * @returns {string}
   */
  const drawnText = (node) => {
    if (!(node instanceof Element)) return node instanceof Text ? node.data.replace(/\s+/g, ' ') : '';
    const isComposed = [node, ...dom.all(node)].some((part) => $(part).shadowRoot || part instanceof HTMLSlotElement);
    if (!isComposed) return $(node).innerText ?? $(node).textContent;
    return dom.children(node).map((child) => {
      if (!(child instanceof Element)) return drawnText(child);
      const { display } = getComputedStyle(child);
      if (display === 'none') return '';
      return /^(inline|contents)/.test(display) && $(child).localName !== 'br' ? drawnText(child) : `\n${drawnText(child)}\n`;
    }).join('').replace(/ *\n\s*/g, '\n');
  };

  /** @param {Element} element */
  const textOf = (element) => {
    if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map((option) => option.label).join(', ');
    return $(element).matches('textarea, script, style') ? '' : drawnText(element).trim();
  };

  /** @param {Element} element */
  const statesOf = (element) => {
    const states = aria.states(element);
    const isUnchecked = CHECKABLE.test(aria.role(element)) && !states.includes('checked') && !states.includes('mixed');
    return isUnchecked ? ['unchecked', ...states] : states;
  };

  /**
   * @param {Element} element
   * @param {Cut} cut
   * @param {boolean} masked
   */
  const attributesOf = (element, cut, masked) =>
    [...$(element).attributes].slice(0, MAX_WHOLE_LISTED).map(({ name, value }) => [name, masked && name === 'value' ? '[redacted]' : cut(value)]);

  /** A phone widens `innerWidth` to show a page that overflows, so this is the width of the layout. */
  const viewportWidth = () => document.scrollingElement?.clientWidth ?? innerWidth;

  /** @param {Element} element */
  const clips = (element) => !$(element).matches('html, body') && getComputedStyle(element).overflowX !== 'visible';

  /** @param {Element | undefined} element */
  const named = (element) => element && { id: dom.idOf(element), sketch: dom.sketch(element) };

  /**
   * Of the descendants that widen an element's content, the outermost that reaches furthest.
   * @param {Element} element
   */
  const widestIn = (element) => {
    const isRtl = getComputedStyle(element).direction === 'rtl';
    /** @param {Element} part */
    const reach = (part) => {
      const { left, right } = $(part).getBoundingClientRect();
      const spilled = clips(part) || part === element ? 0 : $(part).scrollWidth - $(part).clientWidth;
      return { box: isRtl ? -left : right, content: (isRtl ? -left : right) + spilled };
    };
    /** @type {Element | undefined} */
    let widest;
    let furthest = reach(element).box - Math.abs($(element).scrollLeft);
    let isByBox = true;
    /** @param {Element} parent */
    const search = (parent) => {
      for (const part of dom.children(parent)) {
        if (!(part instanceof Element) || getComputedStyle(part).position === 'fixed') continue;
        const { box, content } = reach(part);
        // An element that only holds what is too wide gives way to what it holds.
        if (dom.isVisible(part) && content > furthest + (isByBox ? 1 : -1)) [widest, furthest, isByBox] = [part, content, box === content];
        if (!clips(part)) search(part);
      }
    };
    search(element);
    return widest;
  };

  /** @param {Element} element */
  const overflowOf = (element) => {
    const it = $(element);
    const style = getComputedStyle(element);
    const line = dom.lineage(element);
    const box = it.getBoundingClientRect();
    const scrolled = line.some((at) => getComputedStyle(at).position === 'fixed') ? 0 : scrollX;
    const left = Math.max(0, Math.round(-box.left - scrolled));
    const right = Math.max(0, Math.round(box.right + scrolled - viewportWidth()));
    const wider = Math.max(0, it.scrollWidth - it.clientWidth);
    const taller = element === document.scrollingElement ? 0 : Math.max(0, it.scrollHeight - it.clientHeight);
    // Letters reach a little out of a tight line, which is no overflow unless they are cut off.
    const isTooTall = taller > (style.overflowY === 'visible' ? parseFloat(style.fontSize) / 2 : 0);
    if (!(left || right || wider || isTooTall)) return undefined;
    const clipper = left || right ? line.slice(1).find(clips) : undefined;
    return { left, right, clipper: named(clipper), wider, taller: isTooTall ? taller : 0, widest: named(wider ? widestIn(element) : undefined) };
  };

  /** @param {Element} element */
  const describe = (element) => {
    const it = $(element);
    const { x, y, width, height } = it.getBoundingClientRect();
    return {
      tag: it.localName,
      role: aria.role(element),
      name: aria.name(element),
      text: brief(textOf(element)),
      value: aria.value(element),
      states: statesOf(element),
      attributes: attributesOf(element, brief, elements.isSecret(element)).filter(([name]) => name !== INITIAL_STATES.get(it.localName)).slice(0, MAX_LISTED),
      visible: dom.isVisible(element),
      box: { x, y, width, height },
    };
  };

  return {
    describe,
    viewportWidth,

    /**
     * @param {Element} element
     * @param {string[]} styles CSS properties
     * @param {number} whole how many characters of a text to read; 0 for its start
     */
    inspect(element, styles, whole) {
      const unknownStyle = styles.find((name) => !CSS.supports(name, 'initial'));
      if (unknownStyle !== undefined) return { unknownStyle };
      const cut = whole ? upTo(whole) : brief;
      const secret = elements.isSecret(element);
      const described = describe(element);
      const computed = getComputedStyle(element);
      const chosen = element instanceof HTMLSelectElement ? [...element.selectedOptions] : undefined;
      const holdsText = !secret && described.value !== null && $(element).matches('textarea, input:not([type=file])');
      return {
        ...described,
        ...(whole && { text: cut(textOf(element)), attributes: attributesOf(element, cut, secret) }),
        ...(whole && holdsText && { value: cut($(element).value) }),
        secret,
        selected: chosen?.slice(0, whole ? MAX_WHOLE_LISTED : MAX_LISTED).map((option) => cut(option.value)),
        overflow: described.visible ? overflowOf(element) : undefined,
        styles: styles.map((name) => [name, cut(computed.getPropertyValue(name))]),
      };
    },

    /**
     * What `inspect` masks in a secret field. It is not one of the reads that need no pilot.
     * @param {HTMLInputElement} field
     * @param {number} whole
     */
    secrets: (field, whole) => ({ value: upTo(whole)(field.value), attributes: attributesOf(field, upTo(whole), false) }),
  };
});
