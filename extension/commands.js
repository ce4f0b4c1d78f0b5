import { gap } from './outbox.js';
import { Overrides } from './overrides.js';
import { OUT_OF_BOUNDS, isTrackable } from './policy.js';
import { SUSPENDED } from './targets.js';

const DETACHED = /^(Detached while|Debugger is not attached|No tab with given id)/;

/** A closing tab fails its commands before Chrome says that it has closed. That news ends them on the server, so it goes first. */
const DETACH_NEWS_MS = 2000;

/** The server runs this script in every target before it reads or compares what was captured. */
const PING = '0';

/** Runs the server's DevTools commands, and stands in for the browser's own Target domain. */
export class Commands {
  #targets;
  #policy;
  #settings;
  #send;
  overrides;

  /**
   * @param {import('./targets.js').Targets} targets
   * @param {import('./policy.js').Policy} policy
   * @param {import('./settings.js').Settings} settings
   * @param {(message: Message) => void} send
   */
  constructor(targets, policy, settings, send) {
    this.#targets = targets;
    this.#policy = policy;
    this.#settings = settings;
    this.#send = send;
    this.overrides = new Overrides(targets, send);
  }

  /**
   * Starts the commands that have not been seen before, by this run of the worker or an earlier one.
   * An id is `link:number`, and a link numbers its commands in order.
   * @param {Order[]} orders
   */
  async take(orders) {
    const [lastLink, lastNumber] = this.#settings.values.lastCommand.split(':');
    const fresh = orders.filter(({ id }) => !id.startsWith(`${lastLink}:`) || Number(id.split(':')[1]) > Number(lastNumber));
    if (fresh.length === 0) return;
    await this.#settings.change({ lastCommand: fresh[fresh.length - 1].id });
    for (const { id, params: command } of fresh) {
      const [link] = id.split(':');
      this.#run(command).then(
        (result = {}) => this.#send({ link, id: command.id, result }),
        (error) => {
          const refuse = (/** @type {string} */ message) => this.#send({ link, id: command.id, error: { message } });
          if (DETACHED.test(error.message)) setTimeout(() => refuse(this.#whyDetached(command)), DETACH_NEWS_MS);
          else refuse(reasonOf(error));
        },
      );
    }
  }

  /** @param {Command} command */
  #whyDetached({ sessionId = '' }) {
    return this.#targets.find(sessionId)?.isSuspended ? SUSPENDED : 'the page or worker is gone';
  }

  /** @param {Command} command */
  async #run(command) {
    if (!command.sessionId) return this.#runInBrowser(command);
    const target = this.#targets.find(command.sessionId);
    if (!target) throw new Error('the page or worker is gone');
    if (target.isSuspended) {
      // The gap is still open, so it belongs to every window of events that is read meanwhile.
      if (command.params.expression === PING) this.#send(gap(target.session, SUSPENDED));
      throw new Error(SUSPENDED);
    }
    const params = this.#policy.admit(command, target);
    this.overrides.note(target, command.method);
    const result = await chrome.debugger.sendCommand(target.debuggee, command.method, params);
    if (command.method === 'Page.getNavigationHistory') {
      /** @type {{id: number, url: string}[]} */
      const entries = result.entries;
      target.history = entries.filter((entry) => isTrackable(entry.url)).map((entry) => entry.id);
    }
    return result;
  }

  /** @param {Command} command */
  async #runInBrowser({ method, params }) {
    // The server also sends this to learn that it has read all that came before.
    if (method === 'Browser.getVersion') return { product: /Chrome\/\d+/.exec(navigator.userAgent)?.[0] };
    if (method === 'Target.createTarget') {
      this.#policy.requirePilot();
      return this.#openTab();
    }
    const page = this.#targets.pages.find((each) => each.id === params.targetId);
    if (!page || (method !== 'Target.activateTarget' && method !== 'Target.closeTarget')) {
      throw new Error(OUT_OF_BOUNDS);
    }
    this.#policy.requirePilot();
    const { tabId } = page.debuggee;
    await (method === 'Target.closeTarget' ? chrome.tabs.remove(tabId) : chrome.tabs.update(tabId, { active: true }));
    return {};
  }

  async #openTab() {
    const blank = { url: 'about:blank' };
    const hasWindow = (await chrome.windows.getAll({ windowTypes: ['normal'] })).length > 0;
    const tab = hasWindow ? await chrome.tabs.create(blank) : (await chrome.windows.create(blank)).tabs[0];
    await this.#targets.track(tab.id);
    return { targetId: this.#targets.pages.find((page) => page.debuggee.tabId === tab.id)?.id };
  }
}

/**
 * Chrome gives the protocol's own errors as JSON.
 * @param {Error} error
 * @returns {string}
 */
function reasonOf({ message }) {
  try {
    return JSON.parse(message).message ?? message;
  } catch {
    return message;
  }
}
