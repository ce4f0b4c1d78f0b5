/** Reads the styles that a page's authors gave to what surrounds its items. The browser's own defaults are left out. */
((/** @type {GasolineElements} */ elements, /** @type {PageVisibility} */ { parentOf, styleOf }, /** @type {PageItems} */ { spans }) => {
  const $ = elements.plain;
  const MAX_ITEMS = 1000;
  const TRANSPARENT = /, 0\)$/;
  const INHERITED = /** @type {const} */ (['color', 'font-family', 'font-size', 'font-weight']);
  const DEFAULTS = /^(rgb\((0, 0, 0|0, 0, 238|85, 26, 139)\)|"Times New Roman"|Arial|monospace|400|16px)$/;

  /** @type {Map<Element | undefined, string[]>} */
  const inherited = new Map();
  /** @param {Element | undefined} element */
  const inheritedBy = (element) => {
    if (!inherited.has(element)) {
      const style = element && styleOf(element);
      inherited.set(element, INHERITED.map((name) => style?.getPropertyValue(name) ?? ''));
    }
    return inherited.get(element) ?? [];
  };

  /** @param {Element} element */
  const stylesOf = (element) => {
    const style = styleOf(element);
    const { backgroundColor, backgroundImage, borderRadius, boxShadow, padding, display, marginTop, marginBottom } = style;
    const isWidget = $(element).matches('button, input, select, textarea');
    const border = style.borderWidth === '0px' ? undefined : [style.borderBottom, style.borderTop, style.borderLeft, style.borderRight].find((side) => !side.startsWith('0px') && !TRANSPARENT.test(side));
    /** @type {Record<string, string | false | undefined>} */
    const set = {
      background: backgroundImage === 'none' ? !TRANSPARENT.test(backgroundColor) && !(isWidget && /\((239, 239, 239|255, 255, 255)\)/.test(backgroundColor)) && backgroundColor : 'a picture',
      border: !/inset|outset|118, 118, 118/.test(border ?? '') && border,
      'border-radius': borderRadius !== '0px' && borderRadius,
      'box-shadow': boxShadow !== 'none' && boxShadow,
      padding: !/^([012]px|1px [26]px|0px 0px 0px 40px)$/.test(padding) && padding,
      display: /flex|grid/.test(display) && display,
      margin: (marginTop !== '0px' || marginBottom !== '0px') && `${marginTop} above and ${marginBottom} below`,
    };
    const [own, parents] = [inheritedBy(element), inheritedBy(parentOf(element))];
    INHERITED.forEach((name, index) => (set[name] = own[index] !== parents[index] && !DEFAULTS.test(own[index]) && own[index].slice(0, 60)));
    set.height = (set.background || set.border) && !$(element).matches('html, body') && `${$(element).offsetHeight}px`;
    return Object.fromEntries(Object.entries(set).filter(([, value]) => value));
  };

  // Elements that hold the same items are one block, so that a new wrapper changes nothing. The innermost comes first.
  /** @type {Map<string, {span: ItemSpan, style: object}>} */
  const blocks = new Map();
  for (const [element, span] of spans) {
    const key = `${span.from} ${span.to}`;
    if (span.from < MAX_ITEMS) blocks.set(key, { span, style: { ...stylesOf(element), ...blocks.get(key)?.style } });
  }
  // Most blocks share their style with others, so each style is sent once.
  /** @type {Map<string, {style: object, spans: ItemSpan[]}>} */
  const byStyle = new Map();
  for (const { span, style } of blocks.values()) {
    const key = JSON.stringify(style);
    if (!byStyle.get(key)?.spans.push(span)) byStyle.set(key, { style, spans: [span] });
  }
  return [...byStyle.values()];
});
