/** Runs the user's script. What it throws is caught here, so that it is not taken for the page's error. */
(async (/** @type {() => Promise<unknown>} */ run, /** @type {string} */ source, /** @type {(value: unknown) => string} */ write) => {
  try {
    const value = await run();
    // A script that is nothing but a function is meant to be called.
    return { json: write(typeof value === 'function' && String(value) === source ? await value() : value) };
  } catch (error) {
    return { thrown: error instanceof Error ? `${error.name}: ${error.message}` : write(error) };
  }
});
