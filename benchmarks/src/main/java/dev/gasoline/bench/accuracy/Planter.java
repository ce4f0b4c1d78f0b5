package dev.gasoline.bench.accuracy;

import dev.gasoline.internal.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Chooses an app's mechanical faults: a seeded shuffle of the functions that its journeys run only
 * in answer to a user, of which each is kept if a journey shows its harm. It never runs the check.
 */
final class Planter {
  private static final long SEED = 1;

  /** A function, the first journey that runs it, and the cues of all the moves that do. */
  private record Candidate(Mutation place, String journey, Set<String> cues) {}

  private final App app;
  private final Verifier verifier;
  private final Consumer<String> progress;

  Planter(App app, Verifier verifier, Consumer<String> progress) {
    this.app = app;
    this.verifier = verifier;
    this.progress = progress;
  }

  List<Case> plant() {
    List<Candidate> candidates = candidates();
    Collections.shuffle(candidates, new Random(SEED));
    progress.accept(Text.count(candidates.size(), "candidate"));
    List<Case> planted = new ArrayList<>();
    for (Candidate candidate : candidates) {
      if (planted.size() == app.mutants()) {
        break;
      }
      Case mutant = mutant(candidate, planted.size());
      // Twice, so that a page that was slow by chance does not pass for a broken one.
      boolean harmful =
          Stream.generate(() -> verifier.verify(mutant)).limit(2).allMatch(Verifier.Proof::holds);
      progress.accept(mutant.name() + (harmful ? " kept" : " changed nothing"));
      if (harmful) {
        planted.add(mutant);
      }
    }
    return planted;
  }

  private static Case mutant(Candidate candidate, int number) {
    Kind kind = number % 2 == 0 ? Kind.THROW : Kind.RETURN;
    Case.Sign sign =
        new Case.Sign("behavior|error|network", String.join("|", candidate.cues()), null);
    return new Case(
        Text.label(kind) + "-" + (1 + number / 2),
        kind,
        candidate.journey(),
        null,
        null,
        candidate.place(),
        null,
        sign,
        null);
  }

  private List<Candidate> candidates() {
    Map<Mutation, Candidate> found =
        new TreeMap<>(Comparator.comparing(Mutation::file).thenComparing(Mutation::offset));
    Set<Mutation> loaders = new HashSet<>();
    app.journeys()
        .forEach(
            (journey, moves) -> {
              List<Coverage.Call> calls = new ArrayList<>();
              verifier.record(journey, release -> new Coverage(release, app.own(), calls));
              for (Coverage.Call call : calls) {
                String cue = call.step() == 0 ? null : moves.get(call.step() - 1).cue();
                if (call.loading()) {
                  loaders.add(call.place());
                } else if (cue != null) {
                  found
                      .computeIfAbsent(
                          call.place(), place -> new Candidate(place, journey, new TreeSet<>()))
                      .cues()
                      .add(cue);
                }
              }
            });
    loaders.forEach(found::remove);
    return new ArrayList<>(found.values());
  }
}
