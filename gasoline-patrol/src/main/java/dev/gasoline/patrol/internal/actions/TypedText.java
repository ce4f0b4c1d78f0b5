package dev.gasoline.patrol.internal.actions;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.redact.Credentials;
import dev.gasoline.internal.redact.Redactor;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Masks what one attempt at a test has typed. Patrol does not say which fields are secret, so every
 * value is masked in its step and wherever it is quoted. It is masked in running text too, unless
 * it could be there by chance: a test that types "total" must not change "the total is wrong".
 * Thread-safe.
 */
public final class TypedText {
  private static final int MAX_VALUES = 256;

  /** Patrol writes the step as: enterText "value" widgets with key [<'name'>]. */
  private static final Pattern STEP_START =
      Pattern.compile("(?:\\e\\[[0-9;]*m)*+enterText(?:\\e\\[[0-9;]*m)*+ \"");

  private static final String BEFORE_FINDER = "\" widget";
  private static final Pattern QUOTED_NAME = Pattern.compile("[\"']([^\"']+)[\"']");
  private static final Pattern WIDGET_WORD =
      Pattern.compile("(?i)(text)?(form)?(field|input|box)$");

  /** Up to three characters, or a few short words. */
  private static final Pattern ORDINARY = Pattern.compile("(?s).{0,3}|[\\p{L} ]{0,11}");

  private final Redactor redactor;

  /** Each value, with the pattern of the places where it is masked. */
  private final Map<String, Pattern> values = new LinkedHashMap<>();

  public TypedText(Redactor redactor) {
    this.redactor = redactor;
  }

  /** Notes a value. The redactor also finds it in encodings, in screenshots and in later tests. */
  synchronized void add(String value, boolean intoSecretField) {
    if (value.isBlank() || value.equals(Text.MASK)) {
      return;
    }
    boolean ordinary = ORDINARY.matcher(value).matches();
    if (intoSecretField || !ordinary) {
      redactor.learnTyped(value);
    }
    String literal = Pattern.quote(value);
    values.put(
        value,
        Pattern.compile(
            ordinary
                ? "(?<=\")%1$s(?=\")|(?<=')%1$s(?=')".formatted(literal)
                : "(?<![\\p{L}\\p{N}])%s(?![\\p{L}\\p{N}])".formatted(literal)));
    if (values.size() > MAX_VALUES) {
      values.remove(values.keySet().iterator().next());
    }
  }

  /** Notes what a step types, if anything, and returns the step without it. */
  public String takeFromStep(String action) {
    Matcher start = STEP_START.matcher(action);
    if (!start.lookingAt()) {
      return action;
    }
    // The value is not escaped, so its end is the last place where the finder could begin.
    String rest = action.substring(start.end());
    int end =
        rest.contains(BEFORE_FINDER) ? rest.lastIndexOf(BEFORE_FINDER) : rest.lastIndexOf('"');
    String finder = end < 0 ? "" : rest.substring(end + 1);
    add(end < 0 ? rest : rest.substring(0, end), namesSecretField(finder));
    return start.group() + Text.MASK + "\"" + finder;
  }

  /** The text with the values masked, and redacted again with all that is known by now. */
  public synchronized String mask(String text) {
    String masked = redactor.text(text);
    List<Map.Entry<String, Pattern>> longestFirst =
        values.entrySet().stream()
            .filter(value -> text.contains(value.getKey()))
            .sorted(Comparator.comparingInt(value -> -value.getKey().length()))
            .toList();
    for (Map.Entry<String, Pattern> value : longestFirst) {
      masked = value.getValue().matcher(masked).replaceAll(Text.MASK);
    }
    return masked;
  }

  private static boolean namesSecretField(String finder) {
    return QUOTED_NAME
        .matcher(finder)
        .results()
        .map(name -> WIDGET_WORD.matcher(name.group(1)).replaceFirst(""))
        .anyMatch(Credentials::isSensitiveName);
  }
}
