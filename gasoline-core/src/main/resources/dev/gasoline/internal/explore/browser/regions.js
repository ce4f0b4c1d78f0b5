/** Scrolls the first of some spans of items into view, and tells where each lies in the window. */
((/** @type {Element[]} */ sources, /** @type {ItemSpan[]} */ spans) => {
  /** @param {Element} element */
  const edgesOf = (element) => {
    let { left, top, right, bottom } = element.getBoundingClientRect();
    for (let frame = element.ownerDocument.defaultView?.frameElement; frame; frame = frame.ownerDocument.defaultView?.frameElement) {
      const { x, y } = frame.getBoundingClientRect();
      [left, right, top, bottom] = [left + x, right + x, top + y, bottom + y];
    }
    return { left, top, right, bottom };
  };

  const groups = spans.map(({ from, to }) => sources.slice(from, to).filter((element) => element.isConnected)).filter((group) => group.length > 0);
  const first = groups[0]?.[0];
  if (first && (edgesOf(first).top < 0 || edgesOf(first).bottom > innerHeight)) first.scrollIntoView({ block: 'center', behavior: 'instant' });
  return groups.map((group) => {
    const all = group.map(edgesOf);
    const [x, y] = [Math.min(...all.map(({ left }) => left)), Math.min(...all.map(({ top }) => top))];
    const [right, bottom] = [Math.max(...all.map((edges) => edges.right)), Math.max(...all.map((edges) => edges.bottom))];
    return { x: Math.round(x), y: Math.round(y), width: Math.round(right - x), height: Math.round(bottom - y) };
  });
});
