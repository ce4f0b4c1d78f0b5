/** The pages that a page links to, shown or not, and whether it is drawn on a canvas. */
((/** @type {GasolineElements} */ elements) => {
  const MAX_LINKS = 10000;
  const FILE = /\.(pdf|zip|t?gz|jar|csv|xlsx?|docx?|txt|json|xml|rss|atom|png|jpe?g|gif|svg|webp|mp[34])$/i;
  const all = elements.walk(document);
  const links = all
    .filter((link) => link instanceof HTMLAnchorElement)
    .filter((link) => link.origin === location.origin && !link.hasAttribute('download') && !FILE.test(link.pathname))
    .map((link) => link.href.replace(/#(?![/!]).*/, '').slice(0, 2000));
  const canvas = all.some((element) => element instanceof HTMLCanvasElement && 4 * element.offsetWidth * element.offsetHeight >= innerWidth * innerHeight);
  return { links: [...new Set(links)].slice(0, MAX_LINKS), canvas };
});
