/**
 * Lists what a page shows, item by item, finds its lists, and digests what it holds out of sight.
 * @returns {PageItems}
 */
((/** @type {GasolineElements} */ elements, /** @type {PageVisibility} */ visibility) => {
  const { parentOf, digest } = visibility;
  const $ = elements.plain;
  const MAX_ITEMS = 3000;
  const MAX_LATER_ROWS = 20;
  const MAX_TEXT = 100;
  const MAX_STEPS = 4;
  const TYPED = /gasoline\d{8}/gi;
  const EMPHASIS = /^(b|i|u|s|em|strong|small|mark|abbr|sub|sup|font)$/;
  const FRAMING = 'nav, body > header, body > footer, body > * > header, body > * > footer, aside, [role=navigation], [role=banner], [role=contentinfo]';
  const CONTROLS = 'button, summary, label[for], label:has(input, select, textarea), legend, [role=button], [role=tab], [role^=menuitem], [role=toolbar] *';
  const ALERTS = ':is([class*=error i], [class*=danger i], [class*=fail i], [class*=negative i], [class*=invalid i])';

  /** @type {Map<Element, string[]>} */
  const places = new Map();
  /**
   * The nearest id, then the last few tags: what neither wording nor styling changes.
   * @param {Element | undefined} element
   * @returns {string[]}
   */
  const placeOf = (element) => {
    if (!element) return [''];
    let place = places.get(element);
    if (!place) {
      const id = elements.idOf(element).replace(/\d+/g, '');
      const [anchor, ...tags] = placeOf(parentOf(element));
      const tag = $(element).localName;
      place = id ? [`#${id}`] : [anchor, ...(EMPHASIS.test(tag) ? tags : [...tags, tag]).slice(-MAX_STEPS)];
      places.set(element, place);
    }
    return place;
  };

  /**
   * A cut falls between words, so that the start of a secret is not left behind.
   * @param {string} text
   */
  const clip = (text) => (text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT).replace(/\s*\S*$/, '')}…` : text);

  /**
   * @param {Element} node
   * @returns {{kind: string, text: string, name?: string, target?: string} | undefined}
   */
  const itemOf = (node) => {
    const element = $(node);
    const tag = element.localName;
    const name = () => elements.nameOf(node) || (element.getAttribute('name') ?? '').slice(0, MAX_TEXT);
    if (tag === 'select') return { kind: 'STATE', text: clip(element.selectedOptions[0]?.label ?? ''), name: name(), target: digest(element.value) };
    if (tag === 'input' && /^(checkbox|radio)$/.test(element.type)) return { kind: 'STATE', text: element.checked ? 'checked' : 'unchecked', name: name(), target: String(element.checked) };
    if (tag === 'input' && /^(submit|button|reset)$/.test(element.type)) return { kind: 'TEXT', text: clip(element.value) };
    if (tag === 'input' || tag === 'textarea') {
      const typed = element.value.match(TYPED);
      if (elements.isSecret(element) && element.value) return { kind: 'FIELD', text: '[redacted]', name: name() };
      return { kind: 'FIELD', text: typed?.join(' ') ?? clip(element.value), name: name(), target: typed ? '' : digest(element.value) };
    }
    if (/^(img|svg|canvas|video)$/.test(tag) || (/^i?frame$/.test(tag) && !element.contentDocument)) {
      const source = tag === 'img' ? String(element.getAttribute('src')) : tag;
      const shape = tag === 'svg' ? element.querySelector('path, use') : null;
      const file = /^(data|blob):/.test(source) ? tag : source.replace(/[?#].*/s, '').replace(/.*\//s, '').slice(0, MAX_TEXT);
      return { kind: 'PICTURE', text: digest(source), name: file, target: shape ? digest(shape.getAttribute('d') ?? String(shape.href?.baseVal).replace(/.*#/s, '')) : '' };
    }
    const text = /^(script|style|noscript|option)$/.test(tag) ? '' : visibility.textOf(node);
    const ticked = element.matches('[role=checkbox], [role=switch], [role=radio]') && element.getAttribute('aria-checked');
    if (ticked && !text) return { kind: 'STATE', text: ticked === 'true' ? 'checked' : 'unchecked', name: name(), target: String(ticked === 'true') };
    if (text) return { kind: element.closest('pre, code, kbd, samp') ? 'CODE' : 'TEXT', text: clip(text), target: String(element.closest('a[href]')?.href ?? '').slice(0, 2000) };
    return tag === 'button' && !element.firstElementChild ? { kind: 'PICTURE', text: '' } : undefined;
  };

  /** @param {any} cell */
  const columnOf = (cell) => cell.cellIndex ?? [...(cell.parentNode?.children ?? [])].filter((other) => other.role === cell.role).indexOf(cell);

  const items = [];
  /** @type {Element[]} */
  const sources = [];
  /** @type {Map<string, {count: number, digest: string}>} by place, what came after the first `MAX_ITEMS` */
  const later = new Map();
  const styles = new Set();
  let markup = '';
  for (const { page, elements: all, owners } of visibility.pages) {
    if (!owners.every(visibility.isVisible)) continue;
    markup += digest(page.documentElement?.outerHTML ?? '');
    const frame = owners.map((owner) => placeOf(owner).join('>')).join(' ');
    for (const element of all) {
      const it = $(element);
      if (it.shadowRoot) markup += digest(it.shadowRoot.innerHTML);
      const item = itemOf(element);
      if (!item || visibility.showsOnHover(element)) continue;
      // A styled checkbox is often transparent, or stands behind its label.
      const faces = item.kind === 'STATE' ? [element, ...(it.labels ?? [])] : it.checkVisibility({ opacityProperty: true }) ? [element] : [];
      if (!faces.some(visibility.isVisible)) continue;
      styles.add(digest(`${it.localName}.${it.classList[0]}`));
      const place = frame + placeOf(element).join('>');
      if (items.length >= MAX_ITEMS) {
        const rest = later.get(place) ?? { count: 0, digest: '' };
        later.set(place, rest);
        if (++rest.count > MAX_LATER_ROWS) {
          rest.digest = digest(rest.digest + item.text);
          continue;
        }
      }
      const control = it.matches('input') ? item.kind === 'TEXT' : Boolean(it.closest(CONTROLS));
      const alert = !control && it.matches(`${ALERTS}, ${ALERTS} > *, ${ALERTS} > * > *`);
      const cell = it.closest('td, th, [role=cell], [role=gridcell], [role=columnheader]');
      items.push({ name: '', target: '', ...item, place, column: cell ? columnOf(cell) : -1, framing: Boolean(it.closest(FRAMING)), control, alert });
      sources.push(element);
    }
  }
  // The rest of a long list is one item, so that a change in it shows and what follows it is read.
  for (const [place, rest] of later) {
    if (!rest.digest) continue;
    items.push({ kind: 'PICTURE', text: rest.digest, name: '', target: '', place, column: -1, framing: false, control: false, alert: false });
    visibility.limits.add(`past its first ${MAX_ITEMS} texts, a long list was compared only as a whole`);
  }

  /** @type {PageItems['spans']} */
  const spans = new Map();
  sources.forEach((source, index) => {
    for (let around = /** @type {Element | undefined} */ (source); around; around = parentOf(around)) {
      const span = spans.get(around);
      if (span) span.to = index + 1;
      else spans.set(around, { from: index, to: index + 1 });
    }
  });

  let stored = '';
  try {
    stored = JSON.stringify([document.cookie, { ...localStorage }, { ...sessionStorage }]);
  } catch {
    // The page may not use storage.
  }
  return {
    sources,
    spans,
    placeOf: (/** @type {Element | undefined} */ element) => placeOf(element).join('>'),
    content: {
      items,
      whole: visibility.whole,
      styles: [...styles],
      markup: digest(markup),
      storage: digest(stored),
      inputs_stored: stored.match(TYPED)?.length ?? 0,
    },
  };
});
