/**
 * What GasolineSteps runs in a page. A check gives the fault, or an empty text if there is none.
 * A check of texts takes every element of a frame, and gives null if the frame lacks the text.
 */
((/** @type {Semantics} */ { plain: $, sight, ownTextOf, parentOf, pageScroller }) => {
  /** @typedef {{left: number, right: number, top: number, bottom: number}} Area */
  /** @typedef {(all: Element[], given: string[]) => string | null} TextCheck */
  const BUTTONS = 'input:is([type=submit], [type=button], [type=reset])';
  const TOGGLES = 'input:is([type=checkbox], [type=radio])';
  const FRAMING = 'nav, aside, :is(body, body > *) > :is(header, footer), [role=navigation], [role=banner], [role=contentinfo]';
  const isSeen = sight();

  /** @type {(it: Element) => boolean} A styled checkbox is often transparent, or stands behind its label. */
  const shows = (it) => ($(it).matches(`${TOGGLES}, select`) ? [it, ...$(it).labels].some(isSeen) : $(it).checkVisibility({ opacityProperty: true }) && isSeen(it));

  /** @type {(it: Element) => Text[]} */
  const own = (it) => [...$(it).childNodes].filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());

  /** @type {(pattern: string, text: string | null) => boolean} */
  const matches = (pattern, text) => new RegExp(pattern).test((text ?? '').replace(/\s+/g, ' ').trim());

  /** @type {(it: Element, pattern: string) => boolean} */
  const says = (it, pattern) => {
    if ($(it).matches(BUTTONS)) return matches(pattern, $(it).value);
    return own(it).length > 0 && [ownTextOf(it), own(it).map((node) => node.data).join('')].some((text) => matches(pattern, text));
  };

  /** @type {(all: Element[], pattern: string) => Element[]} */
  const saying = (all, pattern) => all.filter((it) => says(it, pattern) && shows(it));

  /** @type {(it: Element) => DOMRect[]} */
  const lines = (it) =>
    own(it).flatMap((node) => {
      const range = document.createRange();
      range.selectNodeContents(node);
      return [...range.getClientRects()].filter((line) => line.width > 0);
    });

  /** @type {(one: Area, other: Area) => Area} */
  const common = (one, other) => ({
    left: Math.max(one.left, other.left), right: Math.min(one.right, other.right),
    top: Math.max(one.top, other.top), bottom: Math.min(one.bottom, other.bottom),
  });

  /** @type {(it: Element) => Area} The area in which its text can be seen. What can be scrolled to counts as seen. */
  const opening = (it) => {
    let area = { left: -Infinity, right: Infinity, top: -Infinity, bottom: Infinity };
    let [scrollsX, scrollsY, escapes] = [false, false, false];
    for (let at = /** @type {Element | undefined} */ (it); at && at !== document.body; at = parentOf(at)) {
      const style = getComputedStyle(at);
      if (escapes && style.position === 'static') continue;
      const box = $(at).getBoundingClientRect();
      scrollsX ||= /auto|scroll/.test(style.overflowX);
      scrollsY ||= /auto|scroll/.test(style.overflowY);
      const hides = (/** @type {string} */ overflow) => /hidden|clip/.test(overflow) && !/^(inline|contents)$/.test(style.display);
      if (!scrollsX && hides(style.overflowX)) area = common(area, { ...area, left: box.left, right: box.right });
      if (!scrollsY && hides(style.overflowY)) area = common(area, { ...area, top: box.top, bottom: box.bottom });
      if (style.position === 'fixed') break;
      escapes = style.position === 'absolute';
    }
    return area;
  };

  /** @type {(element: Element) => string} */
  const pieceOf = (element) => {
    const it = $(element);
    if (it.matches(TOGGLES)) return `inputs: ${it.checked ? 'checked' : 'unchecked'}`;
    if (it.matches(BUTTONS)) return `words: ${it.value}`;
    if (it.matches('input, textarea, select')) return `inputs: ${it.value}`;
    if (it.matches('img, svg, canvas, video, button:empty')) return `pictures: ${it.getAttribute('src')}`;
    const text = ownTextOf(element);
    return text && `words: ${text}`;
  };

  /** @type {(value: unknown, path: string) => string[][]} */
  const leaves = (value, path) =>
    value === null || typeof value !== 'object'
      ? [[path, String(value)]]
      : Object.entries(value).flatMap(([key, inner]) => leaves(inner, path + (Array.isArray(value) ? `[${key}]` : `.${key}`)));

  /** @type {(body: string) => string[][]} The names and values of JSON, a multipart form or a query. */
  const fieldsOf = (body) => {
    try {
      return leaves(JSON.parse(body), '$');
    } catch {
      const parts = [...body.matchAll(/; name="(.*?)".*\r\n(?:.+\r\n)*\r\n([^]*?)\r\n--/g)];
      return parts.length > 0 ? parts.map((part) => part.slice(1)) : [...new URLSearchParams(body)];
    }
  };

  /** @type {(type: string) => any[]} */
  const entriesOf = (type) => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type, buffered: true });
    return observer.takeRecords();
  };

  return {
    /** @type {(all: Element[]) => string[]} */
    pieces: (all) =>
      all.flatMap((it) => {
        const piece = pieceOf(it);
        return piece && shows(it) ? `${$(it).closest(FRAMING) ? 'nav' : 'main'} ${piece}` : [];
      }),

    storage: () => (origin === 'null' ? '' : JSON.stringify([document.cookie, { ...localStorage }, { ...sessionStorage }])),

    /** @type {(text: string) => string} Fills the web storage from a saved state, and gives its cookies as JSON. */
    restoreState(text) {
      /** @type {{origins?: {origin: string, localStorage: {name: string, value: string}[]}[], url?: string, local_storage?: object, session_storage?: object, cookies?: any[]}} */
      const state = JSON.parse(text.trim());
      const local = state.origins?.find((one) => one.origin === origin)?.localStorage.map((item) => [item.name, item.value]);
      const ours = state.url?.startsWith(`${origin}/`) ? state : {};
      for (const [name, value] of local ?? Object.entries(ours.local_storage ?? {})) localStorage.setItem(name, value);
      for (const [name, value] of Object.entries(ours.session_storage ?? {})) sessionStorage.setItem(name, value);
      return JSON.stringify((state.cookies ?? []).map((one) => ({ ...one, httpOnly: one.httpOnly ?? one.http_only, sameSite: undefined })));
    },

    /** @type {(given: string[]) => string[]} */
    typesAt([text, path]) {
      /** @type {any[]} */
      let values;
      try {
        values = [JSON.parse(text)];
      } catch {
        return [];
      }
      for (const key of path.match(/\[]|\.[^.[]+/g) ?? []) {
        values = values.flatMap((value) => (value == null ? [] : key === '[]' || key === '.*' ? Object.values(value) : [value[key.slice(1)]]));
      }
      return values.map((value) => (value == null ? 'nothing' : Array.isArray(value) ? 'array' : typeof value));
    },

    /** @type {(name: string) => number | undefined} */
    vital(name) {
      const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
      return {
        TTFB: load.responseStart,
        LOAD: load.loadEventStart || performance.now(),
        FCP: entriesOf('paint').at(-1)?.startTime ?? performance.now(),
        LCP: entriesOf('largest-contentful-paint').at(-1)?.startTime ?? performance.now(),
        INP: Math.max(0, ...entriesOf('event').map((event) => event.duration)),
        CLS: entriesOf('layout-shift').reduce((sum, shift) => sum + (shift.hadRecentInput ? 0 : shift.value), 0),
      }[name];
    },

    /** @type {(given: string[]) => Promise<string[]>} */
    async violations([rule, tag]) {
      /** @type {{violations: {nodes: {element: Element, html: string}[]}[]}} */
      const audit = await /** @type {any} */ (globalThis).axe.run(document, { runOnly: [rule], iframes: false, preload: false, elementRef: true });
      return audit.violations.flatMap((one) => one.nodes).filter((node) => $(node.element).localName === tag).map((node) => node.html);
    },

    /** @type {(all: Element[], pattern: string) => number} */
    times: (all, pattern) => saying(all, pattern).length,

    /** @type {(select: HTMLSelectElement, label: string) => string} */
    lostOption: (select, label) => ([...select.options].some((option) => !option.disabled && matches(label, option.label)) ? '' : `no option matches ${label}`),

    /** @type {TextCheck} */
    outOfOrder(all, patterns) {
      let found = 0;
      for (const it of all) if (found < patterns.length && says(it, patterns[found]) && shows(it)) found++;
      return found === patterns.length ? '' : found === 0 ? null : `no text after ${patterns[found - 1]} matches ${patterns[found]}`;
    },

    /** @type {TextCheck} */
    wrongLink(all, [text, path]) {
      const isNamed = (/** @type {any} */ link) => [link.innerText, link.textContent, link.ariaLabel].some((name) => matches(text, name));
      const links = [...saying(all, text).map((it) => $(it).closest('a[href]')), ...all.filter((it) => $(it).matches('a[href]') && shows(it) && isNamed(it))];
      const targets = [...new Set(links.filter(Boolean).map((link) => (link.origin === location.origin ? link.href.slice(link.origin.length) : link.href)))];
      if (targets.some((target) => matches(path, target) || matches(path, target.split('#')[0]))) return '';
      return targets.length === 0 ? null : `the link leads to ${targets.join(', ')}, which does not match ${path}`;
    },

    /** @type {TextCheck} */
    cutOff(all, [text]) {
      /** @type {(line: DOMRect, area: Area) => boolean} A line's box is taller than its letters. */
      const sticksOut = (line, area) => Math.max(area.left - line.left, line.right - area.right) > 1 || Math.max(area.top - line.top, line.bottom - area.bottom) > line.height / 4;
      const found = saying(all, text);
      const cut = found.find((it) => lines(it).some((line) => sticksOut(line, opening(it))));
      return cut ? `"${$(cut).textContent.trim()}" is cut off` : found.length > 0 ? '' : null;
    },

    /** @type {TextCheck} */
    overlap(all, [text, other]) {
      const [ones, others] = [saying(all, text), saying(all, other)];
      if (ones.length === 0) return null;
      if (others.length === 0) return `no visible text matches ${other}`;
      /** @type {(one: Element, two: Element) => boolean} */
      const meet = (one, two) =>
        lines(one).some((first) =>
          lines(two).some((second) => {
            const both = [second, opening(one), opening(two)].reduce(common, first);
            return both.right - both.left > 2 && both.bottom - both.top > Math.min(first.height, second.height) / 4;
          }),
        );
      return ones.some((one) => others.some((two) => one !== two && meet(one, two))) ? `${text} overlaps ${other}` : '';
    },

    /** @type {TextCheck} */
    wrongStyle(all, [text, property, value]) {
      /** @type {(it: Element | undefined) => Element[]} A text has its own colour and font, but stands in the boxes around it. */
      const styled = (it) => (!it ? [] : /^(color|font)/.test(property) ? [it] : [it, ...styled(parentOf(it))]);
      const values = saying(all, text).flatMap(styled).map((it) => getComputedStyle(it).getPropertyValue(property));
      if (values.some((one) => matches(value, one))) return '';
      return values.length === 0 ? null : `${property} is ${values[0]}, which does not match ${value}`;
    },

    sidewaysScroll() {
      const { overflow } = pageScroller([...document.querySelectorAll('*')]);
      return overflow > 1 ? `the page is ${overflow} px too wide for a window of ${innerWidth} px` : '';
    },

    /** @type {(field: any, pattern: string) => string} */
    wrongValue(field, pattern) {
      const on = field.matches(TOGGLES) ? String(field.checked) : field.ariaChecked;
      const values = on ? [on === 'true' ? 'checked' : 'unchecked', on] : [...[...(field.selectedOptions ?? [])].map((option) => option.label), String(field.value ?? field.innerText)];
      if (values.some((value) => [value, value.replace(/\s+/g, ' ').trim()].some((one) => new RegExp(pattern, 's').test(one)))) return '';
      return `the field holds ${field.type === 'password' ? 'another value' : `"${values[0]}"`}, which does not match ${pattern}`;
    },

    /** @type {(given: [bodies: string[], field: string, pattern: string]) => string} */
    wrongSent([bodies, field, pattern]) {
      const isField = (/** @type {string} */ path) => [path, path.replace(/\[\d+]/g, '[]')].some((one) => one === field || one === `$${field}` || one.endsWith(`.${field}`));
      const values = bodies.flatMap(fieldsOf).filter(([path]) => isField(path)).map(([, value]) => value);
      if (values.some((value) => new RegExp(pattern, 's').test(value))) return '';
      return values.length === 0 ? `no request sent ${field}` : `the ${field} that was sent does not match ${pattern}`;
    },
  };
});
