package dev.gasoline.preview;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.diff.Sites;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Resources;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.plan.Step;
import dev.gasoline.preview.behavior.Reaction;
import dev.gasoline.report.View;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One flow: both sides in fresh contexts, making the same moves in step. It writes what each move
 * causes into the journal and shows the frontier where each leads.
 */
final class Walk implements AutoCloseable {
  final Whereabouts whereabouts = new Whereabouts();

  final Umpire umpire;
  private final Stage stage;
  private final Setup setup;
  private final Sites sites;
  private final Journal journal;
  private final Frontier frontier;
  private final Pair<Visitor> visitors;
  private final CoverageRecorder coverage;
  private final Set<String> outagesRuledOut = new HashSet<>();
  private Pair<Survey> surveys = Pair.none();
  private Offers offers = Offers.NONE;
  private boolean over;
  private boolean blocked;

  Walk(Stage stage, Setup setup, Journal journal, Frontier frontier) {
    this.stage = stage;
    this.setup = setup;
    this.journal = journal;
    this.frontier = frontier;
    sites = setup.sites();
    umpire = new Umpire(setup, journal);
    setup.resetServers(setup.starts().sides());
    visitors =
        stage.onEach(setup.starts(), (side, start) -> new Visitor(stage, setup, side, start));
    coverage = new CoverageRecorder(setup, journal, visitors);
    journal.newFlow();
  }

  Offers offers() {
    return offers;
  }

  Pair<Survey> surveys() {
    return surveys;
  }

  /** Whether a blocked write or a stuck page has ended the flow. */
  boolean isOver() {
    return over;
  }

  /** Whether it was a blocked write that ended it. */
  boolean isBlocked() {
    return blocked;
  }

  Visitor visitor(Side side) {
    return visitors.get(side);
  }

  /** How each side looks now. */
  Pair<View> views() {
    return stage.onEach(visitors, (side, visitor) -> visitor.view());
  }

  /**
   * Makes a move, and returns why not for the sides on which it could not be made.
   *
   * @param from the page whose control or link it uses; empty for a return to a known page
   */
  Pair<String> make(Pair<Step> move, String from, Demand demand) {
    long began = System.currentTimeMillis();
    Pair<Scene> played = stage.onEach(move, (side, step) -> visitors.get(side).play(step));
    Umpire.Call call = umpire.call(move, played, demand, visitors.get(Side.PREVIEW));
    Pair<Scene> scenes = call.scenes();
    Pair<String> problems = scenes.map((side, scene) -> scene.problem());
    Set<Side> made = move.sides();
    made.removeAll(problems.sides());
    Pair<Snapshot> windows = scenes.map((side, scene) -> scene.events());
    ruleOutOutage(move, windows);
    Pair<Long> spoiltAt = spoiltAt(windows);
    blocked = !spoiltAt.sides().isEmpty();
    over = blocked || visitors.values().anyMatch(Visitor::isStuck);
    coverage.moved(scenes, blocked);

    Offers before = offers;
    // A side that sat the move out is somewhere else now, until both open a page again.
    survey(over ? Set.of() : made.isEmpty() ? surveys.sides() : made, scenes);
    boolean opens = move.lead() instanceof Step.Open;
    boolean leftPage = !opens && !offers.page().equals(before.page());
    boolean changedState = !opens && scenes.values().anyMatch(scene -> scene.changedState(sites));
    if (changedState && !leftPage) {
      frontier.reviveChangedLinks(before, offers);
    }
    boolean arrived = !surveys.sides().isEmpty();
    Whereabouts.Ways ways =
        whereabouts.moved(
            move, began, changedState, leftPage && arrived ? openHere() : null, offers.page());
    boolean audited = arrived && look(from.equals(offers.page()) ? "" : from, demand.audit());
    Optional<Reaction> reaction = scenes.on(Side.PREVIEW).flatMap(scene -> scene.reaction(sites));
    frontier.moved(opens || leftPage, reaction, whereabouts.trail());

    Pair<Snapshot> whole =
        windows.map(
            (side, window) ->
                audited ? Snapshot.merge(List.of(window, visitors.get(side).cut())) : window);
    Pair<Snapshot> comparable =
        whole.map(
            (side, window) ->
                spoiltAt.on(side).map(moment -> Writes.before(window, moment)).orElse(window));
    Pair<Snapshot> spoilt = spoiltAt.map((side, moment) -> Writes.after(whole.get(side), moment));
    journal.observed(
        new Observation(
            move, made, comparable, spoilt, ways, demand.planned() != null, call.charge()),
        audited,
        scenes.on(Side.PREVIEW).map(scene -> scene.seen(sites)).orElse(List.of()));
    return problems;
  }

