package dev.gasoline.preview;

import static java.util.Objects.requireNonNull;

import dev.gasoline.diff.Differ;
import dev.gasoline.diff.Sites;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.diff.Symptom;
import dev.gasoline.plan.Control;
import dev.gasoline.plan.Step;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds errors that read like an old one, and come at a step where the baseline has none of them,
 * or from more scripts than it has there. Scripts are only counted, so a new build may rename them.
 */
final class SameWordedErrors {
  /** How often a window shows an error, and from how many scripts. */
  private record Tally(long times, long scripts) {
    boolean exceeds(Tally other) {
      return times > other.times && scripts > other.scripts;
    }
  }

  /** The old error's key, and what the baseline showed of it at the suspect's step. */
  private record Excess(String key, Tally allowed) {}

  private final Differ differ;
  private final Sites sites;
  private final Map<Suspect, Excess> suspects = new LinkedHashMap<>();

  /** {@code old} holds the keys of the symptoms that both sides showed. */
  SameWordedErrors(Differ differ, Sites sites, List<LoggedMove> observations, Set<String> old) {
    this.differ = differ;
    this.sites = sites;
    List<LoggedMove> paired =
        observations.stream()
            .filter(
                seen ->
                    seen.made().size() == 2
                        && seen.spoilt().sides().isEmpty()
                        && !(seen.move().lead() instanceof Step.Wait))
            .toList();
    Set<String> raised = new HashSet<>();
    for (LoggedMove seen : paired) {
      excess(seen)
          .filter(error -> old.contains(error.key()) && raised.add(originOf(error)))
          .forEach(
              error ->
                  suspects.put(
                      new Suspect(
                          error.keyed(error.key() + " at " + stepOf(seen, error)),
                          Side.PREVIEW,
                          seen),
                      new Excess(
                          error.key(), tally(error.key(), seen.windows().get(Side.BASELINE)))));
    }
  }

  Set<Suspect> suspects() {
    return suspects.keySet();
  }

  /** Whether a replay shows one of these suspects at its step. */
  boolean isShown(Suspect suspect, Replayer.Visit visit) {
    Excess excess = requireNonNull(suspects.get(suspect));
    return tally(
            excess.key(), visit.windows().getOrDefault(suspect.origin().move(), Snapshot.EMPTY))
        .exceeds(excess.allowed());
  }

  /**
   * One error for each key that the preview shows more of, from a script that the baseline lacks.
   */
  private Stream<Symptom> excess(LoggedMove seen) {
    Snapshot own = seen.windows().get(Side.PREVIEW);
    Snapshot other = seen.windows().get(Side.BASELINE);
    Set<String> shared =
        differ.errors(other).keySet().stream().map(this::originOf).collect(Collectors.toSet());
    Set<String> keys = new HashSet<>();
    return differ.errors(own).keySet().stream()
        .filter(error -> !shared.contains(originOf(error)) && keys.add(error.key()))
        .filter(error -> tally(error.key(), own).exceeds(tally(error.key(), other)));
  }

  private Tally tally(String key, Snapshot window) {
    Map<Symptom, Long> errors = new HashMap<>(differ.errors(window));
    errors.keySet().removeIf(error -> !error.key().equals(key));
    return new Tally(
        errors.values().stream().mapToLong(Long::longValue).sum(),
        errors.keySet().stream().map(error -> error.script(sites)).distinct().count());
  }

  private String originOf(Symptom error) {
    return error.key() + " " + error.script(sites);
  }

  /** The same in another run. A link and its URL are two ways to one page. */
  private String stepOf(LoggedMove seen, Symptom error) {
    return sites.page(error.page())
        + (seen.move().lead() instanceof Step.Use use && use.control().kind() != Control.Kind.LINK
            ? " " + use.control().identity()
            : "");
  }
}
