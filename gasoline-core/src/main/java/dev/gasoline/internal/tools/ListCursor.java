package dev.gasoline.internal.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What a cursor holds, so that it alone fetches the rest of a list, and the server keeps nothing.
 *
 * @param list the list that was cut
 * @param run tells this run of Gasoline from others, whose events have the same numbers
 * @param after the list covers the events after this sequence number
 * @param upTo and up to this one
 * @param position where in the list's order the last page ended; empty on the first
 * @param arguments those that chose the list's entries
 */
record ListCursor(
    String list,
    String run,
    long after,
    long upTo,
    List<Long> position,
    Map<String, JsonNode> arguments) {
  /** As many numbers as any list needs for a position. */
  private static final int POSITION_SIZE = 4;

  private static final String SINCE_CURSOR_FORM = "[0-9]{1,18}(@[0-9a-z]+)?";

  /** Reads a cursor that {@link #at} wrote. */
  static ListCursor parse(String cursor) {
    JsonNode parts;
    try {
      parts = Json.parseOrMissing(new String(Base64.getUrlDecoder().decode(cursor), UTF_8));
    } catch (IllegalArgumentException notBase64) {
      throw unknown(cursor);
    }
    if (!parts.isArray() || parts.size() != 6 || parts.get(4).size() != POSITION_SIZE) {
      throw unknown(cursor);
    }
    return new ListCursor(
        parts.get(0).asText(),
        parts.get(1).asText(),
        parts.get(2).asLong(),
        parts.get(3).asLong(),
        parts.get(4).valueStream().map(JsonNode::asLong).toList(),
        parts
            .get(5)
            .propertyStream()
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
  }

  static boolean isSinceCursor(String cursor) {
    return cursor.matches(SINCE_CURSOR_FORM);
  }

  /** Takes a reply's {@code since_cursor}, or an entry's {@code sequence}. */
  static long sequenceOf(String cursor, Workspace workspace) {
    if (!isSinceCursor(cursor)) {
      throw unknown(cursor);
    }
    String[] parts = cursor.split("@", 2);
    long sequence = Long.parseLong(parts[0]);
    if (sequence > workspace.store().cursor()
        || (parts.length > 1 && !parts[1].equals(runOf(workspace)))) {
      throw expired();
    }
    return sequence;
  }

  static String runOf(Workspace workspace) {
    return Long.toString(workspace.startedAt().toEpochMilli(), Character.MAX_RADIX);
  }

  static ToolException expired() {
    return new ToolException(
        "cursor_expired", "The cursor is from another run of Gasoline.", "Read again without it.");
  }

  private static ToolException unknown(String cursor) {
    return ToolException.invalid(
        "\"" + Text.clip(cursor, 40) + "\" is not a cursor. Give one exactly as a reply had it.");
  }

  /** The cursor of all that comes after this list's events. */
  String sinceCursor() {
    return upTo + "@" + run;
  }

  /** The cursor of the page that follows this position. */
  String at(List<Long> end) {
    String json = Json.tree(List.of(list, run, after, upTo, end, arguments)).toString();
    return Base64.getUrlEncoder().withoutPadding().encodeToString(json.getBytes(UTF_8));
  }
}
