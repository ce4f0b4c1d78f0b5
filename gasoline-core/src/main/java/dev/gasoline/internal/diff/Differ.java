package dev.gasoline.internal.diff;

import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.GapEvent;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.SocketEvent;
import dev.gasoline.diff.Comparison;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.keys.UrlTemplate;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The one diff engine: applies the noise rules, runs every detector and matches symptoms by key.
 * Make one for each comparison. Not thread-safe.
 */
public final class Differ {
  private final List<Detector> detectors =
      List.of(
          new ErrorDetector(),
          new NetworkDetector(),
          new ApiFieldDetector(),
          new SocketDetector(),
          new PerformanceDetector(),
          new AccessibilityDetector(),
          new SecurityDetector());

  private final List<NoiseRule> noise;
  private final Sites sites;

  /** One event is in several of the snapshots that a comparison looks at. */
  private final IdentityHashMap<Event, Boolean> matched = new IdentityHashMap<>();

  private final IdentityHashMap<Snapshot, Snapshot> quiet = new IdentityHashMap<>();

  /** By baseline and side. A comparison asks about the same pair more than once. */
  private final IdentityHashMap<Snapshot, IdentityHashMap<Snapshot, Map<String, Symptom>>> known =
      new IdentityHashMap<>();

  /** Uses the built-in noise rules as well as these. */
  public Differ(Sites sites, List<NoiseRule> noise) {
    this.sites = sites;
    this.noise = Stream.concat(NoiseRule.builtIn().stream(), noise.stream()).toList();
  }

  /** Compares two snapshots as they stand, without replaying anything. */
  public Comparison compare(Snapshot baseline, Snapshot current) {
    return conclude(
        differences(baseline, current),
        true,
        incomparable(baseline, current).orElse(null),
        hidden(baseline) + hidden(current));
  }

  /** The absolute findings of one snapshot. */
  public Comparison judge(Snapshot current) {
    List<Difference> found =
        symptoms(Snapshot.EMPTY, current).values().stream()
            .map(symptom -> new Difference(symptom, Status.UNCOMPARED))
            .toList();
    return conclude(found, false, incomplete(current).orElse(null), hidden(current));
  }

  private static Comparison conclude(
      List<Difference> differences, boolean hasBaseline, @Nullable String fault, long hidden) {
    List<Finding> findings =
        Causes.fold(differences, (one, other) -> true).stream()
            .map(difference -> difference.toFinding(List.of(), null, null, null))
            .toList();
    return Comparison.of(findings, hasBaseline, fault, hidden);
  }

  /**
   * Every symptom of either snapshot. One that the baseline shows anywhere is not new, and one that
   * the other side could not have shown is uncompared.
   */
  public List<Difference> differences(Snapshot baseline, Snapshot current) {
    Map<String, Symptom> before = symptoms(Snapshot.EMPTY, baseline);
    Map<String, Symptom> after = symptoms(baseline, current);
    Set<String> visited = pages(current);
    boolean comparable = mismatch(baseline, current).isEmpty();
    List<Difference> differences = new ArrayList<>();
    after.forEach(
        (key, symptom) ->
            differences.add(
                new Difference(
                    symptom,
                    before.containsKey(key)
                        ? Status.EXISTING
                        : comparable && couldShow(baseline, symptom)
                            ? Status.NEW
                            : Status.UNCOMPARED)));
    before.forEach(
        (key, symptom) -> {
          if (!after.containsKey(key)) {
            differences.add(
                new Difference(
                    symptom,
                    comparable
                            && visited.contains(sites.page(symptom.page()))
                            && couldShow(current, symptom)
                        ? Status.FIXED
                        : Status.UNCOMPARED));
          }
        });
    return differences;
  }

  /** False if a side could not have shown a symptom, as one on loopback cannot lack HSTS. */
  public boolean couldShow(Snapshot side, Symptom symptom) {
    return detectors.stream().allMatch(detector -> detector.couldShow(side, symptom, sites));
  }

  /** A side's faults, and what is worse there than on the baseline, by key. */
  public Map<String, Symptom> symptoms(Snapshot baseline, Snapshot side) {
    return known
        .computeIfAbsent(baseline, first -> new IdentityHashMap<>())
        .computeIfAbsent(side, first -> detect(withoutNoise(baseline), withoutNoise(side)));
  }

