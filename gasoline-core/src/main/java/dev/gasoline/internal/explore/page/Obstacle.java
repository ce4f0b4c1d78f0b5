package dev.gasoline.internal.explore.page;

/**
 * Why a step could not be made.
 *
 * @param reason a clause for a report. It is not redacted
 */
public record Obstacle(String reason) {
  public static final Obstacle ABSENT = new Obstacle("it was not there");
  public static final Obstacle COVERED = new Obstacle("something covers it");
  public static final Obstacle DISABLED = new Obstacle("it is disabled");
  public static final Obstacle UNUSABLE = new Obstacle("it did not become usable");
  public static final Obstacle RISKY =
      new Obstacle("it reads as sign-out, payment or deletion (see --allow-control)");
  public static final Obstacle DOUBTFUL_LINK =
      new Obstacle("it may do more than show a page (see --allow-control)");

  /** Whether the control is there, and the page keeps a person from using it. */
  public boolean blocksControl() {
    return equals(COVERED) || equals(DISABLED) || equals(UNUSABLE);
  }

  /** Whether it is the check that holds back, and not the app. */
  public boolean isOurRefusal() {
    return equals(RISKY) || equals(DOUBTFUL_LINK);
  }

  @Override
  public String toString() {
    return reason;
  }
}
