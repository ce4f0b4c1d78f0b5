package dev.gasoline.internal;

/** JSON that a person wrote or a client sent cannot be used. The message names the field. */
public final class InvalidJsonException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  private final String field;
  private final boolean tooLarge;

  /** A field that is missing, or whose value is of no use. */
  public InvalidJsonException(String field, String message) {
    this(field, message, false);
  }

  InvalidJsonException(String field, String message, boolean tooLarge) {
    super(message);
    this.field = field;
    this.tooLarge = tooLarge;
  }

  /** The way to the field, like {@code entries[3].level}; empty for the JSON as a whole. */
  public String field() {
    return field;
  }

  /** Whether it is over a limit, and may be well formed. */
  public boolean isTooLarge() {
    return tooLarge;
  }
}
