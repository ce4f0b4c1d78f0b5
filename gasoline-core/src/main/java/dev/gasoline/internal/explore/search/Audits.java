package dev.gasoline.internal.explore.search;

import static java.util.stream.Collectors.toSet;

import dev.gasoline.internal.explore.page.Overview;
import dev.gasoline.internal.explore.page.Pair;
import java.util.HashSet;
import java.util.Set;

/**
 * Decides which screens get an accessibility audit, which takes longer than all else in a step.
 * Like elements have like violations, so a screen needs one only for elements of a new kind.
 */
final class Audits {
  private final boolean everywhere;
  private final Set<String> audited = new HashSet<>();

  /** {@code everywhere} is for a check that has no second side to tell it what has changed. */
  Audits(boolean everywhere) {
    this.everywhere = everywhere;
  }

  /**
   * A new violation needs an element that one side alone has. Old ones are listed too, from the
   * screens that are mostly unlike those audited before.
   */
  boolean areDue(Pair<Overview> sides) {
    Set<String> unseen =
        sides
            .values()
            .flatMap(side -> side.elements().stream())
            .filter(element -> !audited.contains(element))
            .collect(toSet());
    boolean due =
        everywhere
            || sides.sides().size() < 2
            || sides.values().anyMatch(side -> side.elements().isEmpty())
            || !sides.values().allMatch(side -> side.elements().containsAll(unseen))
            || 2 * unseen.size() > sides.lead().elements().size();
    if (due) {
      audited.addAll(unseen);
    }
    return due;
  }
}
