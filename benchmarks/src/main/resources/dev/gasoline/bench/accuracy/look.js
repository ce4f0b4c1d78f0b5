/**
 * Words what a frame shows: its visible text, controls and links, the order and style of the text, text that is
 * cut off or overlaps, sideways overflow, what lacks a name, and a layout shift.
 * What is off to a side does not count, since that is how panels slide away.
 * @returns {string[]}
 */
() => {
  /** @typedef {{left: number, top: number, right: number, bottom: number}} Box */
  const SLACK = 4;
  const facts = [];
  /** @type {{text: string, lines: Box[]}[]} */
  const texts = [];
  /** @type {(one: Box, other: Box) => Box} */
  const common = (one, other) => ({
    left: Math.max(one.left, other.left),
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
  });
  /** @type {(one: Box, other: Box) => boolean} */
  const meet = (one, other) => {
    const { left, top, right, bottom } = common(one, other);
    return right - left > SLACK && bottom - top > SLACK;
  };
  /**
   * The area outside which an element's text is hidden, and cannot be scrolled to.
   * @param {Element} element
   */
  const windowOf = (element) => {
    let area = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
    for (let /** @type {Element | null} */ around = element; around && around !== document.body; around = around.parentElement) {
      const { overflowX, overflowY, position } = getComputedStyle(around);
      const { left, top, right, bottom } = around.getBoundingClientRect();
      if (/hidden|clip/.test(overflowX)) area = common(area, { ...area, left, right });
      if (/hidden|clip/.test(overflowY)) area = common(area, { ...area, top, bottom });
      if (position === "fixed" || /auto|scroll/.test(overflowX + overflowY)) break;
    }
    return area;
  };
  /**
   * @param {Element} element
   * @param {string} text
   */
  const place = (element, text) => {
    const whole = [...element.childNodes].flatMap((node) => {
      if (!(node instanceof Text) || !node.data.trim()) return [];
      const range = document.createRange();
      range.selectNode(node);
      return [...range.getClientRects()];
    });
    const area = windowOf(element);
    const hidden = whole.map((line) => Math.max(area.left - line.left, line.right - area.right, area.top - line.top, line.bottom - area.bottom));
    if (hidden.some((pixels) => pixels > SLACK)) facts.push(`cut ${text}`);
    const lines = whole.map((line) => common(line, area));
    for (const other of texts) {
      if (other.lines.some((one) => lines.some((line) => meet(one, line)))) facts.push(`overlap ${other.text} | ${text}`);
    }
    if (texts.length > 0) facts.push(`order ${texts[texts.length - 1].text} | ${text}`);
    texts.push({ text, lines });
    const { color, backgroundColor, fontSize, fontFamily } = getComputedStyle(element);
    facts.push(`style ${text} | ${color} on ${backgroundColor}, ${fontSize} ${fontFamily.split(",")[0]}`);
  };
  /** @param {Document | ShadowRoot} root */
  const visit = (root) => {
    for (const element of root.querySelectorAll("*")) {
      if (element.shadowRoot) visit(element.shadowRoot);
      if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
      const box = element.getBoundingClientRect();
      if (box.width === 0 || box.height === 0 || box.right <= 0 || box.left >= innerWidth) continue;
      const text = [...element.childNodes]
        .map((node) => (node instanceof Text ? node.data : ""))
        .join("")
        .replace(/\s+/g, " ")
        .trim();
      if (text) facts.push(`text ${text.slice(0, 200)}`);
      if (text) place(element, text.slice(0, 60));
      if (element.matches("a[href]")) facts.push(`link ${element.textContent?.trim().slice(0, 60)} | ${element.getAttribute("href")}`);
      if (element.matches("input, textarea, select, button")) {
        const { type, value, checked, disabled, labels } = /** @type {HTMLInputElement} */ (element);
        facts.push(`control ${type} ${value}${checked ? " checked" : ""}${disabled ? " disabled" : ""}`);
        const named = element.matches("[aria-label], [title], [placeholder]") || labels?.length;
        if (!named && !(element.matches("button") && element.textContent?.trim())) facts.push(`unnamed ${type}`);
      }
      if (element.matches("img:not([alt])")) facts.push("unnamed image");
    }
  };
  visit(document);
  if (document.documentElement.scrollWidth > innerWidth + SLACK) facts.push("sideways");
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  const shifts = observer.takeRecords().map((entry) => entry.toJSON());
  observer.disconnect();
  if (shifts.some((shift) => !shift.hadRecentInput && shift.value > 0.15)) facts.push("shift");
  return facts;
};
