package dev.gasoline.internal.explore.search;

import dev.gasoline.internal.explore.page.Approach;
import dev.gasoline.internal.explore.page.PageControl;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.plan.Control;
import dev.gasoline.internal.plan.Gesture;
import java.util.Set;

/**
 * A control as each side has it, and one way of trying it.
 *
 * @param sample for a link, how many other links of its URL template come before it
 * @param searches whether it sends a search
 * @param form names the fields that it sends, if it is a form's button; otherwise empty
 */
record Candidate(
    Pair<PageControl> found, Approach approach, int sample, boolean searches, String form) {
  Control control() {
    return found.lead().control();
  }

  /** Where a link leads, without its place in that page; otherwise empty. */
  String url() {
    return found.lead().url().replaceFirst("#(?![/!]).*", "");
  }

  /** False for links that were paired although they lead to different pages. */
  boolean leadsToOnePage() {
    return found.values().map(each -> each.control().href()).distinct().count() == 1;
  }

  /** Whether a stored baseline has offered it. Wrong input goes with the control's plain use. */
  boolean isAmong(Set<String> offered, String page) {
    return offered.contains(
        Candidates.name(
            page, found.lead(), approach.gesture == Gesture.MISUSE ? Approach.USE : approach));
  }

  Candidate asSample(int number) {
    return new Candidate(found, approach, number, searches, form);
  }
}
