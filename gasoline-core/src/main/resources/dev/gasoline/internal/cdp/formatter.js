/**
 * Registers a DevTools custom formatter. The browser calls it while a value is being logged or
 * thrown, so the value is described as it was then, and the console's functions stay untouched.
 */
((/** @type {(value: unknown) => object} */ describe) => {
  const stringify = JSON.stringify;
  const formatter = {
    header: (/** @type {unknown} */ value) => {
      try {
        return ['span', { 'data-gasoline': '' }, stringify(describe(value))];
      } catch {
        return null;
      }
    },
    hasBody: () => false,
  };
  if (!('devtoolsFormatters' in globalThis)) {
    Object.defineProperty(globalThis, 'devtoolsFormatters', {
      value: [formatter],
      writable: true,
      configurable: true,
    });
  }
});
