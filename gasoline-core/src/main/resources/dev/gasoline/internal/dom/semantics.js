/**
 * An element's role, name and visibility, for capture, the driver, the explorer and generated tests.
 * It goes into every document, so it stays small and reads nothing until it is asked.
 * @returns {Semantics}
 */
(() => {
  const MAX_NAME = 80;
  /** @type {Record<string, string>} */
  const ROLES = {
    button: 'button', submit: 'button', reset: 'button', image: 'button', summary: 'button',
    checkbox: 'checkbox', radio: 'radio', range: 'slider', number: 'spinbutton', search: 'searchbox',
    select: 'combobox', textarea: 'textbox', form: 'form',
  };

  /** @type {ProxyHandler<any>} */
  const BY_CLASS = {
    get(form, name) {
      const member = Reflect.get(Object.getPrototypeOf(form), name, form);
      return typeof member === 'function' ? member.bind(form) : member;
    },
  };

  /** @type {Semantics['plain']} */
  const plain = (/** @type {any} */ node) => (node?.[Symbol.toStringTag] === 'HTMLFormElement' ? new Proxy(node, BY_CLASS) : node);

  /** @param {Element} element */
  const roleOf = (element) => {
    const given = element.getAttribute('role')?.trim().split(/\s+/)[0];
    if (given) return given;
    if (element.matches('a[href], area[href]')) return 'link';
    if (element.localName === 'input') return ROLES[/** @type {any} */ (element).type] ?? 'textbox';
    return element.matches('[contenteditable=""], [contenteditable=true]') ? 'textbox' : (ROLES[element.localName] ?? '');
  };

  /**
   * A cut falls between words, so that the start of a secret is not left behind.
   * @param {string} text
   * @param {number} limit
   */
  const oneLine = (text, limit) => {
    const line = text.slice(0, 1000).replace(/\s+/g, ' ').trim();
    return line.length > limit ? line.slice(0, limit).replace(/\s*\S*$/, '') : line;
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
      const text = String(source() ?? '');
      if (text.slice(0, 1000).trim()) return oneLine(text, MAX_NAME);
    }
    return '';
  };

  /** @type {Semantics['once']} */
  const once = (compute) => {
    const known = new Map();
    return (element) => (known.has(element) ? known : known.set(element, compute(element))).get(element);
  };

  /** @type {Semantics['styleOf']} */
  const styleOf = (element) => plain(element).ownerDocument.defaultView.getComputedStyle(element);

  /** @type {Semantics['parentOf']} */
  const parentOf = (element) => plain(element).parentElement ?? plain(element).getRootNode().host;

  /** @type {Semantics['isRendered']} */
  const isRendered = (element) => plain(element).checkVisibility({ visibilityProperty: true });

  /** @type {Semantics['children']} */
  const children = (node) => {
    const assigned = node instanceof HTMLSlotElement ? node.assignedNodes() : [];
    return assigned.length > 0 ? assigned : [...(plain(node).shadowRoot ?? plain(node)).childNodes];
  };

  /** @type {Semantics['hasBox']} */
  const hasBox = (element) => {
    const list = element instanceof HTMLOptionElement && element.closest('select');
    if (list) return hasBox(list);
    if (getComputedStyle(element).display === 'contents') {
      return children(element).some((child) => (child instanceof Element ? hasBox(child) : tidy(child.nodeValue) !== ''));
    }
    const { width, height } = plain(element).getBoundingClientRect();
    return width > 0 && height > 0 && isRendered(element);
  };

  /** @type {Semantics['tidy']} */
  const tidy = (text) => (text ?? '').replace(/[\u200b\u00ad]/g, '').replace(/[\s\u0085]+/g, ' ').trim();

  /** @type {Semantics['sight']} */
  const sight = () => {
    /** @type {(element: Element) => boolean} whether it, or something around it, is folded to nothing */
    const isFolded = once((element) => {
      const parent = parentOf(element);
      if (!parent || plain(element).localName === 'body') return false;
      const { width, height } = plain(element).getBoundingClientRect();
      const style = styleOf(element);
      if ((width < 1 || height < 1) && style.overflow !== 'visible' && style.display !== 'contents') return true;
      return style.position !== 'fixed' && isFolded(parent);
    });

    /** @type {(element: Element) => {x: number, y: number}} how far the window and the panels around it have scrolled it */
    const scrollOf = once((element) => {
      const parent = styleOf(element).position === 'fixed' ? undefined : parentOf(element);
      return parent ? { x: scrollOf(parent).x + plain(parent).scrollLeft, y: scrollOf(parent).y + plain(parent).scrollTop } : { x: 0, y: 0 };
    });

    return once((element) => {
      if (!isRendered(element) || plain(element).closest('[inert]')) return false;
      const box = plain(element).getBoundingClientRect();
      const parked =
        (box.right <= 0 && box.right + scrollOf(element).x <= 0) ||
        (box.bottom <= 0 && styleOf(element).position !== 'static' && box.bottom + scrollOf(element).y <= 0);
      return box.width > 1 && box.height > 1 && !parked && !isFolded(element);
    });
  };

  /** @type {Semantics['pageScroller']} */
  const pageScroller = (candidates) => {
    const root = document.scrollingElement ?? document.documentElement;
    const locked = [document.documentElement, document.body].some((element) => element && /hidden|clip/.test(styleOf(element).overflowX));
    /** @param {Element} element */
    const fillsWindow = (element) => plain(element).clientWidth > 0.6 * innerWidth && plain(element).clientHeight > 0.6 * innerHeight && /auto|scroll/.test(styleOf(element).overflowX);
    return [...(locked ? [] : [root]), ...(root.scrollHeight > root.clientHeight ? [] : candidates.filter(fillsWindow))]
      .map((element) => ({ element, overflow: plain(element).scrollWidth - plain(element).clientWidth }))
      .reduce((most, next) => (next.overflow > most.overflow ? next : most), { element: root, overflow: 0 });
  };

  return {
    plain,
    once,
    styleOf,
    parentOf,
    children,
    tidy,
    oneLine,
    isRendered,
    hasBox,
    sight,
    pageScroller,
    roleOf: (element) => roleOf(plain(element)),
    nameOf: (element) => nameOf(plain(element)),
    ownTextOf(element) {
      let text = '';
      for (let node = plain(element).firstChild; node; node = plain(node).nextSibling) text += node.nodeType === Node.TEXT_NODE ? ` ${node.data}` : '';
      return text.slice(0, 1000).replace(/\s+/g, ' ').trim();
    },
  };
});
