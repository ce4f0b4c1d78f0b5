/** Finds the point at which real input reaches an element, or says why there is none. */
((/** @type {DriveDom} */ dom, /** @type {DriveAria} */ aria) => {
  const { $ } = dom;
  const SPOTS = [[0.5, 0.5], [0.15, 0.5], [0.85, 0.5], [0.5, 0.15], [0.5, 0.85], [0.02, 0.5]];
  /** @type {ScrollLogicalPosition[]} */
  const ALIGNMENTS = ['center', 'end', 'start'];
  const PRESSABLE = 'a[href], button, [role=button], [role=link]';
  /** What opens over a page, or says that it is not ready. Neither is a layer of a tile. */
  const NO_LAYER = 'dialog, iframe, [popover], [aria-modal=true], [aria-busy=true], progress, [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [role=progressbar], [role=status], [role=alert]';
  const CORNERS = [[0.15, 0.15], [0.85, 0.15], [0.15, 0.85], [0.85, 0.85]];

  /** What shows of the viewport. On a phone, a page that is too wide has a viewport that is wider than the screen. */
  const shown = () => {
    const { offsetLeft, offsetTop, width, height } = /** @type {VisualViewport} */ (visualViewport);
    return new DOMRect(offsetLeft, offsetTop, width, height);
  };

  /**
   * A point of the viewport as input names it, and what lies there.
   * @param {number} x
   * @param {number} y
   * @param {Element | null} hit
   */
  const spotOf = (x, y, hit) => ({ x: x - shown().x, y: y - shown().y, hit: hit ? dom.idOf(hit) : undefined, hitsFrame: Boolean(hit && dom.isFrame(hit)) });

  /** @param {DOMRect} box */
  const shownOf = ({ left, top, right, bottom }) => {
    const view = shown();
    const [x, y] = [Math.max(left, view.left), Math.max(top, view.top)];
    return new DOMRect(x, y, Math.min(right, view.right) - x, Math.min(bottom, view.bottom) - y);
  };

  const hasArea = (/** @type {DOMRect} */ { width, height }) => width > 0 && height > 0;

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
   * Whether `hit` lies over all of a small part of the page that holds both it and the element.
   * @param {Element} hit
   * @param {Element} element
   */
  const isLayerOver = (hit, element) => {
    const [line, around] = [dom.lineage(hit), dom.lineage(element)];
    const tile = line.find((at) => around.includes(at));
    if (!tile || $(tile).matches('html, body, [aria-busy=true]') || Math.max(areaOf(tile), areaOf(hit)) > 0.6 * innerWidth * innerHeight) return false;
    const apart = line.slice(0, line.indexOf(tile));
    if (apart.some((at) => getComputedStyle(at).position === 'fixed' || $(at).matches(NO_LAYER))) return false;
    if ($(hit).querySelector(NO_LAYER) || /wait|progress|not-allowed/.test(getComputedStyle(hit).cursor)) return false;
    const { x, y, width, height } = shownOf($(tile).getBoundingClientRect());
    return CORNERS.every(([across, down]) => $(hit).getRootNode().elementsFromPoint(x + width * across, y + height * down).includes(hit));
  };

  /**
   * Whether a layer is there to be clicked. One that only shares its tile's look may be a sign of loading, and one that says
   * something and shows no hand is a notice.
   * @param {Element} layer
   * @param {Element} element
   * @param {boolean} hasStayed whether it was waited for in vain
   */
  const takesInput = (layer, element, hasStayed) => {
    const showsHand = (/** @type {Element | undefined} */ at) => at !== undefined && getComputedStyle(at).cursor === 'pointer';
    const tile = dom.lineage(layer).find((at) => dom.lineage(element).includes(at));
    const control = $(layer).closest(PRESSABLE);
    if ((control && !control.contains(element)) || (showsHand(layer) && !showsHand(tile))) return true;
    return hasStayed && (showsHand(layer) || !dom.tidy($(layer).innerText));
  };

  /**
   * @param {Element} face what is drawn for the element
   * @param {DriveOffset} [at]
   */
  const pointsOn = (face, at) => {
    if (at) {
      const { left, top } = $(face).getBoundingClientRect();
      return hasArea(shownOf(new DOMRect(left + at.x, top + at.y, 1, 1))) ? [[left + at.x, top + at.y]] : [];
    }
    return boxesOf(face).slice(0, 10).map(shownOf).filter(hasArea)
      .flatMap(({ x, y, width, height }) => SPOTS.map(([across, down]) => [x + width * across, y + height * down]));
  };

  /**
   * @param {Element} face what is drawn for the element
   * @param {(hit: Element) => boolean} accepts
   * @param {DriveOffset} [at]
   * @returns {{x: number, y: number, hit: Element} | {cover: Element | null}}
   */
  const spotOn = (face, accepts, at) => {
    let cover = null;
    for (const [x, y] of pointsOn(face, at)) {
      const hit = elementAt(x, y);
      if (hit && accepts(hit)) return { x, y, hit };
      cover ??= hit;
    }
    return { cover };
  };

  /**
   * @param {Element} element
   * @param {ScrollLogicalPosition} block
   */
  const scrollTo = (element, block) => $(element).scrollIntoView({ block, inline: 'center', behavior: 'instant' });

  /**
   * Brings a point of an element that is larger than the viewport into view.
   * @param {Element} element
   * @param {DriveOffset} at
   */
  const scrollToPoint = (element, at) => {
    if (pointsOn(element, at).length > 0) return;
    const { left, top } = $(element).getBoundingClientRect();
    scrollBy({ left: left + at.x - innerWidth / 2, top: top + at.y - innerHeight / 2, behavior: 'instant' });
  };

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

  const coveredBy = (/** @type {Element} */ cover) => ({ problem: `is covered by ${dom.sketch(cover)}`, cover: dom.idOf(cover) });

  return {
    outside,
    isVisible: dom.isVisible,
    pixelRatio: () => devicePixelRatio,
    frames: () => dom.all().filter(dom.isFrame).map(dom.idOf),
    isHovered: (/** @type {Element} */ element) => $(element).matches(':is(*):hover'),

    /**
     * @param {Element} element
     * @param {{purpose: 'click' | 'hover' | 'edit', layers: 'none' | 'pressable' | 'any', at?: DriveOffset}} wish
     * @returns {DriveProblem | {x: number, y: number, hit?: number, hitsFrame: boolean, isLayer: boolean, moving: boolean, clock?: number}}
     */
    aim(element, { purpose, layers, at }) {
      if (element instanceof HTMLOptionElement && element.closest('select')?.matches(':not([multiple], [size])')) {
        return { problem: 'is an option of a drop-down list; use select on the list', final: true };
      }
      const faces = [element, ...($(element).labels ?? [])].filter(dom.isVisible);
      if (faces.length === 0) return { problem: 'is not visible' };
      if (purpose !== 'hover' && aria.isDisabled($(element).control ?? element)) return { problem: 'is disabled' };
      const { width, height } = $(element).getBoundingClientRect();
      if (at && (at.x >= width || at.y >= height)) {
        return { problem: `is ${Math.round(width)} by ${Math.round(height)} pixels, so the point lies outside it`, final: true };
      }
      // A placeholder or an arrow drawn over a field does not keep the keyboard out.
      /** @param {Element} hit */
      const isOwn = (hit) => reaches(hit, element) || (purpose === 'edit' && areaOf(hit) <= 2 * areaOf(element));
      const isLayer = (/** @type {Element} */ hit) => takesInput(hit, element, layers === 'any') && isLayerOver(hit, element);
      let cover = null;
      for (const accepts of layers === 'none' ? [isOwn] : [isOwn, isLayer]) {
        for (const block of [undefined, ...ALIGNMENTS]) {
          for (const face of faces) {
            if (block) scrollTo(face, block);
            if (block && at) scrollToPoint(face, at);
            const spot = spotOn(face, accepts, at);
            if ('hit' in spot) return { ...spotOf(spot.x, spot.y, spot.hit), isLayer: accepts === isLayer, ...motionOf(face) };
            cover ??= spot.cover;
          }
        }
      }
      if (!cover) return { problem: 'lies outside the viewport, and scrolling does not bring it in' };
      if (getComputedStyle(element).pointerEvents === 'none') return { problem: 'ignores the mouse (pointer-events: none)' };
      const modal = document.querySelector('dialog:modal');
      return coveredBy(modal && !dom.lineage(element).includes(modal) ? modal : cover);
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
      if (hit === frame) return spotOf(point.x, point.y, hit);
      return hit ? coveredBy(hit) : { problem: 'is in a frame outside the viewport' };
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
     * A free spot of an element, or else the middle of what shows of it, since what is being dragged may lie over it.
     * @param {Element} element
     */
    middleInView(element) {
      if (!dom.isVisible(element)) return { problem: 'is not visible' };
      scrollTo(element, 'nearest');
      const box = shownOf($(element).getBoundingClientRect());
      if (!hasArea(box)) return { problem: 'lies outside the viewport, and scrolling does not bring it in' };
      const free = spotOn(element, (hit) => reaches(hit, element));
      const [x, y] = 'hit' in free ? [free.x, free.y] : [box.x + box.width / 2, box.y + box.height / 2];
      return spotOf(x, y, elementAt(x, y));
    },

    /**
     * A point of what the tab shows, or its middle.
     * @param {DriveOffset | null} at
     */
    spotAt(at) {
      const { left, top, width, height } = shown();
      const { x, y } = at ?? { x: width / 2, y: height / 2 };
      if (at && (x >= width || y >= height)) return { outside: `${Math.round(width)} by ${Math.round(height)} pixels` };
      return spotOf(left + x, top + y, elementAt(left + x, top + y));
    },

    /** The frame that has the focus, if one has. */
    focusedFrame() {
      let active = document.activeElement;
      while (active && $(active).shadowRoot?.activeElement) active = $(active).shadowRoot.activeElement;
      return { frame: active && dom.isFrame(active) ? dom.idOf(active) : undefined };
    },
  };
});
