/**
 * By the method that sets up an emulation or mocks, the command that undoes it.
 * @type {Record<string, [string, object]>}
 */
const UNDO = {
  'Emulation.setCPUThrottlingRate': ['Emulation.setCPUThrottlingRate', { rate: 1 }],
  'Emulation.setDeviceMetricsOverride': ['Emulation.clearDeviceMetricsOverride', {}],
  'Emulation.setEmulatedMedia': ['Emulation.setEmulatedMedia', { features: [] }],
  'Emulation.setTouchEmulationEnabled': ['Emulation.setTouchEmulationEnabled', { enabled: false }],
  'Emulation.setUserAgentOverride': ['Emulation.setUserAgentOverride', { userAgent: '' }],
  'Fetch.enable': ['Fetch.disable', {}],
  'Network.emulateNetworkConditions': ['Network.emulateNetworkConditions', { offline: false, latency: 0, downloadThroughput: 0, uploadThroughput: 0 }],
  'Network.setCacheDisabled': ['Network.setCacheDisabled', { cacheDisabled: false }],
};

/** Remembers what the server has overridden in the owner's tabs, so that it can be undone without the server. */
export class Overrides {
  /** @type {Map<string, Set<string>>} the methods, by session */
  #methods = new Map();

  #targets;
  #send;

  /**
   * @param {import('./targets.js').Targets} targets
   * @param {(message: Message) => void} send
   */
  constructor(targets, send) {
    this.#targets = targets;
    this.#send = send;
  }

  /**
   * @param {Target} target
   * @param {string} method of a command that goes to it
   */
  note({ session }, method) {
    if (Object.hasOwn(UNDO, method)) this.#methods.set(session, (this.#methods.get(session) ?? new Set()).add(method));
  }

  /** A server that still wants them sets them up again when it hears of this, if the pilot is on. */
  undo() {
    for (const [session, methods] of this.#methods) {
      const target = this.#targets.find(session);
      if (!target) continue;
      for (const method of methods) chrome.debugger.sendCommand(target.debuggee, ...UNDO[method]).catch(() => {});
      this.#send({ sessionId: session, method: 'Gasoline.overridesUndone', params: {} });
    }
    this.#methods.clear();
  }
}
