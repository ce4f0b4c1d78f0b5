package dev.gasoline.explore.search;

import dev.gasoline.explore.page.Approach;
import dev.gasoline.explore.page.PageControl;
import dev.gasoline.explore.page.Pair;
import dev.gasoline.plan.Control;

/** A control as each side has it, and one way of trying it. */
record Candidate(Pair<PageControl> found, Approach approach) {
  Control control() {
    return found.lead().control();
  }
}
