package dev.gasoline.internal.redact;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The parts of a URL or form that may hold a secret. */
final class UrlSecrets {
  /** A parameter's decoded name and the range of its value. */
  record Parameter(String name, int start, int end) {}

  private static final Pattern READABLE_CODE =
      Pattern.compile("[A-Z][A-Z_-]{1,30}\\d{0,4}|[a-z][a-zA-Z_.-]{1,22}");

  private UrlSecrets() {}

  /** Marks the {@code user:password} of every URL in a text. */
  static void userInfo(String text, Marks marks) {
    for (int i = text.indexOf("://"); i >= 0; i = text.indexOf("://", i + 3)) {
      int at = Chars.skip(text, i + 3, c -> c > ' ' && !Chars.isOneOf(c, "/?#\\\"<>"));
      while (at > i && Chars.at(text, at - 1) != '@') {
        at--;
      }
      if (at > i + 4) {
        marks.add(i + 3, at - 1);
      }
    }
  }

  /** The path, query and fragment parameters of a URL. */
  static List<Parameter> parameters(String url) {
    List<Parameter> parameters = new ArrayList<>();
    int i = Chars.skip(url, 0, c -> !Chars.isOneOf(c, "?&#;"));
    while (i < url.length()) {
      String ends = url.charAt(i) == ';' ? "?&#;/" : "&#";
      int equals = Chars.skip(url, i + 1, c -> !Chars.isOneOf(c, "?&#;="));
      int end = equals;
      if (Chars.at(url, equals) == '=') {
        end = Chars.skip(url, equals + 1, c -> !Chars.isOneOf(c, ends));
        String name = Decoded.percent(url.substring(i + 1, equals)).text();
        parameters.add(new Parameter(name, equals + 1, end));
      }
      i = Chars.skip(url, end, c -> !Chars.isOneOf(c, "?&#;"));
    }
    return parameters;
  }

  /** Marks the values of a URL's sensitive parameters. */
  static void secrets(String url, Marks marks) {
    List<Parameter> parameters = parameters(url);
    boolean oauth =
        parameters.stream()
            .anyMatch(p -> p.name().equals("state") || p.name().equals("grant_type"));
    for (Parameter parameter : parameters) {
      String value = url.substring(parameter.start(), parameter.end());
      if (isSecret(NameKind.of(parameter.name()), value)
          || (oauth && parameter.name().equals("code") && !Values.isStatus(value))) {
        marks.add(parameter.start(), parameter.end());
      }
    }
  }

  /** Whether a parameter with such a name must lose its value. */
  static boolean isSecret(NameKind kind, String value) {
    return switch (kind) {
      case ORDINARY, PAGINATION -> false;
      case AMBIGUOUS, AMBIGUOUS_PARAMETER ->
          value.length() >= 6 && !READABLE_CODE.matcher(value).matches();
      default -> !Values.isStatus(value);
    };
  }
}
