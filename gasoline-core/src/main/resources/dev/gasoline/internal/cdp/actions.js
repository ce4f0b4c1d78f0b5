/** Reports what real input, or an agent's script, does to the page. The value of a secret field is never an action's. */
((/** @type {(json: string) => void} */ report, /** @type {GasolineElements} */ elements) => {
  const KEYS = ['Enter', 'Escape', 'Tab'];
  /** Keys that move or act, and spell nothing that could be a secret. */
  const COMMAND_KEYS = /^(Arrow\w+|Page\w+|Home|End|Delete|Backspace|F\d+)$/;
  const PICKERS = /^(date|time|month|week|color|range|file)/;
  const CONTROLS = 'a, button, input, select, summary, label, [role]';
  const DRAG_PIXELS = 20;
  const SCROLL_PAUSE_MS = 150;
  /**
   * The field that is being typed into; it is reported once, with its whole value.
   * @type {HTMLElement | undefined}
   */
  let typedInto;
  let scrollTimer = 0;
  let scriptRuns = false;
  /** @type {{element: Element, target: object, x: number, y: number, moved?: boolean} | undefined} what the pointer went down on */
  let held;
  let droppedAt = -1;
  /**
   * The last event that was reported. One that is made while it is dispatched is the page's doing.
   * @type {Event | undefined}
   */
  let outer;

  /**
   * @param {string} kind
   * @param {Element} element
   * @param {string} value
   * @param {object} target how it was known before the action moved it
   */
  const send = (kind, element, value = '', target = targetOf(element)) => report(JSON.stringify({ type: 'action', kind, target, value }));

  /**
   * @param {Element} element
   * @returns {object}
   */
  const targetOf = (element) => ({ ...elements.selectors(element), near: elements.nearOf(element) });

  /** Reported apart from the drop, since the page acts on a drag from its start. */
  const beginDrag = () => {
    if (!held || held.moved) return;
    held.moved = true;
    send('DRAG_START', held.element, '', held.target);
  };

  /**
   * What was held is dropped at a point. The place goes by the nearest thing there that has an id, a label or a text.
   * @param {MouseEvent} event
   */
  const drop = ({ clientX, clientY, timeStamp }) => {
    const dragged = held;
    held = undefined;
    if (!dragged || Math.hypot(clientX - dragged.x, clientY - dragged.y) < DRAG_PIXELS) return;
    const text = elements.plain(dragged.element).textContent;
    const place = document.elementsFromPoint(clientX, clientY).find((under) => !dragged.element.contains(under) && (!text || elements.plain(under).textContent !== text));
    if (!place) return;
    const { test_id, id, name, css } = elements.selectors(place);
    droppedAt = timeStamp;
    send('DRAG', dragged.element, test_id || id || (name && !elements.plain(place).querySelector('* > * + *') ? name : `css=${css}`), dragged.target);
  };

  /**
   * @param {HTMLElement} element
   * @param {KeyboardEvent} event
   */
  const keyOf = (element, { key, ctrlKey, metaKey, altKey, shiftKey }) => {
    const edits = element.isContentEditable || elements.plain(element).matches('input, textarea, select');
    if ((ctrlKey || metaKey) && !altKey && !/^(Control|Meta|Shift)$/.test(key)) {
      return edits && /^([acvxyz]|Arrow.*|Home|End|Backspace|Delete)$/i.test(key) ? '' : `${ctrlKey ? 'Control' : 'Meta'}+${shiftKey ? 'Shift+' : ''}${key}`;
    }
    // In a text field, only the arrows that go through its suggestions do more than edit.
    const commands = edits ? /^Arrow(Up|Down)$/.test(key) && elements.plain(element).matches('[type=text], [type=search], input:not([type])') : COMMAND_KEYS.test(key);
    return commands || KEYS.includes(key) ? key : '';
  };

  /** @param {HTMLElement} field */
  const valueOf = (field) => ('value' in field ? String(field.value) : field.innerText).slice(0, 8192);

  const finishTyping = () => {
    const field = typedInto;
    typedInto = undefined;
    if (field) send('INPUT', field, elements.isSecret(field) ? '[redacted]' : valueOf(field));
  };

  /**
   * @param {string} type
   * @param {(element: HTMLElement, event: any) => void} handle
   */
  const on = (type, handle) =>
    window.addEventListener(
      type,
      (event) => {
        const [target] = event.composedPath();
        // A driver chooses an option, a date, a colour or a file with events of its own making.
        const isPicker = target instanceof HTMLInputElement && PICKERS.test(target.type);
        const real = event.isTrusted || target instanceof HTMLSelectElement || isPicker;
        const scripted = scriptRuns && !outer?.eventPhase;
        if (!(real || scripted) || !(target instanceof Element)) return;
        if (!outer?.eventPhase) outer = event;
        handle(/** @type {HTMLElement} */ (target), event);
      },
      { capture: true, passive: true },
    );

  on('input', (field) => {
    if (elements.plain(field).matches('select, [type=checkbox], [type=radio], [type=file]')) return;
    if (typedInto !== field) finishTyping();
    typedInto = field;
    if (elements.isSecret(field)) report(JSON.stringify({ type: 'secret', value: valueOf(field) }));
  });
  on('focusout', finishTyping);
  on('change', (field) => {
    finishTyping();
    if (field instanceof HTMLSelectElement) send('SELECT', field, field.selectedOptions[0]?.label);
    if (field instanceof HTMLInputElement && field.files?.[0]) send('UPLOAD', field, field.files[0].name);
  });
  on('click', (element, { timeStamp }) => {
    finishTyping();
    // The browser ends a drag with a click on what holds both of its ends.
    if (timeStamp !== droppedAt) send('CLICK', elements.plain(element).closest(CONTROLS) ?? element);
  });
  on('dblclick', (element) => send('DOUBLE_CLICK', elements.plain(element).closest(CONTROLS) ?? element));
  on('pointerdown', (pressed, { clientX, clientY, button }) => {
    // A context menu opens when the button goes down, so these count from then.
    if (button === 1 || button === 2) {
      finishTyping();
      send(button === 1 ? 'MIDDLE_CLICK' : 'RIGHT_CLICK', elements.plain(pressed).closest(CONTROLS) ?? pressed);
    }
    const element = elements.plain(pressed).closest('[draggable=true]') ?? pressed;
    const mayDrag = button === 0 && !pressed.isContentEditable && !elements.plain(pressed).matches('input, textarea, select, html, body');
    held = mayDrag ? { element, target: targetOf(element), x: clientX, y: clientY } : undefined;
  });
  on('pointermove', (_, { clientX, clientY, buttons }) => {
    if (held && buttons === 1 && Math.hypot(clientX - held.x, clientY - held.y) >= DRAG_PIXELS) beginDrag();
  });
  on('dragstart', beginDrag);
  for (const end of ['pointerup', 'drop', 'dragend']) on(end, (_, event) => drop(event));
  on('keydown', (element, event) => {
    const key = keyOf(element, event);
    if (!key) return;
    finishTyping();
    send('KEYPRESS', element, key);
  });
  on('submit', (form) => {
    finishTyping();
    send('SUBMIT', form);
  });
  on('wheel', () => {
    clearTimeout(scrollTimer);
    const sendScroll = () => send('SCROLL', document.documentElement, String(Math.round(scrollY)));
    scrollTimer = window.setTimeout(sendScroll, SCROLL_PAUSE_MS);
  });
  window.addEventListener('pagehide', finishTyping);
  // The protocol shows nothing of a download link until its server has answered.
  const { navigation } = /** @type {any} */ (window);
  navigation?.addEventListener('navigate', (/** @type {any} */ event) => {
    if (event.downloadRequest === null) return;
    const entry = navigation.currentEntry;
    report(JSON.stringify({ type: 'download' }));
    // The page's own listeners come after this one, and may cancel it or take it for a route.
    setTimeout(() => {
      if (event.defaultPrevented || navigation.currentEntry !== entry) report(JSON.stringify({ type: 'no_download' }));
    });
  });
  Object.assign(globalThis, {
    /** @param {boolean} runs */
    gasolineScriptRuns(runs) {
      if (!runs) finishTyping();
      scriptRuns = runs;
    },
  });
});
