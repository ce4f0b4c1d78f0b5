package dev.gasoline.explore.search;

import static java.util.Objects.requireNonNullElse;

import dev.gasoline.capture.RequestEvent;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.explore.compare.ObservedStep;
import dev.gasoline.explore.compare.StepComparator;
import dev.gasoline.explore.compare.StepDifference;
import dev.gasoline.explore.page.Pair;
import dev.gasoline.explore.page.Side;
import dev.gasoline.explore.side.Setup;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.plan.Control;
import dev.gasoline.plan.Plan;
import dev.gasoline.plan.Step;
import dev.gasoline.report.Coverage;
import dev.gasoline.report.Rule;
import dev.gasoline.report.View;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Everything that exploring has seen and done, kept so that a check cut short can still report. */
public final class SearchLog {
  public final StepComparator comparator;
  final FoundPages found;
  final ShallowRunCheck shallowRun;
  final FlowResults flowResults;

  private final Setup setup;
  private final List<LoggedMove> moves = new ArrayList<>();
  private final Set<String> differences = new HashSet<>();
  private final Map<String, Pair<View>> pages = new LinkedHashMap<>();
  private final Map<String, String> paths = new HashMap<>();
  private final List<List<Plan.Visit>> flows = new ArrayList<>();
  private final Set<String> offered = new HashSet<>();

  private final Set<String> bounds = new LinkedHashSet<>();
  private final Set<Coverage.Skipped> skipped = new LinkedHashSet<>();
  private final Set<String> blockedWrites = new LinkedHashSet<>();
  private @Nullable String gap;
  private boolean drifted;
  private int screens;
  private int actions;
  private int replays;

  public SearchLog(Setup setup) {
    this.setup = setup;
    comparator = new StepComparator(setup);
    found = new FoundPages(setup);
    shallowRun = new ShallowRunCheck(setup);
    flowResults = new FlowResults(setup);
  }

  void newWalk() {
    flows.add(new ArrayList<>());
    drifted &= setup.reset() == null;
  }

  void add(LoggedMove move) {
    moves.add(move);
    if (move.compared() != null
        && move.compared().history() != ObservedStep.History.ALIKE
        && setup.starts().has(Side.BASELINE)) {
      found.limited(
          move.seen().lead().after().name(),
          "after input or a write that only one side took, its values were not compared");
    }
  }

  void addToPlan(Step step, boolean audited, List<Plan.Seen> seen) {
    flows.get(flows.size() - 1).add(new Plan.Visit(step.map(setup::redact), audited, seen));
  }

  /** Says whether an error or warning among them is the first of its key. */
  boolean addDifferences(List<StepDifference> found) {
    return differences.addAll(
        found.stream()
            .filter(each -> !each.isNote() && each.rule() != Rule.SLOWER_STEP)
            .map(StepDifference::key)
            .toList());
  }

  /** One side's server has taken a write that the other's has not. */
  void wroteUnevenly() {
    drifted = true;
  }

  boolean haveServersDrifted() {
    return drifted;
  }

  public List<LoggedMove> moves() {
    return moves;
  }

  public List<FlowFailure> flowFailures() {
    return flowResults.failures();
  }

  /** Why next to nothing was compared and what would help, if that is so. */
  public Optional<String> whyShallow() {
    return shallowRun.reason();
  }

  /** All that a side showed, in the comparable or in the spoilt part of each move. */
  public Snapshot total(Side side, Function<LoggedMove, Pair<Snapshot>> part) {
    return Snapshot.merge(
        moves.stream().flatMap(seen -> part.apply(seen).on(side).stream()).toList());
  }

  boolean hasPage(String page) {
    return pages.containsKey(page);
  }

  void page(String page, String url, Pair<View> views) {
    pages.put(page, views);
    paths.put(page, setup.redact(Urls.path(url)));
  }

  /** By page template. */
  public Map<String, Pair<View>> pages() {
    return pages;
  }

  /** The first real path that was seen for a page template. */
  public String pathOf(String page) {
    return paths.getOrDefault(page, setup.redact(page));
  }

  /** The preview offers a control. */
  void offered(String key) {
    offered.add(key);
  }

  void screen() {
    screens++;
  }

  void action() {
    actions++;
  }

  int actions() {
    return actions;
  }

  public void replay() {
    replays++;
  }

  public void reached(String bound) {
    bounds.add(bound);
  }

  /** Something was left undone without which the check cannot pass. */
  void incomplete(String why) {
    gap = requireNonNullElse(gap, why);
  }

  public Optional<String> gap() {
    return Optional.ofNullable(gap);
  }

  /** The index, in the plan, of the present flow. */
  int flowIndex() {
    return (int)
        flows.subList(0, flows.size() - 1).stream().filter(flow -> !flow.isEmpty()).count();
  }

  /** How many steps of the present flow the plan holds. */
  int visitsInFlow() {
    return flows.get(flows.size() - 1).size();
  }

  void skipped(String page, Control control, String reason) {
    skipped.add(
        new Coverage.Skipped(
            pathOf(page), control.map(setup::redact).label(), setup.redact(reason)));
  }

  void blocked(RequestEvent write) {
    blockedWrites.add(
        write.request().method() + " " + write.request().url().replaceFirst("(?s)[?#].*", ""));
  }

  /** The preview's steps, for a later check against it. */
  public Plan plan() {
    return new Plan(
        flows.stream().filter(flow -> !flow.isEmpty()).toList(),
        List.copyOf(offered),
        flowResults.passed());
  }

  public Coverage coverage(long hidden) {
    return new Coverage(
        pages.keySet().stream().map(this::pathOf).toList(),
        screens,
        actions,
        replays,
        List.copyOf(bounds),
        List.copyOf(skipped),
        List.copyOf(blockedWrites),
        hidden,
        found.apartFrom(pages.keySet()),
        found.limitsOf(paths),
        flowResults.all(),
        comparator.data().summary(this::pathOf));
  }
}
