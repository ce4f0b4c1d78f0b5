export const test = (name, body = () => {}, options = {}) => ({ name, body, ...options });
export const group = (name, entries, options = {}) => ({ name, entries, ...options });
export const log = (entry) =>
  console.log(`PATROL_LOG ${JSON.stringify({ timestamp: '2026-01-01T10:00:00.000', ...entry })}`);
export const act = (action, params = {}) => window.__patrol__platformHandler({ action, params });
export const show = (html) => (document.querySelector('main').innerHTML = html);

export function expect(actual, expected) {
  const [a, e] = [actual, expected].map((value) => JSON.stringify(value));
  if (a !== e) throw new Error(`Expected: ${e}\n  Actual: ${a}`);
}

export async function until(condition) {
  while (!(await condition())) await new Promise((resume) => setTimeout(resume, 10));
}

const never = () => new Promise(() => {});
const count = async (name) => Number(await (await fetch(`count/${name}`)).text());
const step = (action, status) => log({ type: 'step', action, status, data: null });

function leavesStorageBehind() {
  expect([localStorage.length, document.cookie], [0, '']);
  localStorage.seen = 'yes';
  document.cookie = 'seen=yes';
}

async function failsWithEvidence() {
  show('<input type="password" style="position: fixed; inset: 0; width: 300px; height: 100px; background: red">');
  step('\u001b[33mtap\u001b[0m Pay', 'start');
  step('\u001b[33mtap\u001b[0m Pay', 'success');
  step('enter the password', 'start');
  await act('enterText', { selector: { cssOrXpath: 'input' }, text: 'typed-by-the-test' });
  log({ type: 'log', message: '::error::paying with given-by-the-user' });
  console.log('the field holds typed-by-the-test');
  await fetch('missing/pay?access_token=in-a-url-123456');
  await new Promise((resume) => {
    addEventListener('error', resume);
    setTimeout(() => document.querySelector('#total').remove());
  });
  step('enter the password', 'failure');
  log({ type: 'error', message: 'Expected: paid' });
  throw new Error('Expected: paid\n  Actual: declined for given-by-the-user');
}

/** Logs its steps as Patrol's enterText does, with the text in them. */
async function typesAndFails() {
  const type = (text, finder) => {
    for (const status of ['start', 'success']) step(`\u001b[35menterText\u001b[0m "${text}" ${finder}`, status);
  };
  console.log('the account is ann@shop.test');
  type('ann@shop.test', 'widgets with type "TextField"');
  type('swordfish', "widgets with key [<'passwordField'>]");
  type('password', "widgets with key [<'oldPassword'>]");
  type('4821', 'widgets with type "TextField"');
  type('total', 'widgets with text "Search"');
  type('say "open" sesame', 'widgets with type "TextField"');
  type('long-text '.repeat(2000), 'widgets with type "TextField"');
  step('waitUntilVisible widgets with text "total"', 'start');
  log({ type: 'log', message: 'sent swordfish and 4821 for order 148210' });
  await fetch(`missing/user?name=${encodeURIComponent('ann@shop.test')}`);
  throw new Error("Expected: 'total'\nThe total is wrong for ann@shop.test. Forgot your password?");
}

/** A failed Dart future, as JavaScript sees it. */
function rejectsAsDartDoes() {
  const error = new Error('Dart exception thrown from converted Future.');
  error.error = { [Symbol('boxed')]: 'Invalid argument(s): boom' };
  throw error;
}

export const suites = {
  empty: [group('empty_test', [])],
  small: [
    group('a_test', [test('first', leavesStorageBehind), test('is skipped', never, { skip: true })]),
    group('b_test', [group('inner', [test('second', leavesStorageBehind)], { tags: ['smoke'] })]),
  ],
  evidence: [test('pays / refunds', failsWithEvidence)],
  typing: [test('adds up the total', typesAndFails)],
  hangs: [
    test('loops', () => {
      step('count forever', 'start');
      for (;;);
    }),
    test('waits', () => act('tap', { selector: { role: 'button', text: 'Gone' } })),
    test('passes'),
  ],
  odd: [
    test('has no details', () => {
      log({ type: 'error', message: 'setUpAll threw' });
      return { result: 'failure', details: null };
    }),
    test('skips itself', () => ({ result: 'skipped', details: null })),
    test('makes up a result', () => ({ result: 'fine' })),
    test('rejects', rejectsAsDartDoes),
    test('reloads', () => (location.reload(), never())),
    test('"quoted" \\ ${cut} in half \ud83d'),
    test('twin'),
    test('twin'),
  ],
  retries: [
    test('flaky', async () => expect(await count('flaky'), 2)),
    test('broken', async () => expect(await count('broken'), 0)),
  ],
  // Neither can pass unless the other one runs at the same time.
  pair: ['left', 'right'].map((name) =>
    test(name, async () => {
      step(`I am ${name}`, 'start');
      await count('arrived');
      await until(async () => (await (await fetch('peek/arrived')).text()) === '2');
    })),
  many: ['one', 'two', 'three', 'four'].map((name) => test(name)),
  forever: [test('passes'), test('never ends', () => (step('wait', 'start'), never())), test('comes later')],
  surroundings: [
    test('tells', () => {
      const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
      const dark = matchMedia('(prefers-color-scheme: dark)').matches;
      throw new Error(`${navigator.language} ${innerWidth}x${innerHeight} ${timeZone} dark=${dark} ${localStorage.user}`);
    }),
  ],
};
