package dev.gasoline.preview.internal.discovery;

import dev.gasoline.report.Verdict;
import java.time.Duration;

/** A side cannot be checked, for now or for good. The message is a sentence for the report. */
public final class Unavailable extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final Verdict verdict;
  private final Duration worthWaiting;

  /** Waiting will not help. */
  public Unavailable(Verdict verdict, String message) {
    this(verdict, message, Duration.ZERO);
  }

  /** It may pass, and is worth this wait unless the user chose another. */
  public Unavailable(Verdict verdict, String message, Duration worthWaiting) {
    super(message);
    this.verdict = verdict;
    this.worthWaiting = worthWaiting;
  }

  static Unavailable notYet(String message) {
    return new Unavailable(Verdict.NOT_READY, message, WaitPolicy.LONG);
  }

  /** The verdict, if it stays so. */
  public Verdict verdict() {
    return verdict;
  }

  Duration worthWaiting() {
    return worthWaiting;
  }
}
