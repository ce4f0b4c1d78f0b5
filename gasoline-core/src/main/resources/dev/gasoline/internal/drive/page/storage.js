/** Replaces an origin's storage, ahead of the page's first script. */
((/** @type {string} */ wanted, /** @type {string[][]} */ local, /** @type {string[][]} */ session) => {
  if (window !== top || origin !== new URL(wanted).origin) return;
  /**
   * @param {Storage} storage
   * @param {string[][]} entries
   */
  const replace = (storage, entries) => {
    storage.clear();
    for (const [key, value] of entries) storage.setItem(key, value);
  };
  replace(localStorage, local);
  replace(sessionStorage, session);
});
