import { isTrackable } from './policy.js';
import { describeTab } from './targets.js';

/** Chrome has no event for the removal of a frame, so attaching is tried at intervals. */
const RETRY_MS = 500;

const MISSED = 'the browser kept Gasoline out of the tab for a while, and events from that time are missing; reload the page to capture all of it';
const LEFT = 'the tab shows something that extensions may not see, and is no longer tracked';

/**
 * Chrome detaches the debugger from a tab while any of its frames is closed to extensions, as a
 * password manager's menu is. This suspends such a tab, and attaches again once Chrome allows it.
 */
export class Reattacher {
  #targets;
  #isRetrying = false;

  /**
   * The tabs of the worker's last run that were found detached. Chrome has yet to say why.
   * @type {Set<number>}
   */
  #unexplained = new Set();

  /** @param {import('./targets.js').Targets} targets */
  constructor(targets) {
    this.#targets = targets;
  }

  /** @param {number} tabId a tab that the last run tracked, and that is detached now */
  expectDetach(tabId) {
    this.#unexplained.add(tabId);
  }

  /** The owner has ended all tracking. */
  cancel() {
    this.#unexplained.clear();
  }

  /** @param {number} tabId a tab that Chrome has detached from, and not at a person's wish */
  async onDetach(tabId) {
    const tab = await describeTab(tabId);
    if (!this.#unexplained.delete(tabId) && !this.#targets.tracks(tabId)) return;
    if (tab && isTrackable(tab.url)) this.#targets.suspend(tabId, tab);
    else this.#giveUp(tabId, tab !== undefined);
  }

  /** Keeps trying for as long as any tab is suspended. */
  retrySuspended() {
    if (this.#isRetrying || this.#targets.suspended.length === 0) return;
    this.#isRetrying = true;
    setTimeout(async () => {
      await Promise.allSettled(this.#targets.suspended.map((tabId) => this.#retry(tabId)));
      this.#isRetrying = false;
      this.retrySuspended();
    }, RETRY_MS);
  }

  /** @param {number} tabId */
  async #retry(tabId) {
    const tab = await describeTab(tabId);
    if (!this.#targets.suspended.includes(tabId)) return;
    if (tab && isTrackable(tab.url)) await this.#targets.track(tabId, { gap: MISSED });
    else this.#giveUp(tabId, tab !== undefined);
  }

  /**
   * @param {number} tabId
   * @param {boolean} isOpen
   */
  #giveUp(tabId, isOpen) {
    this.#targets.forget(tabId, !isOpen, isOpen ? LEFT : undefined);
  }
}
