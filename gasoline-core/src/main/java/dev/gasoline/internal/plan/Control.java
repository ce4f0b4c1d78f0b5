package dev.gasoline.internal.plan;

import dev.gasoline.capture.Selectors;
import dev.gasoline.internal.Text;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Something on a page that can be used, with several ways to find it again.
 *
 * @param kind how it is used
 * @param selectors its test id, id, role, name and path
 * @param field its {@code name} attribute, or empty
 * @param href for a link, the page that it leads to, as {@code /product/{id}}; otherwise empty
 * @param shape its own and its ancestors' tags and classes, which the rows of a list share; for a
 *     button without a name, then a space and a digest of its icon
 */
public record Control(Kind kind, Selectors selectors, String field, String href, String shape) {
  private static final Set<String> NO_ROLE = Set.of("", "none", "presentation");

  /** The ways in which controls are used. */
  public enum Kind {
    LINK,
    BUTTON,
    TOGGLE,
    SELECT,
    FIELD
  }

  /**
   * How a reader would point at it: {@code button "Pay"} or {@code the menu button in the header}.
   */
  public String label() {
    return isPage() || selectors.name().isEmpty() ? "the " + noun() : noun();
  }

  /** The label without an article, for a sentence that brings its own. */
  public String noun() {
    if (isPage()) {
      return "page";
    }
    String role = NO_ROLE.contains(selectors.role()) ? "element" : selectors.role();
    if (!selectors.name().isEmpty()) {
      return role + " \"" + selectors.name() + "\"";
    }
    if (selectors.description() != null) {
      return selectors.description();
    }
    String id = selectors.testId().isEmpty() ? selectors.id() : selectors.testId();
    return (id.isEmpty() ? "unnamed" : Text.clip(id, 60)) + " " + role;
  }

  /** Its test id or id, or else its name or look, without the numbers that change with the data. */
  public String identity() {
    String id = selectors.testId().isEmpty() ? selectors.id() : selectors.testId();
    String words = field + " " + (selectors.name().isEmpty() ? shape : selectors.name());
    return kind
        + " "
        + (id.isEmpty() ? words : id).replaceAll("\\d+", "#").toLowerCase(Locale.ROOT);
  }

  /** Whether it is the whole page, as a thing to scroll. */
  public boolean isPage() {
    return selectors.css().equals("html");
  }

  /** The same control with its text changed, such as by redaction. */
  public Control map(UnaryOperator<String> change) {
    return new Control(
        kind, selectors.map(change), change.apply(field), change.apply(href), change.apply(shape));
  }
}
