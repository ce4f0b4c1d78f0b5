/** Finds a page's lists: the rows of a table or list, and any other siblings that are built alike. */
((/** @type {GasolineElements} */ elements, /** @type {PageVisibility} */ { parentOf, styleOf }, /** @type {PageItems} */ { sources, spans, placeOf }) => {
  const $ = elements.plain;

  /**
   * Siblings with one signature are rows of one list.
   * @param {Element} row
   * @param {Element} first the first thing that it shows
   */
  const signatureOf = (row, first) => {
    if ($(row).matches('thead *, tfoot *, td, th, [role$=cell], [role$=header], pre *, code *, svg *')) return '';
    if ($(row).matches('tr, [role=row]')) return $(row).querySelector('td, [role$=cell]') ? 'TABLE' : '';
    if ($(row).matches('li, [role=listitem], [role=option], [role=treeitem]')) return 'LIST';
    let path = `${$(first).classList[0]}`;
    for (let at = /** @type {Element | undefined} */ (first); at && at !== row; at = parentOf(at)) path += `<${$(at).localName}`;
    return `REPEATED ${path}<${$(row).localName}`;
  };

  /**
   * A list that scrolls may draw only the rows that fit, which depends on these sizes.
   * @param {Element} row
   */
  const fitOf = (row) => {
    for (let around = parentOf(row), up = 0; around && up < 4; around = parentOf(around), up++) {
      const { scrollHeight, clientHeight } = $(around);
      if (scrollHeight > clientHeight + 1 && styleOf(around).overflowY !== 'visible') return `${clientHeight}/${$(row).offsetHeight}`;
    }
    return '';
  };

  /** @param {Element} row */
  const isKeyed = (row) => $(row).matches('[draggable=true]') || [...$(row).attributes].some(({ name }) => /^data-(?!test)(\w*-)?(\w?id|key)$/.test(name));

  /** @type {Map<Element | undefined, Element[]>} */
  const children = new Map();
  for (const element of spans.keys()) {
    const siblings = children.get(parentOf(element));
    if (siblings) siblings.push(element);
    else children.set(parentOf(element), [element]);
  }

  /** @param {Element} element */
  const spanOf = (element) => /** @type {ItemSpan} */ (spans.get(element));
  const lists = [];
  for (const [parent, siblings] of children) {
    /** @type {Map<string, Element[]>} */
    const alike = new Map();
    for (const row of parent ? siblings : []) {
      const signature = signatureOf(row, sources[spanOf(row).from]);
      if (signature && !alike.get(signature)?.push(row)) alike.set(signature, [row]);
    }
    for (const [signature, rows] of alike) {
      const [marked] = signature.split(' ');
      const kind = marked !== 'TABLE' && rows.length > 1 && rows.every(isKeyed) ? 'KEYED' : marked;
      if (kind !== 'REPEATED' || rows.length > 1) lists.push({ kind, place: `${placeOf(parent)} ${$(rows[0]).localName}`, rows: rows.map(spanOf), fit: fitOf(rows[0]) });
    }
  }
  // A list comes before those inside its rows.
  return lists.sort((one, other) => one.rows[0].from - other.rows[0].from || other.rows[0].to - one.rows[0].to);
});
