package dev.gasoline.internal.explore.confirm;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.explore.compare.step.ObservedStep;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.search.LoggedMove;
import dev.gasoline.internal.explore.search.Route;
import dev.gasoline.internal.explore.search.ScreenRoutes;
import dev.gasoline.internal.explore.search.SearchLog;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import dev.gasoline.report.Status;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Makes notes of the differences that may well be meant. Changes that show on the same pages are
 * one note, which keeps those that a second look shows alike.
 */
final class Changes {
  static final int MAX_NOTES = 20;
  private static final int MAX_LINES = 20;
  private static final int MAX_PAGES = 5;

  private record Group(Rule rule, LoggedMove first, Set<String> pages) {}

  private final StepSuspects steps;
  private final SearchLog log;
  private final Map<Group, Set<String>> keys = new LinkedHashMap<>();

  /** {@code isExplained} says whether a regression accounts for what a move shows. */
  Changes(StepSuspects steps, SearchLog log, Predicate<LoggedMove> isExplained) {
    this.steps = steps;
    this.log = log;
    Set<LoggedMove> explained = log.moves().stream().filter(isExplained).collect(toSet());
    for (StepDifference note : steps.notes()) {
      List<LoggedMove> moves =
          steps.movesShowing(note.key()).stream()
              .filter(move -> !explained.contains(move))
              .toList();
      if (moves.isEmpty()) {
        continue;
      }
      Set<String> pages =
          moves.stream()
              .map(move -> move.seen().lead().after().name())
              .collect(toCollection(LinkedHashSet::new));
      keys.computeIfAbsent(new Group(note.rule(), moves.get(0), pages), first -> new HashSet<>())
          .add(note.key());
    }
  }

  /** Looks at the changes again, the most widespread first, and returns how many it left out. */
  int confirm(Replayer replayer, Consumer<SymptomState> notes) {
    List<Group> groups =
        keys.keySet().stream()
            .sorted(Comparator.comparingInt(group -> -group.pages().size()))
            .toList();
    groups.stream().limit(MAX_NOTES).forEach(group -> lookAgain(replayer, group).ifPresent(notes));
    return Math.max(0, groups.size() - MAX_NOTES);
  }

  private Optional<SymptomState> lookAgain(Replayer replayer, Group group) {
    LoggedMove origin = group.first();
    ObservedStep first = requireNonNull(origin.compared());
    ScreenRoutes landing = group.rule() == Rule.SCROLL_JUMP ? null : origin.ways().landing();
    Route route = requireNonNullElse(landing, origin.ways().through()).direct();
    Function<Pair<Replay>, List<StepDifference>> shown =
        round ->
            steps
                .differencesIn(round.get(Side.PREVIEW), round.baseline(), first, first.history())
                .stream()
                .filter(
                    each ->
                        each.isNote() && keys.getOrDefault(group, Set.of()).contains(each.key()))
                .toList();
    Replayer.PicturedRound round =
        replayer.pictured(
            new Replayer.Script(route, Replayer.Mode.TOGETHER, false, false),
            0,
            Duration.ZERO,
            visits ->
                Optional.of(shown.apply(visits))
                    .filter(changes -> !changes.isEmpty())
                    .map(
                        changes ->
                            Pair.of(
                                side ->
                                    changes.stream()
                                        .flatMap(change -> change.regions().get(side).stream())
                                        .distinct()
                                        .limit(MAX_LINES)
                                        .toList())));
    List<StepDifference> changes = shown.apply(round.visits());
    return changes.stream()
        .findFirst()
        .map(
            change ->
                new SymptomState(
                    steps.symptomOf(merged(change, changes, group.pages()), first.lastLook()),
                    Status.NEW,
                    origin,
                    Side.PREVIEW,
                    Traces.NONE,
                    route,
                    group.pages().size() > 1 ? "Seen on " + group.pages().size() + " pages." : null,
                    round.views()));
  }

  private StepDifference merged(StepDifference first, List<StepDifference> all, Set<String> pages) {
    Stream<String> where =
        pages.size() > 1
            ? Stream.of(
                pages.stream()
                    .limit(MAX_PAGES)
                    .map(log::pathOf)
                    .collect(joining(", ", "On ", pages.size() > MAX_PAGES ? " and others." : ".")))
            : Stream.empty();
    return new StepDifference(
        first.key(),
        first.rule(),
        Severity.NOTE,
        first.title()
            + (all.size() > 1 ? ", and " + Text.count(all.size() - 1, "more change") : ""),
        Stream.concat(all.stream().limit(MAX_LINES).map(StepDifference::detail), where)
            .collect(joining("\n")),
        Set.of(),
        all.stream().flatMap(each -> Stream.ofNullable(each.claim())).findFirst().orElse(null),
        first.regions());
  }
}
