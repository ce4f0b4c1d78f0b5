/** What outlasts the browser. */
const KEPT = { sessionId: '', connect: false, port: 7777, key: '', bodies: false, minutes: 0 };

/** What outlasts the worker, but not the browser. */
const PASSING = { pilot: false, until: 0, tabs: /** @type {number[]} */ ([]), suspended: /** @type {number[]} */ ([]), lastCommand: '' };

/** The owner's choices, and what else a new run of the worker needs. */
export class Settings {
  values = { ...KEPT, ...PASSING };

  async load() {
    const [kept, passing] = await Promise.all([chrome.storage.local.get(KEPT), chrome.storage.session.get(PASSING)]);
    this.values = { ...kept, ...passing };
    if (!kept.sessionId) await this.change({ sessionId: `ext-${crypto.randomUUID().slice(0, 8)}` });
  }

  /**
   * Takes effect at once, and resolves when it is stored.
   * @param {Partial<Settings['values']>} changes
   */
  async change(changes) {
    Object.assign(this.values, changes);
    await Promise.all([store(chrome.storage.local, KEPT, changes), store(chrome.storage.session, PASSING, changes)]);
  }

  /** Goes by the clock, since a timer may be late after sleep. */
  get pilotIsOn() {
    const { pilot, until } = this.values;
    return pilot && (until === 0 || Date.now() < until);
  }
}

/**
 * @param {chrome.Store} area
 * @param {object} names what belongs there
 * @param {object} changes
 */
async function store(area, names, changes) {
  const entries = Object.entries(changes).filter(([name]) => name in names);
  if (entries.length > 0) await area.set(Object.fromEntries(entries));
}
