/**
 * Describes any value as bounded text, without calling its getters and without ever throwing.
 * For an Error it also gives the type, message and stack of the error and of each cause.
 */
((/** @type {unknown} */ root) => {
  const MAX_DEPTH = 5;
  const MAX_ITEMS = 50;
  const MAX_STRING = 2000;
  const MAX_CAUSES = 8;
  let nodesLeft = 300;
  /** @type {object[]} */
  const path = [];

  /** @param {any} value */
  const tagOf = (value) => Object.prototype.toString.call(value).slice(8, -1);

  /** @param {any} value */
  const isError = (value) =>
    value instanceof Error || ['Error', 'DOMException'].includes(tagOf(value));

  /**
   * Cuts before a word, so that the start of a secret is not left behind.
   * @param {string} text
   */
  const clip = (text) =>
    text.length > MAX_STRING
      ? `${text.slice(0, MAX_STRING - 200)}${text.slice(MAX_STRING - 200, MAX_STRING).replace(/[\w.+/=-]+$/, '')}…`
      : text;

  /** @param {any} error */
  const typeOf = (error) => String(error.name || 'Error');

  /**
   * @template T
   * @param {Iterable<T>} items
   * @param {(item: T) => string} showItem
   */
  const list = (items, showItem) => {
    const parts = [];
    for (const item of items) {
      if (parts.length === MAX_ITEMS || nodesLeft <= 0) {
        parts.push('…');
        break;
      }
      parts.push(showItem(item));
    }
    return parts.join(', ');
  };

  /** @param {Element} element */
  const showElement = (element) => {
    const shown = ['id', 'class', 'src', 'href'].filter((name) => element.hasAttribute(name));
    const attributes = shown.map((name) => ` ${name}="${clip(element.getAttribute(name) ?? '')}"`);
    return `<${element.localName}${attributes.join('')}>`;
  };

  /**
   * @param {any} value
   * @returns {string}
   */
  const showObject = (value) => {
    const tag = tagOf(value);
    if (isError(value)) return `${typeOf(value)}: ${clip(String(value.message))}`;
    if (tag === 'Date') return isNaN(value.getTime()) ? 'Invalid Date' : value.toISOString();
    if (tag === 'RegExp' || tag === 'URL') return clip(String(value));
    if (tag === 'Window') return tag;
    if (tag === 'Response') return `Response {status: ${value.status}, url: ${show(value.url)}}`;
    if (typeof Element !== 'undefined' && value instanceof Element) return showElement(value);
    if (value instanceof Event) {
      const { target, message } = /** @type {any} */ (value);
      const source = target?.url ?? target?.responseURL;
      const detail = message ? `, message: ${show(message)}` : '';
      return `${tag} {type: ${show(value.type)}, target: ${show(source ?? target)}${detail}}`;
    }
    if (ArrayBuffer.isView(value) || tag === 'ArrayBuffer') return `${tag}(${value.byteLength} bytes)`;
    if (path.length > MAX_DEPTH) return Array.isArray(value) ? '[…]' : '{…}';
    if (Array.isArray(value)) return `[${list(value, show)}]`;
    if (tag === 'Set') return `Set(${value.size}) {${list(value, show)}}`;
    if (tag === 'Map') {
      const entries = /** @type {Map<unknown, unknown>} */ (value);
      return `Map(${entries.size}) {${list(entries, ([key, item]) => `${show(key)} => ${show(item)}`)}}`;
    }
    const fields = list(Object.keys(value), (key) => {
      const property = Object.getOwnPropertyDescriptor(value, key);
      const name = /^[\w$]+$/.test(key) ? clip(key) : JSON.stringify(clip(key));
      return `${name}: ${property?.get ? '(getter)' : show(property?.value)}`;
    });
    // A class's own name is left out: it differs between builds once it is minified.
    return `${tag === 'Object' ? '' : `${tag} `}{${fields}}`;
  };

  /**
   * @param {unknown} value
   * @returns {string}
   */
  const show = (value) => {
    nodesLeft--;
    if (typeof value === 'string') return JSON.stringify(clip(value));
    if (typeof value === 'bigint') return `${value}n`;
    if (typeof value === 'function') return '[function]';
    if (typeof value !== 'object' || value === null) return String(value);
    if (path.includes(value)) return '[circular]';
    path.push(value);
    try {
      return showObject(value);
    } catch {
      return '[unreadable]';
    } finally {
      path.pop();
    }
  };

  const text = show(root);
  const errors = [];
  try {
    const seen = new Set();
    /** @type {any} */
    let next = isError(root) ? root : undefined;
    while (next !== undefined && !seen.has(next) && errors.length <= MAX_CAUSES) {
      seen.add(next);
      if (!isError(next)) {
        errors.push({ type: '', message: show(next), stack: '' });
        break;
      }
      const message = String(next.message);
      // The message is taken out of the stack, since its lines could be read as calls.
      const stack = String(next.stack ?? '').replace(message, '');
      errors.push({ type: typeOf(next), message: message.slice(0, 16384), stack: stack.slice(0, 16384) });
      next = next.cause ?? next.errors?.[0];
    }
  } catch {
    // A getter threw; the causes so far stand.
  }
  return { text, errors };
});
