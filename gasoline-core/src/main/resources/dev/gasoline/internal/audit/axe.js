/** Lists the elements that break a WCAG A or AA rule, at most 50 for each rule. */
(async (/** @type {any} */ axe, /** @type {GasolineElements} */ elements) => {
  const { violations } = await axe.run(document, {
    runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
    resultTypes: ['violations'],
    iframes: false,
    // Preloading would make requests that look like the page's own.
    preload: false,
    selectors: false,
    elementRef: true,
  });
  return violations.flatMap((/** @type {any} */ { id, impact, help, nodes }) =>
    nodes.slice(0, 50).map((/** @type {{element: Element}} */ { element }) => ({
      rule: id,
      impact,
      help,
      tag: element.localName,
      selector: elements.selectors(element).css,
    })),
  );
});
