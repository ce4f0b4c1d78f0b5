/** The start of what the page's own server answers to a GET. */
(async (/** @type {string} */ path, /** @type {number} */ characters) => {
  const reply = await fetch(location.origin + path, { redirect: 'error', signal: AbortSignal.timeout(2000) }).catch(() => undefined);
  const text = reply?.ok ? await reply.text().catch(() => '') : '';
  return text.slice(0, characters);
});
