package dev.gasoline.capture;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An error in the page.
 *
 * @param stamp when and where
 * @param kind how it came to light
 * @param error what was thrown or logged
 * @param causes the error's cause, that one's cause, and so on
 * @param template the format string of a console call with placeholders
 * @param requestId the failed request behind it, where the browser names one
 */
public record ErrorEvent(
    Stamp stamp,
    Kind kind,
    Thrown error,
    List<Thrown> causes,
    @Nullable String template,
    @Nullable String requestId)
    implements Event {

  /** Copies the list. */
  public ErrorEvent {
    causes = List.copyOf(causes);
  }

  /** An error that consists of a message alone. */
  public static ErrorEvent of(Stamp stamp, Kind kind, String message) {
    return new ErrorEvent(stamp, kind, new Thrown("", message, List.of()), List.of(), null, null);
  }

  /** How an error came to light. */
  public enum Kind {
    /** Thrown and not caught. */
    UNCAUGHT,
    /** A rejected promise without a handler. */
    REJECTION,
    /** {@code console.error} or a failed {@code console.assert}. */
    CONSOLE,
    /** The browser's own report, such as one on CSP or mixed content. */
    BROWSER,
    /** The browser's report on a request that CORS blocked. */
    CORS,
    /** The page crashed or froze. */
    CRASH,
    /** A dev server could not compile a file. */
    COMPILE
  }
}
