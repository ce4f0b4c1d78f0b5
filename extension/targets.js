import { mark } from './mark.js';
import { gap } from './outbox.js';
import { isTrackable, isWebUrl } from './policy.js';
import { urlAfter } from './scene.js';

const ignore = () => {};

const OPENED_EARLY = 'the browser loads a new tab without waiting for the extension, so its first requests may be missing; reload it to see its start';

/** The server knows a refused command by this text. */
export const SUSPENDED = "the browser keeps Gasoline out of the tab while it shows another extension's frame or a protected page";

const FOREIGN_FRAME = /chrome-extension:\/\/ URL/;

const MARK = {
  method: 'Page.addScriptToEvaluateOnNewDocument',
  params: { source: `(${mark})(${JSON.stringify(chrome.runtime.getManifest().version_name)})`, runImmediately: true },
};

/** @param {number} tabId */
const sessionOf = (tabId) => `tab-${tabId}`;

/** @param {number} tabId */
export async function describeTab(tabId) {
  return (await chrome.debugger.getTargets()).find((target) => target.tabId === tabId);
}

/**
 * The tracked tabs with their frames and workers. Capture is started and a new target is resumed
 * from here, so that no page ever waits for the server.
 */
export class Targets {
  /** @type {Map<string, Target>} */
  #targets = new Map();

  /**
   * The events of tabs that are attached but not yet announced.
   * @type {Map<number, [Debuggee, string, any][]>}
   */
  #early = new Map();

  /**
   * A service worker is attached once for each of its tabs. These sessions wait for their turn.
   * @type {Map<string, {source: Debuggee, params: any}>}
   */
  #spares = new Map();

  #arming;
  #send;
  onChange = () => {};

  /**
   * @param {Scripts['arming']} arming
   * @param {(message: Message) => void} send
   */
  constructor(arming, send) {
    this.#arming = arming;
    this.#send = send;
  }

