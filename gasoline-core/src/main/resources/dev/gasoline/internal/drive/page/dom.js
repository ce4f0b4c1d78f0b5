/**
 * Walks and numbers the elements of one document.
 * @returns {DriveDom}
 */
((/** @type {GasolineElements} */ elements) => {
  const { plain: $, children, hasBox: isVisible, tidy } = elements;
  /** @type {WeakMap<Element, number>} */
  const ids = new WeakMap();
  /** @type {WeakRef<Element>[]} */
  const numbered = [];

  /** @type {DriveDom['clip']} */
  const clip = (text, limit) => {
    const whole = tidy(text);
    if (whole.length <= limit) return whole;
    // Chinese and Japanese have no spaces, so only a run of ASCII counts as a word.
    let end = limit;
    while (end > 0 && /[!-~\ud800-\udbff]/.test(whole[end - 1])) end--;
    return `${whole.slice(0, end).trimEnd()}…`;
  };

  /** @type {DriveDom} */
  const dom = {
    $,
    children,
    isVisible,
    tidy,
    clip,
    idOf(element) {
      const id = ids.get(element) ?? numbered.push(new WeakRef(element)) - 1;
      ids.set(element, id);
      return id;
    },
    byId(id) {
      const element = numbered[id]?.deref();
      return element && $(element).isConnected ? element : undefined;
    },
    lineage(element) {
      const line = [];
      for (let at = element; at; at = $(at).assignedSlot ?? $(at).parentElement ?? $(at).parentNode?.host) line.push(at);
      return line;
    },
    all(scope = document) {
      const { shadowRoot } = $(scope);
      return [...(shadowRoot ? elements.walk(shadowRoot) : []), ...elements.walk($(scope))];
    },
    isFrame: (element) => $(element).matches('iframe, frame'),
    sketch(element) {
      const named = ['id', 'class', 'type'].filter((name) => $(element).getAttribute(name));
      const attributes = named.slice(0, 2).map((name) => ` ${name}="${clip($(element).getAttribute(name), 60)}"`);
      const text = $(element).matches('html, body') ? '' : clip($(element).innerText, 50);
      return `<${$(element).localName}${attributes.join('')}>${text && ` "${text}"`}`;
    },
  };
  return dom;
});
