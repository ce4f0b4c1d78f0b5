/** The server knows a refusal by this beginning. */
const PILOT_OFF = "the extension's pilot switch is off";

export const OUT_OF_BOUNDS = 'the extension does not relay this, since it could reach beyond the tracked tabs';

/** @typedef {(params: any, target: Target) => boolean} Rule */

/** @type {Rule} */
const always = () => true;

/** @param {unknown} url */
export const isWebUrl = (url) => typeof url === 'string' && /^https?:\/\//i.test(url) && URL.canParse(url);

/** @param {unknown} url */
export const isTrackable = (url) => isWebUrl(url) || url === 'about:blank';

/** @type {(url: unknown, target: Target) => boolean} */
const isOwnOrigin = (url, target) => isWebUrl(url) && isWebUrl(target.url) && new URL(String(url)).origin === new URL(target.url).origin;

/** @type {Rule} */
const isOwnCookie = ({ url, domain }, target) =>
  url === undefined &&
  typeof domain === 'string' &&
  isWebUrl(target.url) &&
  `.${new URL(target.url).hostname}`.endsWith(`.${domain.replace(/^\./, '')}`);

/**
 * What is relayed at any time.
 * @type {Record<string, Rule>}
 */
const READS = {
  'DOM.describeNode': always,
  'IO.close': always,
  'IO.read': always,
  'Network.getRequestPostData': always,
  'Network.getResponseBody': always,
  'Network.getSecurityIsolationStatus': always,
  'Network.loadNetworkResource': ({ url }) => isWebUrl(url),
  'Network.streamResourceContent': always,
  'Page.captureScreenshot': always,
  'Page.getFrameTree': always,
  'Page.getLayoutMetrics': always,
  'Page.getNavigationHistory': always,
  'Runtime.releaseObject': always,
  'Runtime.releaseObjectGroup': always,
  // These undo what a command set up before the pilot went off.
  'Page.removeScriptToEvaluateOnNewDocument': always,
  'Page.setInterceptFileChooserDialog': ({ enabled }) => enabled === false,
  'Input.setInterceptDrags': ({ enabled }) => enabled === false,
};

/**
 * What is relayed while the pilot is on. A method in neither table never is.
 * @type {Record<string, Rule>}
 */
const ACTS = {
  'DOM.resolveNode': always,
  'DOM.setFileInputFiles': always,
  'Emulation.clearDeviceMetricsOverride': always,
  'Emulation.setCPUThrottlingRate': always,
  'Emulation.setDeviceMetricsOverride': always,
  'Emulation.setEmulatedMedia': always,
  'Emulation.setFocusEmulationEnabled': always,
  'Emulation.setTouchEmulationEnabled': always,
  'Emulation.setUserAgentOverride': always,
  // A request that is held back may go on only as it is.
  'Fetch.continueRequest': (params) => Object.keys(params).length === 1,
  'Fetch.disable': always,
  'Fetch.enable': ({ handleAuthRequests }) => !handleAuthRequests,
  'Fetch.fulfillRequest': always,
  'Input.dispatchDragEvent': ({ data }) => !data?.files?.length,
  'Input.dispatchKeyEvent': always,
  'Input.dispatchMouseEvent': always,
  'Input.insertText': always,
  'Input.setInterceptDrags': always,
  'Network.deleteCookies': isOwnCookie,
  'Network.emulateNetworkConditions': always,
  'Network.getCookies': ({ urls }, target) => Array.isArray(urls) && urls.every((url) => isOwnOrigin(url, target)),
  'Network.setCacheDisabled': always,
  'Network.setCookie': isOwnCookie,
  'Page.addScriptToEvaluateOnNewDocument': always,
  'Page.createIsolatedWorld': ({ grantUniveralAccess }) => !grantUniveralAccess,
  'Page.handleJavaScriptDialog': always,
  'Page.navigate': ({ url }) => isTrackable(url),
  'Page.navigateToHistoryEntry': ({ entryId }, target) => target.history?.includes(entryId) ?? false,
  'Page.reload': always,
  'Page.setInterceptFileChooserDialog': always,
  'Page.stopLoading': always,
  'Runtime.callFunctionOn': always,
  'Runtime.compileScript': always,
  'Runtime.evaluate': always,
};

/** Decides which of the server's commands reach a tracked page, frame or worker. */
export class Policy {
  #reads;
  #pilotIsOn;

  /**
   * @param {Scripts['reads']} reads
   * @param {() => boolean} pilotIsOn
   */
  constructor(reads, pilotIsOn) {
    this.#reads = reads;
    this.#pilotIsOn = pilotIsOn;
  }

  requirePilot() {
    if (!this.#pilotIsOn()) throw new Error(PILOT_OFF);
  }

  /**
   * Returns the parameters to send, or throws.
   * @param {Command} command
   * @param {Target} target
   */
  admit({ method, params }, target) {
    const passes = (/** @type {Record<string, Rule>} */ table) => Object.hasOwn(table, method) && table[method](params, target);
    if (!passes(READS) && !this.#runsKnownRead(method, params)) {
      if (!passes(ACTS)) throw new Error(OUT_OF_BOUNDS);
      this.requirePilot();
    }
    if (method === 'Network.loadNetworkResource') {
      return { ...params, options: { disableCache: false, includeCredentials: isOwnOrigin(params.url, target) } };
    }
    return params;
  }

  /**
   * @param {string} method
   * @param {any} params
   */
  #runsKnownRead(method, params) {
    const { whole, agent, functions } = this.#reads;
    if (method === 'Runtime.callFunctionOn') return whole.includes(params.functionDeclaration);
    const script = params.expression;
    if (method !== 'Runtime.evaluate' || typeof script !== 'string') return false;
    if (whole.includes(script)) return true;
    const call = /^gasolineDrive\('(\w+)', (.*)\)$/s.exec(script.startsWith(agent) ? script.slice(agent.length) : script);
    return call !== null && functions.includes(call[1]) && isStringLiteral(call[2]);
  }
}

/** @param {string} code */
function isStringLiteral(code) {
  try {
    return code === "'[]'" || typeof JSON.parse(code) === 'string';
  } catch {
    return false;
  }
}