  get pages() {
    return [...this.#targets.values()].filter((target) => target.type === 'page');
  }

  /** The tracked tabs that the browser keeps the debugger out of. */
  get suspended() {
    return this.pages.filter((page) => page.isSuspended).map((page) => page.debuggee.tabId);
  }

  /** @param {string} session */
  find(session) {
    return this.#targets.get(session);
  }

  /** @param {number} tabId */
  tracks(tabId) {
    return this.#targets.has(sessionOf(tabId)) || this.#early.has(tabId);
  }

  /**
   * Attaches to a tab that is new or suspended. One that holds another extension's frame is suspended.
   * @param {number} tabId
   * @param {{opener?: number, url?: string, gap?: string}} story who opened it on which URL, and what capture has missed
   */
  async track(tabId, story = {}) {
    const wasSuspended = this.suspended.includes(tabId);
    if (this.#early.has(tabId) || (this.tracks(tabId) && !wasSuspended)) return;
    const debuggee = { tabId };
    this.#early.set(tabId, []);
    const attached = chrome.debugger.attach(debuggee, '1.3');
    const startCapture = () => {
      this.#catchUp(debuggee, isWebUrl(story.url));
      this.#arm(debuggee, [...this.#arming.page, MARK]);
    };
    // All is sent in one go to a new tab, because it cannot be paused and its document is on its way.
    if (wasSuspended) attached.then(startCapture, ignore);
    else startCapture();
    const described = describeTab(tabId);
    try {
      const [tab] = await Promise.all([described, attached]);
      const events = this.#early.get(tabId);
      if (!tab || !events) throw new Error('The tab has closed.');
      const url = tab.url || 'about:blank';
      if (!isTrackable(url) && story.opener === undefined) throw new Error('Only http and https pages can be tracked.');
      const openerId = story.opener === undefined ? undefined : this.find(sessionOf(story.opener))?.id;
      this.#early.delete(tabId);
      // The server learns the frames and scripts of a suspended tab anew.
      this.#remove(sessionOf(tabId), true);
      this.#announce(
        { session: sessionOf(tabId), debuggee, id: tab.id, type: 'page', url },
        { targetInfo: { targetId: tab.id, type: 'page', url: openerId ? '' : url, tabId, openerId }, gap: isWebUrl(story.url) ? OPENED_EARLY : story.gap },
      );
      events.forEach((event) => this.onEvent(...event));
      this.onChange();
    } catch (error) {
      chrome.debugger.detach(debuggee).catch(ignore);
      const tab = await described.catch(ignore);
      const isWanted = this.#early.delete(tabId);
      if (isWanted && tab && isWebUrl(tab.url) && FOREIGN_FRAME.test(/** @type {Error} */ (error).message)) this.suspend(tabId, tab);
      if (!this.suspended.includes(tabId)) throw error;
    }
  }

  /**
   * Keeps a tab that the debugger is not attached to. The server still lists it, so that an agent's
   * next command is refused there and does not go to another tab.
   * @param {number} tabId
   * @param {{id: string, url: string}} tab
   */
  suspend(tabId, { id, url }) {
    this.#early.delete(tabId);
    const session = sessionOf(tabId);
    const page = this.find(session);
    if (page?.isSuspended) return;
    if (page) {
      page.isSuspended = true;
      this.#send(gap(session, SUSPENDED));
      this.#removeChildren(session);
    } else {
      this.#announce({ session, debuggee: { tabId }, id, type: 'page', url, isSuspended: true }, { targetInfo: { targetId: id, type: 'page', url, tabId }, gap: SUSPENDED });
    }
    this.onChange();
  }

  /**
   * Tells of the documents that came before a tab was attached, ahead of their repeated consoles.
   * @param {Debuggee} debuggee
   * @param {boolean} isNew whether the tab has just been opened, so that its own document is news
   */
  #catchUp(debuggee, isNew) {
    const { tabId } = debuggee;
    const tell = (/** @type {object} */ frame) => this.onEvent(debuggee, 'Page.frameNavigated', { frame, type: 'Navigation' });
    /** @param {any} tree */
    const tellOfChildren = (tree) => {
      for (const child of tree.childFrames ?? []) {
        tell(child.frame);
        tellOfChildren(child);
      }
    };
    if (isNew) chrome.debugger.sendCommand(debuggee, 'Page.enable').catch(ignore);
    chrome.debugger.sendCommand(debuggee, 'Page.getFrameTree').then(({ frameTree }) => {
      const isKnown = this.#early.get(tabId)?.some(([, method]) => method === 'Page.frameNavigated') ?? this.find(sessionOf(tabId))?.hasNavigated;
      if (isNew && !isKnown && isWebUrl(frameTree.frame.url)) tell(frameTree.frame);
      tellOfChildren(frameTree);
    }, ignore);
  }

  /**
   * @param {number} tabId
   * @param {string} [missed] the reason for a gap, where the owner did not ask for this
   */
  async release(tabId, missed) {
    this.forget(tabId, false, missed);
    await chrome.debugger.detach({ tabId }).catch(ignore);
  }

