/**
 * Finds a frame of another origin that lies over the page to ask for consent, and gives its selector
 * or hides it. One that does not say what it is for is answered once if it fills the window,
 * and is never hidden.
 */
((/** @type {GasolineElements} */ elements, /** @type {'find' | 'hide'} */ task) => {
  const $ = elements.plain;
  const ON_CONSENT = /consent|cookie|privacy|gdpr|datenschutz|\bcmp\b|sp_message|trustarc|didomi|usercentrics/i;
  /** @type {WeakSet<Element>} */
  const answered = (/** @type {any} */ (globalThis).gasolineAnswered ??= new WeakSet());

  /**
   * The outermost element around a frame that is fixed to the window and holds no control of the page.
   * @param {Element} frame
   */
  const layerOf = (frame) => {
    let layer;
    for (let part = frame; part && part !== document.body && !$(part).querySelector('a[href], input'); part = $(part).parentElement) {
      if (getComputedStyle(part).position === 'fixed') layer = part;
    }
    return layer;
  };

  for (const frame of document.querySelectorAll('iframe')) {
    const layer = !frame.contentDocument && elements.isRendered(frame) && layerOf(frame);
    if (!layer || Math.min(frame.offsetWidth, frame.offsetHeight) <= 1) continue;
    const named = ON_CONSENT.test([frame.title, frame.id, frame.name, frame.className, frame.src.split('?')[0], $(layer).id].join(' '));
    if (task === 'hide' && named) {
      $(layer).style.setProperty('display', 'none', 'important');
      return true;
    }
    const { width, height } = $(layer).getBoundingClientRect();
    const fillsWindow = width >= 0.9 * innerWidth && height >= 0.9 * innerHeight;
    if (task === 'find' && (named || (fillsWindow && !answered.has(frame)))) {
      answered.add(frame);
      return elements.selectors(frame).css;
    }
  }
  return task === 'find' ? '' : false;
});
