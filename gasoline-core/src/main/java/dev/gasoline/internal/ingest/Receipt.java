package dev.gasoline.internal.ingest;

import java.util.List;

/**
 * What became of a batch.
 *
 * @param accepted how many entries were recorded
 * @param rejected how many could not be read
 * @param problems why, for the first ten
 */
public record Receipt(int accepted, int rejected, List<String> problems) {
  /** Copies the list. */
  public Receipt {
    problems = List.copyOf(problems);
  }
}
