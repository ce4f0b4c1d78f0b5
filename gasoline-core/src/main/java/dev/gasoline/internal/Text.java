package dev.gasoline.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;

/** Small operations on strings. */
public final class Text {
  /** What stands in a secret's place. */
  public static final String MASK = "[redacted]";

  private Text() {}

  /** Cuts text to at most {@code limit} characters, ending a cut one with an ellipsis. */
  public static String clip(String text, int limit) {
    if (text.length() <= limit) {
      return text;
    }
    int end = Math.max(0, limit - 1);
    if (end > 0 && Character.isHighSurrogate(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(0, end) + "…";
  }

  /** The text up to its first line break. */
  public static String firstLine(String text) {
    return text.strip().lines().findFirst().orElse("");
  }

  /** "1 page", "2 pages". */
  public static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** An enum constant as users read and write it: {@code not_ready}. */
  public static String label(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /** The constant that a user names, whatever the letter case and the signs between its words. */
  public static <E extends Enum<E>> Optional<E> constant(Class<E> type, String name) {
    String wanted = name.replaceAll("[\\s_-]", "");
    return Arrays.stream(type.getEnumConstants())
        .filter(one -> one.name().replace("_", "").equalsIgnoreCase(wanted))
        .findAny();
  }

  /** The first 16 hexadecimal digits of the text's SHA-256. */
  public static String hash(String text) {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
      return HexFormat.of().formatHex(digest, 0, 8);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java platform has SHA-256", e);
    }
  }

  /** Reads the escapes of a query or a form. A percent sign that begins none stays as it is. */
  public static String formDecoded(String text) {
    return URLDecoder.decode(text.replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8);
  }
}
