package dev.gasoline.internal;

/** Refuses a user's numbers that are out of range. */
public final class Ranges {
  private Ranges() {}

  /**
   * Checks a number against bounds that are themselves allowed.
   *
   * @param subject begins the message, like "The number of jobs"
   * @throws IllegalArgumentException if the number is outside them
   */
  public static void check(String subject, long value, long least, long most) {
    if (value < least || value > most) {
      throw new IllegalArgumentException(
          subject + " is " + value + "; give a number from " + least + " to " + most + ".");
    }
  }
}