  /** Whether each side has the very control that a move uses. */
  boolean canMake(Pair<Step> move) {
    return !over
        && move.sides().stream()
            .allMatch(
                side ->
                    move.get(side) instanceof Step.Use use
                        && surveys
                            .on(side)
                            .flatMap(page -> page.find(use.control()))
                            .filter(found -> found.control().equals(use.control()))
                            .isPresent());
  }

  /** The paths in each side's sitemap. Looking for it is no part of the check. */
  Pair<List<String>> sitemaps() {
    String script = Resources.function(Walk.class, "sitemap.js");
    return stage.onEach(
        setup.pathOnEach("/sitemap.xml"),
        (side, file) -> {
          JsonNode paths = visitors.get(side).evaluate(script + "(" + Json.tree(file) + ")");
          visitors.get(side).cut();
          return paths.valueStream().map(JsonNode::asText).toList();
        });
  }

  /** Once one side's write is blocked, what follows the other side's write is no match for it. */
  private Pair<Long> spoiltAt(Pair<Snapshot> windows) {
    windows.values().flatMap(Writes::blocked).forEach(journal::blocked);
    Pair<Long> blockedAt =
        windows.map((side, window) -> Writes.spoiltAt(window, sites).orElse(null));
    return blockedAt.sides().isEmpty()
        ? blockedAt
        : windows.map(
            (side, window) -> blockedAt.on(side).or(() -> Writes.firstEnd(window)).orElse(null));
  }

  /** Error pages and files that are not HTML are not explored. */
  private void survey(Set<Side> sides, Pair<Scene> scenes) {
    Pair<Visitor> present =
        visitors
            .only(sides)
            .map(
                (side, visitor) ->
                    scenes.on(side).filter(Scene::failedToLoad).isPresent() ? null : visitor);
    Pair<Survey> read = present.map((side, visitor) -> visitor.survey().orElse(null));
    surveys = read.map((side, survey) -> survey.isPage() ? survey : null);
    offers = Offers.in(surveys, setup);
  }

  /** Shows the frontier the present screen, and says whether it was audited. */
  private boolean look(String cameFrom, boolean audit) {
    String page = offers.page();
    boolean isNew = frontier.see(offers, surveys.sides(), whereabouts.trail(), cameFrom);
    Pair<Visitor> present = visitors.only(surveys.sides());
    if (isNew) {
      coverage.arrived(surveys.leadSide());
    }
    if (isNew && !journal.hasPage(page)) {
      journal.page(
          page, surveys.lead().url(), stage.onEach(present, (side, visitor) -> visitor.view()));
      setup.tell("Exploring " + journal.pathOf(page));
    }
    // Against a stored baseline, a known page is audited where the baseline was and nowhere else.
    boolean fair =
        setup.stored() == null
            || setup.stored().snapshot().pages().map(sites::page).noneMatch(page::equals);
    boolean audits = audit || (isNew && fair);
    if (audits
        && stage
            .onEach(present, (side, visitor) -> visitor.audit())
            .values()
            .anyMatch(worked -> !worked)) {
      journal.found.limited(page, "accessibility could not be checked");
    }
    return audits;
  }

  private Pair<Step> openHere() {
    return surveys.map((side, survey) -> new Step.Open(Urls.path(survey.url())));
  }

  private void ruleOutOutage(Pair<Step> move, Pair<Snapshot> windows) {
    for (Side side : windows.sides()) {
      List<String> failures =
          windows
              .get(side)
              .events(RequestEvent.class)
              .filter(hop -> Doorstep.looksLikeOutage(hop, setup.starts().get(side)))
              .map(hop -> side + sites.resource(hop.request().url()))
              .toList();
      if (outagesRuledOut.addAll(failures)) {
        new Doorstep(stage, setup).requireStillUp(side, move.get(side));
      }
    }
  }

  @Override
  public void close() {
    stage.onEach(
        visitors,
        (side, visitor) -> {
          visitor.close();
          return true;
        });
  }
}
