const LOOKS = {
  tracked: { text: 'REC', color: '#2456c9', title: 'Gasoline: this tab is tracked' },
  driven: { text: 'AI', color: '#c0182b', title: 'Gasoline: this tab is tracked, and an agent can drive it' },
  unheard: { text: '!', color: '#915400', title: 'Gasoline: this tab is tracked, but the server cannot be reached' },
};

const SUSPENDED = { text: 'WAIT', title: 'Gasoline: this tab is tracked, but the browser does not allow capture at the moment' };

/** Marks the toolbar button on tracked tabs. */
export class Badge {
  /** @type {number[]} */
  #marked = [];

  /** @type {number[]} */
  #suspended = [];
  #look = LOOKS.tracked;

  /** Chrome clears a tab's badge as it takes in a new document, which may be after the page itself has told of it. */
  #restore = (/** @type {Navigation} */ { tabId, frameId }) => {
    if (frameId === 0 && this.#marked.includes(tabId)) this.#markTracked(tabId);
  };

  /**
   * @param {number[]} tabs the tracked ones
   * @param {number[]} suspended those of them that cannot be captured now
   * @param {keyof typeof LOOKS} look
   */
  show(tabs, suspended, look) {
    this.#look = LOOKS[look];
    this.#suspended = suspended;
    // A listener would wake the worker for every page that is loaded, also while no tab is tracked.
    for (const arrival of [chrome.webNavigation.onCommitted, chrome.webNavigation.onErrorOccurred]) {
      if (tabs.length > 0) arrival.addListener(this.#restore);
      else arrival.removeListener(this.#restore);
    }
    void chrome.action.setBadgeBackgroundColor({ color: this.#look.color });
    void chrome.action.setBadgeTextColor({ color: '#fff' });
    this.#marked.filter((tabId) => !tabs.includes(tabId)).forEach((tabId) => mark(tabId, null, ''));
    tabs.forEach((tabId) => this.#markTracked(tabId));
    this.#marked = tabs;
  }

  /** @param {number} tabId */
  #markTracked(tabId) {
    const { text, title } = this.#suspended.includes(tabId) ? SUSPENDED : this.#look;
    mark(tabId, text, title);
  }
}

/**
 * @param {number} tabId
 * @param {string | null} text
 * @param {string} title
 */
function mark(tabId, text, title) {
  // The tab may have closed.
  void Promise.allSettled([chrome.action.setBadgeText({ tabId, text }), chrome.action.setTitle({ tabId, title })]);
}
