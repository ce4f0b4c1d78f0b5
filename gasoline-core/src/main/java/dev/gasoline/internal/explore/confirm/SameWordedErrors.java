package dev.gasoline.internal.explore.confirm;

import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.diff.Differ;
import dev.gasoline.internal.diff.Sites;
import dev.gasoline.internal.diff.Symptom;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.search.LoggedMove;
import dev.gasoline.internal.plan.Control;
import dev.gasoline.internal.plan.Step;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds errors that read like an old one, and come at a step where the baseline has none of them,
 * or from more scripts than it has there. Scripts are only counted, so a new build may rename them.
 */
final class SameWordedErrors {
  /** How often a window shows an error, and from how many scripts. */
  private record Count(long times, long scripts) {
    boolean exceeds(Count other) {
      return times > other.times && scripts > other.scripts;
    }
  }

  private final Differ differ;
  private final Sites sites;

  SameWordedErrors(Differ differ, Sites sites) {
    this.differ = differ;
    this.sites = sites;
  }

  /** {@code old} holds the keys of the symptoms that both sides showed. */
  List<Suspect> suspectsIn(List<LoggedMove> moves, Set<String> old) {
    Set<String> raised = new HashSet<>();
    return moves.stream()
        .filter(
            move ->
                move.made().size() == 2
                    && !move.wasBlocked()
                    && !(move.move().lead() instanceof Step.Wait))
        .flatMap(
            move ->
                excess(move)
                    .filter(error -> old.contains(error.key()) && raised.add(originOf(error)))
                    .map(error -> suspectOf(error, move)))
        .toList();
  }

  /** A replay shows it if its step has more of the error than it had on the baseline. */
  private Suspect suspectOf(Symptom error, LoggedMove origin) {
    Count allowed = count(error.key(), origin.windows().get(Side.BASELINE));
    Symptom symptom = error.keyed(error.key() + " at " + stepOf(origin, error));
    return Suspect.ofEvent(
        symptom,
        Side.PREVIEW,
        origin,
        (visit, reference) ->
            Optional.of(new Suspect.Sighting(symptom))
                .filter(
                    sighting ->
                        count(
                                error.key(),
                                visit.windows().getOrDefault(origin.move(), Snapshot.EMPTY))
                            .exceeds(allowed)));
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
        .filter(error -> count(error.key(), own).exceeds(count(error.key(), other)));
  }

  private Count count(String key, Snapshot window) {
    Map<Symptom, Long> errors = new HashMap<>(differ.errors(window));
    errors.keySet().removeIf(error -> !error.key().equals(key));
    return new Count(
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
