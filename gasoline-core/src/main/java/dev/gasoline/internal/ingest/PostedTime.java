package dev.gasoline.internal.ingest;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.DateTimeException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** When an entry happened, under either spelling. */
record PostedTime(@Nullable Moment ts, @Nullable Moment timestamp) {
  private static final long LAST = Instant.parse("9999-12-31T23:59:59Z").toEpochMilli();

  /** Epoch milliseconds; 0 where the client left it open. */
  record Moment(long millis) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Moment of(JsonNode value) {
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
      return new Moment(millis);
    }
  }

  long millisOr(long otherwise) {
    Moment given = ts == null ? timestamp : ts;
    return given == null || given.millis() == 0 ? otherwise : given.millis();
  }
}
