package dev.gasoline.internal.keys;

import dev.gasoline.internal.Text;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reduces an error message to what stays the same across deployments, builds and runs. */
public final class MessageKey {
  private static final int MAX_MESSAGE = 2000;

  /** The cut falls at another word when origins and ids differ, so a cut message loses its tail. */
  private static final int MAX_KEY_OF_CUT = 500;

  private static final Pattern FRAME_LINE =
      Pattern.compile(
          "\\s+at \\S+(?: \\S+){0,3}? ?(?:\\(.*)?|\\s*at .*:\\d+:\\d+\\)?|\\s+in \\S+(?: \\((?:at|created by) .*)?"
              + "|[^@:]*@(?:\\S+:\\d+:\\d+|\\[native code])");
  private static final Pattern INLINE_FRAME =
      Pattern.compile(
          "(?:\\\\n)?\\s++at (?:[^\\s()]++ ){1,3}\\(\\S+:\\d+:\\d+\\)|\\\\n\\s++at \\S+:\\d+:\\d+");
  private static final String URL_PART = "[^\\s\"'`<>\\\\]";
  private static final Pattern LOCATION =
      Pattern.compile(
          String.join(
              "|",
              "\\b(?:blob:)?[a-z][a-z0-9+-]{1,20}://" + URL_PART + "++",
              "\\bdata:[a-z]++/" + URL_PART + "++",
              "(?<![^\\s\"'`(\\[=])/[\\w@.~%-]" + URL_PART + "*+",
              "(?<![\\w./~-])[\\w./~-]+\\.(?:[cm]?js|css|wasm)(?::\\d++:\\d++)?(?![\\w.(]| is not )"));
  private static final Pattern TRAILER =
      Pattern.compile(
          "(?::\\d{1,7}:\\d{1,7}|(?<=\\.[a-z]{2,4}):\\d{1,7}(?=\\)))?([.,;:!?)\\]]{0,4})$");
  private static final Pattern SPACES = Pattern.compile("\\s+");

  private MessageKey() {}

  /** The key of a message that a page on {@code ownOrigin} gave. It reads 2,000 characters. */
  public static String of(String message, String ownOrigin) {
    boolean cut = message.length() >= MAX_MESSAGE;
    String text = withoutFrames(cut ? message.substring(0, MAX_MESSAGE) : message);
    text =
        LOCATION
            .matcher(text)
            .replaceAll(found -> Matcher.quoteReplacement(location(found.group(), ownOrigin)));
    text = MessageValues.replace(EngineMessages.normalize(withoutHost(text, ownOrigin)));
    text = SPACES.matcher(text).replaceAll(" ").strip();
    return cut ? Text.clip(text, MAX_KEY_OF_CUT) : text;
  }

  private static String withoutFrames(String message) {
    List<String> lines = message.strip().lines().toList();
    String kept =
        IntStream.range(0, lines.size())
            .filter(i -> i == 0 || !FRAME_LINE.matcher(lines.get(i)).matches())
            .mapToObj(lines::get)
            .collect(Collectors.joining("\n"));
    return INLINE_FRAME.matcher(SPACES.matcher(kept).replaceAll(" ")).replaceAll("");
  }

  private static String location(String found, String ownOrigin) {
    Matcher trailer = TRAILER.matcher(found);
    boolean trails = trailer.find();
    // The bracket that closes the mask of a token is no punctuation of the message.
    if (trails
        && found.startsWith("]", trailer.start())
        && PathTokens.endsWithMask(found.substring(0, trailer.start() + 1))) {
      trails = trailer.find(trailer.start() + 1);
    }
    String url = trails ? found.substring(0, trailer.start()) : found;
    UrlParts parts = UrlParts.of(url);
    // Production builds of Vue name an error only by the anchor of a link to its reference.
    String anchor = parts.path().contains("error") ? parts.fragment().replace("-", "") : "";
    return UrlTemplate.resource(url, ownOrigin) + anchor + (trails ? trailer.group(1) : "");
  }

  private static String withoutHost(String text, String ownOrigin) {
    String host = Urls.host(ownOrigin);
    if (host.isEmpty() || !text.contains(host)) {
      return text;
    }
    // A host of one label, such as "app", is also a word: only its port shows it to be the host.
    String port = host.contains(".") || host.equals("localhost") ? "(?::\\d+)?" : ":\\d+";
    return text.replaceAll(
        "(?<![\\w.@-])" + Pattern.quote(host) + port + "(?![\\w/-]|\\.\\w)", "{host}");
  }
}
