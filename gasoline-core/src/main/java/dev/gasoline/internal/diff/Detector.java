package dev.gasoline.internal.diff;

import dev.gasoline.diff.Snapshot;
import java.util.stream.Stream;

/** Finds one kind of trouble. A new one is a class and a line in {@link Differ}. */
interface Detector {

  /** What is wrong with a side by itself. */
  default Stream<Symptom> faults(Snapshot side, Sites sites) {
    return Stream.empty();
  }

  /** What is worse on a side than on the baseline, although it is no fault by itself. */
  default Stream<Symptom> changes(Snapshot baseline, Snapshot side, Sites sites) {
    return Stream.empty();
  }

  /** False for a symptom of this detector's that a side could not have shown even if it had it. */
  default boolean couldShow(Snapshot side, Symptom symptom, Sites sites) {
    return true;
  }
}
