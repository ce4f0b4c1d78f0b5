/** Runs in Node. It starts the browser on a pipe to its own streams, and deletes the temporary folder afterwards. */
((/** @type {(module: string) => any} */ require, /** @type {any} */ process) => {
  const [folder, program, ...flags] = process.argv.slice(2);
  const browser = require('node:child_process').spawn(program, flags, { stdio: ['ignore', 2, 2, 'pipe', 'pipe'] });
  const [commands, messages] = browser.stdio.slice(3);
  const ignore = () => {};
  // Either side may go away at any moment, and Ctrl-C is for the JVM to handle.
  [process.stdin, process.stdout, commands, messages].forEach((stream) => stream.on('error', ignore));
  process.on('SIGINT', ignore);
  process.stdin.pipe(commands);
  messages.pipe(process.stdout);

  /** @param {number | null} code */
  const finish = (code) => {
    require('node:fs').rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
    process.exit(code ?? 1);
  };
  browser.on('error', (/** @type {Error} */ error) => {
    console.error(error.message);
    finish(127);
  });
  browser.on('close', finish);
});
