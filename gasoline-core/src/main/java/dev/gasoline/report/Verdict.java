package dev.gasoline.report;

/** The outcome of a check. Where several apply, the first in this order wins. */
public enum Verdict {
  /** A side did not answer, or its build was skipped. */
  NOT_READY,
  /** A side's first page answered with an error, its deployment failed, or its URL was refused. */
  BROKEN,
  /** A side's first page asked for credentials. */
  AUTH_REQUIRED,
  /** There is a new error or warning. */
  REGRESSED,
  /** The run was cut short, left a suspect unjudged, or compared next to nothing. */
  PARTIAL,
  /** No baseline was given, so every finding is uncompared. */
  NO_BASELINE,
  /** Nothing new was found. */
  CLEAN;

  /** Whether the check failed to reach a judgement. */
  public boolean couldNotCheck() {
    return this == NOT_READY || this == BROKEN || this == AUTH_REQUIRED || this == PARTIAL;
  }
}
