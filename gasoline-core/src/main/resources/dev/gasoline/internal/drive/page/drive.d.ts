/** What dom.js gives the other scripts. "Composed" follows slots and open shadow roots. */
interface DriveDom {
  /** The node as its class defines it; see `GasolineElements.plain`. */
  $(node: Node): any;
  /** The number by which Java knows an element of this document. */
  idOf(element: Element): number;
  /** The element with that number, while it is in the document. */
  byId(id: number): Element | undefined;
  /** The element and its composed ancestors, innermost first. */
  lineage(element: Element): Element[];
  /** The composed children. */
  children(node: Node): Node[];
  /** Every element under this one or in the document, those in open shadow roots included. */
  all(scope?: Node): Element[];
  isVisible(element: Element): boolean;
  isFrame(element: Element): boolean;
  /** Collapses white space. */
  tidy(text: string | null | undefined): string;
  /** Tidies and shortens. A cut falls between words, so that the start of a secret is not left. */
  clip(text: string | null | undefined, limit: number): string;
  /** An element as a message names it, such as `<div id="veil">`. */
  sketch(element: Element): string;
}

/** What aria.js gives the other scripts. */
interface DriveAria {
  role(element: Element): string;
  name(element: Element): string;
  /** The texts that label the element. */
  labels(element: Element): string[];
  /** Such as `checked` and `level=2`. */
  states(element: Element): string[];
  /** A field's value, masked if it is secret. */
  value(element: Element): string | null;
  isControl(element: Element): boolean;
  isDisabled(element: Element): boolean;
  /** Whether the role takes its name from the content. */
  isNamedByContent(role: string): boolean;
}

/** Why an element cannot be used. Waiting does not help if it is `final`. */
interface DriveProblem {
  problem: string;
  final?: boolean;
  /** The number of the element that lies over it. */
  cover?: number;
}

/** CSS pixels to the right and down. */
interface DriveOffset {
  x: number;
  y: number;
}
