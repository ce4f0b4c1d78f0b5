package dev.gasoline.internal.keys;

import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The parameter by which one URL serves many operations, as in {@code /api.php?action=save}.
 *
 * @param name the parameter's name
 * @param value its value, without the ids that may follow the first word
 */
public record QueryAction(String name, String value) {
  private static final Pattern PARAMETER =
      Pattern.compile(
          "(?i)[?&](_?(?:\\w+[_-])?(?:action|operation|command|cmd|method|route)|act|do|op|task|fn|func|function)"
              + "=((?:/|%2F)?[a-z_](?:[a-z_./:-]|%2F|(?<=v)\\d){0,80})");

  /** The first such parameter of a URL. */
  public static Optional<QueryAction> in(String url) {
    return PARAMETER
        .matcher(url)
        .results()
        .findFirst()
        .map(found -> new QueryAction(found.group(1), found.group(2)));
  }

  @Override
  public String toString() {
    return name + "=" + value;
  }
}
