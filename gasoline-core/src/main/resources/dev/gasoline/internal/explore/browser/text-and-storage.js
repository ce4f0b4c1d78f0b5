/** The text that a page shows, in open shadow roots too, and its web storage. */
((/** @type {GasolineElements} */ elements) => {
  const MAX_TEXT = 500000;
  const shadowed = elements.walk(document).flatMap((element) => [...(element.shadowRoot?.children ?? [])]);
  const text = [document.body, ...shadowed]
    .map((part) => (part instanceof HTMLElement && !part.matches('style, script') ? part.innerText : ''))
    .join(' ')
    .slice(0, MAX_TEXT);
  try {
    return { text, local: Object.fromEntries(Object.entries(localStorage)), session: Object.fromEntries(Object.entries(sessionStorage)) };
  } catch {
    return { text, local: {}, session: {} };
  }
});
