/** What semantics.js gives the other scripts. */
interface Semantics {
  /**
   * The node as its class defines it. A form's fields hide its own members: with a field named
   * "children", `form.children` is that field. Read through this, but compare the node itself.
   */
  plain(node: Node): any;
  /** A control's role, or an empty text. Stored baselines find controls by it, so its answers must not change. */
  roleOf(element: Element): string;
  /** Its label, or else its text as CSS shows it. Stored baselines find controls by this too. */
  nameOf(element: Element): string;
  /** Whether CSS draws it, at any size and place. */
  isRendered(element: Element): boolean;
  /** Whether it is drawn and has an area, which is what Playwright calls visible. */
  hasBox(element: Element): boolean;
  /** Makes a test of whether a person sees an element: it is not tiny, inert, folded away or off the page. The test holds for one moment. */
  sight(): (element: Element) => boolean;
  /** What scrolls the page farthest sideways: the window, or in an app that fills the window, a large panel among the candidates. */
  pageScroller(candidates: Element[]): { element: Element; overflow: number };
  /** The element's own text, without that of its children. */
  ownTextOf(element: Element): string;
  styleOf(element: Element): CSSStyleDeclaration;
  /** The parent, across a shadow root. */
  parentOf(element: Element): Element | undefined;
  /** The children, through slots and open shadow roots. */
  children(node: Node): Node[];
  /** Collapses white space. */
  tidy(text: string | null | undefined): string;
  /** Collapses white space, and cuts between words. */
  oneLine(text: string, limit: number): string;
  /** Remembers the answer for each element. */
  once<T>(compute: (element: Element) => T): (element: Element) => T;
}
