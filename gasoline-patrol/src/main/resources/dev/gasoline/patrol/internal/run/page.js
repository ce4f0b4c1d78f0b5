/**
 * The runner's side of both Patrol contracts. It runs before the app's first script. Every
 * conversation starts here and is answered at once, so a frozen page cannot hold the runner up.
 * The argument names the function that takes a message to the runner.
 */
((/** @type {string} */ binding) => {
  if (window !== top) return;
  const MAX_TEXT = 100_000;
  const MAX_LIST = 20_000_000;
  const CONTRACTS = [
    ['__patrol__getTests', '__patrol__runTest'],
    ['__patrol_listDartTests', '__patrol_runDartTest'],
  ];
  const HOOKS = ['__patrol__onInitialised', ...CONTRACTS.flat()];

  const app = /** @type {Record<string, any>} */ (window);
  const { parse, stringify } = JSON;
  const later = setTimeout.bind(window);
  const post = app[binding];

  /** @type {(type: string, fields?: object) => Promise<any>} */
  const send = async (type, fields) => parse(await post(stringify({ type, ...fields })));
  /** @type {(ms: number) => Promise<void>} */
  const pause = (ms) => new Promise((resume) => later(resume, ms));
  /** @type {(hook: string) => boolean} */
  const exists = (hook) => typeof app[hook] === 'function';
  /** @type {(reply: unknown) => any} A hook may answer with an object or with its JSON. */
  const read = (reply) => (typeof reply === 'string' ? parse(reply) : reply);

  /** @type {(thrown: any) => string} Dart boxes the cause of a failed future under a symbol. */
  const describe = (thrown) => {
    try {
      const cause = thrown.error[Object.getOwnPropertySymbols(thrown.error)[0]];
      if (cause != null) return String(cause).slice(0, MAX_TEXT);
    } catch {
      // It has no such box, or one that WebAssembly keeps shut.
    }
    try {
      return String(thrown).slice(0, MAX_TEXT);
    } catch {
      return 'a value that cannot be shown';
    }
  };

  /** @param {{action: string, params?: object}} request */
  app.__patrol__platformHandler = async (request) => {
    const { action, params } = read(request);
    const { id } = await send('action', { action, params });
    for (let wait = 2; ; wait = Math.min(wait * 2, 50)) {
      await pause(wait);
      const reply = await send('reply', { id });
      if (reply.error != null) throw new Error(reply.error);
      if (reply.done) return reply.result;
    }
  };
  app.__patrol__isInitialised = true;

  /** Waits for both hooks of one contract, and tells the runner which are there meanwhile. */
  const findHooks = async () => {
    for (let told = ''; ; await pause(25)) {
      const present = HOOKS.filter(exists);
      if (present.join() !== told) send('hooks', { present });
      told = present.join();
      const contract = CONTRACTS.find((hooks) => hooks.every(exists));
      if (contract) return contract;
    }
  };

  /** @param {string} hook which may fail until the app has declared its tests */
  const list = async (hook) => {
    for (; ; await pause(250)) {
      try {
        const text = stringify(read(await app[hook]()) ?? null);
        if (text.length <= MAX_LIST) return send('list', { text });
        return send('broken', { text: `The list of tests has ${text.length} characters; the limit is ${MAX_LIST}.` });
      } catch (thrown) {
        send('unlisted', { text: `window.${hook} failed: ${describe(thrown)}` });
      }
    }
  };

  /** @type {(hook: string, name: string) => Promise<unknown>} */
  const run = async (hook, name) => {
    try {
      const reply = read(await app[hook](name));
      const details = reply?.details == null ? '' : String(reply.details).slice(0, MAX_TEXT);
      return send('result', { result: String(reply?.result).slice(0, 100), details });
    } catch (thrown) {
      return send('broken', { text: `window.${hook} failed: ${describe(thrown)}` });
    }
  };

  send('document');
  findHooks().then(async ([listHook, runHook]) => {
    const job = await send('ready');
    if (job.list) await list(listHook);
    else if (job.test != null) await run(runHook, job.test);
  });
});
