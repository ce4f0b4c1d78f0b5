/** Prepares form fields for input, and sets those that no keyboard can. */
((/** @type {GasolineElements} */ elements, /** @type {DriveDom} */ dom, /** @type {DriveAria} */ aria) => {
  const { $, tidy } = dom;
  const MAX_LISTED = 20;
  const FORMATS = new Map(Object.entries({
    date: '2030-12-31', time: '23:59', 'datetime-local': '2030-12-31T23:59', month: '2030-12', week: '2030-W52',
    color: '#ff8800', range: 'a number within its range and step',
  }));
  const TYPED = 'textarea, input:not([type=button], [type=submit], [type=reset], [type=image], [type=checkbox], [type=radio], [type=file])';
  const KINDS = {
    text: TYPED,
    select: 'select',
    file: 'input[type=file]',
    toggle: 'input:is([type=checkbox], [type=radio]), [role=checkbox], [role=switch], [role=radio], [role=menuitemcheckbox], [role=menuitemradio]',
  };

  /** @param {Element} field */
  const announce = (field) => {
    field.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
    field.dispatchEvent(new Event('change', { bubbles: true }));
  };

  /** @param {Element} element */
  const focus = (element) => {
    $(element).focus({ preventScroll: true });
    const active = $(element).getRootNode().activeElement;
    const within = active && (dom.lineage(active).includes(element) || ($(element).isContentEditable && $(active).contains(element)));
    return within ? {} : { problem: 'does not take the focus' };
  };

  /**
   * The field that an element stands for: itself, its label's control, or the only one inside it.
   * @param {Element} element
   * @param {keyof typeof KINDS} kind
   */
  const fieldOf = (element, kind) => {
    /** @param {Element} candidate */
    const fits = (candidate) => $(candidate).matches(KINDS[kind]) || (kind === 'text' && $(candidate).isContentEditable);
    const mayBeHidden = kind === 'file' || kind === 'toggle';
    const inside = () => dom.all(element).filter((inner) => $(inner).matches(KINDS[kind]) && (mayBeHidden || dom.isVisible(inner)));
    /** @type {Element | undefined} */
    const own = [element, $(element).closest('label')?.control].find((candidate) => candidate && fits(candidate));
    return own ? [own] : inside();
  };

  /** @param {Element} toggle */
  const isRadio = (toggle) => /radio/.test(aria.role(toggle));

  /** @param {Element} toggle */
  const isChecked = (toggle) => (toggle instanceof HTMLInputElement ? toggle.checked : $(toggle).getAttribute('aria-checked') === 'true');

  /**
   * The radio buttons that an element holds, or that share its name.
   * @param {Element} element
   */
  const radiosOf = (element) => {
    const found = fieldOf(element, 'toggle').filter(isRadio);
    const [first] = found;
    if (found.length !== 1 || !(first instanceof HTMLInputElement) || !first.name) return found;
    return dom.all().filter((other) => other instanceof HTMLInputElement && other.type === 'radio' && other.name === first.name && other.form === first.form);
  };

  return {
    focus,

    /**
     * @param {Element} element
     * @param {keyof typeof KINDS} kind
     */
    field(element, kind) {
      const found = fieldOf(element, kind);
      return found.length === 1 ? { id: dom.idOf(found[0]) } : { sketch: dom.sketch(element) };
    },

    /**
     * @param {Element} element
     * @param {number} count how many values it is to take
     */
    kindOfField(element, count) {
      const kinds = /** @type {const} */ (['select', 'text', 'toggle']);
      const kind = kinds.find((each) => fieldOf(element, each).length === 1) ?? (radiosOf(element).length > 0 ? 'toggle' : undefined);
      if (!kind) return { problem: `is ${dom.sketch(element)}, not one text field, select, checkbox or group of radio buttons`, final: true };
      return kind === 'select' || count === 1 ? { kind } : { problem: `takes one value, not ${count}`, final: true };
    },

    /**
     * What to click so that an element has a value, and whether it has that already.
     * @param {Element} element
     * @param {string} value true, false, or the value or label of a radio button
     * @param {Element[]} matches all that the selector matched. If that is a whole group of radio buttons, true and false are values.
     */
    toggleFor(element, value, ...matches) {
      const wanted = tidy(value).toLowerCase();
      const own = fieldOf(element, 'toggle');
      const radios = radiosOf(element);
      const isGroup = radios.length > 1 && radios.every((radio) => matches.includes(radio));
      if (/^(true|false)$/.test(wanted) && own.length === 1 && !isGroup) {
        const isAsWanted = isChecked(own[0]) === (wanted === 'true');
        if (!isAsWanted && wanted === 'false' && isRadio(own[0])) return { problem: 'is a radio button, which is cleared by choosing another', final: true };
        return { id: dom.idOf(own[0]), isAsWanted };
      }
      if (radios.length === 0) return { problem: 'is a checkbox or a switch, and takes true or false', final: true };
      const chosen = radios.find((radio) => $(radio).getAttribute('value') === value) ?? radios.find((radio) => aria.name(radio).toLowerCase() === wanted);
      if (chosen) return { id: dom.idOf(chosen), isAsWanted: isChecked(chosen) };
      const names = radios.slice(0, MAX_LISTED).map((radio) => JSON.stringify(dom.clip(aria.name(radio) || $(radio).getAttribute('value'), 60)));
      return { problem: `has no radio button ${JSON.stringify(value)}; it has ${names.join(', ')}`, final: true };
    },

    /**
     * Focuses a field and selects its text or goes to its end. A date or the like is set outright.
     * @param {any} field
     * @param {string} text
     * @param {boolean} clear
     */
    beginTyping(field, text, clear) {
      if (field.readOnly || field.getAttribute('aria-readonly') === 'true') return { problem: 'is read-only' };
      if (field.type === 'number' && clear && Number.isNaN(Number(text))) return { problem: 'takes only a number', final: true };
      const format = field.localName === 'input' && FORMATS.get(field.type);
      const trial = format && Object.assign(field.cloneNode(), { value: text.trim() });
      if (trial && trial.value.toLowerCase() !== text.trim().toLowerCase()) {
        return { problem: `is a ${field.type} field, and takes ${format.startsWith('a ') ? format : `a value like ${format}`}`, final: true };
      }
      const focused = focus(field.isContentEditable ? (dom.lineage(field).findLast((at) => $(at).isContentEditable) ?? field) : field);
      if (focused.problem) return focused;
      if (trial) {
        field.value = trial.value;
        announce(field);
        return { done: true };
      }
      const isEmpty = (field.isContentEditable ? field.textContent : field.value) === '';
      if (field.isContentEditable) {
        getSelection()?.selectAllChildren(field);
        if (!clear) getSelection()?.collapseToEnd();
      } else if (clear) {
        field.select();
      } else if (field.selectionStart === null) {
        return { needsEnd: true };
      } else {
        field.setSelectionRange(field.value.length, field.value.length);
      }
      return { isEmpty, secret: elements.isSecret(field) };
    },

    /**
     * @param {HTMLSelectElement} list
     * @param {string[]} values values or labels
     */
    choose(list, values) {
      if (values.length > 1 && !list.multiple) return { problem: `takes one option, not ${values.length}`, final: true };
      const options = [...list.options];
      /** @type {HTMLOptionElement[]} */
      const chosen = [];
      for (const value of values) {
        const option = options.find((each) => each.value === value)
          ?? options.find((each) => tidy(each.label) === tidy(value))
          ?? options.find((each) => tidy(each.label).toLowerCase() === tidy(value).toLowerCase());
        if (!option) {
          const labels = options.slice(0, MAX_LISTED).map((each) => JSON.stringify(dom.clip(each.label, 60)));
          const more = options.length > MAX_LISTED ? ` and ${options.length - MAX_LISTED} more` : '';
          return { problem: `has no option ${JSON.stringify(value)}; it has ${labels.join(', ') || 'none'}${more}` };
        }
        if (aria.isDisabled(option)) return { problem: `has the option ${JSON.stringify(value)} disabled` };
        chosen.push(option);
      }
      list.focus({ preventScroll: true });
      list.selectedIndex = -1;
      for (const option of chosen) option.selected = true;
      announce(list);
      return {};
    },

    /**
     * @param {HTMLInputElement} input
     * @param {number} count
     */
    takesFiles(input, count) {
      if (aria.isDisabled(input)) return { problem: 'is disabled' };
      return count > 1 && !input.multiple ? { problem: `takes one file, not ${count}`, final: true } : {};
    },

    /** Storage, scroll position and the values of fields that are not secret. */
    saveState() {
      const fields = dom.all()
        .filter((element) => $(element).matches(`select, input:is([type=checkbox], [type=radio]), ${TYPED}`))
        .filter((field) => !field.matches('[type=hidden]') && !elements.isSecret(field))
        .map((/** @type {any} */ field) => {
          const several = field.type === 'select-multiple' && JSON.stringify([...field.selectedOptions].map((option) => option.value));
          return [elements.selectors(field).css, several || String(/^(checkbox|radio)$/.test(field.type) ? field.checked : field.value)];
        });
      /** @param {Storage} storage */
      const entriesOf = (storage) => Array.from({ length: storage.length }, (_, index) => String(storage.key(index))).sort().map((key) => [key, storage.getItem(key)]);
      return { url: location.href, local: entriesOf(localStorage), session: entriesOf(sessionStorage), fields, x: Math.round(scrollX), y: Math.round(scrollY) };
    },

    /**
     * @param {any} field
     * @param {string} value as saveState wrote it
     */
    restoreField(field, value) {
      if (/^(checkbox|radio)$/.test(field.type)) {
        if (field.checked !== (value === 'true') && (field.type === 'checkbox' || !field.checked)) field.click();
      } else if (field.type === 'select-multiple') {
        for (const option of field.options) option.selected = value.includes(JSON.stringify(option.value));
        announce(field);
      } else if ($(field).matches(`select, ${TYPED}`) && field.value !== value) {
        field.value = value;
        announce(field);
      }
    },

    /**
     * @param {number} left
     * @param {number} top
     */
    restoreScroll: (left, top) => scrollTo({ left, top, behavior: 'instant' }),
  };
});
