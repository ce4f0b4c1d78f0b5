/** Lists what a page shows, piece by piece, and digests what it holds out of sight. */
((/** @type {GasolineElements} */ elements, /** @type {PreviewSight} */ sight) => {
  const $ = elements.plain;
  const MAX_PIECES = 3000;
  const MAX_LATER_ROWS = 20;
  const MAX_TEXT = 100;
  const MAX_STEPS = 4;
  const TYPED = /gasoline\d{8}/gi;
  const EMPHASIS = /^(b|i|u|s|em|strong|small|mark|abbr|sub|sup|font)$/;
  const FRAMING = 'nav, body > header, body > footer, body > * > header, body > * > footer, aside, [role=navigation], [role=banner], [role=contentinfo]';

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
      const [anchor, ...tags] = placeOf(sight.parentOf(element));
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
   * @returns {[kind: string, text: string] | undefined}
   */
  const pieceOf = (node) => {
    const element = $(node);
    const tag = element.localName;
    if (tag === 'select') return ['STATE', sight.digest(element.value)];
    if (tag === 'input' && /^(checkbox|radio)$/.test(element.type)) return ['STATE', element.checked ? 'checked' : 'unchecked'];
    if (tag === 'input' && /^(submit|button|reset)$/.test(element.type)) return ['TEXT', clip(element.value)];
    if (tag === 'input' || tag === 'textarea') {
      const value = element.value.replace(TYPED, 'gasoline');
      return ['FIELD', value === element.value ? `${element.type} ${elements.isSecret(element) ? value !== '' : sight.digest(value)}` : 'typed'];
    }
    if (/^(img|svg|canvas|video)$/.test(tag) || (/^i?frame$/.test(tag) && !element.contentDocument)) {
      return ['PICTURE', sight.digest(tag === 'img' ? String(element.getAttribute('src')) : tag)];
    }
    const text = /^(script|style|noscript|option)$/.test(tag) ? '' : sight.textOf(node);
    if (text) return [element.closest('pre, code, kbd, samp') ? 'CODE' : 'TEXT', clip(text.replace(TYPED, 'gasoline00000000'))];
    return tag === 'button' && !element.firstElementChild ? ['PICTURE', ''] : undefined;
  };

  const pieces = [];
  /** @type {Map<string, {count: number, digest: string}>} by place, what came after the first `MAX_PIECES` */
  const later = new Map();
  const shown = new Set();
  const styles = new Set();
  let markup = '';
  for (const { page, elements: all, owners } of sight.pages) {
    if (!owners.every(sight.isVisible)) continue;
    markup += sight.digest(page.documentElement?.outerHTML ?? '');
    const frame = owners.map((owner) => placeOf(owner).join('>')).join(' ');
    for (const element of all) {
      const it = $(element);
      if (it.shadowRoot) markup += sight.digest(it.shadowRoot.innerHTML);
      const piece = pieceOf(element);
      if (!piece || sight.showsOnHover(element)) continue;
      // A styled checkbox is often transparent, or stands behind its label.
      const faces = piece[0] === 'STATE' ? [element, ...it.labels] : it.checkVisibility({ opacityProperty: true }) ? [element] : [];
      if (!faces.some(sight.isVisible)) continue;
      if (piece[1].includes('gasoline0')) sight.textOf(element).toLowerCase().match(TYPED)?.forEach((value) => shown.add(value));
      styles.add(sight.digest(`${it.localName}.${it.classList[0]}`));
      const place = frame + placeOf(element).join('>');
      if (pieces.length >= MAX_PIECES) {
        const rest = later.get(place) ?? { count: 0, digest: '' };
        later.set(place, rest);
        if (++rest.count > MAX_LATER_ROWS) {
          rest.digest = sight.digest(rest.digest + piece[1]);
          continue;
        }
      }
      pieces.push({ kind: piece[0], text: piece[1], place, framing: Boolean(it.closest(FRAMING)) });
    }
  }
  // The rest of a long list is one piece, so that a change in it shows and what follows it is read.
  for (const [place, { digest }] of later) {
    if (!digest) continue;
    pieces.push({ kind: 'PICTURE', text: digest, place, framing: false });
    sight.limits.add(`past its first ${MAX_PIECES} texts, a long list was compared only as a whole`);
  }

  let stored = '';
  try {
    stored = JSON.stringify([document.cookie, { ...localStorage }, { ...sessionStorage }]);
  } catch {
    // The page may not use storage.
  }
  return {
    pieces,
    whole: sight.whole,
    styles: [...styles],
    markup: sight.digest(markup),
    storage: sight.digest(stored),
    inputs_stored: stored.match(TYPED)?.length ?? 0,
    inputs_shown: [...shown],
  };
});
