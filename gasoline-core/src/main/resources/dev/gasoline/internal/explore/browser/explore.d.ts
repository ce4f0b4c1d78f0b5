/** What visibility.js gives the explorer's other scripts. It holds for one moment. */
interface PageVisibility {
  /** The document and its same-origin frames, in the order in which listeners.js counts them. */
  pages: { page: Document; elements: Element[]; owners: Element[] }[];
  /** False if a document has more elements than were read. */
  whole: boolean;
  /** What a limit kept from being read, for the report's coverage. Each script adds its own. */
  limits: Set<string>;
  styleOf(element: Element): CSSStyleDeclaration;
  /** The parent, across a shadow root. */
  parentOf(element: Element): Element | undefined;
  holds(ancestor: Element, element: Element | null | undefined): boolean;
  isVisible(element: Element): boolean;
  /** Whether a style rule shows the element when the mouse is near. */
  showsOnHover(element: Element): boolean;
  /** What to rest the mouse on, for such an element to show. */
  revealerOf(element: Element): Element | undefined;
  /** The element's own text, without that of its children. */
  textOf(element: Element): string;
  digest(text: string): string;
}

/** What listeners.js found in one document: its number of elements, and by index the events and handler of some. */
interface PageListeners {
  count: number;
  marks: [index: number, types: string, handler: string][];
}

/** A control, before it is described. */
interface ControlEntry {
  element: any;
  /** What to click: the element, or the label of a hidden checkbox. */
  target: Element;
  kind: string;
  /** The approaches that its listeners call for. */
  gestures: string[];
  handler: string;
  /** Whether it is only one of the things in a container that listens. */
  sampled: boolean;
  covered: boolean;
  revealer?: Element;
  /** The frames around it, outermost first. */
  owners: Element[];
}

/** The items from one index up to, but not including, another. */
interface ItemSpan {
  from: number;
  to: number;
}

/** What content.js gives the scripts that measure its items. */
interface PageItems {
  /** The element of each item. */
  sources: Element[];
  /** For each element that holds items, which ones. An element comes before those around it. */
  spans: Map<Element, ItemSpan>;
  placeOf(element: Element | undefined): string;
  content: { items: { kind: string }[]; [field: string]: unknown };
}
