/**
 * Tells when a document has stopped changing. Java asks again and again, since a sandboxed
 * document runs no timers.
 */
((/** @type {DriveDom} */ dom) => {
  const STILL_MS = 30;
  const FRAMES = 2;
  /** A hidden tab draws no frames. */
  const FRAMES_LIMIT_MS = 200;
  const LIMIT_MS = 700;
  /**
   * Nodes that were still changing when a wait ran out: tickers, and animations made by a script.
   * @type {WeakSet<Node>}
   */
  const restless = new WeakSet();
  /** @type {Map<Node, number>} */
  const changed = new Map();
  let [start, lastChange, frames, round] = [0, 0, 0, 0];

  /** @param {Node} node */
  const note = (node) => {
    if (!restless.has(node)) changed.set(node, (lastChange = performance.now()));
  };
  const observer = new MutationObserver((records) => records.forEach(({ target }) => note(target)));
  /** @param {Event} event */
  const onScroll = ({ target }) => note(/** @type {Node} */ (target));

  const stop = () => {
    round++;
    observer.disconnect();
    removeEventListener('scroll', onScroll, true);
    changed.clear();
  };

  const isAnimating = () =>
    document.getAnimations().some(({ effect, playState, currentTime }) => {
      const end = effect?.getComputedTiming().endTime;
      return playState === 'running' && typeof end === 'number' && end - Number(currentTime) < LIMIT_MS;
    });

  return {
    watchChanges() {
      stop();
      start = lastChange = performance.now();
      frames = 0;
      for (const root of [document, ...dom.all().flatMap((element) => dom.$(element).shadowRoot ?? [])]) {
        observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
      }
      addEventListener('scroll', onScroll, { capture: true, passive: true });
      const mine = round;
      const count = () => mine === round && ++frames < FRAMES && requestAnimationFrame(count);
      requestAnimationFrame(count);
    },

    /** The milliseconds after which to ask again, or 0 once the document is still. */
    untilStill() {
      const now = performance.now();
      const hasDrawn = frames >= FRAMES || now - start > FRAMES_LIMIT_MS;
      if (now - start > LIMIT_MS) {
        changed.forEach((time, node) => now - time < FRAMES_LIMIT_MS && restless.add(node));
      } else if (!hasDrawn || now - lastChange < STILL_MS || document.readyState !== 'complete' || isAnimating()) {
        return Math.max(1, Math.ceil(lastChange + STILL_MS - now));
      }
      stop();
      return 0;
    },
  };
});
