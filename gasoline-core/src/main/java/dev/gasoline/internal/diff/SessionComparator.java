package dev.gasoline.internal.diff;

import dev.gasoline.capture.AccessibilityEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.diff.Comparison;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Move;
import dev.gasoline.report.Coverage;
import dev.gasoline.report.FailOn;
import dev.gasoline.report.Finding;
import dev.gasoline.report.PageReport;
import dev.gasoline.report.Report;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import dev.gasoline.report.Status;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compares two windows that were driven by hand, and so seldom alike. A symptom is new or fixed
 * only if the other side was put through the same. An error that could not be compared makes the
 * result partial: it is neither raised as a regression nor passed over.
 */
public final class SessionComparator {
  private static final int MAX_REASONS = 3;

  private final Window baseline;
  private final Window current;
  private final Sites sites;
  private final Differ differ;
  private final List<String> notices = new ArrayList<>();
  private final List<Finding> findings = new ArrayList<>();

  private SessionComparator(Window baseline, Window current, List<NoiseRule> noise) {
    this.baseline = baseline;
    this.current = current;
    sites =
        Sites.seenIn(baseline.snapshot(), current.snapshot())
            .matchingApis(baseline.snapshot(), current.snapshot());
    differ = new Differ(sites, noise);
  }

  /** What is wrong in one window, with nothing to compare it with. */
  public static SessionReport judge(Window window, List<NoiseRule> noise, Instant now) {
    SessionComparator reviewer = new SessionComparator(Window.merge(List.of()), window, noise);
    Snapshot seen = window.snapshot();
    List<Difference> found =
        reviewer.differ.symptoms(Snapshot.EMPTY, seen).values().stream()
            .map(symptom -> new Difference(symptom, Status.UNCOMPARED))
            .toList();
    History history = new History(window.trail().marks());
    Causes.fold(found, (one, other) -> true).forEach(one -> reviewer.add(one, history, null));
    return reviewer.conclude(null, reviewer.differ.incomplete(seen).orElse(null), List.of(), now);
  }

  /** What changed from the baseline of this name to the other window. */
  public static SessionReport compare(
      String name, Window baseline, Window current, List<NoiseRule> noise, Instant now) {
    Window later = current.since(baseline.snapshot());
    String from = baseline.trail().lastOpened().map(Urls::origin).orElse("");
    String to = later.trail().lastOpened().map(Urls::origin).orElse("");
    // A tab that went from one deployment to the other has some of both in one window.
    SessionComparator reviewer =
        from.isEmpty() || to.isEmpty() || from.equals(to)
            ? new SessionComparator(baseline, later, noise)
            : new SessionComparator(baseline.withoutOrigin(to), later.withoutOrigin(from), noise);
    if (reviewer.current.actions() < later.actions()
        || reviewer.baseline.actions() < baseline.actions()) {
      reviewer.notices.add(
          "A side also holds actions on the other side's origin. What they caused was left out.");
    }
    return reviewer.compare(name, now);
  }

  private SessionReport compare(String name, Instant now) {
    Snapshot before = baseline.snapshot();
    Snapshot after = current.snapshot();
    StepParity forward = new StepParity(current, baseline, sites);
    StepParity backward = new StepParity(baseline, current, sites);
    Set<String> shown = differ.symptoms(before, after).keySet();
    Set<String> fairlyNew =
        differ
            .symptoms(before, after.without(event -> forward.missing(event).isPresent()))
            .keySet();
    Set<String> fairlyGone =
        differ
            .symptoms(Snapshot.EMPTY, before.without(event -> backward.missing(event).isPresent()))
            .keySet();
    Set<String> untried = new LinkedHashSet<>();
    for (Difference found :
        Causes.fold(
            differ.differences(before, after),
            (one, other) -> shown.contains(one.key()) == shown.contains(other.key()))) {
      Symptom symptom = found.symptom();
      boolean isShown = shown.contains(symptom.key());
      boolean fair =
          found.status() == Status.EXISTING
              || Stream.concat(Stream.of(symptom), found.related().stream())
                  .anyMatch(
                      one ->
                          (isShown ? fairlyNew : fairlyGone).contains(one.key())
                              || one.rule() == Rule.API_FIELD);
      StepParity side = isShown ? forward : backward;
      Optional<String> missing =
          Optional.ofNullable(symptom.event()).filter(event -> !fair).flatMap(side::missing);
      if (missing.isEmpty()) {
        add(
            found,
            side.history,
            found.status() == Status.NEW ? confidence(symptom, forward) : null);
        continue;
      }
      if (isShown && symptom.severity() == Severity.ERROR) {
        untried.add(missing.get());
      }
      add(
          new Difference(symptom, Status.UNCOMPARED, found.related()),
          side.history,
          isShown
              ? "On the baseline " + missing.get() + ", so this may be old."
              : "Only the baseline showed it, but on the preview " + missing.get() + ".");
    }
    String fault = differ.incomparable(before, after).or(() -> undecided(untried)).orElse(null);
    return conclude(name, fault, oneSided(backward), now);
  }

