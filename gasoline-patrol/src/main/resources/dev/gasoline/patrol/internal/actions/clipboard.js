/** Reads the clipboard, or writes to it. A browser that wants consent never answers. */
((/** @type {string | undefined} */ text) =>
  Promise.race([
    text == null ? navigator.clipboard.readText() : navigator.clipboard.writeText(text),
    new Promise((_, reject) => setTimeout(() => reject(new Error('The clipboard did not answer.')), 5000)),
  ]));
