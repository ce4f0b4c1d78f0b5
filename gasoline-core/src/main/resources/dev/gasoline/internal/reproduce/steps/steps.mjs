import { env } from 'node:process';
import { expect, test } from '@playwright/test';

/** @import { Locator, Page, Request } from '@playwright/test' */

/** @type {Page} */
let page;
let baseUrl = '';
let lastTraffic = 0;
/** @type {RegExp[]} */
const unwanted = [];
/** @type {string[]} */
const problems = [];
/** @type {Set<Request>} */
const pending = new Set();
/** @type {() => unknown} */
let afterEachStep = () => null;
/** @type {() => unknown} */
let afterAllSteps = () => null;

/** Set BASE_URL to test another address of the app. */
export async function runOn(/** @type {Page} */ opened, /** @type {string} */ origin, /** @type {() => Promise<void>} */ steps) {
  test.setTimeout(300_000);
  page = opened;
  baseUrl = (env.BASE_URL || origin).replace(/\/$/, '');
  watch();
  try {
    await steps();
    await settle(10_000);
    pending.forEach((request) => note(request, 'failed: no answer'));
  } finally {
    // A step that cannot be made is often the problem's doing, so the problem is named first.
    expect(problems.filter((line) => unwanted.some((one) => one.test(line))), 'It still occurs').toEqual([]);
  }
  await afterAllSteps();
}

/** Set GASOLINE_BROWSER to use an installed Chromium. */
export function browserOptions() {
  return { launchOptions: { executablePath: env.GASOLINE_BROWSER || undefined }, actionTimeout: 15_000 };
}

/** The test fails if an error or a failed request matches this. */
export function failOn(/** @type {string} */ pattern) {
  unwanted.push(new RegExp(pattern));
}

function watch() {
  const context = page.context();
  context.on('weberror', (thrown) => problems.push(`Uncaught ${thrown.error().name}: ${thrown.error().message}`));
  context.on('console', (line) => ['error', 'assert'].includes(line.type()) && problems.push(`Logged ${line.text()}`));
  page.on('crash', () => problems.push('Crashed'));
  context.on('request', (request) => pending.add(request));
  context.on('response', (reply) => {
    ended(reply.request());
    if (reply.status() >= 400) note(reply.request(), `failed: status ${reply.status()}`);
  });
  context.on('requestfailed', (request) => {
    ended(request);
    const reason = request.failure()?.errorText ?? '';
    if (!reason.includes('ABORTED')) note(request, `failed: ${reason}`);
  });
}

export function watchGraphQl() {
  page.context().on('response', async (response) => {
    if (!['fetch', 'xhr'].includes(response.request().resourceType())) return;
    const reply = await response.text().catch(() => '');
    if (reply.includes('"errors"')) note(response.request(), `errors: ${reply.replaceAll('\n', ' ')}`);
  });
}

export function watchSockets() {
  // Leaving a page closes its sockets, which is no problem.
  const sockets = new Set();
  page.on('request', (request) => request.isNavigationRequest() && !request.frame().parentFrame() && sockets.clear());
  page.on('websocket', (socket) => {
    sockets.add(socket);
    socket.on('socketerror', (error) => problems.push(`WebSocket ${socket.url()} failed: ${error}`));
    socket.on('close', () => sockets.delete(socket) && problems.push(`WebSocket ${socket.url()} closed`));
  });
}

function ended(/** @type {Request} */ request) {
  pending.delete(request);
  lastTraffic = Date.now();
}

function note(/** @type {Request} */ request, /** @type {string} */ outcome) {
  problems.push(`${request.method()} ${request.url()} ${outcome}`);
}

/** Waits until the network has been quiet for half a second, or the time is up. */
async function settle(/** @type {number} */ millis) {
  lastTraffic = Date.now();
  const end = lastTraffic + millis;
  do {
    await page.waitForTimeout(50);
  } while (Date.now() < end && (pending.size > 0 || Date.now() - lastTraffic < 500));
}

async function step(/** @type {Promise<unknown>} */ action) {
  await action;
  await settle(3_000);
  await afterEachStep();
}

export function screenshotEachStep() {
  let shots = 0;
  afterEachStep = () => page.screenshot({ path: test.info().outputPath(`step-${++shots}.png`) });
}

export function compareLastScreenWith(/** @type {string} */ file) {
  afterAllSteps = () => expect(page).toHaveScreenshot(file, { maxDiffPixelRatio: 0.01 });
}

export async function open(/** @type {string} */ path) {
  const loading = page.goto(baseUrl + path);
  await step(loading);
  expect((await loading)?.status() ?? 200, `The status of ${path}`).toBeLessThan(400);
}

