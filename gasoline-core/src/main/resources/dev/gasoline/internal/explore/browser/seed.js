/** Fills the web storage of one origin before its first page runs. */
((/** @type {string} */ origin, /** @type {Record<string, string>} */ local, /** @type {Record<string, string>} */ session) => {
  if (location.origin !== origin || window !== top) return;
  try {
    for (const [key, value] of Object.entries(local)) localStorage.setItem(key, value);
    for (const [key, value] of Object.entries(session)) sessionStorage.setItem(key, value);
  } catch {
    // A sandboxed page has no storage, and an error here would count as the page's.
  }
});
