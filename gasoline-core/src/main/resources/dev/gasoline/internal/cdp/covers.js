/**
 * Hides the secrets of one document for a screenshot. It lists the texts, and Java says which parts
 * of them are secret. Covers are highlights and animations, so no node and no layout changes.
 */
((/** @type {GasolineElements} */ elements) => {
  const $ = elements.plain;
  const MAX_BATCH = 1_000_000;
  const MAX_LABEL = 80;
  const FRAMES = 2;
  const COLOR = 'rgb(34, 34, 34)';
  /** All that is opaque gets the one colour, text and background alike. */
  const FILLED = { filter: 'contrast(0) brightness(0.27)', backgroundColor: COLOR, backgroundClip: 'border-box' };
  const NOT_SHOWN = new Set(['head', 'script', 'style', 'template', 'noscript']);
  const FIELDS = new Set(['input', 'textarea', 'select', 'img']);
  const FRAME_TAGS = new Set(['iframe', 'frame']);
  const NAME = `gasoline-${Math.random().toString(36).slice(2)}`;

  /** @typedef {string | [name: string, label: string, value: string]} Entry */
  /** @typedef {[start: number, end: number][]} Parts */
  /** @typedef {{runs: {text: string, nodes: Text[]}[], fields: Element[], frames: Element[]}} Contents */

  /**
   * The secret parts of each entry that Java has seen, by its key.
   * @type {Map<string, Parts>}
   */
  const judged = new Map();
  /** @type {Map<Element, Animation[]>} */
  const hidden = new Map();
  /** @type {Set<Document | ShadowRoot>} */
  const styled = new Set();
  /** @type {Set<Element>} */
  const blindFrames = new Set();
  /** @type {string[]} */
  let listed = [];
  /** @type {Contents | undefined} */
  let contents;
  /** @type {CSSStyleSheet | undefined} */
  let sheet;
  let [hidesNewText, hidesAllFrames, isCovering] = [false, false, false];
  let [round, framesDrawn] = [0, FRAMES];

  // This runs before the page is drawn again, so a secret that is rendered anew stays covered.
  const observer = new MutationObserver(() => {
    contents = undefined;
    if (isCovering || hidesNewText) apply();
  });

  /**
   * Joins text as a reader sees it: a run ends at the edge of a block, unless it is a label.
   * @returns {Contents}
   */
  const read = () => {
    /** @type {Contents} */
    const found = { runs: [], fields: [], frames: [] };
    /** @type {Text[]} */
    let nodes = [];
    let text = '';
    /** @param {string} raw @param {Text[]} of */
    const addRun = (raw, of) => /\S/.test(raw) && found.runs.push({ text: raw.replace(/\s+/g, ' '), nodes: of });
    const endRun = () => {
      if (nodes.length > 0) addRun(text, nodes);
      // Its neighbours may hide the shape of a token.
      if (nodes.length > 1) nodes.forEach((node) => addRun(node.data, [node]));
      [nodes, text] = [[], ''];
    };
    const endBlock = () => (text.length < MAX_LABEL && text.trimEnd().endsWith(':')) || endRun();
    /** @param {Node} root */
    const watch = (root) => observer.observe(root, { subtree: true, childList: true, characterData: true });

    /** @param {Node} node */
    const visit = (node) => {
      const it = $(node);
      if (it.nodeType === Node.TEXT_NODE) {
        nodes.push(it);
        text += it.data;
      } else if (FIELDS.has(it.localName) || FRAME_TAGS.has(it.localName)) {
        endRun();
        (FIELDS.has(it.localName) ? found.fields : found.frames).push(it);
      } else if (it.nodeType === Node.ELEMENT_NODE && !NOT_SHOWN.has(it.localName)) {
        const { display } = getComputedStyle(/** @type {Element} */ (node));
        const isBlock = !/^(inline|contents)/.test(display) || it.localName === 'br' || it.localName === 'button';
        if (isBlock) endBlock();
        if (it.shadowRoot) watch(it.shadowRoot);
        const assigned = it.localName === 'slot' ? (it.assignedNodes?.() ?? []) : [];
        if (assigned.length > 0) assigned.forEach(visit);
        else for (let child = (it.shadowRoot ?? it).firstChild; child; child = $(child).nextSibling) visit(child);
        if (isBlock) endBlock();
      }
    };
    watch(document);
    if (document.documentElement) visit(document.documentElement);
    endRun();
    return found;
  };

  /**
   * What a field or a broken image shows. The value of a password stays in the page.
   * @param {any} field
   * @returns {Entry}
   */
  const entryOf = (field) => {
    if (field.localName === 'img') return field.naturalWidth === 0 ? field.alt : '';
    if (field.localName === 'select') {
      return [...(field.multiple || field.size > 1 ? field.options : field.selectedOptions)].map((option) => option.label).join(' ');
    }
    if (/^(hidden|checkbox|radio|range|color)$/.test(field.type)) return '';
    if (/^(button|submit|reset)$/.test(field.type)) return field.value;
    if (field.value === '') return field.placeholder;
    return elements.isSecret(field) ? '' : [field.name || field.id, elements.nameOf(field), field.value];
  };

  /** @param {Entry} entry */
  const keyOf = (entry) => (typeof entry === 'string' ? entry : `\n${JSON.stringify(entry)}`);

  /**
   * @param {Entry} entry
   * @returns {Parts}
   */
  const partsOf = (entry) => judged.get(keyOf(entry)) ?? (hidesNewText && entry !== '' ? [[0, Infinity]] : []);

  /**
   * The pieces of text nodes behind a part of their run, whose white space is collapsed.
   * @param {Text[]} nodes
   * @param {Parts} parts
   */
  const rangesOf = (nodes, parts) => {
    const raw = nodes.map((node) => node.data).join('');
    const offsets = Array.from(raw.matchAll(/\s+|\S/g), (match) => match.index);
    return parts.flatMap((part) => {
      let [start, end] = part.map((index) => offsets[index] ?? raw.length);
      return nodes.flatMap((node) => {
        const [startOffset, endOffset] = [Math.max(start, 0), Math.min(end, node.length)];
        [start, end] = [start - node.length, end - node.length];
        return startOffset < endOffset ? new StaticRange({ startContainer: node, startOffset, endContainer: node, endOffset }) : [];
      });
    });
  };

  /** @param {any} node */
  const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.parentNode.host;

  /**
   * A selection is drawn above a highlight, and a shadow or stroke may show around one.
   * @param {Node} node
   */
  const takesHighlight = (node) => {
    const parent = parentOf(node);
    const style = getComputedStyle(parent);
    const selection = /** @type {any} */ (node.getRootNode()).getSelection?.() ?? getSelection();
    const isSelected = selection?.type === 'Range' && selection.containsNode(node, true);
    const isPlain = style.textShadow === 'none' && !parseFloat(style.webkitTextStrokeWidth) && style.webkitTextFillColor === style.color;
    return 'highlights' in CSS && parent instanceof HTMLElement && isPlain && !isSelected;
  };

  /** @param {StaticRange[]} ranges */
  const highlight = (ranges) => {
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(`::highlight(${NAME}) { color: ${COLOR}; background-color: ${COLOR} }`);
    }
    const marked = Object.assign(new Highlight(), { priority: 2 ** 31 - 1 });
    for (const range of ranges) {
      marked.add(range);
      // Text takes its style from its slot or host, which may lie in another root.
      const root = $(parentOf(range.startContainer)).getRootNode();
      if (!styled.has(root)) root.adoptedStyleSheets.push(sheet);
      styled.add(root);
    }
    CSS.highlights.set(NAME, marked);
  };

  /**
   * @param {Element} element
   * @param {Keyframe} style
   */
  const restyle = (element, style) =>
    hidden.set(element, [...(hidden.get(element) ?? []), $(element).animate([style, style], { fill: 'both' })]);

  /** @param {Element} element */
  const erase = (element) => {
    let box = element;
    while (getComputedStyle(box).display === 'contents') box = parentOf($(box));
    restyle(box, { opacity: 0, filter: 'opacity(0)' });
  };

  /** Covers all that is known to be secret, and says whether that took in another element. */
  const apply = () => {
    const { runs, fields, frames } = (contents ??= read());
    const ranges = runs.flatMap(({ text, nodes }) => (partsOf(text).length > 0 ? rangesOf(nodes, partsOf(text)) : []));
    const highlighted = new Set(ranges.filter((range) => takesHighlight(range.startContainer)));
    const erased = new Set(ranges.filter((range) => !highlighted.has(range)).map((range) => parentOf(range.startContainer)));
    const filled = [
      ...fields.filter((field) => (elements.isSecret(field) && $(field).value !== '') || partsOf(entryOf(field)).length > 0),
      ...(hidesAllFrames ? frames : blindFrames),
    ].filter((element) => !hidden.has(element));
    const count = hidden.size;

    filled.forEach((element) => restyle(element, FILLED));
    // An important rule of the page outranks an animation.
    const overruled = filled.filter((element) => {
      const { filter, backgroundColor } = getComputedStyle(element);
      return backgroundColor !== COLOR || !filter.startsWith('contrast(0)');
    });
    [...overruled, ...[...erased].filter((element) => !hidden.has(element))].forEach(erase);
    if (highlighted.size > 0) highlight([...highlighted]);
    isCovering ||= hidden.size > 0;
    return hidden.size > count;
  };

  const startCountingFrames = () => {
    const mine = ++round;
    const count = () => mine === round && ++framesDrawn < FRAMES && requestAnimationFrame(count);
    framesDrawn = 0;
    requestAnimationFrame(count);
  };

  const isDrawn = () => window === top || framesDrawn >= FRAMES;

  /** The entries that Java has not seen. They count as harmless unless it says otherwise. */
  const listNew = () => {
    const { runs, fields } = (contents ??= read());
    /** @type {Entry[]} */
    const texts = [];
    let size = 0;
    listed = [];
    for (const entry of [...runs.map((run) => run.text), ...fields.map(entryOf)]) {
      const key = keyOf(entry);
      if (key === '' || judged.has(key)) continue;
      if (size > 0 && size + key.length > MAX_BATCH) return { texts, hasMore: true };
      size += key.length;
      // While new text is hidden, it stays so until Java has answered.
      judged.set(key, hidesNewText ? [[0, Infinity]] : []);
      listed.push(key);
      texts.push(entry);
    }
    return { texts, hasMore: false };
  };

  return {
    /**
     * With `list`, lists new entries. With `secrets`, covers those parts of the last list, each given
     * as index, start and end. Every reply says whether the covers have been drawn.
     * @param {{list?: boolean, secrets?: [number, number, number][], hideNewText: boolean}} order
     */
    cover({ list, secrets, hideNewText }) {
      hidesNewText = hideNewText;
      if (secrets) {
        listed.forEach((key) => judged.set(key, []));
        secrets.forEach(([index, start, end]) => judged.get(listed[index])?.push([start, end]));
        isCovering ||= secrets.length > 0;
        apply();
        startCountingFrames();
      } else if (list) {
        const reply = listNew();
        const hasCovered = !hidesNewText && apply();
        if (hasCovered) startCountingFrames();
        return { ...reply, hasCovered, isDrawn: isDrawn() };
      }
      return { isDrawn: isDrawn() };
    },

    /** @param {Element | null} [frame] one that could not cover its own secrets; by default all */
    coverFrames(frame) {
      if (frame) blindFrames.add(frame);
      else hidesAllFrames = true;
      if (apply()) startCountingFrames();
    },

    uncover() {
      observer.disconnect();
      hidden.forEach((animations) => animations.forEach((animation) => animation.cancel()));
      styled.forEach((root) => (root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet)));
      CSS.highlights?.delete(NAME);
      [judged, hidden, styled, blindFrames].forEach((collection) => collection.clear());
      [listed, contents, hidesNewText, hidesAllFrames, isCovering] = [[], undefined, false, false, false];
    },
  };
});
