/**
 * Notes when the page's short timers are due, so that a debounce can be waited for. Callbacks are
 * passed on as they are. A timer that is set again without any input in between is a clock or a
 * poll, and is not waited for. Nor is the first tick of a clock that is known from another page.
 */
(() => {
  if (Symbol.for('gasoline.timers') in window) return;
  const MAX_DELAY_MS = 1000;
  const MAX_TIMERS = 500;
  const now = performance.now.bind(performance);
  const sourceOf = Function.prototype.toString;
  /** @type {Map<unknown, {kind: string, due: number, unasked: boolean, repeats: boolean}>} */
  const pending = new Map();
  /** @type {Set<string>} */
  const firedSinceInput = new Set();
  /** @type {Set<string>} */
  const recurring = new Set();

  /** @type {Set<string>} the timers that no input has set, and that are due to be set again */
  const ticking = new Set();
  /** @type {Set<string>} */
  const clocks = new Set();
  let hadInput = false;

  const sweep = () => {
    for (const [id, { kind, due, unasked }] of pending) {
      if (due > now()) continue;
      pending.delete(id);
      if (unasked) ticking.add(kind);
      firedSinceInput.add(kind);
    }
  };

  window.setTimeout = new Proxy(window.setTimeout, {
    apply(set, self, args) {
      const id = Reflect.apply(set, self, args);
      const [callback, delay] = args;
      if (typeof callback === 'function' && delay > 10 && delay <= MAX_DELAY_MS) {
        sweep();
        const kind = `${delay} ${sourceOf.call(callback).slice(0, 200)}`;
        if (firedSinceInput.has(kind)) recurring.add(kind);
        const ticks = ticking.delete(kind);
        // Every promise that sleeps has the same native callback, so its kind says nothing.
        if (ticks && !hadInput && !kind.includes('[native code]')) clocks.add(kind);
        if (pending.size < MAX_TIMERS) pending.set(id, { kind, due: now() + Number(delay), unasked: ticks || !hadInput, repeats: recurring.has(kind) });
      }
      return id;
    },
  });
  window.clearTimeout = new Proxy(window.clearTimeout, {
    apply(clear, self, args) {
      // A clock may clear its own timer as it ticks.
      sweep();
      pending.delete(args[0]);
      return Reflect.apply(clear, self, args);
    },
  });
  for (const type of ['pointerdown', 'keydown', 'input']) {
    const forget = () => {
      sweep();
      hadInput = true;
      firedSinceInput.clear();
      recurring.clear();
    };
    window.addEventListener(type, forget, { capture: true, passive: true });
  }

  const report = () => {
    sweep();
    const awaited = [...pending.values()].filter(({ repeats }) => !repeats);
    return { due: awaited.map(({ kind, due, unasked }) => ({ kind, unasked, wait: Math.ceil(due - now()) })), clocks: [...clocks] };
  };
  Object.defineProperty(window, Symbol.for('gasoline.timers'), { value: report });
});
