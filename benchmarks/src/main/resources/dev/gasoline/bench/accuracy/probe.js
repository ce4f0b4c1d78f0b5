/**
 * Asks for a state's beacon once, when this frame first shows that state. It changes nothing in the page.
 * @param {{visible: string, text?: string, page?: string, phone: boolean, beacon: string}[]} states
 */
(states) => {
  const PHONE_WIDTH = 480;
  const waiting = new Set(states);
  /** @param {(typeof states)[number]} state */
  const isShown = ({ visible, text = "", page = "", phone }) =>
    (!phone || Math.min(top?.innerWidth ?? innerWidth, screen.width) <= PHONE_WIDTH) &&
    new RegExp(page).test(location.pathname + location.hash) &&
    [...document.querySelectorAll(visible)].some(
      (element) =>
        new RegExp(text).test(element.matches("input, textarea") ? /** @type {HTMLInputElement} */ (element).value : (element.textContent ?? "")) &&
        element.checkVisibility({ opacityProperty: true, visibilityProperty: true }),
    );
  const watch = () => {
    for (const state of waiting) {
      if (isShown(state)) {
        waiting.delete(state);
        new Image().src = state.beacon;
      }
    }
  };
  setInterval(watch, 50);
  addEventListener("resize", watch);
  watch();
};
