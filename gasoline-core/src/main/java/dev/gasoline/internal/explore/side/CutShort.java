package dev.gasoline.internal.explore.side;

import dev.gasoline.report.Verdict;

/** The check cannot go on. The message is a sentence for the report. */
public final class CutShort extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public final Verdict verdict;

  /** The status of the first page that this is about, or 0. */
  public final int status;

  public CutShort(Verdict verdict, String message) {
    this(verdict, message, 0);
  }

  public CutShort(Verdict verdict, String message, int status) {
    super(message);
    this.status = status;
    this.verdict = verdict;
  }
}
