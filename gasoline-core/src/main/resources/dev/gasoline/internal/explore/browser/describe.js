/** Describes controls for the explorer: how to find each again, which fields go with it, and how to try it. */
((/** @type {GasolineElements} */ elements, /** @type {PageVisibility} */ visibility, /** @type {ControlEntry[]} */ entries) => {
  const { parentOf, holds } = visibility;
  const $ = elements.plain;
  const FRESH = /(?<=gasoline)\d{8}/gi;
  const MAX_PARTS = 12;
  const MAX_FIELDS = 30;
  const TOOLBAR = 7;
  const ROW_DEPTH = 5;
  const ICON_PIXELS = 48;
  const ROWS = 'li, tr, article, [role=row], [role=listitem], [role=option], [role=treeitem]';
  const FIXTURES = 'nav, header, footer, [role=navigation], [role=menubar], [role=tablist], [role=toolbar]';
  const controls = new Set(entries.map((entry) => entry.element));

  /**
   * @param {Element} element
   * @returns {string}
   */
  const pathOf = (element) => {
    const parent = parentOf(element);
    if (!parent) return ':root';
    let index = 1;
    for (let before = $(element).previousElementSibling; before; before = $(before).previousElementSibling) index++;
    return `${pathOf(parent)}${$(element).parentElement ? '' : ' >> :host'} > ${CSS.escape($(element).localName)}:nth-child(${index})`;
  };

  /** @param {Element} element */
  const shapeOf = (element) =>
    [parentOf(parentOf(element) ?? element), parentOf(element), element]
      .map((part) => (part ? `${$(part).localName}.${$(part).classList[0] ?? ''}` : ''))
      .join('>')
      .slice(0, 200);

  /**
   * What tells the wordless buttons of a toolbar apart: their pictures, and the data that scripts go by.
   * @param {Element} element
   */
  const iconOf = (element) => {
    const pictures = [...$(element).querySelectorAll('*')].slice(0, 8).flatMap((part) => ['class', 'd', 'href', 'src'].map((name) => $(part).getAttribute(name)));
    const data = [...$(element).attributes].filter(({ name }) => /^data-.*(action|command|widget|toggle|tool)$/.test(name)).map(({ value }) => value);
    const icon = [...pictures, ...data].join('');
    return icon && ` ${visibility.digest(icon)}`;
  };

  /** @param {ControlEntry} entry */
  const isDisabled = ({ element }) => element.matches(':disabled, [aria-disabled=true]');
  const inputs = entries.filter((entry) => ['FIELD', 'SELECT', 'TOGGLE'].includes(entry.kind) && !isDisabled(entry) && !entry.covered);
  /** @param {ControlEntry} entry */
  const submits = ({ element }) => element.form && ['submit', 'image'].includes(element.type);
  /** @param {HTMLFormElement} form */
  const inputsOf = (form) => inputs.filter(({ element }) => element.form === form);
  /** @param {HTMLFormElement} form */
  const buttonsOf = (form) => entries.filter(({ kind, element }) => kind === 'BUTTON' && element.form === form);

  /**
   * The fields that belong to a button that submits no form: those of its nearest container.
   * @param {Element} button
   */
  const neighboursOf = (button) => {
    for (let box = parentOf(button), up = 0; box && up < 2 && !$(box).matches('body, main'); box = parentOf(box), up++) {
      const around = box;
      const near = inputs.filter(({ kind, element }) => kind === 'FIELD' && holds(around, element));
      if (near.length > 0) return near.length <= 8 ? near : [];
      // A toolbar's buttons do not send the fields below it.
      if ($(box).querySelectorAll('button, [role=button]').length >= TOOLBAR) break;
    }
    return [];
  };

  /**
   * A script sends a form that has no submit button, and any of its few buttons may be the one for that.
   * @param {ControlEntry} entry
   */
  const maySendForm = ({ element, kind }) => {
    if (kind !== 'BUTTON' || !element.form) return false;
    const buttons = buttonsOf(element.form);
    return buttons.length < TOOLBAR && !buttons.some(submits) && neighboursOf(element).length === 0;
  };

  /** @param {ControlEntry} entry */
  const fieldsOf = (entry) => {
    const { element, kind } = entry;
    if (kind === 'SELECT') return [entry];
    if (kind === 'FIELD') return element.form && !searches(entry) ? inputsOf(element.form) : [entry];
    if (kind !== 'BUTTON' || !element.matches('button, input:is([type=submit], [type=button], [type=image], [type=reset]), a, [role=button]')) return [];
    return submits(entry) || maySendForm(entry) ? inputsOf(element.form) : neighboursOf(element);
  };

  /** @param {ControlEntry} entry */
  const searches = ({ element, kind }) =>
    kind === 'FIELD' && (element.matches('[role=combobox], [list]') ||
      /search|filter|\bfind\b|^q$/im.test(['type', 'name', 'id', 'placeholder', 'aria-label'].map((name) => element.getAttribute(name)).join('\n')));

  /**
   * A word of the page's content, for a search that should find something.
   * @param {Element} field
   */
  const wordNear = (field) => {
    const texts = [...field.ownerDocument.querySelectorAll('td, li, h1, h2, h3, h4, a, p, [role$=cell], [role=option], [role=listitem], [role=treeitem]')]
      .filter((other) => field.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING && !other.closest(FIXTURES));
    // A filter is about the rows below it, and not about their heading.
    const rows = texts.filter((other) => other.closest(ROWS));
    /** @param {Element} other */
    const wordIn = (other) => (visibility.isVisible(other) && /(?<![\w-])\p{L}{3,15}(?![\w-])/u.exec(/** @type {HTMLElement} */ (other).innerText)?.[0]) || '';
    // An editor's lines or a grid's cards may have no tag that says what they are.
    const rest = () => [...field.ownerDocument.querySelectorAll('div, span')].slice(0, 1000).filter((other) => visibility.textOf(other) && !other.closest(`${FIXTURES}, button, label`));
    const source = [...rows.slice(0, 200), ...texts.slice(0, 200)].find(wordIn) ?? rest().find(wordIn);
    return source ? wordIn(source) : '';
  };

  /**
   * Enter is pressed in a field that has no button, and once for each form.
   * @param {ControlEntry} entry
   */
  const takesEnter = (entry) => {
    const { form } = entry.element;
    if (!form) return true;
    return !buttonsOf(form).some(submits) && inputsOf(form).find((input) => input.kind === 'FIELD') === entry;
  };

  /** @param {ControlEntry} entry */
  const approachesOf = (entry) => {
    const fields = fieldsOf(entry).filter(({ kind }) => kind === 'FIELD');
    if (entry.covered || (isDisabled(entry) && (entry.kind !== 'BUTTON' || fields.length === 0))) return [];
    const typing = searches(entry) ? ['TYPE'] : [];
    if (entry.kind === 'FIELD' && !takesEnter(entry)) return typing;
    const sends = fields.length > 0 && !isDisabled(entry) && (entry.kind === 'FIELD' || submits(entry) || entry.element.matches('button, input'));
    const again = entry.gestures[0] === 'USE' && fields.length === 0 && ['BUTTON', 'TOGGLE'].includes(entry.kind) && entry.element.type !== 'radio';
    return [...typing, ...entry.gestures, ...(sends ? ['EMPTY', 'INVALID'] : []), ...(again ? ['AGAIN'] : [])];
  };

  /** @param {ControlEntry} entry */
  const inputOf = (entry) => {
    const { element, kind } = entry;
    /** @param {string} name */
    const attribute = (name) => (element.getAttribute(name) ?? '').slice(0, 200);
    const options = kind === 'SELECT' ? [...element.options].slice(0, 1000) : [];
    const group = element.type === 'radio' ? inputs.filter((other) => other.element.name === element.name) : [{ element }];
    return {
      type: element.localName === 'input' ? element.type : kind === 'SELECT' ? 'select' : 'textarea',
      hints: `${attribute('autocomplete')} ${attribute('inputmode')}`,
      filled: kind === 'TOGGLE' ? group.some((box) => box.element.checked) : kind !== 'BUTTON' && Boolean(element.value ?? element.textContent),
      content: kind === 'FIELD' ? visibility.digest((element.value ?? element.textContent).replace(/\s/g, '')) : '',
      length: kind === 'FIELD' ? (element.value ?? element.textContent).length : 0,
      required: element.matches('[required], [aria-required=true]'),
      min: attribute('min'),
      max: attribute('max'),
      min_length: element.minLength ?? -1,
      max_length: element.maxLength ?? -1,
      placeholder: attribute('placeholder'),
      pattern: attribute('pattern'),
      options: options.map((option) => (option.disabled || option.value === '' ? '' : option.label.slice(0, 200))),
      selected: Math.min(element.selectedIndex ?? -1, options.length - 1),
      sought: searches(entry) ? wordNear(element) : '',
    };
  };

  /** @param {ControlEntry} entry */
  const cuesOf = (entry) => {
    const { element } = entry;
    const sends = submits(entry) || entry.kind === 'FIELD';
    const action = sends && (element.getAttribute('formaction') ?? (element.form && $(element.form).getAttribute('action')));
    const parts = element.textContent.trim() ? [] : [element, ...element.querySelectorAll('[class]')];
    return [action || (entry.kind === 'BUTTON' && element.getAttribute('href')) || '', ...parts.map((part) => $(part).getAttribute('class'))].join(' ').slice(0, 500);
  };

  /**
   * The part of an element that is in the window, where a press aims. If none is, the element is scrolled in whole.
   * @param {Element} element
   */
  const aimedPartOf = (element) => {
    const box = $(element).getBoundingClientRect();
    const { innerWidth, innerHeight } = /** @type {Window} */ ($(element).ownerDocument.defaultView);
    const [x, y] = [Math.max(box.left, 0), Math.max(box.top, 0)];
    const [width, height] = [Math.min(box.right, innerWidth) - x, Math.min(box.bottom, innerHeight) - y];
    return width > 0 && height > 0 ? { x, y, width, height } : box;
  };

  /**
   * A press on a whole panel meets whatever lies in its middle. In a small one, only another control there matters.
   * @param {ControlEntry} entry
   */
  const middleOf = ({ element, kind }) => {
    const inside = kind === 'BUTTON' && !$(element).matches('html, a, button') ? [...$(element).querySelectorAll(':not(svg *)')].slice(0, 2000) : [];
    const isSmall = inside.length <= MAX_PARTS;
    const parts = isSmall ? inside.filter((inner) => controls.has(inner)) : inside;
    if (parts.length < 2) return '';
    const { x, y, width, height } = aimedPartOf(element);
    const index = parts.findLastIndex((inner) => {
      const box = $(inner).getBoundingClientRect();
      return Math.abs(box.x + box.width / 2 - x - width / 2) < box.width / 2 && Math.abs(box.y + box.height / 2 - y - height / 2) < box.height / 2;
    });
    return isSmall && index < 0 ? '' : String(index);
  };

  /**
   * Frameworks mark the links that act, and a bare icon that names a record is often such a link.
   * @param {HTMLAnchorElement} link
   * @param {string} name
   */
  const acts = (link, name) => {
    const marked = [...link.attributes].some((attribute) => /confirm|^(data-)?((turbo-|ajax-)?method|remote|hx-(post|put|patch|delete))$/.test(attribute.name) && attribute.value.toLowerCase() !== 'get');
    const { width, height } = link.getBoundingClientRect();
    const icon = !name && Math.max(width, height) <= ICON_PIXELS && /\d/.test(link.pathname + link.search);
    return marked || icon || /confirm/.test(link.getAttribute('onclick') ?? '') || link.matches('[class*=danger], [class*=destructive]');
  };

  /** @param {Element} menu */
  const hidesLinks = (menu) => [...$(menu).querySelectorAll('a[href]')].slice(0, 5).some((link) => !visibility.isVisible(link));

  /**
   * Of the links in a row, the one with the most words is taken to open the row's record.
   * @param {Element} link
   */
  const leadsARow = (link) => {
    /** @param {Element} other */
    const lettersOf = (other) => other.textContent?.replace(/\P{L}/gu, '').length ?? 0;
    for (let row = parentOf(link), up = 0; row && up < ROW_DEPTH; row = parentOf(row), up++) {
      const it = $(row);
      const isRepeated = [it.previousElementSibling, it.nextElementSibling].map($).some((other) => other?.localName === it.localName && other.classList[0] === it.classList[0] && other.querySelector('a'));
      if ((isRepeated && (it.classList[0] || it.matches(ROWS))) || it.matches('tbody > tr')) {
        const links = [...it.querySelectorAll('a[href]')];
        return lettersOf(link) > 0 && links.length <= MAX_PARTS && links.every((other) => lettersOf(other) <= lettersOf(link)) && lettersOf(row) > lettersOf(link);
      }
    }
    return false;
  };

  /** @param {ControlEntry} entry */
  const traitsOf = (entry) => {
    const { element, kind } = entry;
    const it = $(element);
    const opens = () => it.matches('[aria-haspopup]:not([aria-haspopup=false]), [aria-expanded=false], summary') || hidesLinks(element) || (it.nextElementSibling && hidesLinks(it.nextElementSibling));
    const traits = {
      IN_FOOTER: it.closest('footer:not(:is(main, article, section, dialog) *), [role=contentinfo]'),
      IN_POPUP: $(parentOf(element) ?? element).closest('dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox]'),
      LEADS_ROW: kind === 'LINK' && leadsARow(element),
      SUBMITS: submits(entry),
      MAY_SEND_FORM: maySendForm(entry),
      OPENS_MENU: kind === 'BUTTON' && !it.matches('html, input, [aria-expanded=true]') && opens(),
      PROMINENT: kind === 'LINK' && it.matches('[role=button], .btn, .button, [class*=primary], .cta') && /\p{L}/u.test(it.textContent),
      SWITCHES: it.hasAttribute('aria-pressed'),
    };
    return Object.entries(traits).flatMap(([trait, applies]) => (applies ? trait : []));
  };

  /** @param {Element} element */
  const madeUpIn = (element) => {
    const holders = [element, $(element).closest(ROWS)].filter((holder) => holder && $(holder).matches(':not(html, textarea, [contenteditable])'));
    return holders.map((holder) => $(holder).textContent.slice(0, 2000).match(FRESH)?.[0]).find(Boolean) ?? '';
  };

  return entries.map((entry) => {
    const { element, target, kind, owners, revealer } = entry;
    /** @param {Element} inner */
    const selectorOf = (inner) => [...owners, inner].map(pathOf).join(' >> ');
    const selectors = elements.selectors(element);
    // What was typed is new on every visit. Steps show this in its place.
    selectors.name = selectors.name.replace(FRESH, '10000001');
    selectors.description &&= selectors.description.replace(FRESH, '10000001');
    return {
      control: {
        kind,
        selectors,
        field: (element.getAttribute('name') ?? '').slice(0, 200),
        href: '',
        shape: shapeOf(element) + (kind === 'BUTTON' && !selectors.name ? iconOf(element) : ''),
      },
      selector: selectorOf(target),
      revealer: revealer ? selectorOf(revealer) : '',
      url: kind === 'LINK' ? element.href.slice(0, 2000) : '',
      new_tab: kind === 'LINK' && element.target === '_blank',
      acts: kind === 'LINK' && acts(element, selectors.name),
      approaches: approachesOf(entry),
      covered: entry.covered,
      disabled: isDisabled(entry),
      fixture: Boolean(element.closest(FIXTURES)) || (kind !== 'LINK' && element.matches('button, input, select, textarea, [role]') && !element.closest(ROWS)),
      framing: Boolean(element.closest('nav, aside, header, footer, [role=navigation], [role=banner], [role=contentinfo]')),
      traits: traitsOf(entry),
      made_up: madeUpIn(element),
      handler: entry.handler,
      sampled: entry.sampled,
      middle: middleOf(entry),
      cues: cuesOf(entry),
      fields: fieldsOf(entry).slice(0, MAX_FIELDS).map((field) => entries.indexOf(field)).filter((index) => index >= 0),
      input: inputOf(entry),
    };
  });
});
