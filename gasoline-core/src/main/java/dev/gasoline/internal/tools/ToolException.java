package dev.gasoline.internal.tools;

/** A call failed in a way that its caller can act on. */
public final class ToolException extends RuntimeException {
  /** The code of a call with a missing, unknown or unusable argument. */
  public static final String INVALID_ARGUMENT = "invalid_argument";

  private static final long serialVersionUID = 1L;

  private final String code;
  private final String hint;

  /** A failure with a snake_case code, what went wrong, and what would work. */
  public ToolException(String code, String message, String hint) {
    super(message);
    this.code = code;
    this.hint = hint;
  }

  /** A wrong call. The reply's hint is the mode's usage. */
  public static ToolException invalid(String message) {
    return new ToolException(INVALID_ARGUMENT, message, "");
  }

  String code() {
    return code;
  }

  String hint() {
    return hint;
  }
}
