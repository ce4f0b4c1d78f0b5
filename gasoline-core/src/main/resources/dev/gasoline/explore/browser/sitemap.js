/** The paths in the site's sitemap, and in the first few that it points to. Their hosts are production's, and are dropped. */
(async (/** @type {string} */ first) => {
  const MAX_FILES = 4;
  const MAX_CHARACTERS = 2_000_000;
  const MAX_PATHS = 2000;
  const files = [first];
  /** @type {string[]} */
  const paths = [];
  for (let i = 0; i < Math.min(files.length, MAX_FILES); i++) {
    const reply = await fetch(files[i], { redirect: 'error', signal: AbortSignal.timeout(2000) }).catch(() => undefined);
    const text = reply?.ok ? (await reply.text().catch(() => '')).slice(0, MAX_CHARACTERS) : '';
    for (const [, address] of text.matchAll(/<loc>\s*(?:<!\[CDATA\[)?\s*(https?:[^<\]\s]{1,2000})/gi)) {
      const url = URL.canParse(address) && new URL(address.replaceAll('&amp;', '&'));
      if (url) (/<sitemapindex/i.test(text) ? files : paths).push(url.pathname.replace(/^\/+/, '/') + url.search + url.hash);
    }
  }
  return paths.slice(0, MAX_PATHS);
});
