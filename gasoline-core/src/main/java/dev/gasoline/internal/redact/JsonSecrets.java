package dev.gasoline.internal.redact;

import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Finds secrets in JSON by its tokens alone, so that cut and invalid documents are read too. */
final class JsonSecrets {
  private static final int MAX_NESTING = 4;
  private static final Set<String> NAMING_KEYS = Set.of("name", "key", "field");
  private static final Pattern SCALAR = Pattern.compile("true|false|null|-?\\d[\\d.eE+-]*");

  private final String json;
  private final Marks marks;
  private final BiConsumer<String, Marks> inText;
  private final Predicate<String> isKnown;
  private final int nesting;
  private String key = "";
  private NameKind kind = NameKind.ORDINARY;

  /** What {@code "name": "password"} said about the {@code "value"} that follows it. */
  private NameKind named = NameKind.ORDINARY;

  private boolean wellFormed = true;

  private JsonSecrets(
      String json,
      Marks marks,
      BiConsumer<String, Marks> inText,
      Predicate<String> isKnown,
      int nesting) {
    this.json = json;
    this.marks = marks;
    this.inText = inText;
    this.isKnown = isKnown;
    this.nesting = nesting;
  }

  /** Marks known values, those of sensitive keys, and what {@code inText} finds in all the rest. */
  static void find(
      String json, Marks marks, BiConsumer<String, Marks> inText, Predicate<String> isKnown) {
    new JsonSecrets(json, marks, inText, isKnown, 0).scan();
  }

  static boolean looksLikeJson(String text) {
    return Chars.isOneOf(Chars.at(text, Chars.skip(text, 0, JsonSecrets::isBlank)), "{[");
  }

  private void scan() {
    int i = Chars.skip(json, 0, JsonSecrets::isBlank);
    while (i < json.length()) {
      char c = json.charAt(i);
      int end = i + 1;
      if (c == '"') {
        end = string(i);
      } else if ((c == '{' || c == '[') && kind.isSensitive()) {
        end = container(i);
      } else if (Chars.isOneOf(c, "{}[],")) {
        kind = NameKind.ORDINARY;
        named = c == ',' ? named : NameKind.ORDINARY;
      } else if (c != ':') {
        end = scalar(i);
      }
      i = Chars.skip(json, end, JsonSecrets::isBlank);
    }
    if (!wellFormed) {
      inText.accept(json, marks);
    }
  }

  private int string(int open) {
    int close = Chars.closingQuote(json, open);
    wellFormed &= !Chars.isLineBreak(Chars.at(json, close));
    Decoded decoded = Decoded.backslashes(json.substring(open + 1, close));
    String value = decoded.text();
    Marks inside = decoded.onto(marks.from(open + 1));
    boolean isKey = Chars.at(json, Chars.skip(json, close + 1, JsonSecrets::isBlank)) == ':';
    if (Values.isSecret(kind, value) || (!isKey && isKnown.test(value) && !describesField())) {
      marks.add(open + 1, close);
    } else if (nesting < MAX_NESTING && looksLikeJson(value)) {
      new JsonSecrets(value, inside, inText, isKnown, nesting + 1).scan();
    } else {
      inText.accept(value, inside);
    }
    if (isKey) {
      key = value;
      kind = key.equals("value") ? named : NameKind.of(key);
    } else {
      named = NAMING_KEYS.contains(key) ? NameKind.of(value) : named;
      kind = NameKind.ORDINARY;
    }
    return close + 1;
  }

  private boolean describesField() {
    return NAMING_KEYS.contains(key) || Occurrence.describesField(key);
  }

  private int scalar(int start) {
    int end = Chars.skip(json, start, c -> !isBlank(c) && !Chars.isOneOf(c, "{}[],:\""));
    String value = json.substring(start, end);
    if (Values.isSecret(kind, value)) {
      marks.add(start, end, "\"");
    } else if (SCALAR.matcher(value).matches()) {
      inText.accept(value, (from, to, quote) -> marks.add(start, end, "\""));
    } else {
      wellFormed = false;
    }
    kind = NameKind.ORDINARY;
    return end;
  }

  /** Masks a whole object or array, unless all that it says is a status. */
  private int container(int start) {
    boolean secret = false;
    int depth = 0;
    int i = start;
    do {
      char c = json.charAt(i);
      if (c == '"') {
        int close = Chars.closingQuote(json, i);
        secret |= !Values.isStatus(json.substring(i + 1, close));
        i = close;
      } else if (c == '{' || c == '[') {
        depth++;
      } else if (c == '}' || c == ']') {
        depth--;
      } else {
        secret |= c != ',' && !isBlank(c);
      }
      i++;
    } while (depth > 0 && i < json.length());
    int end = Math.min(i, json.length());
    if (secret) {
      marks.add(start, end, "\"");
    }
    kind = NameKind.ORDINARY;
    return end;
  }

  private static boolean isBlank(int c) {
    return c <= ' ' || c == 0xFEFF;
  }
}
