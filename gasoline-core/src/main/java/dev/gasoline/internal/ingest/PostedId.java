package dev.gasoline.internal.ingest;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;

/** A short string or a whole number by which a client names something. */
public record PostedId(JsonNode json) {
  private static final int MAX_LENGTH = 100;

  /** Refuses any other value. */
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public PostedId {
    String id = json.asText();
    if (!(json.isTextual() || json.isIntegralNumber())
        || id.length() > MAX_LENGTH
        || id.chars().anyMatch(Character::isISOControl)) {
      throw new IllegalArgumentException(
          "give a whole number, or up to " + MAX_LENGTH + " characters on one line.");
    }
  }

  /** The id, or "" if there is none. */
  public static String text(@Nullable PostedId id) {
    return id == null ? "" : id.json().asText();
  }

  /** The same for a tab. Clients send 0 or -1 for none. */
  public static String tab(@Nullable PostedId id) {
    String text = text(id);
    return text.equals("0") || text.equals("-1") ? "" : text;
  }
}
