package dev.gasoline.internal.redact;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the sensitive fields of a multipart form. */
final class Multipart {
  private static final Pattern FIELD =
      Pattern.compile("(?i)content-disposition:[^\\r\\n]{0,200}?[; ]name=\"?([^\"\\r\\n;]{1,200})");
  private static final Pattern BLANK_LINE = Pattern.compile("\\r?\\n\\r?\\n");
  private static final Pattern DELIMITER = Pattern.compile("(?m)^--[^\\r\\n]{1,70}");

  private Multipart() {}

  static void find(String text, Marks marks) {
    Matcher first = DELIMITER.matcher(text);
    String delimiter = "\n" + (first.find() ? first.group().strip() : "--");
    Matcher field = FIELD.matcher(text);
    Matcher blank = BLANK_LINE.matcher(text);
    int i = 0;
    while (field.find(i) && blank.find(field.end())) {
      int start = blank.end();
      int next = text.indexOf(delimiter, start - 1);
      i = next < 0 ? text.length() : Math.max(start, next);
      int end = Chars.at(text, i - 1) == '\r' ? i - 1 : i;
      if (UrlSecrets.isSecret(NameKind.of(field.group(1)), text.substring(start, end))) {
        marks.add(start, end);
      }
    }
  }
}
