/** Finds any element by the word that a written step has for it, and by a text near it. */
((/** @type {GasolineElements} */ elements, /** @type {{word: string, near: string}} */ { word, near }) => {
  const MAX_ELEMENTS = 20000;
  const NAMED = 'a, button, input, select, textarea, summary, img, [role], [aria-label], [title], [contenteditable]';
  const CONTROLS = 'a, button, select, label, summary, [role=button]';
  const ROWS = 'li, tr, article, [role=row], [role=listitem]';
  const $ = elements.plain;
  /** @param {string | null} text */
  const plain = (text) => (text ?? '').replace(/\s+/g, ' ').trim().toLowerCase().replace(/[ :*]+$/, '');
  const wanted = plain(word);

  /** @param {Element} element */
  const fitOf = (element) => {
    const it = $(element);
    if (word.startsWith('css=')) return it.matches(word.slice('css='.length)) ? 1 : 0;
    const names = ['id', 'name', 'placeholder', 'data-testid', 'data-test-id', 'data-test', 'data-cy', 'data-qa'].map((name) => it.getAttribute(name));
    if (it.matches(NAMED) && plain(elements.nameOf(element)) === wanted) return 3;
    if ([...names, `#${names[0]}`].some((name) => plain(name) === wanted)) return 2;
    // Of the elements that hold just this text, the innermost.
    return it.textContent.length < 1000 && plain(it.textContent) === wanted && ![...it.children].some((child) => plain(child.textContent) === wanted) ? 1 : 0;
  };

  /** @param {Element} part */
  const holdsNear = (part) => plain($(part).textContent).includes(plain(near));

  /**
   * Whether a part of the page is a row with words of its own, and the text is in a row like it.
   * @param {Element} part
   * @param {boolean} isAlone whether the page has no other element by that word, which would show where a row ends
   */
  const isAnotherRow = (part, isAlone) => {
    const it = $(part);
    const own = [...it.querySelectorAll(CONTROLS)].reduce((text, control) => text.replace($(control).textContent, ''), it.matches(CONTROLS) ? '' : it.textContent);
    /** @param {Element} other */
    const isAlike = (other) => $(other).localName === it.localName && (it.matches(ROWS) || (isAlone && !it.matches('td, th') && $(other).className === it.className));
    return plain(own) !== '' && [...$(it.parentElement ?? part).children].some((other) => isAlike(other) && holdsNear(other));
  };

  /**
   * How many levels up the text near it is.
   * @param {Element} element
   * @param {boolean} isAlone
   */
  const distanceOf = (element, isAlone) => {
    let levels = 0;
    for (let around = element, inner = element; around; inner = around, around = $(around).parentElement, levels++) {
      if (holdsNear(around)) return inner !== element && isAnotherRow(inner, isAlone) ? Infinity : levels;
    }
    return Infinity;
  };

  const [best, second] = elements.walk(document).slice(0, MAX_ELEMENTS)
    .map((element) => ({ element, fit: fitOf(element) }))
    // A file field is often hidden behind a button.
    .filter(({ element, fit }) => fit > 0 && (elements.isRendered(element) || $(element).matches('[type=file]')))
    .map((found, _, all) => ({ ...found, distance: near ? distanceOf(found.element, all.length === 1) : 0 }))
    .filter(({ distance }) => distance < Infinity)
    .sort((one, other) => one.distance - other.distance || other.fit - one.fit);
  // A text that is as near to two of them belongs to neither, and another row's control must not be used.
  const isInDoubt = near && second?.distance === best?.distance && second?.fit === best?.fit;
  return best && !isInDoubt ? elements.selectors(best.element) : null;
});
