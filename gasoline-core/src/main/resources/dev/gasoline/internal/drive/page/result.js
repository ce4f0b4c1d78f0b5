/** Turns any value into JSON text of a bounded size. It runs in the world of the user's script. */
((/** @type {unknown} */ result) => {
  const MAX_DEPTH = 10;
  const MAX_ITEMS = 1000;
  let room = 100_000;
  /** @type {unknown[]} */
  const path = [];

  /** @param {string} text */
  const fit = (text) => {
    const limit = Math.max(room, 100);
    room -= Math.min(text.length, limit) + 3;
    if (text.length <= limit) return text;
    // A cut falls between words if it can, so that the start of a secret is not left behind.
    const kept = text.slice(0, limit - Math.min(limit, 2000)) + text.slice(limit - Math.min(limit, 2000), limit).replace(/[\w.~+/=-]{1,2000}$/, '');
    return `${kept}… (${text.length - kept.length} more characters)`;
  };

  /**
   * @template T
   * @param {Iterable<T>} items
   * @param {number} count
   * @param {(item: T) => string} write
   * @param {(note: string) => string} writeNote
   */
  const list = (items, count, write, writeNote) => {
    const parts = [];
    for (const item of items) {
      if (parts.length >= MAX_ITEMS || room <= 0) {
        parts.push(writeNote(`${count - parts.length} more`));
        break;
      }
      parts.push(write(item));
    }
    return parts.join(',');
  };

  /** @param {string} text */
  const quote = (text) => JSON.stringify(fit(text));

  /** @param {any} node */
  const nodeOf = (node) => {
    /** @param {string} name */
    const read = (name) => Reflect.get(Object.getPrototypeOf(node), name, node);
    const text = String(read('textContent') ?? '').replace(/\s+/g, ' ').trim();
    return {
      node: read('nodeName').toLowerCase(),
      id: read('id') || undefined,
      class: read('classList')?.value || undefined,
      text: (text.length > 200 ? `${text.slice(0, 200).replace(/[!-~]*$/, '')}…` : text) || undefined,
    };
  };

  /**
   * @param {any} value
   * @returns {string}
   */
  const writeObject = (value) => {
    if (value instanceof Node) return write(nodeOf(value));
    if (value instanceof Error) return write({ name: value.name, message: value.message, stack: value.stack, cause: value.cause });
    if (value instanceof RegExp || value instanceof Promise || value === globalThis) return quote(String(value));
    if (!Array.isArray(value) && typeof value.toJSON === 'function') return write(value.toJSON());
    if (value instanceof Map && [...value.keys()].every((key) => typeof key === 'string')) return write(Object.fromEntries(value));
    const count = value.length ?? value.size;
    if (typeof count === 'number' && Symbol.iterator in value) return `[${list(value, count, write, (note) => `"… ${note}"`)}]`;
    const keys = Object.keys(value);
    // The fields of the browser's own objects are getters of their class.
    if (keys.length === 0) for (const key in value) if (typeof value[key] !== 'function') keys.push(key);
    const entries = keys.map((key) => [key, attempt(() => value[key])]).filter(([, field]) => field !== undefined);
    return `{${list(entries, entries.length, ([key, field]) => `${quote(key)}:${write(field)}`, (note) => `"…":"${note}"`)}}`;
  };

  /** @param {() => any} read */
  const attempt = (read) => {
    try {
      return read();
    } catch (error) {
      return `[threw ${error}]`;
    }
  };

  /**
   * @param {any} value
   * @returns {string}
   */
  const write = (value) => {
    room -= 5;
    if (value === undefined || value === null) return 'null';
    if (typeof value === 'boolean' || Number.isFinite(value)) return String(value);
    if (typeof value === 'function') return quote(`[function ${value.name || 'anonymous'}]`);
    if (typeof value !== 'object') return quote(String(value));
    if (path.includes(value)) return '"[circular]"';
    if (path.length >= MAX_DEPTH) return '"[too deep]"';
    path.push(value);
    try {
      return writeObject(value);
    } catch (error) {
      return quote(`[threw ${error}]`);
    } finally {
      path.pop();
    }
  };

  return write(result);
});
