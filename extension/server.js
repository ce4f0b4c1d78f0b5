const RETRY_MS = 1000;

/** The server holds a sync for 2.4 s at most. */
const SYNC_DEADLINE_MS = 8000;
const POST_DEADLINE_MS = 30_000;
const OVERDUE_MS = 3000;

/** The server answered, but with an error. */
class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** Takes commands from /sync and posts the outbox to /devtools, one request of each at a time. */
export class Server {
  /** @type {Reach} */
  reach = { state: 'off', detail: '' };

  /** The digest of the server's scripts, once it is known. */
  digest = '';

  onChange = () => {};

  /** Messages are numbered anew in each run of the worker. */
  #run = crypto.randomUUID();
  #settings;
  #outbox;
  #commands;
  #round = new AbortController();
  #sceneIsWanted = false;
  #lastSyncAt = 0;

  /** @type {Promise<void> | undefined} */
  #posting;

  /** What the server was told of the pilot's end. It counts from when it first hears a value. */
  #expiry = { until: 0, seconds: 0 };

  /** @type {(() => void)[]} */
  #waitingToBeHeard = [];

  /**
   * @param {import('./settings.js').Settings} settings
   * @param {import('./outbox.js').Outbox} outbox
   * @param {import('./commands.js').Commands} commands
   */
  constructor(settings, outbox, commands) {
    this.#settings = settings;
    this.#outbox = outbox;
    this.#commands = commands;
    outbox.onMessage = () => {
      this.#showLife();
      // The messages of one step go in one post, so that the server does not act on half of it.
      queueMicrotask(() => void this.#flush());
    };
  }

  /** Tells the server the settings now. Resolves once it has them, or has proved unreachable. */
  report() {
    this.#round.abort();
    return new Promise((resolve) => this.#waitingToBeHeard.push(() => resolve(undefined)));
  }

  /** Resolves once the server has what is in the outbox, or cannot be given it. */
  async flushed() {
    await this.#flush();
  }

  /** Runs for as long as the worker does. */
  async keepInTouch() {
    for (;;) {
      const round = (this.#round = new AbortController());
      const waiting = this.#waitingToBeHeard.splice(0);
      if (this.#settings.values.connect) {
        await this.#sync(round.signal, waiting.length === 0 && this.reach.state === 'connected');
      } else {
        this.#note({ state: 'off', detail: '' });
      }
      if (round.signal.aborted) {
        this.#waitingToBeHeard.push(...waiting);
        continue;
      }
      waiting.forEach((resolve) => resolve());
      if (this.reach.state !== 'connected') await pause(RETRY_MS, round.signal);
    }
  }

  /**
   * @param {AbortSignal} outdated
   * @param {boolean} mayBeHeld
   */
  async #sync(outdated, mayBeHeld) {
    if (this.reach.state === 'off') this.#note({ state: 'connecting', detail: '' });
    this.#lastSyncAt = performance.now();
    try {
      const body = {
        session_id: this.#settings.values.sessionId,
        extension_version: chrome.runtime.getManifest().version_name,
        devtools_run: this.#run,
        settings: this.#ownerSettings(),
        last_command_ack: this.#settings.values.lastCommand,
        wait_ms: mayBeHeld ? undefined : 0,
      };
      const signal = AbortSignal.any([outdated, AbortSignal.timeout(SYNC_DEADLINE_MS)]);
      const reply = await this.#post('/sync', 'application/json', JSON.stringify(body), signal);
      /** @type {Order[]} */
      const orders = reply.commands;
      await this.#commands.take(orders.filter(({ type }) => type === 'devtools'));
      if (orders.some(({ type }) => type === 'devtools_scene')) this.#sceneIsWanted = true;
      const needsLink = this.#sceneIsWanted;
      const posted = this.#flush(true);
      if (needsLink) await posted;
      if (this.#sceneIsWanted) throw new Refusal(0, 'It does not take the messages of this extension.');
      this.#note({ state: 'connected', detail: reply.server_version });
    } catch (error) {
      if (outdated.aborted) return;
      this.#expiry.until = 0;
      if (!(error instanceof Refusal)) this.#note({ state: 'unreachable', detail: '' });
      else this.#note({ state: error.status === 401 ? 'unauthorized' : 'refused', detail: error.message });
    }
  }

  /**
   * The reply to a sync waits behind a flood of events, and the server would take that for silence.
   * Commands in the reply to this one come again, since it acknowledges none.
   */
  #showLife() {
    if (this.reach.state !== 'connected' || performance.now() - this.#lastSyncAt < OVERDUE_MS) return;
    this.#lastSyncAt = performance.now();
    const body = { session_id: this.#settings.values.sessionId, devtools_run: this.#run, wait_ms: 0 };
    this.#post('/sync', 'application/json', JSON.stringify(body), AbortSignal.timeout(SYNC_DEADLINE_MS)).catch(() => {});
  }

  #ownerSettings() {
    const { until, bodies, tabs } = this.#settings.values;
    if (until !== this.#expiry.until) this.#expiry = { until, seconds: Math.max(1, Math.ceil((until - Date.now()) / 1000)) };
    return {
      pilot_enabled: this.#settings.pilotIsOn,
      pilot_expiry_s: until === 0 ? undefined : this.#expiry.seconds,
      tracking_enabled: tabs.length > 0,
      capture_bodies: bodies,
    };
  }

  /** @param {boolean} isReachable */
  #flush(isReachable = this.reach.state === 'connected') {
    if (isReachable && this.#hasNews()) {
      // The next sync finds out what went wrong, and tries again.
      this.#posting ??= this.#postAll().catch(() => {});
    }
    return this.#posting;
  }

  #hasNews() {
    return this.#settings.values.connect && (this.#sceneIsWanted || !this.#outbox.isEmpty);
  }

  async #postAll() {
    try {
      do {
        const { first, dropped, scene } = this.#outbox;
        const hasScene = this.#sceneIsWanted;
        // The link that set them up has ended.
        if (hasScene) this.#commands.overrides.undo();
        const head = { session_id: this.#settings.values.sessionId, run: this.#run, first, dropped, scene: hasScene ? scene.describe() : undefined };
        const lines = [JSON.stringify(head), ...this.#outbox.batch()];
        const reply = await this.#post('/devtools', 'application/x-ndjson', lines.join('\n'), AbortSignal.timeout(POST_DEADLINE_MS));
        if (reply.needs_scene && hasScene) return;
        this.digest = reply.scripts;
        this.#sceneIsWanted = reply.needs_scene;
        if (!reply.needs_scene) this.#outbox.confirm(reply.next);
      } while (this.#hasNews());
    } finally {
      this.#posting = undefined;
    }
  }

  /**
   * @param {string} path
   * @param {string} type
   * @param {string} body
   * @param {AbortSignal} signal
   */
  async #post(path, type, body, signal) {
    const { port, key } = this.#settings.values;
    const headers = { 'Content-Type': type, ...(key && { Authorization: `Bearer ${key}` }) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method: 'POST', headers, body, signal, redirect: 'error' });
    const reply = await response.json();
    if (!response.ok) throw new Refusal(response.status, String(reply.message ?? `It answered with status ${response.status}.`));
    return reply;
  }

  /** @param {Reach} reach */
  #note(reach) {
    const changed = reach.state !== this.reach.state;
    this.reach = reach;
    if (changed) {
      // Nobody would answer a request that is held back for a mock.
      if (reach.state !== 'connected') this.#commands.overrides.undo();
      void this.#flush();
      this.onChange();
    }
  }
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal} signal ends the pause early
 */
function pause(milliseconds, signal) {
  return new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    signal.addEventListener('abort', resolve);
  });
}
