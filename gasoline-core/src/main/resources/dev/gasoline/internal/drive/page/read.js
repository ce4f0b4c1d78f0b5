/** Describes a document. */
((/** @type {DriveDom} */ dom, /** @type {DriveAria} */ aria) => {
  const { $, clip, tidy } = dom;
  const MAX_TEXT = 1000;
  const MAX_ATTRIBUTE = 200;
  const MAX_OPTIONS = 25;
  const MAX_DEPTH = 400;
  /** @typedef {{head: string, tail: string, id?: number, frame?: boolean, inner: Item[]}} Branch */
  /** @typedef {Branch | string} Item */

  /**
   * Joins neighbouring pieces of text; a line break stands for the edge of a block.
   * @param {Item[]} items
   */
  const joined = (items) => {
    /** @type {Item[]} */
    const result = [];
    for (const item of items) {
      if (typeof item === 'string' && typeof result.at(-1) === 'string') result[result.length - 1] += item;
      else result.push(item);
    }
    return result.flatMap((item) => (typeof item === 'string' ? item.split('\n').map(tidy).filter(Boolean) : /** @type {Item[]} */ ([item])));
  };

  /** @param {any} link */
  const targetOf = (link) => {
    const url = URL.parse(link.getAttribute('href'), document.baseURI);
    if (!url || /^(javascript|data):/.test(url.href)) return '';
    const target = url.origin === origin ? url.pathname + url.search + url.hash : url.href;
    return ` -> ${target.length > MAX_ATTRIBUTE ? `${clip(target.split(/[?#]/)[0], MAX_ATTRIBUTE)}…` : target}`;
  };

  /**
   * @param {Node} node
   * @param {{shown: boolean, pointer: boolean, depth: number}} parent
   * @returns {Item[]}
   */
  const itemsOf = (node, parent) => {
    if (!(node instanceof Element)) return node instanceof Text && parent.shown ? [node.data.replaceAll('\n', ' ')] : [];
    const it = $(node);
    const style = getComputedStyle(node);
    const isStyled = it.matches('input:is([type=checkbox], [type=radio], [type=file])') && [...it.labels].some(dom.isVisible);
    const isDrawn = isStyled || it.matches('option, optgroup') || style.display === 'contents' || it.checkVisibility();
    if (!isDrawn || parent.depth > MAX_DEPTH || it.matches('[aria-hidden=true], script, style, noscript')) return [];
    const here = { shown: style.visibility === 'visible', pointer: style.cursor === 'pointer', depth: parent.depth + 1 };
    const role = here.shown || isStyled ? aria.role(node) : '';
    const isControl = role !== '' && aria.isControl(node);
    const isLabel = Boolean(it.localName === 'label' && it.control);
    const clickable = here.shown && !isControl && !isLabel && ((here.pointer && !parent.pointer) || it.matches('[onclick], [tabindex="0"]'));
    let nodes = it.matches('textarea, iframe, option, svg:not(:has(a, text))') ? [] : dom.children(node);
    if (it.matches('details:not([open])')) nodes = nodes.filter((child) => $(child).localName === 'summary');
    let inner = nodes.flatMap((child) => itemsOf(child, here));
    // A label's text is its control's name.
    if (isLabel && dom.isVisible(it.control)) inner = inner.filter((item) => typeof item !== 'string');
    if (!clickable && (!role || role === 'paragraph')) {
      return /^(inline|contents)/.test(style.display) && it.localName !== 'br' ? inner : ['\n', ...inner, '\n'];
    }

    inner = joined(inner);
    const isWhole = /^(cell|gridcell|columnheader|rowheader|row)$/.test(role);
    const name = isWhole ? (aria.labels(node)[0] ?? '') : aria.name(node);
    /** @param {Item} item */
    const repeatsName = (item) => (typeof item === 'string' ? name.includes(item) : item.head.startsWith('img') && item.id === undefined);
    if (name && aria.isNamedByContent(role)) inner = inner.filter((item) => !repeatsName(item));
    if (it.localName === 'select' && inner.length > MAX_OPTIONS) inner.splice(MAX_OPTIONS, Infinity, `… ${inner.length - MAX_OPTIONS} more`);
    const states = [...aria.states(node), ...(clickable ? ['clickable'] : [])].map((state) => ` [${state}]`).join('');
    const value = aria.value(node) || (inner.length === 1 && typeof inner[0] === 'string' ? String(inner.pop()) : '');
    const frame = dom.isFrame(node);
    return [{
      head: `${role || 'generic'}${name && ` ${JSON.stringify(name)}`}${states}`,
      tail: (it.matches('a[href], area[href]') ? targetOf(it) : '') + (value && `: ${clip(value, MAX_TEXT)}`),
      id: (isControl && it.localName !== 'option') || clickable || frame ? dom.idOf(node) : undefined,
      frame,
      inner,
    }];
  };

  return {
    /**
     * The accessibility tree as a list, with one row more than the limit if there are more.
     * @param {Element | null} root
     * @param {number} limit
     */
    outline(root, limit) {
      /** @type {object[]} */
      const rows = [];
      /**
       * @param {Item[]} items
       * @param {number} depth
       */
      const add = (items, depth) => {
        for (const item of items) {
          if (rows.length > limit) return;
          const { inner, ...row } = typeof item === 'string' ? { head: `text: ${clip(item, MAX_TEXT)}`, inner: [] } : item;
          rows.push({ depth, ...row });
          add(inner, depth + 1);
        }
      };
      add(joined(itemsOf(root ?? document.documentElement, { shown: true, pointer: false, depth: 0 })), 0);
      return rows;
    },

    page() {
      // On a phone, a page that is too wide makes its window larger than what the screen shows.
      const shown = matchMedia('(pointer: coarse)').matches ? visualViewport : null;
      return {
        readyState: document.readyState,
        status: /** @type {PerformanceNavigationTiming | undefined} */ (performance.getEntriesByType('navigation')[0])?.responseStatus,
        viewport: { x: shown?.pageLeft ?? scrollX, y: shown?.pageTop ?? scrollY, width: shown?.width ?? innerWidth, height: shown?.height ?? innerHeight },
      };
    },

    /** A blank frame has its maker's origin, and a sandboxed one has only its URL. */
    address: () => (origin === 'null' ? location.href : origin),
  };
});
