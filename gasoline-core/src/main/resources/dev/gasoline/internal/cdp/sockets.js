/**
 * Reports how each WebSocket closed, which the DevTools protocol does not tell. Sockets stay
 * native: only their construction is observed, to add a listener.
 */
((/** @type {string} */ binding) => {
  const scope = /** @type {any} */ (globalThis);
  const report = scope[binding];
  const Native = scope.WebSocket;
  delete scope[binding];
  if (!report || !Native) return;
  const stringify = JSON.stringify;
  /** @type {WeakSet<WebSocket>} */
  const closedByPage = new WeakSet();

  const Observed = new Proxy(Native, {
    construct(target, args, newTarget) {
      /** @type {WebSocket} */
      const socket = Reflect.construct(target, args, newTarget);
      socket.addEventListener('close', ({ code, reason, isTrusted }) => {
        const byPage = closedByPage.has(socket);
        if (isTrusted) report(stringify({ url: socket.url, code, reason, byPage }));
      });
      return socket;
    },
  });
  Native.prototype.close = new Proxy(Native.prototype.close, {
    apply(close, socket, args) {
      if (socket?.readyState < Native.CLOSING) closedByPage.add(socket);
      return Reflect.apply(close, socket, args);
    },
  });
  Native.prototype.constructor = Observed;
  scope.WebSocket = Observed;
});
