/** Finds the point at which real input reaches an element, or says why there is none. */
((/** @type {DriveDom} */ dom, /** @type {DriveAria} */ aria) => {
  const { $ } = dom;
  const SPOTS = [[0.5, 0.5], [0.15, 0.5], [0.85, 0.5], [0.5, 0.15], [0.5, 0.85], [0.02, 0.5]];
  /** @type {ScrollLogicalPosition[]} */
  const ALIGNMENTS = ['center', 'end', 'start'];
  const PRESSABLE = 'a[href], button, [role=button], [role=link]';

  /**
   * @param {number} x
   * @param {number} y
   */
  const elementAt = (x, y) => {
    let hit = document.elementFromPoint(x, y);
    for (;;) {
      const inner = hit && $(hit).shadowRoot?.elementFromPoint(x, y);
      if (!inner || inner === hit) return hit;
      hit = inner;
    }
  };

  /**
   * Whether a click on `hit` is one on the element, on its label, or on the button around it.
   * @param {Element} hit
   * @param {Element} element
   */
  const reaches = (hit, element) => {
    const line = dom.lineage(hit);
    if (line.includes(element)) return true;
    const taker = line.find((at) => $(at).matches(`label, ${PRESSABLE}`));
    if (taker instanceof HTMLLabelElement) return taker.control === element;
    // Slotted text is reported as its shadow host.
    const around = dom.lineage(element);
    return (taker !== undefined && around.includes(taker)) || (Boolean($(hit).shadowRoot) && around.includes(hit) && getComputedStyle(element).pointerEvents !== 'none');
  };

  /**
   * @param {Element} element
   * @returns {DOMRect[]}
   */
  const boxesOf = (element) => {
    if (getComputedStyle(element).display !== 'contents') return [...$(element).getClientRects()];
    const range = new Range();
    range.selectNodeContents(element);
    return [...range.getClientRects()];
  };

  /** @param {Element} element */
  const areaOf = (element) => {
    const { width, height } = $(element).getBoundingClientRect();
    return width * height;
  };

  /**
   * @param {Element} face what is drawn for the element
   * @param {(hit: Element) => boolean} accepts
   * @returns {{x: number, y: number, hit: Element} | {cover: Element | null}}
   */
  const spotOn = (face, accepts) => {
    let cover = null;
    for (const box of boxesOf(face).slice(0, 10)) {
      const [left, top] = [Math.max(box.left, 0), Math.max(box.top, 0)];
      const [width, height] = [Math.min(box.right, innerWidth) - left, Math.min(box.bottom, innerHeight) - top];
      for (const [across, down] of width > 0 && height > 0 ? SPOTS : []) {
        const [x, y] = [left + width * across, top + height * down];
        const hit = elementAt(x, y);
        if (hit && accepts(hit)) return { x, y, hit };
        cover ??= hit;
      }
    }
    return { cover };
  };

  /**
   * @param {Element} element
   * @param {ScrollLogicalPosition} block
   */
  const scrollTo = (element, block) => $(element).scrollIntoView({ block, inline: 'center', behavior: 'instant' });

  /**
   * Whether an animation is about to move the element, and for how many milliseconds one has been doing so.
   * @param {Element} element
   */
  const motionOf = (element) => {
    /** @type {Animation[]} */
    const moves = dom.lineage(element).flatMap((at) => $(at).getAnimations()).filter(({ effect }) =>
      effect instanceof KeyframeEffect
      && effect.getKeyframes().some((frame) => Object.keys(frame).some((key) => /^(transform|translate|left|top|right|bottom|margin)/.test(key))));
    const running = moves.find((move) => move.playState === 'running' && move.playbackRate !== 0 && move.timeline instanceof DocumentTimeline);
    return { moving: moves.some((move) => move.pending), clock: running && Math.max(0, Number(running.currentTime)) / running.playbackRate };
  };

  /**
   * Where a point of a frame's viewport lies in this document's.
   * @param {Element} frame
   * @param {number} x
   * @param {number} y
   */
  const outside = (frame, x, y) => {
    const box = frame.getBoundingClientRect();
    const style = getComputedStyle(frame);
    const scale = box.width / ($(frame).offsetWidth || 1);
    return {
      x: box.left + (frame.clientLeft + parseFloat(style.paddingLeft) + x) * scale,
      y: box.top + (frame.clientTop + parseFloat(style.paddingTop) + y) * scale,
      scale,
    };
  };

  return {
    outside,
    isVisible: dom.isVisible,
    frames: () => dom.all().filter(dom.isFrame).map(dom.idOf),
    isHovered: (/** @type {Element} */ element) => $(element).matches(':is(*):hover'),

    /**
     * @param {Element} element
     * @param {'click' | 'hover' | 'edit'} purpose
     * @returns {DriveProblem | {x: number, y: number, hit: number, hitsFrame: boolean, moving: boolean, clock?: number}}
     */
    aim(element, purpose) {
      if (element instanceof HTMLOptionElement && element.closest('select')?.matches(':not([multiple], [size])')) {
        return { problem: 'is an option of a drop-down list; use select on the list', final: true };
      }
      const faces = [element, ...($(element).labels ?? [])].filter(dom.isVisible);
      if (faces.length === 0) return { problem: 'is not visible' };
      if (purpose !== 'hover' && aria.isDisabled($(element).control ?? element)) return { problem: 'is disabled' };
      // A placeholder or an arrow drawn over a field does not keep the keyboard out.
      /** @param {Element} hit */
      const accepts = (hit) => reaches(hit, element) || (purpose === 'edit' && areaOf(hit) <= 2 * areaOf(element));
      let cover = null;
      for (const block of [undefined, ...ALIGNMENTS]) {
        for (const face of faces) {
          if (block) scrollTo(face, block);
          const spot = spotOn(face, accepts);
          if ('hit' in spot) return { x: spot.x, y: spot.y, hit: dom.idOf(spot.hit), hitsFrame: dom.isFrame(spot.hit), ...motionOf(face) };
          cover ??= spot.cover;
        }
      }
      if (!cover) return { problem: 'lies outside the viewport, and scrolling does not bring it in' };
      if (getComputedStyle(element).pointerEvents === 'none') return { problem: 'ignores the mouse (pointer-events: none)' };
      const modal = document.querySelector('dialog:modal');
      return { problem: `is covered by ${dom.sketch(modal && !dom.lineage(element).includes(modal) ? modal : cover)}`, covered: true };
    },

    /**
     * Carries a point out of a frame, if nothing lies over it.
     * @param {Element} frame
     * @param {number} x
     * @param {number} y
     */
    aimThrough(frame, x, y) {
      if (!dom.isVisible(frame)) return { problem: 'is in a frame that is not visible' };
      const point = outside(frame, x, y);
      const hit = elementAt(point.x, point.y);
      if (hit === frame) return point;
      return { problem: hit ? `is covered by ${dom.sketch(hit)}` : 'is in a frame outside the viewport', covered: Boolean(hit) };
    },

    /**
     * @param {Element} element
     * @param {boolean} always also when it is in this document's viewport
     */
    reveal(element, always) {
      if (!dom.isVisible(element)) return { problem: 'is not visible' };
      const { top, bottom } = $(element).getBoundingClientRect();
      if (always || top < 0 || bottom > innerHeight || 'cover' in spotOn(element, (hit) => reaches(hit, element))) scrollTo(element, 'center');
      return {};
    },

    /**
     * The middle of what shows of an element, whatever lies over it. What is being dragged often does.
     * @param {Element} element
     */
    middleInView(element) {
      scrollTo(element, 'nearest');
      const { left, right, top, bottom } = $(element).getBoundingClientRect();
      return { x: (Math.max(0, left) + Math.min(innerWidth, right)) / 2, y: (Math.max(0, top) + Math.min(innerHeight, bottom)) / 2 };
    },

    /** The middle of the viewport, and the frame that a wheel would turn there. */
    middle() {
      const [x, y] = [innerWidth / 2, innerHeight / 2];
      const hit = elementAt(x, y);
      return { x, y, frame: hit && dom.isFrame(hit) ? dom.idOf(hit) : undefined };
    },

    /** The frame that has the focus, if one has. */
    focusedFrame() {
      let active = document.activeElement;
      while (active && $(active).shadowRoot?.activeElement) active = $(active).shadowRoot.activeElement;
      return { frame: active && dom.isFrame(active) ? dom.idOf(active) : undefined };
    },
  };
});
