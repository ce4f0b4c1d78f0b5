package dev.gasoline.internal.redact;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.keys.PathTokens;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Replaces secrets by {@code [redacted]} and leaves every other character as it was. Thread-safe;
 * every operation is idempotent and accepts text that was cut anywhere.
 */
public final class Redactor {
  /** Where a secret starts and ends in a text. */
  public record Range(int start, int end) {}

  private static final int MAX_ENCODINGS = 3;
  private static final Set<String> URL_HEADERS =
      Set.of("location", "content-location", "referer", "origin", ":path", "sourcemap");

  private final KnownSecrets known;
  private final Supplier<List<Pattern>> patterns;

  /** A redactor that also masks these secrets, however short, and all matches of these patterns. */
  public Redactor(List<String> secrets, List<Pattern> patterns) {
    this(secrets, fixed(List.copyOf(patterns)));
  }

  /** The same, with patterns that may change. */
  public Redactor(List<String> secrets, Supplier<List<Pattern>> patterns) {
    this.known = new KnownSecrets(secrets);
    this.patterns = patterns;
  }

  private static Supplier<List<Pattern>> fixed(List<Pattern> patterns) {
    return () -> patterns;
  }

  /**
   * Masks a value from now on. The 256 most recently seen are kept. Common words are ignored, as
   * are values under 6 or over 8,192 characters.
   */
  public void learn(String secret) {
    known.learn(secret);
  }

  /**
   * Masks what a secret field holds, which may be a common word. Call it at each key: the values
   * before the last are then masked only where they stand whole.
   */
  public void learnTyped(String secret) {
    known.learnTyped(secret);
  }

  /** Redacts a log line, an error message, a stack or any other text that may echo a secret. */
  public String text(String text) {
    return Masking.apply(text, this::inText);
  }

  /**
   * Redacts what a page shows, or the name of a part of it. A password that is an ordinary word is
   * masked here only where it is given as a value.
   */
  public String pageText(String text) {
    return Masking.apply(text, this::inPageText);
  }

  /** The parts that {@link #pageText} masks. They may overlap. */
  public List<Range> secretsInPageText(String text) {
    return Masking.ranges(text, this::inPageText);
  }

  /** Redacts a text that may be a secret and nothing else, such as a value that was logged. */
  public String value(String value) {
    return known.contains(value) ? Text.MASK : text(value);
  }

  /** Redacts the value of a form field, which is also judged by the field's name and label. */
  public String field(String name, String label, String value) {
    // A remark, as in "API token (read only)", is no part of what the label names.
    NameKind labelled = NameKind.of(label.split("\\(", 2)[0]);
    return !value.isEmpty() && (labelled.isSensitive() || known.contains(value))
        ? Text.MASK
        : header(name, value);
  }

  /** Redacts the user info, path tokens and sensitive parameters of a URL or a bare path. */
  public String url(String url) {
    return Masking.apply(url, this::inUrl);
  }

  /** Redacts a header's value. Cookies keep their names and attributes. */
  public String header(String name, String value) {
    String lower = name.strip().toLowerCase(Locale.ROOT);
    if (Cookies.isHeader(lower)) {
      return Masking.apply(value, (text, marks) -> inCookies(lower, text, marks));
    } else if (URL_HEADERS.contains(lower)) {
      return url(value);
    }
    NameKind kind = NameKind.of(name);
    boolean secret =
        kind.isSensitive()
            || kind == NameKind.SIGNATURE
            || (kind == NameKind.AMBIGUOUS && !Values.isStatus(value));
    return secret && !value.isEmpty() ? Text.MASK : text(value);
  }

  /** Redacts a request body, response body or socket message. JSON is recognised under any type. */
  public String body(String contentType, String text) {
    String type = contentType.toLowerCase(Locale.ROOT);
    return Masking.apply(text, (body, marks) -> inBody(type, body, marks));
  }

  private void inBody(String type, String body, Marks marks) {
    if (type.contains("multipart/")) {
      Multipart.find(body, marks);
    } else if (type.contains("json") || JsonSecrets.looksLikeJson(body)) {
      JsonSecrets.find(body, marks, this::inPageText, known::contains);
      listed(body, TextKind.MESSAGE, marks);
      return;
    } else if (type.contains("x-www-form-urlencoded")) {
      UrlSecrets.secrets("?" + body, marks.from(-1));
    } else if (type.contains("html") || type.contains("xml") || body.startsWith("<")) {
      Markup.elements(body, marks);
    }
    inLayers(body, type.contains("html") ? TextKind.PAGE : TextKind.MESSAGE, marks, MAX_ENCODINGS);
  }

  private void inCookies(String header, String value, Marks marks) {
    Cookies.in(header, value).forEach(cookie -> marks.add(cookie.start(), cookie.end()));
    listed(value, TextKind.PAGE, marks);
  }

  private void inUrl(String url, Marks marks) {
    UrlSecrets.secrets(url, marks);
    inPageText(url, marks);
  }

  private void inText(String text, Marks marks) {
    inLayers(text, TextKind.MESSAGE, marks, MAX_ENCODINGS);
  }

  private void inPageText(String text, Marks marks) {
    inLayers(text, TextKind.PAGE, marks, MAX_ENCODINGS);
  }

  private void inLayers(String text, TextKind kind, Marks marks, int layers) {
    listed(text, kind, marks);
    TokenShapes.find(text, token -> marks.add(token.start(), token.end()));
    PathTokens.in(text).forEach(token -> marks.add(token.start(), token.end()));
    UrlSecrets.userInfo(text, marks);
    Pairs.find(text, marks);
    Markup.fields(text, marks);
    if (layers > 0 && text.indexOf('%') >= 0) {
      inDecoded(Decoded.percent(text), kind, marks, layers);
    }
    if (layers > 0 && text.indexOf('\\') >= 0) {
      inDecoded(Decoded.backslashes(text), kind, marks, layers);
    }
  }

  private void inDecoded(Decoded decoded, TextKind kind, Marks marks, int layers) {
    if (decoded.differs()) {
      inLayers(decoded.text(), kind, decoded.onto(marks), layers - 1);
    }
  }

  /** Marks the known secrets and the matches of the user's patterns. */
  private void listed(String text, TextKind kind, Marks marks) {
    known.find(text, kind, marks);
    for (Pattern pattern : patterns.get()) {
      Matcher matcher = pattern.matcher(text);
      while (matcher.find()) {
        marks.add(matcher.start(), matcher.end());
      }
    }
  }
}
