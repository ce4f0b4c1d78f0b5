package dev.gasoline.internal.pilot;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A session's pilot at one moment.
 *
 * @param enabled whether commands may start
 * @param reason why not
 * @param expiresAt when it goes off by itself, in epoch milliseconds
 * @param allowedOrigins the only origins that may be acted on; empty allows all
 * @param scripts whether scripts may run
 */
public record PilotState(
    boolean enabled,
    @Nullable Off reason,
    @Nullable Long expiresAt,
    List<String> allowedOrigins,
    boolean scripts) {

  /** Why a pilot is off. */
  public enum Off {
    /** The owner has not turned it on, or has turned it off. */
    SWITCHED_OFF,
    /** The time that the owner allowed is over. */
    EXPIRED,
    /** The extension has not been heard for ten seconds. */
    DISCONNECTED
  }
}
