/**
 * Finds the elements that scripts listen to. It runs in the page's own world, where listeners and
 * the frameworks' delegated handlers can be seen, and changes nothing there.
 * @returns {PageListeners[]}
 */
((/** @type {(target: EventTarget) => Record<string, {listener: any}[]>} */ listenersOf) => {
  const MAX_ELEMENTS = 20000;
  const MAX_FRAME_DEPTH = 3;
  /** A framework's root listens to everything. */
  const MAX_TYPES = 16;
  const TYPES = ['click', 'mousedown', 'pointerdown', 'dblclick', 'mouseenter', 'mouseover', 'keydown', 'keyup', 'input', 'scroll'];
  const REACT_PROPS = ['onClick', 'onMouseDown', 'onPointerDown', 'onDoubleClick', 'onMouseEnter', 'onMouseOver', 'onKeyDown', 'onKeyUp', 'onChange', 'onScroll'];

  /**
   * @param {ParentNode} root
   * @returns {any[]}
   */
  const walk = (root) => [...root.querySelectorAll('*')].flatMap((element) => (element.shadowRoot?.host === element ? [element, ...walk(element.shadowRoot)] : element));

  /**
   * @param {any} page
   * @param {number} depth
   * @returns {PageListeners[]}
   */
  const inspect = (page, depth) => {
    const all = walk(page).slice(0, MAX_ELEMENTS);
    /** @type {Map<any, Map<string, string>>} */
    const heard = new Map();
    /**
     * @param {any} element
     * @param {string} type
     * @param {any} handler
     * @param {string} selector the one that it is delegated to
     */
    const hear = (element, type, handler, selector = '') => {
      if (!handler || !TYPES.includes(type)) return;
      // Vue wraps a handler, and keeps it as the wrapper's value.
      const source = String(typeof handler.value === 'function' ? handler.value : handler);
      heard.set(element, (heard.get(element) ?? new Map()).set(type, selector + source.slice(0, 300)));
    };

    /** @param {any} element */
    const ask = (element) => {
      const keys = Object.keys(element);
      const jQueryKey = keys.find((key) => /^jQuery\d+$/.test(key));
      const jQueryEvents = jQueryKey && (element[jQueryKey].events ?? page.defaultView.jQuery?._data?.(element, 'events'));
      const own = Object.entries(listenersOf(element));
      for (const [type, [{ listener }]] of own.length > MAX_TYPES ? [] : own) {
        if (!jQueryEvents?.[type]) hear(element, type, listener);
      }
      for (const { origType, selector, handler } of /** @type {any[]} */ (Object.values(jQueryEvents || {}).flat())) {
        const targets = selector ? element.querySelectorAll(selector.replace(/^\s*>/, ':scope >')) : [element];
        for (const target of targets) hear(target, origType, handler, selector);
      }
      const reactKey = keys.find((key) => /^__react(Props|EventHandlers)\$/.test(key));
      TYPES.forEach((type, index) => {
        // React gives an element an empty listener of its own. Svelte and Solid keep handlers under these names.
        const inFrame = depth > 0 && element[`on${type}`];
        hear(element, type, reactKey ? element[reactKey][REACT_PROPS[index]] : (element[`__${type}`] ?? element[`$$${type}`] ?? inFrame));
      });
    };

    for (const element of [page, ...all]) {
      try {
        ask(element);
      } catch {
        // One of jQuery's own selectors, or a getter of the page's.
      }
    }
    // What the document or the window hears may be meant for any element.
    const onWindow = listenersOf(page.defaultView);
    for (const type of ['keydown', 'keyup', 'click', 'dblclick']) {
      hear(page.documentElement, type, heard.get(page)?.get(type) ?? onWindow[type]?.[0].listener);
    }
    /** @type {PageListeners['marks']} */
    const marks = [];
    all.forEach((element, index) => {
      const types = heard.get(element);
      if (types) marks.push([index, [...types.keys()].join(' '), [...types.values()].join('').slice(0, 400)]);
    });
    const frames = depth < MAX_FRAME_DEPTH ? all.filter((element) => /^i?frame$/.test(element.localName) && element.contentDocument) : [];
    return [{ count: all.length, marks }, ...frames.flatMap((frame) => inspect(frame.contentDocument, depth + 1))];
  };
  return inspect(document, 0);
});