  /** Lets go of every tab, also of those that are still being attached. */
  async releaseAll() {
    const tabs = new Set([...this.pages.map((page) => page.debuggee.tabId), ...this.#early.keys()]);
    await Promise.all([...tabs].map((tabId) => this.release(tabId)));
  }

  /**
   * @param {number} tabId
   * @param {boolean} closed whether the tab has gone too
   * @param {string} [missed]
   */
  forget(tabId, closed, missed) {
    this.#early.delete(tabId);
    const session = sessionOf(tabId);
    if (!this.#targets.has(session)) return;
    if (missed) this.#send(gap(session, missed));
    this.#remove(session, !closed);
    this.onChange();
  }

  /**
   * @param {Debuggee} source
   * @param {string} method
   * @param {any} params
   */
  onEvent(source, method, params) {
    const early = this.#early.get(source.tabId);
    if (early) {
      early.push([source, method, params]);
      return;
    }
    const target = this.find(source.sessionId ?? sessionOf(source.tabId));
    if (!target) {
      // A worker that starts again waits for its spare sessions too.
      if (method === 'Inspector.targetReloadedAfterCrash') this.#arm(source, []);
    } else if (method === 'Target.attachedToTarget') {
      this.#adopt(source, params);
    } else if (method === 'Target.detachedFromTarget') {
      this.#spares.delete(params.sessionId);
      this.#remove(params.sessionId, false);
    } else if (!method.startsWith('Target.')) {
      this.#forward(target, { sessionId: target.session, method, params });
    }
  }

  /**
   * @param {Target} target
   * @param {Message} message
   */
  #forward(target, message) {
    target.url = urlAfter(message, target.id) ?? target.url;
    if (target.type === 'page' && !isWebUrl(target.url) && !/^(about|blob|data):/.test(target.url)) {
      void this.release(target.debuggee.tabId, 'the tab left the web, and is no longer tracked');
      return;
    }
    if (message.method === 'Inspector.targetReloadedAfterCrash' && target.type === 'service_worker') {
      this.#arm(target.debuggee, this.#arming.restartedWorker);
    }
    this.#send(message);
    if (target.type === 'page' && message.method === 'Page.frameNavigated' && !message.params.frame.parentId) target.hasNavigated = true;
  }

  /**
   * @param {Debuggee} source
   * @param {any} params of Target.attachedToTarget
   */
  #adopt(source, params) {
    const { sessionId: session, targetInfo, waitingForDebugger } = params;
    const { targetId: id, type, url } = targetInfo;
    const debuggee = { tabId: source.tabId, sessionId: session };
    const isShared = type === 'service_worker';
    if (isShared && [...this.#targets.values()].some((target) => target.id === id)) {
      this.#spares.set(session, { source, params });
      this.#arm(debuggee, []);
      return;
    }
    this.#arm(debuggee, type === 'iframe' ? this.#arming.frame : this.#arming.worker);
    const parent = source.sessionId ?? sessionOf(source.tabId);
    this.#announce({ session, parent, debuggee, id, type, url }, { targetInfo: { targetId: id, type, url }, waitingForDebugger });
  }

  /**
   * @param {Debuggee} debuggee
   * @param {{method: string, params: object}[]} commands
   */
  #arm(debuggee, commands) {
    for (const { method, params } of [...commands, { method: 'Runtime.runIfWaitingForDebugger', params: {} }]) {
      chrome.debugger.sendCommand(debuggee, method, params).catch(ignore);
    }
  }

  /**
   * @param {Target} target
   * @param {object} params
   */
  #announce(target, params) {
    this.#targets.set(target.session, target);
    this.#send({
      sessionId: target.type === 'service_worker' ? undefined : target.parent,
      method: 'Target.attachedToTarget',
      params: { ...params, sessionId: target.session },
    });
  }

  /**
   * @param {string} session
   * @param {boolean} released
   */
  #remove(session, released) {
    const target = this.#targets.get(session);
    if (!target) return;
    this.#targets.delete(session);
    this.#removeChildren(session);
    this.#send({ method: 'Target.detachedFromTarget', params: { sessionId: session, released } });
    const heir = [...this.#spares.values()].find((spare) => spare.params.targetInfo.targetId === target.id);
    if (heir) {
      this.#spares.delete(heir.params.sessionId);
      this.#adopt(heir.source, heir.params);
    }
  }

  /** @param {string} session */
  #removeChildren(session) {
    for (const [spare, { source }] of this.#spares) {
      if ((source.sessionId ?? sessionOf(source.tabId)) === session) this.#spares.delete(spare);
    }
    [...this.#targets.values()].filter((child) => child.parent === session).forEach((child) => this.#remove(child.session, false));
  }
}
