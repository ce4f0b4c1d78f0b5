package dev.gasoline.internal.ingest;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.DateTimeException;
import java.time.Instant;

/** When an entry happened, in epoch milliseconds; 0 where the client left it open. */
record PostedTime(long millis) {
  private static final long LAST = Instant.parse("9999-12-31T23:59:59Z").toEpochMilli();

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  static PostedTime of(JsonNode value) {
    long millis = value.isNumber() ? (long) value.asDouble() : -1;
    try {
      if (value.isTextual()) {
        millis = value.asText().isEmpty() ? 0 : Instant.parse(value.asText()).toEpochMilli();
      }
    } catch (DateTimeException | ArithmeticException e) {
      millis = -1;
    }
    if (millis < 0 || millis > LAST) {
      throw new IllegalArgumentException(
          "give a time like 2026-02-16T09:00:00.120Z, or epoch milliseconds.");
    }
    return new PostedTime(millis);
  }
}