  /** Each distinct sighting of an error in a snapshot as a symptom, with how often it occurred. */
  public Map<Symptom, Long> errors(Snapshot side) {
    Map<Symptom, Long> errors = new LinkedHashMap<>();
    for (Snapshot.Sighting seen : withoutNoise(side).sightings()) {
      new ErrorDetector()
          .faults(new Snapshot(0, List.of(seen), List.of()), sites)
          .forEach(error -> errors.put(error, seen.count()));
    }
    return errors;
  }

  private Map<String, Symptom> detect(Snapshot before, Snapshot after) {
    Map<String, Symptom> found = new TreeMap<>();
    for (Detector detector : detectors) {
      Stream.concat(detector.faults(after, sites), detector.changes(before, after, sites))
          .forEach(symptom -> found.merge(symptom.key(), symptom, Differ::worseOrEarlier));
    }
    return Collections.unmodifiableMap(found);
  }

  private static Symptom worseOrEarlier(Symptom one, Symptom other) {
    if (one.severity() != other.severity()) {
      return one.severity().compareTo(other.severity()) < 0 ? one : other;
    }
    return one.event() != null
            && other.event() != null
            && other.event().stamp().time() < one.event().stamp().time()
        ? other
        : one;
  }

  /** Why silence in these snapshots would prove nothing, if that is so. */
  public Optional<String> incomparable(Snapshot baseline, Snapshot current) {
    return incomplete(current)
        .or(() -> incomplete(baseline).map(reason -> "On the baseline: " + reason))
        .or(() -> mismatch(baseline, current));
  }

  /** Why no difference between these snapshots can be put down to a change, if that is so. */
  private Optional<String> mismatch(Snapshot baseline, Snapshot current) {
    if (Collections.disjoint(pages(baseline), pages(current))) {
      return Optional.of("The two sides have no page in common.");
    }
    Set<String> before = mocked(baseline);
    Set<String> after = mocked(current);
    return Stream.concat(before.stream(), after.stream())
        .filter(call -> before.contains(call) != after.contains(call))
        .min(Comparator.naturalOrder())
        .map(call -> "A mock answered " + call + " on one side only. Use the same mocks on both.");
  }

  private static Set<String> mocked(Snapshot side) {
    return side.events(RequestEvent.class)
        .filter(hop -> hop.isMocked() && hop.request().type() != Request.Type.PREFLIGHT)
        .map(
            hop ->
                "%s %s with %d"
                    .formatted(
                        hop.request().method(),
                        UrlTemplate.page(hop.request().url()),
                        hop.status()))
        .collect(Collectors.toSet());
  }

  /** Why silence in this snapshot would prove nothing, if that is so. */
  public Optional<String> incomplete(Snapshot side) {
    return side.events(GapEvent.class)
        .findFirst()
        .map(gap -> "Events are missing: " + gap.reason() + ".")
        .or(() -> pages(side).isEmpty() ? Optional.of("No page was captured.") : Optional.empty());
  }

  /** How many errors and failures the noise rules hide. */
  public long hidden(Snapshot side) {
    Predicate<Event> isNoise = noiseIn(side);
    return side.sightings().stream()
        .filter(seen -> isTrouble(seen.event()) && isNoise.test(seen.event()))
        .mapToLong(Snapshot.Sighting::count)
        .sum();
  }

  private static boolean isTrouble(Event event) {
    return event instanceof ErrorEvent
        || (event instanceof RequestEvent hop
            && (hop.failed() || !NetworkDetector.graphQlErrors(hop).isEmpty()))
        || (event instanceof SocketEvent socket && SocketDetector.isFault(socket));
  }

  private Snapshot withoutNoise(Snapshot side) {
    return quiet.computeIfAbsent(side, first -> side.without(noiseIn(side)));
  }

  /** The rejection that the browser itself ties to a hidden request is hidden with it. */
  private Predicate<Event> noiseIn(Snapshot side) {
    Predicate<Event> matches =
        event ->
            matched.computeIfAbsent(
                event, unseen -> noise.stream().anyMatch(rule -> rule.hides(event)));
    Set<String> requests =
        side.events(RequestEvent.class)
            .filter(hop -> hop.failure() != null)
            .filter(matches)
            .map(RequestEvent::id)
            .collect(Collectors.toSet());
    return matches.or(
        event -> event instanceof ErrorEvent error && requests.contains(error.requestId()));
  }

  private Set<String> pages(Snapshot side) {
    return side.pages().map(sites::page).collect(Collectors.toSet());
  }
}
