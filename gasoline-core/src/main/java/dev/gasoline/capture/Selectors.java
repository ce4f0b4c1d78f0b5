package dev.gasoline.capture;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Several ways to find one element, most robust first. Each is empty where it does not apply.
 *
 * @param testId its {@code data-testid}, {@code data-test}, {@code data-cy} or {@code data-qa}
 * @param id its id, unless that looks generated
 * @param role its ARIA role
 * @param name its accessible name
 * @param css a path from the nearest stable ancestor; {@code >>} enters a shadow root
 * @param description for an element without a name, how a person would point at it, such as {@code
 *     menu button in the header}; null where that is not known. It never serves to find the element
 * @param near for an element that was acted on and has namesakes, a text that only it stands
 *     beside; otherwise null
 */
public record Selectors(
    String testId,
    String id,
    String role,
    String name,
    String css,
    @Nullable String description,
    @Nullable String near) {

  /** Selectors of an element that has no namesakes. */
  public Selectors(
      String testId,
      String id,
      String role,
      String name,
      String css,
      @Nullable String description) {
    this(testId, id, role, name, css, description, null);
  }

  /** Selectors without a description. */
  public Selectors(String testId, String id, String role, String name, String css) {
    this(testId, id, role, name, css, null);
  }

  /**
   * The texts that point at it are left out, since they change with the text around the element.
   */
  @Override
  public boolean equals(Object other) {
    return other instanceof Selectors its && ways().equals(its.ways());
  }

  @Override
  public int hashCode() {
    return ways().hashCode();
  }

  private List<String> ways() {
    return List.of(testId, id, role, name, css);
  }

  /** The same selectors with their text changed, such as by redaction. */
  public Selectors map(UnaryOperator<String> change) {
    return new Selectors(
        change.apply(testId),
        change.apply(id),
        change.apply(role),
        change.apply(name),
        change.apply(css),
        description == null ? null : change.apply(description),
        near == null ? null : change.apply(near));
  }
}
