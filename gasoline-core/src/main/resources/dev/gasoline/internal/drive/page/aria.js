/**
 * Adds to semantics.js what only the driver needs: the roles of a page's structure, names by ARIA's rules, and states.
 * @returns {DriveAria}
 */
((/** @type {GasolineElements} */ elements, /** @type {DriveDom} */ { $, children, lineage, tidy, clip }) => {
  const MAX_NAME = 200;
  const MAX_VALUE = 500;
  /** @param {string} list */
  const words = (list) => new Set(list.split(' '));
  const CONTROLS = words('button link checkbox radio switch textbox searchbox combobox listbox option slider spinbutton tab menuitem menuitemcheckbox menuitemradio treeitem');
  const NAMED_BY_CONTENT = words('button link checkbox radio switch option tab menuitem menuitemcheckbox menuitemradio treeitem heading cell gridcell columnheader rowheader row tooltip');
  const TAGS = new Map(Object.entries({
    article: 'article', aside: 'complementary', blockquote: 'blockquote', details: 'group',
    dialog: 'dialog', fieldset: 'group', figure: 'figure', frame: 'iframe', hr: 'separator',
    iframe: 'iframe', li: 'listitem', main: 'main', menu: 'list', meter: 'meter', nav: 'navigation', ol: 'list',
    optgroup: 'group', option: 'option', output: 'status', p: 'paragraph', progress: 'progressbar',
    search: 'search', table: 'table', td: 'cell', tr: 'row', ul: 'list',
  }));
  const CAPTIONS = ':scope:is(fieldset) > legend, :scope:is(table) > caption, :scope:is(figure) > figcaption, :scope:is(svg) > title';

  /** @type {DriveAria['role']} */
  const role = (element) => {
    const it = $(element);
    const given = tidy(it.getAttribute('role')).split(' ')[0].toLowerCase();
    if (given) return /^(none|presentation|generic)$/.test(given) ? '' : given;
    const tag = it.localName;
    if (it.isContentEditable && !(it.parentElement && $(it.parentElement).isContentEditable)) return 'textbox';
    if (/^h[1-6]$/.test(tag)) return 'heading';
    switch (tag) {
      case 'input':
        if (it.type === 'hidden') return '';
        return it.list ? 'combobox' : it.type === 'file' ? 'button' : elements.roleOf(element);
      case 'select':
        return it.multiple || it.size > 1 ? 'listbox' : elements.roleOf(element);
      case 'img':
        return it.getAttribute('alt') === '' ? '' : 'img';
      case 'svg':
        return name(element) ? 'img' : '';
      case 'th':
        return it.scope === 'row' ? 'rowheader' : 'columnheader';
      case 'section':
        return it.matches('[aria-label], [aria-labelledby]') ? 'region' : '';
      case 'header':
      case 'footer':
        if (it.closest('article, aside, main, nav, section')) return '';
        return tag === 'header' ? 'banner' : 'contentinfo';
      default:
        return it.matches('a, area, button, form, summary, textarea') ? elements.roleOf(element) : (TAGS.get(tag) ?? '');
    }
  };

  /**
   * The text that a node adds to a name. Fields add none, so no value leaks into one.
   * @param {Node} node
   * @returns {string}
   */
  const content = (node, isStart = true) => {
    if (!(node instanceof Element)) return node instanceof Text ? node.data : '';
    const it = $(node);
    if (it.matches('script, style, noscript, input, select, textarea')) return ' ';
    const { display, visibility } = getComputedStyle(node);
    if (!isStart && (display === 'none' || visibility === 'hidden' || it.getAttribute('aria-hidden') === 'true')) return '';
    const given = isStart ? null : (it.getAttribute('aria-label') ?? it.getAttribute('alt'));
    const text = given ?? children(node).map((child) => content(child, false)).join('');
    return given === null && /^(inline|contents)$/.test(display) && it.localName !== 'br' ? text : ` ${text} `;
  };

  /** @type {DriveAria['labels']} */
  const labels = (element) => {
    const it = $(element);
    const sources = it.getAttribute('aria-labelledby')?.split(/\s+/) ?? [];
    const referred = sources.map((/** @type {string} */ id) => it.getRootNode().getElementById(id)).filter(Boolean);
    return [
      referred.map((/** @type {Element} */ source) => content(source)).join(' '),
      it.getAttribute('aria-label'),
      [...(it.labels ?? [])].map((label) => content(label)).join(' '),
    ].map(tidy).filter(Boolean);
  };

  /** @type {DriveAria['name']} */
  const name = (element) => {
    const it = $(element);
    const sources = [
      () => labels(element)[0],
      () => (it.matches('input:is([type=button], [type=submit], [type=reset])') ? it.value || { submit: 'Submit', reset: 'Reset' }[String(it.type)] : ''),
      () => it.getAttribute('alt') ?? (it.matches('option, optgroup') ? it.label : ''),
      () => (it.matches('fieldset, table, figure, svg') ? it.querySelector(CAPTIONS)?.textContent : ''),
      () => (it.localName !== 'svg' && NAMED_BY_CONTENT.has(role(element)) ? content(element) : ''),
      () => it.getAttribute('title'),
      () => it.getAttribute('placeholder'),
    ];
    for (const source of sources) {
      const text = clip(source(), MAX_NAME);
      if (text) return text;
    }
    return '';
  };

  /** @type {DriveAria['isDisabled']} */
  const isDisabled = (element) =>
    lineage(element).some((at) => $(at).matches(':disabled:not(fieldset), [aria-disabled=true]'));

  /** @type {DriveAria} */
  const aria = {
    role,
    name,
    labels,
    isDisabled,
    isControl: (element) => CONTROLS.has(role(element)),
    isNamedByContent: (kind) => NAMED_BY_CONTENT.has(kind),
    states(element) {
      const it = $(element);
      /** @param {string} state */
      const said = (state) => it.getAttribute(`aria-${state}`);
      const level = said('level') ?? /^h([1-6])$/.exec(it.localName)?.[1];
      const states = {
        checked: it.matches('input:checked') || said('checked') === 'true',
        mixed: it.matches('[type=checkbox]:indeterminate') || said('checked') === 'mixed',
        selected: it.matches('option:checked') || said('selected') === 'true',
        pressed: said('pressed') === 'true',
        expanded: it.matches('details[open] > summary') || said('expanded') === 'true',
        collapsed: it.matches('details:not([open]) > summary') || said('expanded') === 'false',
        disabled: CONTROLS.has(role(element)) && isDisabled(element),
        readonly: it.readOnly === true || said('readonly') === 'true',
        required: it.required === true || said('required') === 'true',
        invalid: it.matches(':is(input, select, textarea):user-invalid') || said('invalid') === 'true',
        focused: it.getRootNode().activeElement === element && it.localName !== 'body',
        [`level=${Number(level)}`]: Boolean(level),
      };
      return Object.keys(states).filter((state) => states[state]);
    },
    value(element) {
      const it = $(element);
      if (elements.isSecret(element)) return it.value && '[redacted]';
      if (it.matches('input:is([type=button], [type=submit], [type=reset], [type=checkbox], [type=radio])')) return null;
      if (it.matches('input[type=file]')) return [...it.files].map((file) => file.name).join(', ');
      if (it.matches('select')) return clip([...it.selectedOptions].map((option) => option.label).join(', '), MAX_VALUE);
      if (!it.matches('input, textarea, progress, meter')) return it.getAttribute('aria-valuetext') ?? it.getAttribute('aria-valuenow');
      const value = String(it.value);
      return value.length > MAX_VALUE ? clip(value, MAX_VALUE) : value;
    },
  };
  return aria;
});
