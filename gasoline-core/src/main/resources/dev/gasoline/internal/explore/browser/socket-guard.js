/**
 * Has the guard decide on each WebSocket message that would leave this machine, since the DevTools
 * protocol cannot hold one back. The guard answers in order, so the messages keep theirs.
 */
((/** @type {string} */ binding) => {
  const MAX_SHOWN = 20000;
  const scope = /** @type {any} */ (globalThis);
  const ask = scope[binding];
  delete scope[binding];
  if (!ask || !scope.WebSocket || Symbol.for(binding) in scope) return;
  const { prototype, OPEN } = scope.WebSocket;
  const stringify = JSON.stringify;
  /** @type {Map<number, {socket: WebSocket, send: () => void, close?: () => void}>} */
  const waiting = new Map();
  let count = 0;

  /**
   * The page may reuse a buffer as soon as `send` returns.
   * @param {any} data
   * @returns {string | Blob | Uint8Array}
   */
  const copyOf = (data) => {
    if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength).slice();
    if (data instanceof ArrayBuffer) return new Uint8Array(data).slice();
    return data instanceof Blob ? data : String(data);
  };

  /** @param {string | Blob | Uint8Array} data */
  const textOf = (data) => {
    if (data instanceof Blob || data.length > MAX_SHOWN) return undefined;
    return typeof data === 'string' ? data : `bytes ${data.join(' ')}`;
  };

  prototype.send = new Proxy(prototype.send, {
    apply(send, socket, args) {
      if (socket?.readyState !== OPEN || /^wss?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/.test(socket.url)) return Reflect.apply(send, socket, args);
      const data = copyOf(args[0]);
      waiting.set(++count, { socket, send: () => Reflect.apply(send, socket, [data]) });
      ask(stringify({ id: count, url: socket.url, text: textOf(data) }));
      return undefined;
    },
  });
  prototype.close = new Proxy(prototype.close, {
    apply(close, socket, args) {
      const last = [...waiting.values()].findLast((message) => message.socket === socket);
      if (!last) return Reflect.apply(close, socket, args);
      last.close = () => Reflect.apply(close, socket, args);
      return undefined;
    },
  });

  /**
   * @param {number} id
   * @param {boolean} passes
   */
  const answer = (id, passes) => {
    const message = waiting.get(id);
    waiting.delete(id);
    if (passes) message?.send();
    message?.close?.();
  };
  Object.defineProperty(scope, Symbol.for(binding), { value: answer });
});
