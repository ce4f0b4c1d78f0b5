import { Badge } from './badge.js';
import { Commands } from './commands.js';
import { Outbox } from './outbox.js';
import { Policy, isTrackable, isWebUrl } from './policy.js';
import { Reattacher } from './reattacher.js';
import { Server } from './server.js';
import { Settings } from './settings.js';
import { Targets, describeTab } from './targets.js';

/** Chrome stops a worker that has used none of its API for 30 s. */
const KEEP_AWAKE_MS = 20_000;

const OTHER_BUILD = 'The server is from another build of Gasoline. Run "gasoline extension", then reload the extension.';

/** One run of the worker: it holds the parts together and does what the owner asks. */
export class Relay {
  #settings;
  #digest;
  #server;
  #commands;
  #reattacher;
  #outbox = new Outbox();
  #badge = new Badge();
  #expiryTimer = 0;

  /**
   * @param {Settings} settings
   * @param {Scripts} scripts
   */
  constructor(settings, scripts) {
    const outbox = this.#outbox;
    const send = (/** @type {Message} */ message) => outbox.add(message);
    this.#settings = settings;
    this.#digest = scripts.digest;
    this.targets = new Targets(scripts.arming, send);
    this.#reattacher = new Reattacher(this.targets);
    const policy = new Policy(scripts.reads, () => settings.pilotIsOn);
    this.#commands = new Commands(this.targets, policy, settings, send);
    this.#server = new Server(settings, outbox, this.#commands);
  }

  static async load() {
    const settings = new Settings();
    const [scripts] = await Promise.all([fetch('scripts.json').then((response) => response.json()), settings.load()]);
    return new Relay(settings, scripts);
  }

  /** Takes up what an earlier run of the worker left, and goes on from there. */
  async resume() {
    const { tabs, suspended } = this.#settings.values;
    for (const tabId of tabs) {
      try {
        // This lets go of any frame that was left paused. It fails where the debugger is no longer attached.
        await chrome.debugger.detach({ tabId });
        await this.targets.track(tabId, { gap: "the browser stopped the extension's worker, and events from that time are missing" });
      } catch {
        this.#reattacher.expectDetach(tabId);
        if (suspended.includes(tabId)) await this.#reattacher.onDetach(tabId);
      }
    }
    this.targets.onChange = () => void this.#tabsChanged();
    this.#server.onChange = () => this.#showBadge();
    await this.#tabsChanged();
    this.#watchExpiry();
    setInterval(() => {
      if (this.#settings.values.pilot || this.#server.reach.state === 'connected') void chrome.runtime.getPlatformInfo();
    }, KEEP_AWAKE_MS);
    void this.#server.keepInTouch();
  }

  /**
   * Does what the popup asks, and says how things stand.
   * @param {Wish} wish
   * @returns {Promise<View>}
   */
  async serve(wish) {
    let problem = '';
    try {
      if (wish.type !== 'look') await this.#grant(wish);
    } catch (error) {
      problem = /** @type {Error} */ (error).message;
    }
    const { reach, digest } = this.#server;
    const { port, key, bodies, minutes, until, tabs, suspended } = this.#settings.values;
    const url = (wish.tabId === undefined ? undefined : await describeTab(wish.tabId))?.url ?? '';
    return {
      ...{ reach, port, key, bodies, minutes, until, pilot: this.#settings.pilotIsOn, trackedTabs: tabs.length },
      tab: { url, trackable: isTrackable(url), tracked: tabs.includes(wish.tabId ?? -1), suspended: suspended.includes(wish.tabId ?? -1) },
      problem: problem || (reach.state === 'connected' && digest !== this.#digest ? OTHER_BUILD : ''),
    };
  }

  /** @param {Wish} wish */
  async #grant(wish) {
    switch (wish.type) {
      case 'connect':
        return this.#change({ connect: true, port: wish.port, key: wish.key });
      case 'disconnect':
        await this.#stop();
        await this.#change({ connect: false });
        // It is not for whichever server comes next.
        return this.#outbox.clear();
      case 'bodies':
        return this.#change({ bodies: wish.on });
      case 'pilot': {
        const until = wish.on && wish.minutes > 0 ? Date.now() + wish.minutes * 60_000 : 0;
        return this.#change({ pilot: wish.on, minutes: wish.minutes, until, ...(wish.on && { connect: true }) });
      }
      case 'track':
        if (wish.tabId === undefined) throw new Error('There is no tab to track.');
        if (wish.on && !isTrackable((await describeTab(wish.tabId))?.url)) throw new Error('Only http and https pages can be tracked.');
        await (wish.on ? this.targets.track(wish.tabId) : this.targets.release(wish.tabId));
        await this.#change(wish.on ? { connect: true } : {});
        return this.#server.flushed();
    }
  }

  /** @param {Partial<Settings['values']>} changes */
  async #change(changes) {
    const stored = this.#settings.change(changes);
    if (!this.#settings.pilotIsOn) this.#commands.overrides.undo();
    this.#watchExpiry();
    this.#showBadge();
    // The alarm starts a stopped worker again.
    const alarm = this.#settings.values.connect ? chrome.alarms.create('wake', { periodInMinutes: 0.5 }) : chrome.alarms.clear('wake');
    await Promise.all([stored, alarm, this.#server.report()]);
  }

  async #stop() {
    const switchedOff = this.#change({ pilot: false, until: 0 });
    this.#reattacher.cancel();
    await Promise.all([switchedOff, this.targets.releaseAll()]);
    await this.#server.flushed();
  }

  #watchExpiry() {
    clearTimeout(this.#expiryTimer);
    const { until } = this.#settings.values;
    if (until > 0) this.#expiryTimer = setTimeout(() => void this.#change({ pilot: false, until: 0 }), until - Date.now());
  }

  async #tabsChanged() {
    const stored = this.#settings.change({ tabs: this.targets.pages.map((page) => page.debuggee.tabId), suspended: this.targets.suspended });
    this.#reattacher.retrySuspended();
    this.#showBadge();
    await stored;
  }

  #showBadge() {
    const connected = this.#server.reach.state === 'connected';
    const { tabs, suspended } = this.#settings.values;
    this.#badge.show(tabs, suspended, this.#settings.pilotIsOn ? 'driven' : connected ? 'tracked' : 'unheard');
  }

  /** @param {{sourceTabId: number, tabId: number, url: string}} opened */
  onTabOpened({ sourceTabId, tabId, url }) {
    if (this.targets.tracks(sourceTabId) && (isWebUrl(url) || /^(about:|blob:|$)/.test(url))) {
      // It fails for a tab that has closed again.
      this.targets.track(tabId, { opener: sourceTabId, url }).catch(() => {});
    }
  }

  /**
   * @param {number} tabId
   * @param {string} reason
   */
  async onDetach(tabId, reason) {
    await (reason === 'canceled_by_user' ? this.#stop() : this.#reattacher.onDetach(tabId));
  }
}
