package dev.gasoline.harness.internal.check;

import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.internal.Terminal;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.diff.Symptom;
import dev.gasoline.internal.keys.RequestPattern;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.keys.Wildcards;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An error as a test names it. */
public record ErrorPattern(String text) {
  private static final Pattern STATUS = Pattern.compile("(?i)([1-5][\\dx]{2}) +on +(.+)");
  private static final int SUGGESTED_LENGTH = 80;

  /** Refuses a blank text. */
  public ErrorPattern {
    if (text.isBlank()) {
      throw new IllegalArgumentException(
          "\""
              + text
              + "\" names no error. Write it like \"403 on /admin\", or give a part of the error's text.");
    }
    text = text.strip();
  }

  /** A pattern that matches this. */
  static ErrorPattern of(Symptom symptom) {
    if (symptom.event() instanceof RequestEvent hop && hop.status() >= 400) {
      String path = Urls.path(hop.request().url()).replaceFirst("(?s)[?#].*", "");
      return new ErrorPattern(hop.status() + " on " + shortened(path));
    }
    return new ErrorPattern(shortened(Terminal.printable(symptom.title())));
  }

  private static String shortened(String text) {
    return Text.clip(text, SUGGESTED_LENGTH).replace('…', '*');
  }

  boolean matches(Symptom symptom) {
    Matcher status = STATUS.matcher(text);
    if (status.matches() && symptom.event() instanceof RequestEvent hop) {
      return String.valueOf(hop.status()).matches(status.group(1).replaceAll("[xX]", "."))
          && RequestPattern.parse(status.group(2))
              .filter(named -> named.matches(hop.request().method(), hop.request().url()))
              .isPresent();
    }
    return Wildcards.finds(text, Terminal.printable(symptom.title()))
        || (symptom.event() instanceof ErrorEvent error
            && Wildcards.finds(text, error.error().headline()));
  }

  /** As a Java literal. */
  String quoted() {
    return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }
}
