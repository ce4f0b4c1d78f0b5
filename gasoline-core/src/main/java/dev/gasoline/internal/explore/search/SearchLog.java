package dev.gasoline.internal.explore.search;

import static java.util.Objects.requireNonNullElse;

import dev.gasoline.capture.RequestEvent;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.diff.Digest;
import dev.gasoline.internal.explore.compare.StepComparator;
import dev.gasoline.internal.explore.compare.step.ObservedStep;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.ApiCall;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.PageReading;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Control;
import dev.gasoline.internal.plan.Plan;
import dev.gasoline.internal.plan.Step;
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
  public final OwnRecords ownRecords;
  public final OneSidedWrites oneSidedWrites;
  final FoundPages found;
  final ShallowRunCheck shallowRun;
  final FlowResults flowResults;

  private final CheckSetup setup;
  private final List<LoggedMove> moves = new ArrayList<>();
  private final Set<String> differences = new HashSet<>();
  private final Map<String, Pair<View>> pages = new LinkedHashMap<>();
  private final Map<String, String> paths = new HashMap<>();
  private final List<List<Plan.Visit>> flows = new ArrayList<>();
  private final Set<String> offered = new HashSet<>();

  private final Set<String> bounds = new LinkedHashSet<>();
  private final Set<Coverage.Skipped> skipped = new LinkedHashSet<>();
  private final Set<String> blockedWrites = new LinkedHashSet<>();

  /** For each input that both sides have had, whether it has ever sent what may be a write. */
  private final Map<Pair<Step>, Boolean> writes = new HashMap<>();

  /** The moves that only the baseline's server took, with how the baseline looked after each. */
  private final Map<Pair<Step>, View> lostWrites = new HashMap<>();

  private final Set<String> lostValues = new HashSet<>();
  private @Nullable String gap;
  private boolean drifted;
  private int screens;
  private int actions;
  private int replays;

  public SearchLog(CheckSetup setup) {
    this.setup = setup;
    comparator = new StepComparator(setup);
    ownRecords = new OwnRecords(setup.sites());
    oneSidedWrites = new OneSidedWrites(setup.sites());
    found = new FoundPages(setup);
    shallowRun = new ShallowRunCheck(setup);
    flowResults = new FlowResults(setup);
  }

  /** Returns the walk's number. */
  int newWalk() {
    flows.add(new ArrayList<>());
    drifted &= setup.reset() == null;
    return flows.size() - 1;
  }

  void add(LoggedMove move) {
    moves.add(move);
    oneSidedWrites.learn(move);
    writes.merge(
        move.move(),
        move.seen().values().flatMap(seen -> seen.calls().stream()).anyMatch(ApiCall::mayWrite),
        Boolean::logicalOr);
    if (move.compared() != null
        && move.compared().history() != ObservedStep.History.ALIKE
        && setup.starts().has(Side.BASELINE)) {
      found.limited(
          move.seen().lead().after().name(),
          "after input or a write that only one side took, its values were not compared");
    }
  }

  /** Whether a move is not known to leave the servers as they are. */
  public boolean mayWrite(Pair<Step> move) {
    Step step = move.lead();
    boolean isLink = step instanceof Step.Use use && use.control().kind() == Control.Kind.LINK;
    return writes.getOrDefault(move, step.isInput() && !isLink);
  }

  /** The baseline's server has taken a write that the preview's has not. */
  void lostWrite(Pair<Step> move, Observation seen, View ofBaseline) {
    lostWrites.put(move, ofBaseline);
    lostValues.addAll(seen.typed().keySet());
  }

  /** Whether a page of the baseline shows what only that side has saved. */
  boolean showsLostWrite(PageReading page) {
    return lostValues.stream().anyMatch(page.content()::shows);
  }

  /** How the baseline looked after a move that it must not make again, if this is one. */
  public Optional<View> afterLostWrite(Pair<Step> move) {
    return Optional.ofNullable(lostWrites.get(move));
  }

  /** Whether a route would leave one more record on the baseline than on the preview. */
  boolean wouldDrift(Route route) {
    return route.moves().stream().anyMatch(lostWrites::containsKey);
  }

  void addToPlan(int walk, Step step, boolean audited, List<Plan.Seen> seen) {
    flows.get(walk).add(new Plan.Visit(step.map(setup::redact), audited, seen));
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

  /** What a reader should know of the journeys that did not reach their end. */
  public List<String> notices() {
    return flowResults.notices();
  }

  /** Why next to nothing was compared and what would help, if that is so. */
  public Optional<String> whyShallow() {
    return shallowRun.reason();
  }

  /** All that a side showed, in the comparable or in the spoilt part of each move. */
  public Snapshot total(Side side, Function<LoggedMove, Pair<Snapshot>> part) {
    return Digest.merge(
        moves.stream().flatMap(seen -> part.apply(seen).on(side).stream()).toList());
  }

  boolean hasPage(String page) {
    return pages.containsKey(page);
  }

  void page(String page, String url, Pair<View> views) {
    pages.put(page, views);
    paths.put(page, setup.redact(Urls.path(url)));
    count();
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
    count();
  }

  int actions() {
    return actions;
  }

  public int replays() {
    return replays;
  }

  public void replay() {
    replays++;
    count();
  }

  private void count() {
    setup.progress().count(pages.size(), actions, replays);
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

  /** The index, in the plan, of a walk's flow. */
  int flowIndex(int walk) {
    return (int) flows.subList(0, walk).stream().filter(flow -> !flow.isEmpty()).count();
  }

  /** How many steps of a walk the plan holds. */
  int visitsInFlow(int walk) {
    return flows.get(walk).size();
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