  private static String confidence(Symptom symptom, StepParity forward) {
    return symptom.isTimed()
        ? "The sides were timed one after the other, and a first load meets cold caches. A warning takes six samples a side."
        : Optional.ofNullable(symptom.event())
            .flatMap(forward::doubt)
            .orElse("Seen by hand, and not replayed.");
  }

  private static Optional<String> undecided(Set<String> untried) {
    return untried.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "The preview showed errors that may be old or new, because on the baseline "
                + untried.stream().limit(MAX_REASONS).collect(Collectors.joining("; "))
                + (untried.size() > MAX_REASONS ? "; and more" : "")
                + ". Do the same on both sides and compare again. If the baseline has no such control, the error is new.");
  }

  /**
   * Notes what only one side was put through, and returns the controls that the preview was spared.
   */
  private List<Coverage.Skipped> oneSided(StepParity backward) {
    List<String> unvisited = unvisited();
    if (!unvisited.isEmpty() && current.snapshot().pages().findAny().isPresent()) {
      notices.add(
          "Not checked, as only the baseline visited them: "
              + Text.clip(String.join(", ", unvisited), 300));
    }
    List<Coverage.Skipped> skipped =
        backward
            .unrepeated()
            .map(
                mark ->
                    new Coverage.Skipped(
                        mark.stamp().page().isEmpty()
                            ? "any page"
                            : sites.page(mark.stamp().page()),
                        mark.move().describe(),
                        "done on the baseline only"))
            .distinct()
            .toList();
    if (!skipped.isEmpty()) {
      notices.add(
          "Not checked: "
              + Text.count(skipped.size(), "step")
              + " that only the baseline was put through.");
    }
    boolean before = isAudited(baseline);
    if (!before || !isAudited(current)) {
      notices.add(
          "Accessibility was not compared: "
              + (before
                  ? "the preview was not"
                  : isAudited(current) ? "the baseline was not" : "neither side was")
              + " audited. Call observe accessibility on both sides before capturing.");
    }
    return skipped;
  }

  /** The pages that only the baseline visited. */
  private List<String> unvisited() {
    Set<String> visited = current.snapshot().pages().map(sites::page).collect(Collectors.toSet());
    return baseline
        .snapshot()
        .pages()
        .map(sites::page)
        .distinct()
        .filter(page -> !visited.contains(page))
        .toList();
  }

  private static boolean isAudited(Window side) {
    return side.snapshot().events(AccessibilityEvent.class).findAny().isPresent();
  }

  private void add(Difference difference, History side, @Nullable String confidence) {
    Symptom symptom = difference.symptom();
    Event event = symptom.event();
    List<Move> route =
        event == null
            ? List.of(Move.of(Move.Kind.OPEN, Urls.path(symptom.page())))
            : Trail.movesTo(event, side);
    findings.add(difference.toFinding(route, confidence, null, null));
  }

  private SessionReport conclude(
      @Nullable String name, @Nullable String fault, List<Coverage.Skipped> skipped, Instant now) {
    long hidden = differ.hidden(baseline.snapshot()) + differ.hidden(current.snapshot());
    LongSummaryStatistics times =
        current.done().stream().mapToLong(mark -> mark.stamp().time()).summaryStatistics();
    long began = times.getCount() == 0 ? now.toEpochMilli() : times.getMin();
    List<String> pages = current.pages();
    String url = current.url();
    return new SessionReport(
        new Report(
            Comparison.of(findings, name != null, fault, hidden).verdict(),
            name == null || baseline.url().isEmpty() ? name : name + " (" + baseline.url() + ")",
            url.isEmpty() ? "(no page)" : url,
            FailOn.ERROR,
            began,
            Math.max(0, current.snapshot().takenAt() - began),
            fault,
            notices,
            findings,
            new Coverage(
                pages,
                pages.size(),
                current.actions(),
                0,
                List.of(),
                skipped,
                List.of(),
                hidden,
                unvisited().stream()
                    .map(page -> new Coverage.Omission(page, "only the baseline visited it"))
                    .toList(),
                List.of(),
                List.of(),
                Coverage.Data.NOT_COMPARED),
            pages.stream().map(path -> page(Urls.origin(url), path)).toList()));
  }

  private PageReport page(String origin, String path) {
    String page = sites.page(origin + path);
    return new PageReport(
        path, Medians.of(page, baseline.snapshot(), current.snapshot(), sites), null, null);
  }
}
