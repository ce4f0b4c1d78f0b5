/** Reports each script element that loads from another origin, and whether it has a hash. */
((/** @type {(json: string) => void} */ report) => {
  // Load events do not reach the window, so they are heard on their way down the document.
  document.addEventListener(
    'load',
    ({ target }) => {
      if (!(target instanceof HTMLScriptElement) || !target.src.startsWith('http')) return;
      if (new URL(target.src).origin === location.origin) return;
      report(JSON.stringify({ type: 'script', value: target.src, integrity: target.integrity !== '' }));
    },
    true,
  );
});
