/** Measures how a page's texts lie: which are cut off, which overlap, and how far it scrolls sideways. */
((/** @type {GasolineElements} */ elements, /** @type {PageVisibility} */ { parentOf, styleOf, holds }, /** @type {PageItems} */ { sources, spans, content, placeOf }) => {
  const $ = elements.plain;
  const MAX_TEXTS = 1500;
  const MAX_OVERLAPS = 200;
  /** @typedef {{left: number, top: number, right: number, bottom: number}} Edges */
  const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

  /**
   * @param {Edges} one
   * @param {Edges} other
   */
  const common = (one, other) => ({
    left: Math.max(one.left, other.left),
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
  });

  /**
   * For what is inside an element: where it can be seen now, and where scrolling could bring it into view.
   * @type {Map<Element, {shown: Edges, reachable: Edges}>}
   */
  const clips = new Map();
  /**
   * @param {Element | undefined} element
   * @returns {{shown: Edges, reachable: Edges}}
   */
  const clipOf = (element) => {
    if (!element) return { shown: EVERYWHERE, reachable: EVERYWHERE };
    let clip = clips.get(element);
    if (clip) return clip;
    const it = $(element);
    const { position, overflowX, overflowY, display } = styleOf(element);
    clip = clipOf(position === 'fixed' ? undefined : position === 'absolute' && it.offsetParent ? it.offsetParent : parentOf(element));
    if (it.matches('html, body')) {
      // Their overflow is the window's, whose scrolling a dialog often locks for a while.
      if (/hidden|clip/.test(overflowX)) clip = { ...clip, reachable: { ...clip.reachable, right: it.ownerDocument.documentElement.clientWidth } };
    } else if ((overflowX !== 'visible' || overflowY !== 'visible') && !/^(inline|contents)$/.test(display)) {
      const box = it.getBoundingClientRect();
      const [shown, reachable] = [{ ...clip.shown }, { ...clip.reachable }];
      for (const [overflow, near, far] of /** @type {const} */ ([[overflowX, 'left', 'right'], [overflowY, 'top', 'bottom']])) {
        if (overflow === 'visible') continue;
        const scrolls = /auto|scroll/.test(overflow);
        [shown[near], shown[far]] = [Math.max(shown[near], box[near]), Math.min(shown[far], box[far])];
        [reachable[near], reachable[far]] = scrolls ? [-Infinity, Infinity] : [Math.max(reachable[near], box[near]), Math.min(reachable[far], box[far])];
      }
      clip = { shown, reachable };
    }
    clips.set(element, clip);
    return clip;
  };

  /**
   * The lines of an element's own text.
   * @param {Element} element
   * @returns {Edges[]}
   */
  const linesOf = (element) => {
    const range = $(element).ownerDocument.createRange();
    const lines = [];
    for (let node = $(element).firstChild; node; node = $(node).nextSibling) {
      if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) continue;
      range.selectNodeContents(node);
      lines.push(...[...range.getClientRects()].filter(({ width }) => width > 1));
    }
    return lines;
  };

  /** @type {{item: number, share: number}[]} */
  const cuts = [];
  /** @type {(Edges & {item: number})[]} */
  const lines = [];
  sources.slice(0, MAX_TEXTS).forEach((element, item) => {
    if (!/TEXT|CODE/.test(content.items[item].kind)) return;
    const { shown, reachable } = clipOf(element);
    let share = 0;
    for (const line of linesOf(element)) {
      const height = line.bottom - line.top;
      const left = common(line, reachable);
      // Across, a letter is about half as wide as its line is high.
      share = Math.max(share, Math.min(1, (line.right - line.left - (left.right - left.left)) / height / 2), Math.min(1, 1 - (left.bottom - left.top) / height));
      const seen = common(line, shown);
      if (seen.right > seen.left && seen.bottom - seen.top > height / 2) lines.push({ ...seen, item });
    }
    if (share > 0.05) cuts.push({ item, share });
  });

  /**
   * How an element's text is lifted above another's: not at all, by a panel that hides what is below, or by staying put as the page scrolls.
   * @param {Element} element
   * @param {Element} other
   */
  const liftOf = (element, other) => {
    let [opaque, lifted] = [false, false];
    for (let at = /** @type {Element | undefined} */ (element); at && !holds(at, other); at = parentOf(at)) {
      const { position, backgroundColor, backgroundImage } = styleOf(at);
      const isTopBar = $(at).getBoundingClientRect().top <= 0 && $(at).offsetHeight < innerHeight / 4 && scrollY === 0;
      if (/fixed|sticky/.test(position) && !isTopBar) return 2;
      opaque ||= backgroundImage !== 'none' || !/, 0\)$/.test(backgroundColor);
      lifted ||= /absolute|fixed|sticky/.test(position);
    }
    return Number(opaque && lifted);
  };

  /** @type {Map<string, {one: number, other: number, share: number, behind_panel: boolean}>} */
  const overlaps = new Map();
  lines.sort((one, other) => one.top - other.top);
  lines.forEach((line, index) => {
    for (let next = index + 1; next < lines.length && lines[next].top < line.bottom && overlaps.size < MAX_OVERLAPS; next++) {
      const other = lines[next];
      const both = common(line, other);
      const height = Math.min(line.bottom - line.top, other.bottom - other.top);
      const share = Math.min((both.right - both.left) / height, (both.bottom - both.top) / height);
      const [one, two] = [sources[line.item], sources[other.item]];
      if (share < 0.1 || one === two || $(one).ownerDocument !== $(two).ownerDocument) continue;
      const lift = Math.max(liftOf(one, two), liftOf(two, one));
      const key = [line.item, other.item].sort().join();
      if (lift < 2 && share > (overlaps.get(key)?.share ?? 0)) overlaps.set(key, { one: line.item, other: other.item, share, behind_panel: lift === 1 });
    }
  });

  const root = document.scrollingElement ?? document.documentElement;
  const { element: scroller, overflow } = elements.pageScroller([...clips.keys()]);
  const panels = [...clips.keys()]
    .filter((element) => element !== root && /auto|scroll/.test(styleOf(element).overflowX))
    .map((element) => ({ place: placeOf(element), overflow: $(element).scrollWidth - $(element).clientWidth, scrolls_the_page: element === scroller }))
    .filter((panel) => panel.overflow > 0);
  /** @param {Element | undefined} element */
  const sticksOut = (element) => element !== undefined && $(element).getBoundingClientRect().right + scrollX > root.clientWidth + 1;
  const beyond = overflow > 1 ? [...spans].filter(([element]) => sticksOut(element) && !sticksOut(parentOf(element))).map(([, span]) => span) : [];

  return { viewport: { width: innerWidth, height: innerHeight }, scroll_y: Math.round(scrollY), cuts, overlaps: [...overlaps.values()], overflow, panels, beyond: beyond.slice(0, 20) };
});
