package dev.gasoline.internal.keys;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A parameter by which one URL serves many operations, as in {@code /api.php?action=save}.
 *
 * @param name the parameter's name
 * @param value its value, without the ids that may follow the first word
 */
public record QueryAction(String name, String value) {
  private static final Pattern PARAMETER =
      Pattern.compile(
          "(?i)[?&](_?(?:\\w+[_-])?(?:action|operation|command|cmd|method|route)|act|do|op|task|fn|func|function)"
              + "=((?:/|%2F)?[a-z_](?:[a-z_./:-]|%2F|(?<=v)\\d){0,80})");

  /** Each such parameter of a URL, in order. */
  public static List<QueryAction> in(String url) {
    return PARAMETER
        .matcher(url)
        .results()
        .map(found -> new QueryAction(found.group(1), found.group(2)))
        .toList();
  }

  /**
   * Those parameters as a query, such as {@code route=shop&action=save}; empty if there are none.
   */
  public static String queryOf(String url) {
    return in(url).stream().map(QueryAction::toString).collect(Collectors.joining("&"));
  }

  @Override
  public String toString() {
    return name + "=" + value;
  }
}
