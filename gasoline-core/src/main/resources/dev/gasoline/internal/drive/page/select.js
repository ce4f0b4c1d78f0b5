/** Finds what a selector matches in one document, and what comes near when nothing does. */
((/** @type {GasolineElements} */ elements, /** @type {DriveDom} */ dom, /** @type {DriveAria} */ aria) => {
  const { $, tidy } = dom;
  const MAX_CONTROLS = 1000;
  /** @typedef {{element: Element, exact: boolean}} Match */
  /** @typedef {(text: string) => 'exact' | 'part' | ''} Test */

  /**
   * Splits at a separator that stands outside quotes and brackets.
   * @param {string} text
   * @param {RegExp} separator a sticky pattern
   */
  const split = (text, separator) => {
    const parts = [];
    let [start, depth, quote] = [0, 0, ''];
    for (let at = 0; at < text.length; at++) {
      const char = text[at];
      separator.lastIndex = at;
      if (char === '\\') at++;
      else if (quote) quote = char === quote ? '' : quote;
      else if (/["']/.test(char) && /[=(\s]/.test(text[at - 1] ?? ' ')) quote = char;
      else if ('(['.includes(char)) depth++;
      else if (')]'.includes(char)) depth--;
      else if (depth <= 0 && separator.test(text)) {
        parts.push(text.slice(start, at));
        start = separator.lastIndex;
        at = start - 1;
      }
    }
    return [...parts, text.slice(start)].map((part) => part.trim());
  };

  /** @param {string} value */
  const unquote = (value) => /^(["'])(.*)\1$/s.exec(value)?.[2].replace(/\\(.)/gs, '$1');

  /**
   * @param {string} wanted
   * @returns {Test}
   */
  const containing = (wanted) => {
    const lower = tidy(wanted).toLowerCase();
    return (text) => (text.toLowerCase() === lower ? 'exact' : text.toLowerCase().includes(lower) ? 'part' : '');
  };

  /**
   * @param {string} value in quotes, it must be the whole text
   * @returns {Test}
   */
  const testFor = (value) => {
    const whole = unquote(value);
    if (!tidy(whole ?? value)) throw new SyntaxError('it has no text after "="');
    return whole === undefined ? containing(value) : (text) => (text === tidy(whole) ? 'exact' : '');
  };

  /**
   * @param {Element[]} candidates
   * @param {(element: Element) => (string | null)[]} textsOf
   * @param {Test} test
   * @returns {Match[]}
   */
  const having = (candidates, textsOf, test) =>
    candidates.flatMap((element) => {
      const results = textsOf(element).map((text) => (text ? test(tidy(text)) : ''));
      return results.some(Boolean) ? { element, exact: results.includes('exact') } : [];
    });

  /**
   * The innermost elements that hold a text.
   * @param {Node} scope
   * @param {Test} test
   */
  const byText = (scope, test) => {
    /** @type {Match[]} */
    const found = [];
    /**
     * @param {Node} node
     * @returns {string}
     */
    const visit = (node) => {
      if (!(node instanceof Element)) return node instanceof Text ? node.data : '';
      const it = $(node);
      if (it.matches('head, script, style, noscript, textarea, br')) return ' ';
      const before = found.length;
      const isButton = it.matches('input:is([type=button], [type=submit], [type=reset])');
      const text = isButton ? it.value : dom.children(node).map(visit).join('');
      if (found.length === before) found.push(...having([node], () => [text], test));
      return text;
    };
    visit(scope === document ? document.documentElement : scope);
    return found;
  };

  /**
   * @param {Node} scope
   * @param {string} query such as `button[name="Save"][disabled]`
   */
  const byRole = (scope, query) => {
    const filter = /\s*\[\s*([a-z]+)\s*(?:=\s*("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[^\]]*?)\s*[is]?\s*)?\]/gy;
    const [, role = '', rest = ''] = /^([a-z-]+)(.*)$/is.exec(query) ?? [];
    if (!role || rest.replace(filter, '')) throw new SyntaxError('write a role like role=button[name="Save"]');
    let found = dom.all(scope).filter((element) => aria.role(element) === role.toLowerCase()).map((element) => ({ element, exact: true }));
    for (const [whole, key, given] of rest.matchAll(filter)) {
      // Without quotes, a last "i" or "s" is a letter of the value and not a flag.
      const value = given === undefined ? 'true' : (unquote(given) ?? whole.replace(/^[^=]*=|\]$/g, '').trim());
      if (key === 'name') {
        found = having(found.map(({ element }) => element), (element) => [aria.name(element)], containing(value));
      } else if (/^(checked|selected|pressed|expanded|disabled|level)$/.test(key)) {
        const state = key === 'level' ? `level=${value}` : key;
        found = found.filter(({ element }) => aria.states(element).includes(state) === (value !== 'false'));
      } else {
        throw new SyntaxError(`a role takes name, checked, selected, pressed, expanded, disabled and level, not "${key}"`);
      }
    }
    return found;
  };

  /**
   * @param {Node} scope
   * @param {string} css
   * @returns {Element[]}
   */
  const byCss = (scope, css) => {
    const everything = dom.all(scope);
    const found = everything.filter((element) => $(element).matches(css));
    if (found.length > 0 || split(css, /,/y).length > 1 || !everything.some((element) => $(element).shadowRoot)) return found;
    // The browser's own descendant combinator stops at a shadow root.
    const [first, ...rest] = split(css, /(?<![>+~\s])\s+(?![>+~\s])/y);
    return rest.length === 0 ? [] : byCss(scope, first).flatMap((outer) => byCss(outer, rest.join(' ')));
  };

  /**
   * @param {string} part
   * @returns {(scope: Node) => Match[]}
   */
  const compile = (part) => {
    const [, engine = 'css', value = part] = /^([a-z-]+)\s*=\s*(.*)$/s.exec(part) ?? [];
    switch (engine) {
      case 'text':
        return (scope) => byText(scope, testFor(value));
      case 'role':
        return (scope) => byRole(scope, value);
      case 'label':
        return (scope) => having(dom.all(scope), aria.labels, testFor(value));
      case 'placeholder':
      case 'aria-label':
        return (scope) => having(dom.all(scope), (element) => [$(element).getAttribute(engine)], testFor(value));
      case 'css': {
        const [, css = value, text] = /^(.*):has-text\((".*"|'.*')\)$/s.exec(value) ?? [];
        try {
          document.createDocumentFragment().querySelector(text ? css || '*' : css);
        } catch {
          throw new SyntaxError(`"${css}" is not valid CSS`);
        }
        return text
          ? (scope) => having(byCss(scope, css || '*'), (element) => [$(element).textContent], containing(unquote(text) ?? ''))
          : (scope) => byCss(scope, css).map((element) => ({ element, exact: true }));
      }
      default:
        throw new SyntaxError(`there is no "${engine}="`);
    }
  };

  /**
   * @param {string} selector
   * @returns {{matches: Match[], frames: {id: number, selector: string}[]}} with what to look for in which frame
   */
  const resolve = (selector) => {
    const parts = split(selector, />>/y);
    const steps = parts.map((part) => (/^nth=\d+$/.test(part) ? Number(part.slice(4)) : compile(part)));
    const frames = dom.all().filter(dom.isFrame).map((frame) => ({ id: dom.idOf(frame), selector }));
    /** @type {Match[]} */
    let matches = [];
    steps.forEach((step, index) => {
      if (typeof step === 'number') {
        matches = matches.slice(step, step + 1);
        return;
      }
      const scopes = matches.map(({ element }) => element);
      const rest = parts.slice(index).join(' >> ');
      frames.unshift(...scopes.filter(dom.isFrame).map((frame) => ({ id: dom.idOf(frame), selector: rest })));
      const found = index === 0 ? step(document) : scopes.flatMap(step);
      matches = [...new Map(found.map((match) => [match.element, match])).values()];
    });
    return { matches, frames };
  };

  /**
   * Visible counts most, then an exact text, then not lying behind a modal dialog, then being a control.
   * @param {Match[]} matches
   */
  const bestOf = (matches) => {
    const modal = [...document.querySelectorAll('dialog:modal, [aria-modal=true]')].findLast(dom.isVisible);
    let best;
    for (const { element, exact } of matches) {
      const line = dom.lineage(element);
      const marks = [dom.isVisible(element), exact, !modal || line.includes(modal), line.some(aria.isControl)];
      const rank = marks.reduce((sum, mark) => sum * 2 + Number(mark), 0);
      if (!best || rank > best.rank) best = { id: dom.idOf(element), rank };
      if (marks.every(Boolean)) break;
    }
    return best;
  };

  /** @param {string} text */
  const pairsOf = (text) => new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.flatMap((word) => [...word].map((_, at) => ` ${word}`.slice(at, at + 2))));

  return {
    /**
     * @param {string} selector
     * @param {number} limit how many matches to list
     */
    find(selector, limit) {
      try {
        const { matches, frames } = resolve(selector);
        const ids = matches.slice(0, limit).map(({ element }) => dom.idOf(element));
        return { total: matches.length, ids, best: bestOf(matches), frames };
      } catch (error) {
        if (error instanceof SyntaxError) return { invalid: error.message };
        throw error;
      }
    },

    /** @param {string} text */
    shows(text) {
      const test = containing(text);
      const hosts = dom.all().filter((element) => $(element).shadowRoot);
      const tops = [document.documentElement, ...hosts.flatMap(dom.children)];
      return tops.some((top) => top instanceof HTMLElement && $(top).checkVisibility() && test(tidy($(top).innerText)))
        || hosts.some((host) => dom.isVisible(host) && dom.children(host).some((node) => node instanceof Text && test(tidy(node.data))));
    },

    /**
     * The visible controls that a selector most resembles, each with a selector if a readable one finds it.
     * @param {string} selector
     * @param {number} limit
     */
    nearest(selector, limit) {
      const wanted = pairsOf(selector.replace(/[a-z-]+=/g, ' '));
      /** @param {string} text */
      const likeness = (text) => {
        const pairs = pairsOf(text);
        return (2 * [...pairs].filter((pair) => wanted.has(pair)).length) / (pairs.size + wanted.size || 1);
      };
      return dom.all().filter((element) => aria.isControl(element) && $(element).localName !== 'option' && dom.isVisible(element))
        .slice(0, MAX_CONTROLS)
        .map((element) => {
          const [role, name] = [aria.role(element), aria.name(element)];
          const marks = ['id', 'name', 'class', 'data-testid', 'placeholder'].map((key) => $(element).getAttribute(key) ?? '');
          return { element, role, name, score: Math.max(...[name, `${role} ${name}`, ...marks].map(likeness)) };
        })
        .sort((a, b) => b.score - a.score)
        .slice(0, limit)
        .map(({ element, role, name, score }) => {
          const id = dom.idOf(element);
          const ways = [name && `role=${role}[name=${JSON.stringify(name)}]`, elements.selectors(element).css];
          return { id, score, role, name, selector: ways.find((way) => way && bestOf(resolve(way).matches)?.id === id) };
        });
    },
  };
});
