const REFRESH_MS = 500;

const element = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const [track, bodies, pilot, expiry, port, key] = ['track', 'bodies', 'pilot', 'expiry', 'port', 'key'].map(element);

/** @type {View | undefined} */
let shown;

/** What went wrong with the last wish. It stays up until the next. */
let problem = '';
let wishes = 0;
let unanswered = 0;

/** @param {Wish} wish */
async function ask(wish) {
  const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
  return chrome.runtime.sendMessage({ ...wish, tabId: tab?.id });
}

/** @param {Wish[]} steps */
async function wish(...steps) {
  wishes++;
  unanswered++;
  document.body.ariaBusy = 'true';
  try {
    for (const step of steps) problem = (await ask(step)).problem;
  } catch {
    problem = 'The extension did not answer. Try again.';
  }
  unanswered--;
  await refresh();
}

export async function refresh() {
  const before = wishes;
  const view = await ask({ type: 'look' }).catch(() => undefined);
  // A view from before a wish would flip its switch back.
  if (unanswered > 0 || wishes !== before) return;
  if (view) show(view);
  else say('problem', 'The extension is not running. Load it from the folder that "gasoline extension" prints.');
  document.body.ariaBusy = 'false';
}

/** @param {View} view */
function show(view) {
  if (!shown) {
    port.value = String(view.port);
    key.value = view.key;
    expiry.value = String(view.minutes);
  }
  shown = view;
  const [status, advice] = describeReach(view);
  element('status').dataset.state = view.reach.state;
  say('status', status);
  say('advice', advice);
  say('problem', problem || view.problem);
  say('track-note', describeTracking(view));
  say('pilot-note', describePilot(view));
  track.checked = view.tab.tracked;
  track.disabled = !view.tab.tracked && !view.tab.trackable;
  bodies.checked = view.bodies;
  pilot.checked = view.pilot;
  element('disconnect').hidden = view.reach.state === 'off';
  element('connect').classList.toggle('primary', view.reach.state !== 'connected' || isEdited());
}

/**
 * Leaves the same words alone, so that a screen reader does not repeat them.
 * @param {string} id
 * @param {string} text
 */
function say(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
  element(id).hidden = text === '';
}

/** @param {View} view */
function describeReach({ reach, port }) {
  return {
    off: ['Not connected', ''],
    connecting: [`Connecting to port ${port}`, ''],
    connected: [`Connected on port ${port} · ${reach.detail}`, ''],
    unreachable: [`No Gasoline on port ${port}`, 'Start "gasoline mcp" or "gasoline serve", or give its port below.'],
    unauthorized: ['Key needed', `${reach.detail} Enter it below.`],
    refused: ['The server refused', reach.detail],
  }[reach.state];
}

/** @param {View} view */
function describeTracking({ tab, trackedTabs }) {
  const others = trackedTabs - Number(tab.tracked);
  const rest = others === 0 ? '' : ` ${others} other ${others === 1 ? 'tab is' : 'tabs are'} tracked.`;
  if (tab.suspended) return `Waiting. The browser allows no capture while this tab shows another extension's frame or a protected page.${rest}`;
  if (tab.tracked) return `Capturing ${(URL.canParse(tab.url) && new URL(tab.url).host) || 'this tab'}.${rest}`;
  return (tab.trackable ? 'Show its errors, logs and requests.' : 'Only web pages can be tracked.') + rest;
}

/** @param {View} view */
function describePilot({ pilot, until }) {
  if (!pilot) return 'Let an agent click, type and run scripts.';
  const end = until === 0 ? '' : ` until ${new Date(until).toLocaleTimeString([], { timeStyle: 'short' })}`;
  return `An agent can act as you in tracked tabs and open new ones${end}.`;
}

function isEdited() {
  return port.value.trim() !== String(shown?.port) || key.value.trim() !== shown?.key;
}

/**
 * Connects to what the form says, and then goes on.
 * @param {Wish[]} steps
 */
function connect(...steps) {
  const number = Number(port.value);
  const badPort = !/^\s*\d+\s*$/.test(port.value) || number < 1 || number > 65535;
  const badKey = !/^[!-~]{0,1024}$/.test(key.value.trim());
  port.ariaInvalid = String(badPort);
  key.ariaInvalid = String(badKey);
  if (!badPort && !badKey) return wish({ type: 'connect', port: number, key: key.value.trim() }, ...steps);
  problem = badPort
    ? `"${port.value.slice(0, 20)}" is not a port. Give a number from 1 to 65535.`
    : 'An API key has up to 1024 ASCII characters, without spaces.';
  (badPort ? port : key).focus();
  return wish();
}

/**
 * Turning something on uses the port that has been typed, though Connect was not pressed.
 * @param {Wish & {on: boolean}} step
 */
const flip = (step) => (step.on && isEdited() ? connect(step) : wish(step));

const setPilot = () => flip({ type: 'pilot', on: pilot.checked, minutes: Number(expiry.value) });

track.addEventListener('change', () => flip({ type: 'track', on: track.checked }));
bodies.addEventListener('change', () => wish({ type: 'bodies', on: bodies.checked }));
pilot.addEventListener('change', setPilot);
expiry.addEventListener('change', setPilot);
element('disconnect').addEventListener('click', () => wish({ type: 'disconnect' }));
element('server').addEventListener('submit', (event) => {
  event.preventDefault();
  void connect();
});

void refresh();
setInterval(refresh, REFRESH_MS);
