/** The pages that a page links to, shown or not; whether it is drawn on a canvas; and its kinds of element. */
((/** @type {GasolineElements} */ elements) => {
  const MAX_LINKS = 10000;
  const MAX_ELEMENTS = 20000;
  const SMALL_TARGET = 24;
  const FILE = /\.(pdf|zip|t?gz|jar|csv|xlsx?|docx?|txt|json|xml|rss|atom|png|jpe?g|gif|svg|webp|mp[34])$/i;
  /** The attributes whose values an audit reads. Of the others, only whether they are empty counts. */
  const AUDITED = /^(aria-(?!label$|description$).*|role|for|id|headers|scope|type|(xml:)?lang|autocomplete|tabindex|http-equiv)$/;
  const all = elements.walk(document);
  const links = all
    .filter((link) => link instanceof HTMLAnchorElement)
    .filter((link) => link.origin === location.origin && !link.hasAttribute('download') && !FILE.test(link.pathname))
    .map((link) => link.href.replace(/#(?![/!]).*/, '').slice(0, 2000));
  const canvas = all.some((element) => element instanceof HTMLCanvasElement && 4 * element.offsetWidth * element.offsetHeight >= innerWidth * innerHeight);

  /** @type {Map<Element, number>} a digest of all that an audit reads of an element and of those around it */
  const kinds = new Map();
  for (const element of all.length > MAX_ELEMENTS ? [] : all) {
    const it = elements.plain(element);
    const isViewport = it.matches('meta[name=viewport]');
    const attributes = [...it.attributes].map(({ name, value }) => name + (isViewport ? value : AUDITED.test(name) ? value.replace(/\d+/g, '0') : value.trim() === ''));
    const hasText = [...it.childNodes].some((node) => node instanceof Text && node.data.trim());
    const style = elements.isRendered(element) && getComputedStyle(element);
    const box = style && it.getBoundingClientRect();
    const look = style && [style.color, style.backgroundColor, style.fontSize, style.fontWeight, style.opacity, style.textDecorationLine, style.overflow, box.width < SMALL_TARGET, box.height < SMALL_TARGET];
    const text = [it.localName, it.firstElementChild?.localName, hasText, attributes, look].join();
    let digest = kinds.get(it.parentElement ?? it.getRootNode().host) ?? 0;
    for (let i = 0; i < text.length; i++) digest = (digest * 31 + text.charCodeAt(i)) | 0;
    kinds.set(element, digest);
  }
  return { links: [...new Set(links)].slice(0, MAX_LINKS), canvas, elements: [...new Set(kinds.values())] };
});
