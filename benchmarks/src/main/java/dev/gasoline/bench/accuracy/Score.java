package dev.gasoline.bench.accuracy;

import dev.gasoline.internal.stats.Stats;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Decides which regressions were found, and adds up. */
final class Score {

  /**
   * The figures for some runs, without their value and layout faults.
   *
   * @param findings new errors and warnings, due to the fault or not, in the regressions found. In
   *     a case with several faults, only those that fit the fault.
   * @param notes new notes on the harmless pairs
   * @param unjudged runs that ended neither clean nor regressed
   */
  record Totals(
      int regressions,
      int found,
      int findings,
      int harmless,
      int falseAlarms,
      int notes,
      int unjudged,
      double medianSeconds) {
    boolean isEmpty() {
      return regressions + harmless == 0;
    }
  }

  /** The figures for the value and layout faults of some runs. */
  record SilentTotals(
      int planted,
      int reached,
      int found,
      int foundOfReached,
      int unjudged,
      double medianSeconds) {}

  /** What came of one fault. */
  private record Outcome(Run run, Fault fault, boolean found) {
    boolean reached() {
      return run.reached().contains(fault.name());
    }
  }

  /** For each app, the findings that a harmless pair drew too. */
  private final Set<List<String>> spurious = new HashSet<>();

  Score(List<Run> runs) {
    for (Run run : runs) {
      if (run.harmless()) {
        run.alarms()
            .forEach(alarm -> spurious.add(List.of(run.entry().subject().name(), alarm.id())));
      }
    }
  }

  /**
   * The faults that were found. A finding counts for one fault, and for each other that its related
   * list names. The findings are shared out so that as many faults as possible have one.
   */
  List<Fault> found(Run run) {
    Map<Run.Alarm, Fault> taken = new HashMap<>();
    List<Fault> found = new ArrayList<>();
    for (Fault fault : run.entry().change().regressions()) {
      if (run.alarms().stream().anyMatch(alarm -> lists(alarm, fault, run))
          || take(fault, run, taken, new HashSet<>())) {
        found.add(fault);
      }
    }
    return found;
  }

  /** Whether the check did what it should: found every fault, or called the pair clean. */
  boolean right(Run run) {
    return run.harmless()
        ? run.judged() && run.alarms().isEmpty()
        : found(run).equals(run.entry().change().regressions());
  }

  Totals totals(List<Run> runs, Predicate<Kind> kinds) {
    List<Run> harmless =
        runs.stream()
            .filter(run -> run.harmless() && kinds.test(run.entry().change().kind()))
            .toList();
    List<Outcome> outcomes = outcomes(runs, kinds.and(kind -> !kind.silent()));
    List<Run> counted = new ArrayList<>(harmless);
    counted.addAll(runsOf(outcomes));
    return new Totals(
        outcomes.size(),
        count(outcomes, Outcome::found),
        outcomes.stream().filter(Outcome::found).mapToInt(this::findings).sum(),
        harmless.size(),
        count(harmless, run -> !run.alarms().isEmpty()),
        harmless.stream().mapToInt(Run::notes).sum(),
        count(counted, run -> !run.judged()),
        medianSeconds(counted));
  }

  SilentTotals silentTotals(List<Run> runs, Predicate<Kind> kinds) {
    List<Outcome> outcomes = outcomes(runs, kinds.and(Kind::silent));
    return new SilentTotals(
        outcomes.size(),
        count(outcomes, Outcome::reached),
        count(outcomes, Outcome::found),
        count(outcomes, outcome -> outcome.reached() && outcome.found()),
        count(runsOf(outcomes), run -> !run.judged()),
        medianSeconds(runsOf(outcomes)));
  }

  private List<Outcome> outcomes(List<Run> runs, Predicate<Kind> kinds) {
    List<Outcome> outcomes = new ArrayList<>();
    for (Run run : runs) {
      List<Fault> found = found(run);
      for (Fault fault : run.entry().change().regressions()) {
        if (kinds.test(fault.kind())) {
          outcomes.add(new Outcome(run, fault, found.contains(fault)));
        }
      }
    }
    return outcomes;
  }

  private int findings(Outcome outcome) {
    Run run = outcome.run();
    boolean alone = run.entry().change().regressions().size() == 1;
    return count(run.alarms(), alarm -> alone || isDue(alarm, outcome.fault(), run));
  }

  /** Gives a fault a finding that is free, or whose fault can move on to another. */
  private boolean take(Fault fault, Run run, Map<Run.Alarm, Fault> taken, Set<Run.Alarm> tried) {
    for (Run.Alarm alarm : run.alarms()) {
      if (isDue(alarm, fault, run) && tried.add(alarm)) {
        Fault holder = taken.get(alarm);
        if (holder == null || take(holder, run, taken, tried)) {
          taken.put(alarm, fault);
          return true;
        }
      }
    }
    return false;
  }

  /** The steps do not count for a value or layout fault, since they name texts that are whole. */
  private boolean isDue(Run.Alarm alarm, Fault fault, Run run) {
    String said =
        String.join(
            "\n", alarm.claim(), fault.kind().silent() ? "" : alarm.steps(), alarm.related());
    return (fault.kind() == Kind.THROW && said.contains(Mutation.MARK))
        || (mayCount(alarm, fault, run) && fault.sign().fits(said));
  }

  /** Whether the related list names the fault. The finding's own page may supply the page. */
  private boolean lists(Run.Alarm alarm, Fault fault, Run run) {
    return mayCount(alarm, fault, run)
        && fault.sign().names(alarm.related())
        && fault.sign().fits(alarm.page() + "\n" + alarm.related());
  }

  private boolean mayCount(Run.Alarm alarm, Fault fault, Run run) {
    Catalog.Subject subject = run.entry().subject();
    return alarm.category().matches(fault.sign().category())
        && !Pattern.compile(subject.app().noise()).matcher(alarm.title()).find()
        && !spurious.contains(List.of(subject.name(), alarm.id()));
  }

  private static List<Run> runsOf(List<Outcome> outcomes) {
    return outcomes.stream().map(Outcome::run).distinct().toList();
  }

  private static double medianSeconds(List<Run> runs) {
    return runs.isEmpty() ? 0 : Stats.median(runs.stream().map(Run::seconds).toList());
  }

  private static <T> int count(List<T> items, Predicate<T> test) {
    return (int) items.stream().filter(test).count();
  }
}
