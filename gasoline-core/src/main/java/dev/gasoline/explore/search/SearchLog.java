package dev.gasoline.preview;

import static java.util.Objects.requireNonNullElse;

import dev.gasoline.capture.RequestEvent;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.plan.Control;
import dev.gasoline.plan.Plan;
import dev.gasoline.preview.behavior.Lapse;
import dev.gasoline.report.Coverage;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Everything that exploring has seen and done, kept so that a check cut short can still report. */
final class SearchLog {
  final FoundPages found;
  final ShallowRunCheck shallowRun;
  final FlowResults flowResults;

  private final Setup setup;
  private final List<LoggedMove> observations = new ArrayList<>();
  private final Map<String, Pair<View>> pages = new LinkedHashMap<>();
  private final Map<String, String> paths = new HashMap<>();
  private final List<List<Plan.Visit>> flows = new ArrayList<>();
  private final Set<String> offered = new HashSet<>();
  private final Set<String> identities = new HashSet<>();
  private final Set<String> bounds = new LinkedHashSet<>();
  private final Set<Coverage.Skipped> skipped = new LinkedHashSet<>();
  private final Set<String> blockedWrites = new LinkedHashSet<>();
  private @Nullable String gap;
  private int screens;
  private int actions;
  private int replays;

  SearchLog(Setup setup) {
    this.setup = setup;
    found = new FoundPages(setup);
    shallowRun = new ShallowRunCheck(setup);
    flowResults = new FlowResults(setup);
  }

  void newFlow() {
    flows.add(new ArrayList<>());
  }

  void observed(LoggedMove observation, boolean audited, List<Plan.Seen> seen) {
    observations.add(observation);
    if (observation.made().contains(Side.PREVIEW) && observation.spoilt().sides().isEmpty()) {
      flows
          .get(flows.size() - 1)
          .add(
              new Plan.Visit(
                  observation.move().get(Side.PREVIEW).map(setup::redact), audited, seen));
    }
  }

  boolean hasSeen(Lapse lapse) {
    return observations.stream()
        .flatMap(seen -> Stream.ofNullable(seen.charge()))
        .flatMap(charge -> charge.lapses().stream())
        .anyMatch(earlier -> earlier.key().equals(lapse.key()));
  }

  List<LoggedMove> moves() {
    return observations;
  }

  /** All that a side showed, in the comparable or in the spoilt part of each move. */
  Snapshot total(Side side, Function<LoggedMove, Pair<Snapshot>> part) {
    return Snapshot.merge(
        observations.stream().flatMap(seen -> part.apply(seen).on(side).stream()).toList());
  }

  boolean hasPage(String page) {
    return pages.containsKey(page);
  }

  void page(String page, String url, Pair<View> views) {
    pages.put(page, views);
    paths.put(page, setup.redact(Urls.path(url)));
  }

  /** By page template. */
  Map<String, Pair<View>> pages() {
    return pages;
  }

  /** The first real path that was seen for a page template. */
  String pathOf(String page) {
    return paths.getOrDefault(page, setup.redact(page));
  }

  /** The preview offers a control. */
  void offered(String key, Control control) {
    offered.add(key);
    identities.add(control.identity());
  }

  /** Whether the preview has offered a control of this identity on any page. */
  boolean wasOffered(String identity) {
    return identities.contains(identity);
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

  void replay() {
    replays++;
  }

  void reached(String bound) {
    bounds.add(bound);
  }

  /** Something was left undone without which the check cannot pass. */
  void incomplete(String why) {
    gap = requireNonNullElse(gap, why);
  }

  Optional<String> gap() {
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
  Plan plan() {
    return new Plan(
        flows.stream().filter(flow -> !flow.isEmpty()).toList(),
        List.copyOf(offered),
        flowResults.passed());
  }

  Coverage coverage(long hidden) {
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
        Coverage.Data.NOT_COMPARED);
  }
}
