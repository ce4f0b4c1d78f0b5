package dev.gasoline.preview;

import dev.gasoline.plan.Control;

/** A control as each side has it, and one way of trying it. */
record Candidate(Pair<PageControl> found, Approach approach) {
  Control control() {
    return found.lead().control();
  }
}
