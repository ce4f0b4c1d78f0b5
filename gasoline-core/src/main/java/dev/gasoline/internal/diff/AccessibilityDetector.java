package dev.gasoline.internal.diff;

import dev.gasoline.capture.AccessibilityEvent;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Violations found by axe-core. One is known by its rule and its element's tag, which survive
 * rewording and restyling.
 */
final class AccessibilityDetector implements Detector {
  private static final int MAX_LISTED = 10;

  /** The elements of one audit that break one rule and have one tag. */
  private record Group(AccessibilityEvent audit, List<AccessibilityEvent.Violation> violations) {
    String kind() {
      return violations.get(0).rule() + " " + violations.get(0).tag();
    }

    long places() {
      return violations.stream().map(AccessibilityDetector::place).distinct().count();
    }

    /** {@code known} is how many such elements a test must put up with. */
    Symptom symptom(String key, List<AccessibilityEvent.Violation> shown, int known) {
      AccessibilityEvent.Violation first = shown.get(0);
      String elements =
          shown.stream()
              .limit(MAX_LISTED)
              .map(AccessibilityEvent.Violation::selector)
              .collect(Collectors.joining("\n"));
      return Symptom.of(
              "accessibility " + key,
              Rule.ACCESSIBILITY_VIOLATION,
              Severity.WARNING,
              first.help() + " (" + first.rule() + ")",
              "axe-core rule "
                  + first.rule()
                  + ", impact "
                  + first.impact()
                  + ", on "
                  + Text.count(shown.size(), "element")
                  + ":\n"
                  + elements,
              audit)
          .claiming(new Claim.Accessible(first.rule(), first.tag(), known + 1));
    }
  }

  @Override
  public Stream<Symptom> faults(Snapshot side, Sites sites) {
    return groups(side).map(group -> group.symptom(group.kind(), group.violations(), 0));
  }

  @Override
  public boolean couldShow(Snapshot side, Symptom symptom, Sites sites) {
    return symptom.rule() != Rule.ACCESSIBILITY_VIOLATION
        || side.events(AccessibilityEvent.class).findAny().isPresent();
  }

  /** A known kind is new on a page that has it in more places than before, one of them unseen. */
  @Override
  public Stream<Symptom> changes(Snapshot baseline, Snapshot side, Sites sites) {
    Set<String> audited =
        baseline
            .events(AccessibilityEvent.class)
            .map(audit -> sites.page(audit.stamp().page()))
            .collect(Collectors.toSet());
    Map<String, List<Group>> known = groups(baseline).collect(Collectors.groupingBy(Group::kind));
    return groups(side)
        .flatMap(
            group -> {
              String page = sites.page(group.audit().stamp().page());
              List<Group> earlier = known.getOrDefault(group.kind(), List.of());
              long most =
                  earlier.stream()
                      .filter(other -> sites.page(other.audit().stamp().page()).equals(page))
                      .mapToLong(Group::places)
                      .max()
                      .orElse(0);
              Set<String> places =
                  earlier.stream()
                      .flatMap(other -> other.violations().stream())
                      .map(AccessibilityDetector::place)
                      .collect(Collectors.toSet());
              List<AccessibilityEvent.Violation> unseen =
                  group.violations().stream()
                      .filter(violation -> !places.contains(place(violation)))
                      .toList();
              boolean grew =
                  !earlier.isEmpty()
                      && audited.contains(page)
                      && group.places() > most
                      && !unseen.isEmpty();
              return grew
                  ? Stream.of(
                      group.symptom(
                          group.kind() + " at " + place(unseen.get(0)),
                          unseen,
                          group.violations().size() - 1))
                  : Stream.empty();
            });
  }

  /** Every row of a list is one place. */
  private static String place(AccessibilityEvent.Violation violation) {
    return violation.selector().replaceAll(":nth-of-type\\(\\d+\\)|\\d+", "");
  }

  private static Stream<Group> groups(Snapshot side) {
    return side.events(AccessibilityEvent.class)
        .flatMap(
            audit ->
                audit.violations().stream()
                    .collect(
                        Collectors.groupingBy(
                            violation -> violation.rule() + " " + violation.tag(),
                            TreeMap::new,
                            Collectors.toList()))
                    .values()
                    .stream()
                    .map(violations -> new Group(audit, violations)));
  }
}
