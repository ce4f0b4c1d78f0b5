/**
 * Names and locates elements for the other scripts of the isolated world.
 * @returns {GasolineElements}
 */
(() => {
  const MAX_NAME = 80;
  const TEST_IDS = ['data-testid', 'data-test-id', 'data-test', 'data-cy', 'data-qa'];
  const GENERATED_ID = /\d{3,}|[0-9a-f]{8}|[=+/]|^[:«_]r|^(mui|radix|headlessui|react|ember|mat|cdk|rc|el)[-_:]?.*\d/i;
  const SECRET_FIELD = /pass(word|wd|code|phrase)|secret|token|api.?key|one-time-code|cc-(number|csc)|card.?number|cv[vc]|\bssn\b/i;
  /** @type {Record<string, string>} */
  const ROLES = {
    button: 'button', submit: 'button', reset: 'button', image: 'button', summary: 'button',
    checkbox: 'checkbox', radio: 'radio', range: 'slider', number: 'spinbutton', search: 'searchbox',
    select: 'combobox', textarea: 'textbox', form: 'form',
  };
  /**
   * A password stays one when the page shows it as text.
   * @type {WeakSet<Element>}
   */
  const secretFields = new WeakSet();

  /** @type {ProxyHandler<any>} */
  const BY_CLASS = {
    get(form, name) {
      const member = Reflect.get(Object.getPrototypeOf(form), name, form);
      return typeof member === 'function' ? member.bind(form) : member;
    },
  };

  /** @type {GasolineElements['plain']} */
  const plain = (/** @type {any} */ node) => (node?.[Symbol.toStringTag] === 'HTMLFormElement' ? new Proxy(node, BY_CLASS) : node);

  /** @param {Element} element */
  const roleOf = (element) => {
    const given = element.getAttribute('role')?.trim().split(/\s+/)[0];
    if (given) return given;
    if (element.matches('a[href], area[href]')) return 'link';
    if (element.localName === 'input') return ROLES[/** @type {any} */ (element).type] ?? 'textbox';
    return element.matches('[contenteditable=""], [contenteditable=true]') ? 'textbox' : (ROLES[element.localName] ?? '');
  };

  /** @param {any} element */
  const nameOf = (element) => {
    const root = element.getRootNode();
    /** @param {any} node */
    const textOf = (node) => plain(node)?.innerText ?? node?.textContent ?? '';
    /** @param {any} label */
    const ownTextOf = (label) => textOf(label).replace(element.localName === 'select' ? textOf(element) : '', '');
    const holdsText = roleOf(element) === 'textbox' || element.matches('input, select, form, html');
    const sources = [
      () => element.getAttribute('aria-labelledby')?.split(/\s+/).map((/** @type {string} */ id) => textOf(root.getElementById?.(id))).join(' '),
      () => element.getAttribute('aria-label'),
      () => [...(element.labels ?? [])].map(ownTextOf).join(' '),
      () => (element.matches('input[type=submit], input[type=button], input[type=reset]') ? element.value : ''),
      () => (holdsText ? '' : textOf(element)),
      () => (holdsText ? '' : element.querySelector('[alt]')?.getAttribute('alt')),
      () => element.getAttribute('alt'),
      () => element.getAttribute('title'),
      () => element.getAttribute('placeholder'),
    ];
    for (const source of sources) {
      const name = String(source() ?? '').slice(0, 1000).replace(/\s+/g, ' ').trim();
      // A cut falls between words, so that the start of a secret is not left behind.
      if (name) return name.length > MAX_NAME ? name.slice(0, MAX_NAME).replace(/\s*\S*$/, '') : name;
    }
    return '';
  };

  /** @param {Element} element */
  const idOf = (element) => {
    const id = element.getAttribute('id') ?? '';
    return GENERATED_ID.test(id) ? '' : id;
  };

  /**
   * @param {Element} element
   * @returns {string}
   */
  const cssOf = (element) => {
    const root = /** @type {Document | ShadowRoot} */ (plain(element).getRootNode());
    const parts = [];
    for (let at = /** @type {Element | null} */ (element); at; at = plain(at).parentElement) {
      const id = idOf(plain(at)) && `#${CSS.escape(idOf(plain(at)))}`;
      if (id && root.querySelectorAll(id).length === 1) {
        parts.unshift(id);
        break;
      }
      const tag = plain(at).localName;
      const twins = [...(plain(plain(at).parentNode)?.children ?? [])].filter((other) => plain(other).localName === tag);
      parts.unshift(CSS.escape(tag) + (twins.length > 1 ? `:nth-of-type(${twins.indexOf(at) + 1})` : ''));
    }
    return ('host' in root ? `${cssOf(root.host)} >> ` : '') + parts.join(' > ');
  };

  /** @type {GasolineElements['walk']} */
  const walk = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) =>
      plain(element).shadowRoot ? [element, ...walk(plain(element).shadowRoot)] : element,
    );

  /** @type {GasolineElements['isSecret']} */
  const isSecret = (field) => {
    if (!plain(field).matches('input, textarea')) return false;
    const names = ['type', 'name', 'id', 'autocomplete'].map((name) => field.getAttribute(name));
    if (SECRET_FIELD.test(names.join(' '))) secretFields.add(field);
    return secretFields.has(field);
  };

  return {
    plain,
    walk,
    isSecret,
    idOf: (element) => idOf(plain(element)),
    nameOf: (element) => nameOf(plain(element)),
    selectors: (element) => ({
      test_id: TEST_IDS.map((name) => plain(element).getAttribute(name)).find(Boolean) ?? '',
      id: idOf(plain(element)),
      role: roleOf(plain(element)),
      name: nameOf(plain(element)),
      css: cssOf(element),
    }),
  };
});
