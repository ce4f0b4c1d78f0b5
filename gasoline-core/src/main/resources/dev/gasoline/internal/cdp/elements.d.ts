/** What elements.js gives the other scripts of the isolated world. */
interface GasolineElements extends Semantics {
  /** Several ways to find the element again. One without a name also gets a description, such as "menu button in the header". */
  selectors(element: Element): { test_id: string; id: string; role: string; name: string; css: string; description?: string };
  /** If others have its name, a text that stands beside this one alone, such as its row's title. */
  nearOf(element: Element): string | undefined;
  /** The element's id, unless it looks generated. */
  idOf(element: Element): string;
  /** Whether the field holds a password, a card number or the like. */
  isSecret(field: Element): boolean;
  /** Every element under the root, those in open shadow roots included, in document order. */
  walk(root: Document | ShadowRoot): Element[];
}
