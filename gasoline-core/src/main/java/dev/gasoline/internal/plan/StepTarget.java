package dev.gasoline.internal.plan;

/**
 * How a written step points at something on a page.
 *
 * @param word its label, text, placeholder, {@code name}, id or test id; or {@code css=} and a
 *     selector
 * @param near a text beside it, which tells it from others of that name; or empty
 */
public record StepTarget(String word, String near) {
  /** A target that its word alone tells from the others. */
  public static StepTarget of(String word) {
    return new StepTarget(word, "");
  }

  @Override
  public String toString() {
    return "\"" + word + "\"" + (near.isEmpty() ? "" : " near \"" + near + "\"");
  }
}
