package dev.gasoline.internal.pilot;

/** A call was not let through to a browser. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final Reason reason;
  private final String hint;

  Refusal(Reason reason, String message, String hint) {
    super(message);
    this.reason = reason;
    this.hint = hint;
  }

  /** The kind of refusal. */
  public Reason reason() {
    return reason;
  }

  /** What would work. */
  public String hint() {
    return hint;
  }

  /** The kinds of refusal. In lower case, each is the {@code error} of a tool's reply. */
  public enum Reason {
    PILOT_DISABLED,
    ORIGIN_NOT_ALLOWED,
    SCRIPTS_NOT_ALLOWED,
    INVALID_URL,
    NO_BROWSER,
    UNKNOWN_SESSION,
    AMBIGUOUS_SESSION
  }
}
