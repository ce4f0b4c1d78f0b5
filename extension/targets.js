import { mark } from './mark.js';
import { gap } from './outbox.js';
import { isTrackable, isWebUrl } from './policy.js';
import { urlAfter } from './scene.js';

const ignore = () => {};

const OPENED_EARLY = 'the browser loads a new tab without waiting for the extension, so its first requests may be missing; reload it to see its start';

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

  /** @param {string} session */
  find(session) {
    return this.#targets.get(session);
  }

  /** @param {number} tabId */
  tracks(tabId) {
    return this.#targets.has(sessionOf(tabId)) || this.#early.has(tabId);
  }

  /**
   * @param {number} tabId
   * @param {{opener?: number, url?: string, gap?: string}} story who opened it on which URL, and what capture has missed
   */
  async track(tabId, story = {}) {
    if (this.tracks(tabId)) return;
    const debuggee = { tabId };
    this.#early.set(tabId, []);
    // All is sent in one go, because a new tab cannot be paused and its document is on its way.
    const attached = chrome.debugger.attach(debuggee, '1.3');
    this.#catchUp(debuggee, isWebUrl(story.url));
    this.#arm(debuggee, [...this.#arming.page, MARK]);
    try {
      const [tab] = await Promise.all([describeTab(tabId), attached]);
      const events = this.#early.get(tabId);
      if (!tab || !events) throw new Error('The tab has closed.');
      const url = tab.url || 'about:blank';
      if (!isTrackable(url) && story.opener === undefined) throw new Error('Only http and https pages can be tracked.');
      const openerId = story.opener === undefined ? undefined : this.find(sessionOf(story.opener))?.id;
      this.#early.delete(tabId);
      this.#announce(
        { session: sessionOf(tabId), debuggee, id: tab.id, type: 'page', url },
        { targetInfo: { targetId: tab.id, type: 'page', url: openerId ? '' : url, tabId, openerId }, gap: isWebUrl(story.url) ? OPENED_EARLY : story.gap },
      );
      events.forEach((event) => this.onEvent(...event));
      this.onChange();
    } catch (error) {
      this.#early.delete(tabId);
      chrome.debugger.detach(debuggee).catch(ignore);
      throw error;
    }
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
    for (const [spare, { source }] of this.#spares) {
      if ((source.sessionId ?? sessionOf(source.tabId)) === session) this.#spares.delete(spare);
    }
    [...this.#targets.values()].filter((child) => child.parent === session).forEach((child) => this.#remove(child.session, false));
    this.#send({ method: 'Target.detachedFromTarget', params: { sessionId: session, released } });
    const heir = [...this.#spares.values()].find((spare) => spare.params.targetInfo.targetId === target.id);
    if (heir) {
      this.#spares.delete(heir.params.sessionId);
      this.#adopt(heir.source, heir.params);
    }
  }
}
