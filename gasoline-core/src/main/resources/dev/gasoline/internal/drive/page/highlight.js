/** Draws one outline around an element. */
((/** @type {DriveDom} */ { $ }) => {
  /** @type {HTMLElement | undefined} */
  let shown;
  const unhighlight = () => shown?.remove();

  return {
    unhighlight,

    /**
     * @param {Element} element
     * @param {number} durationMs
     */
    highlight(element, durationMs) {
      unhighlight();
      const overlay = (shown = document.createElement('div'));
      Object.assign(overlay, { id: 'gasoline-highlight', popover: 'manual', ariaHidden: 'true' });
      let place = '';
      const follow = () => {
        if (!$(element).isConnected) overlay.remove();
        if (!overlay.isConnected) return;
        const { left, top, width, height } = $(element).getBoundingClientRect();
        const now = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
        if (now !== place) {
          overlay.style.cssText = `all:initial;position:fixed;pointer-events:none;outline:3px solid #e5322d;outline-offset:1px;border-radius:2px;background:#e5322d22;${now}`;
        }
        place = now;
        requestAnimationFrame(follow);
      };
      // A popover lies above open dialogs too.
      document.documentElement.appendChild(overlay).showPopover();
      follow();
      setTimeout(() => overlay.remove(), durationMs);
    },
  };
});
