/**
 * Describes and locates elements for the other scripts of the isolated world.
 * @returns {GasolineElements}
 */
((/** @type {Semantics} */ semantics) => {
  const { plain, roleOf, nameOf, oneLine } = semantics;
  const MAX_NEARBY = 40;
  const MAX_NAMESAKES = 200;
  const TEST_IDS = ['data-testid', 'data-test-id', 'data-test', 'data-cy', 'data-qa'];
  const GENERATED_ID = /\d{3,}|[0-9a-f]{8}|[=+/]|^[:«_]r|^(mui|radix|headlessui|react|ember|mat|cdk|rc|el)[-_:]?.*\d/i;
  const SECRET_FIELD = /pass(word|wd|code|phrase)|secret|token|api.?key|one-time-code|cc-(number|csc)|card.?number|cv[vc]|\bssn\b/i;
  const ICON_CLASS = /^(?:icon|ico|fa|bi|mdi|ri|ti|pi|octicon|lucide|feather|glyphicon|codicon)[-_]+(.+)|^(.+?)[-_]+icon$/i;
  /** Words of an id or an icon's name that say nothing about what a control is for. */
  const FILLER = /^(.|btn|button|icons?|svg|img|js|ui|input|field|form|link|checkbox|select|solid|regular|light|outlined?|fill(ed)?|line|only|fw|xs|sm|md|lg|xl|small|large)$/;
  /** Most classes only style, so a class counts for these words alone. */
  const PURPOSE = /^(menu|close|dismiss|search|delete|remove|destroy|edit|add|copy|share|save|settings|help|cart|next|prev|previous|back|more|expand|collapse|play|pause|refresh|sort|filter|download|upload|like|star|theme)$/;
  /** @type {Map<string, string>} */
  const PLAIN_WORDS = new Map([
    ...['bars', 'three bars', 'burger', 'hamburger'].map((icon) => /** @type {const} */ ([icon, 'menu'])),
    ...['x', 'xmark', 'times', 'cross'].map((icon) => /** @type {const} */ ([icon, 'close'])),
    ['destroy', 'delete'], ['trash', 'delete'], ['pencil', 'edit'], ['cog', 'settings'], ['gear', 'settings'], ['prev', 'previous'],
  ]);
  /** The first that holds an element names its place. */
  const LANDMARKS = [
    ['dialog', 'dialog, [role=dialog], [role=alertdialog]'],
    ['header', 'header:not(:is(main, article, section) *), [role=banner]'],
    ['footer', 'footer:not(:is(main, article, section) *), [role=contentinfo]'],
    ['sidebar', 'aside, [role=complementary]'],
    ['navigation', 'nav, [role=navigation]'],
    ['toolbar', '[role=toolbar]'],
  ];
  const ROWS = 'li, tr, [role=row], [role=listitem], [role=treeitem]';
  /**
   * A password stays one when the page shows it as text.
   * @type {WeakSet<Element>}
   */
  const secretFields = new WeakSet();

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

  /** @param {Element} element */
  const testIdOf = (element) => TEST_IDS.map((name) => element.getAttribute(name)).find(Boolean) ?? '';

  /** @param {string | null | undefined} name such as "closeButton" or "nav__menu-2" */
  const wordsOf = (name) => (name ?? '').slice(0, 200).replace(/(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase().split(/[^\p{L}\d]+/u).filter((word) => /^\p{L}{1,20}$/u.test(word));

  /**
   * What a control is for, in a few words from its icon, its ids or its classes.
   * @param {Element} element
   */
  const purposeOf = (element) => {
    const inner = element.localName === 'form' ? [] : [...element.querySelectorAll('svg, use, img, i, span')].slice(0, 8);
    const parts = [element, ...inner];
    const classes = parts.flatMap((part) => [...part.classList]);
    const names = [
      ...inner.map((part) => part.getAttribute('aria-label') ?? part.querySelector('title')?.textContent),
      ...parts.map((part) => part.getAttribute('data-icon')),
      ...classes.map((name) => ICON_CLASS.exec(name)?.slice(1).find(Boolean)),
      ...inner.map((part) => /^(?!data:).*?([\w-]+)(\.\w+)?$/.exec((part.getAttribute('href') ?? part.getAttribute('src') ?? '').slice(0, 300).split('?')[0])?.[1]),
      testIdOf(element),
      idOf(element),
      element.getAttribute('name'),
      ...classes.flatMap(wordsOf).filter((word) => PURPOSE.test(word)),
    ];
    for (const name of names) {
      const words = wordsOf(name).filter((word) => PLAIN_WORDS.has(word) || !FILLER.test(word)).slice(0, 3).join(' ');
      if (words) return PLAIN_WORDS.get(words) ?? words;
    }
    return '';
  };

  /**
   * The first visible texts under a root. What was typed is left out, since it may be a secret.
   * @param {Element} root
   */
  const textsIn = (root) => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const texts = [];
    for (let seen = 0; seen < 200 && walker.nextNode(); seen++) {
      const node = /** @type {Text} */ (walker.currentNode);
      const parent = node.parentElement && plain(node.parentElement);
      if (/[\p{L}\d]/u.test(node.data) && parent?.checkVisibility() && !parent.isContentEditable && !parent.closest('textarea, select, svg')) texts.push(node);
    }
    return texts;
  };

  /**
   * The text next to an element, within its nearest few ancestors.
   * @param {Element} element
   */
  const textBeside = (element) => {
    let around = plain(element).parentElement;
    for (let level = 0; around && level < 3 && !plain(around).matches('body, html, main'); level++, around = plain(around).parentElement) {
      const texts = textsIn(around);
      const after = texts.find((text) => plain(element).compareDocumentPosition(text) === Node.DOCUMENT_POSITION_FOLLOWING);
      const before = texts.findLast((text) => plain(element).compareDocumentPosition(text) === Node.DOCUMENT_POSITION_PRECEDING);
      // A checkbox stands before its words, and other controls after theirs.
      const text = /checkbox|radio|switch/.test(roleOf(element)) ? (after ?? before) : (before ?? after);
      if (text) return text;
    }
    return undefined;
  };

  /**
   * How a person would point at an element that has no name, such as 'checkbox beside "Buy milk"'.
   * @param {Element} node
   */
  const descriptionOf = (node) => {
    const element = plain(node);
    const role = roleOf(node).replace(/^(none|presentation)$/, '').slice(0, 20);
    const kind = role || (element.matches('svg, svg *, img, i, :has(> svg, > img, > i)') ? 'icon' : 'element');
    const purpose = purposeOf(element);
    const row = element.closest(ROWS);
    // A row goes by its first text. Elsewhere a text is needed only if nothing says what the control is for.
    const text = role === 'form' ? (purpose ? undefined : textsIn(node)[0]) : ((row && textsIn(row)[0]) ?? (purpose ? undefined : textBeside(node)));
    const words = oneLine(text?.data ?? '', MAX_NEARBY);
    const landmark = LANDMARKS.find(([, selector]) => element.closest(selector))?.[0];
    return [purpose, kind, words && `${role === 'form' ? 'with' : 'beside'} "${words}"`, landmark && `in the ${landmark}`].filter(Boolean).join(' ');
  };

  /** @type {GasolineElements['nearOf']} */
  const nearOf = (node) => {
    const element = plain(node);
    /** @param {Element} other */
    const wordOf = (other) => nameOf(other) || testIdOf(plain(other));
    const word = wordOf(node);
    const others = word ? [...element.getRootNode().querySelectorAll(CSS.escape(element.localName))] : [];
    const texts = [element.textContent, element.getAttribute('aria-label')];
    // Reading a name is slow, so the text rules most of the others out first.
    const namesakes = others.filter((other) => other !== node && plain(other).textContent === texts[0] && plain(other).getAttribute('aria-label') === texts[1]).slice(0, MAX_NAMESAKES)
      .filter((other) => !plain(other).contains(node) && !element.contains(other) && plain(other).checkVisibility() && wordOf(other) === word);
    /** @type {(around: Element) => Element} the largest part of the page that holds it and none of them */
    const partOf = (around) => (plain(around).parentElement && !namesakes.some((other) => plain(plain(around).parentElement).contains(other)) ? partOf(plain(around).parentElement) : around);
    if (namesakes.length === 0) return undefined;
    const part = partOf(node);
    const whole = plain(plain(part).parentElement ?? part).textContent;
    return textsIn(part).map((text) => oneLine(text.data, MAX_NEARBY)).find((text) => text && text !== word && whole.split(text).length <= plain(part).textContent.split(text).length);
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
    ...semantics,
    walk,
    isSecret,
    nearOf,
    idOf: (element) => idOf(plain(element)),
    selectors: (element) => {
      const name = nameOf(element);
      return {
        test_id: testIdOf(plain(element)),
        id: idOf(plain(element)),
        role: roleOf(element),
        name,
        css: cssOf(element),
        ...(name || element === document.documentElement ? {} : { description: descriptionOf(element) }),
      };
    },
  };
});
