/** The start of what the page's own server answers to a GET, without the white space around its tags. */
(async (/** @type {string} */ path) => {
  const MAX_CHARACTERS = 500_000;
  const reply = await fetch(location.origin + path, { redirect: 'error', signal: AbortSignal.timeout(2000) }).catch(() => undefined);
  const text = reply?.ok ? await reply.text().catch(() => '') : '';
  return text.slice(0, MAX_CHARACTERS).replace(/\s+/g, ' ').replace(/ ?([<>]) ?/g, '$1');
});