export async function click(/** @type {Promise<Locator>} */ control) {
  await step((await control).click());
}

export async function doubleClick(/** @type {Promise<Locator>} */ control) {
  await step((await control).dblclick());
}

export async function clickWith(/** @type {'right' | 'middle'} */ button, /** @type {Promise<Locator>} */ control) {
  await step((await control).click({ button }));
}

export async function hover(/** @type {Promise<Locator>} */ control) {
  await step((await control).hover());
}

export async function scrollToEnd(/** @type {Promise<Locator>} */ area) {
  await step((await area).evaluate((element) => element.scrollTo(0, element.scrollHeight)));
}

export async function fill(/** @type {Promise<Locator>} */ field, /** @type {string} */ text) {
  await step((await field).fill(text));
}

export async function choose(/** @type {Promise<Locator>} */ select, /** @type {string} */ label) {
  await step((await select).selectOption({ label }));
}

export async function press(/** @type {Promise<Locator>} */ control, /** @type {string} */ key) {
  await step((await control).press(key));
}

export async function submit(/** @type {Promise<Locator>} */ form) {
  await step((await form).evaluate((element) => /** @type {HTMLFormElement} */ (element).requestSubmit()));
}

export async function drag(/** @type {Promise<Locator>} */ item, /** @type {Promise<Locator>} */ place) {
  await (await item).hover();
  await page.mouse.down();
  // Some pages see a drag only after a second move.
  await (await place).hover();
  await (await place).hover();
  await step(page.mouse.up());
}

export async function upload(/** @type {Promise<Locator>} */ found, /** @type {string} */ file) {
  const control = await found;
  const [input] = (await control.getAttribute('type')) === 'file' ? [] : await Promise.all([page.waitForEvent('filechooser'), control.click()]);
  await step(input ? input.setFiles(file) : control.setInputFiles(file));
}

export async function resize(/** @type {number} */ width, /** @type {number} */ height) {
  await step(page.setViewportSize({ width, height }));
}

export async function scrollTo(/** @type {number} */ y) {
  await step(page.evaluate((top) => window.scrollTo(0, top), y));
}

export async function pause(/** @type {number} */ millis) {
  await page.waitForTimeout(millis);
}

export function find(/** @type {string[]} */ ...selectors) {
  return findInFrame(null, ...selectors);
}

/** Takes the first selector that finds exactly one control, or else the first control found. */
export async function findInFrame(/** @type {string | null} */ framePath, /** @type {string[]} */ ...selectors) {
  for (const end = Date.now() + 10_000; Date.now() < end; await page.waitForTimeout(100)) {
    const locators = page
      .frames()
      .filter((frame) => framePath === null || (frame.parentFrame() && frame.url().includes(framePath)))
      .flatMap((frame) => selectors.map((one) => frame.locator(`${one} >> visible=true`).or(frame.locator(one).and(frame.locator('[type=file]')))));
    const counts = await Promise.all(locators.map((one) => one.count()));
    const found = locators[counts.indexOf(1)] ?? locators[counts.findIndex(Boolean)]?.first();
    if (found) return found;
  }
  throw new Error(`Nothing on ${page.url()} matches any of ${selectors.join(' | ')}`);
}

/** @type {Map<string, {status: number, contentType: string, body: string}[]>} */
const fixtures = new Map();

/** Answers a call with its recorded replies in turn, and then always with the last. */
export async function serve(/** @type {string} */ method, /** @type {string} */ url, /** @type {number} */ status, /** @type {string} */ contentType, /** @type {string} */ body) {
  if (fixtures.size === 0) {
    await page.route('**', (route) => {
      const replies = fixtures.get(`${route.request().method()} ${route.request().url()}`);
      return replies ? route.fulfill(replies.length > 1 ? replies.shift() : replies[0]) : route.fallback();
    });
  }
  const call = `${method} ${url.startsWith('/') ? baseUrl + url : url}`;
  fixtures.set(call, [...(fixtures.get(call) ?? []), { status, contentType, body }]);
}

// A server keeps what an earlier run saved, so the digits of made-up values are new each time.
const firstDigits = 10_000 + Math.floor(Math.random() * 90_000);
let lastDigits = firstDigits * 1000;
export const fresh = () => String(++lastDigits);
export const sameFresh = () => `${firstDigits}000`;
export const anyFresh = () => `${firstDigits}\\d{3}`;

export function secret(/** @type {string} */ name) {
  if (!env[name]) throw new Error(`Set the environment variable ${name}.`);
  return env[name];
}
