package dev.gasoline.capture;

import com.fasterxml.jackson.annotation.JsonIgnore;
import org.jspecify.annotations.Nullable;

/**
 * Events may be missing here, so silence does not mean that nothing happened.
 *
 * @param stamp when and where
 * @param reason what went wrong
 * @param cause its kind, if it is one of those that are told apart. A baseline does not store it
 */
public record GapEvent(Stamp stamp, String reason, @JsonIgnore @Nullable Cause cause)
    implements Event {
  /** The kinds of gap that are told apart. */
  public enum Cause {
    /** Capture joined a page that was already open. */
    LATE_START,
    /** The connection to the browser ended. */
    DISCONNECTED
  }

  /** A gap of no particular kind. */
  public GapEvent(Stamp stamp, String reason) {
    this(stamp, reason, null);
  }
}
