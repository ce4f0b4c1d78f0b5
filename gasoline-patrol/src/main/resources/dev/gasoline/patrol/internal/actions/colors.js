/**
 * Sets the color scheme that scripts see, which is how Flutter learns it. The first call takes over
 * matchMedia for this one query; later calls tell those who listen to it.
 */
((/** @type {string} */ scheme) => {
  const SETTER = Symbol.for('gasoline.colorScheme');
  const QUERY = /^\s*\(\s*prefers-color-scheme\s*:\s*(dark|light)\s*\)\s*$/;
  const known = Reflect.get(window, SETTER);
  if (known) return known(scheme);

  /** @type {MediaQueryList[]} */
  const lists = [];
  const matchMedia = window.matchMedia.bind(window);
  window.matchMedia = (query) => {
    const list = matchMedia(query);
    const wanted = QUERY.exec(query)?.[1];
    if (wanted) lists.push(Object.defineProperty(list, 'matches', { get: () => wanted === scheme }));
    return list;
  };
  Object.defineProperty(window, SETTER, {
    value(/** @type {string} */ next) {
      if (next === scheme) return;
      scheme = next;
      for (const list of lists) {
        list.dispatchEvent(new MediaQueryListEvent('change', { media: list.media, matches: list.matches }));
      }
    },
  });
});
