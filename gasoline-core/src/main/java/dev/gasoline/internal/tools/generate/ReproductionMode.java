package dev.gasoline.internal.tools.generate;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.gasoline.capture.CaptureStore;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.diff.SessionReport;
import dev.gasoline.internal.diff.Window;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.internal.plan.Move;
import dev.gasoline.internal.reproduce.Fixture;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.OutputFile;
import dev.gasoline.internal.tools.Param;
import dev.gasoline.internal.tools.ReadScope;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.ToolException;
import dev.gasoline.report.Finding;
import dev.gasoline.report.GeneratedTest;
import dev.gasoline.report.Severity;
import dev.gasoline.reproduce.Reproduction;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes a test from what was done in a tab, or from the steps of a finding. */
final class ReproductionMode extends Mode {
  private static final Param<String> FINDING =
      Param.text("finding_id", "", 100).alias("finding", "id").orElse("");
  private static final Param<Reproduction.Language> LANGUAGE =
      Param.choice("language", "", Reproduction.Language.class).orElse(Reproduction.Language.JAVA);
  private static final Param<Boolean> SCREENSHOTS =
      Param.flag("screenshots", "").alias("include_screenshots");
  private static final Param<Boolean> FIXTURES =
      Param.flag("fixtures", "Replay kept API replies.").alias("generate_fixtures");
  private static final Param<Boolean> VISUAL = Param.flag("visual_assertions", "");
  private static final String MARK = "^" + Pattern.quote(GeneratedTest.MARKER);
  private static final OutputFile JAVA = new OutputFile("ReproductionTest.java", "java", MARK);
  private static final OutputFile NODE =
      new OutputFile("reproduction.spec.mjs", "(spec|test)\\.m?[jt]s", MARK);

  ReproductionMode() {
    super(
        "reproduction",
        "A Playwright test of the actions or a finding.",
        FINDING,
        LANGUAGE,
        SCREENSHOTS,
        FIXTURES,
        VISUAL,
        OutputFile.SAVE_TO,
        Call.TAB_ID);
  }

  @Override
  protected Reply run(Call call) {
    Reproduction test = call.get(FINDING).isEmpty() ? ofTab(call) : ofFinding(call);
    List<Fixture> fixtures =
        call.get(FIXTURES) ? fixtures(call, Urls.origin(test.url())) : List.of();
    boolean java = call.get(LANGUAGE) == Reproduction.Language.JAVA;
    Reproduction.Written written =
        test.write(
            new Reproduction.Options(
                call.get(LANGUAGE),
                className(call.get(OutputFile.SAVE_TO)),
                call.get(SCREENSHOTS),
                call.get(VISUAL),
                fixtures));
    ObjectNode reply =
        Json.object()
            .put("language", Text.label(call.get(LANGUAGE)))
            .put("steps", test.moves().size());
    ArrayNode watched = reply.putArray("fails_on");
    test.findings().stream().limit(10).map(Finding::title).forEach(watched::add);
    written.secrets().forEach(reply.putArray("environment")::add);
    ArrayNode warnings = reply.putArray("warnings");
    if (test.findings().isEmpty()) {
      warnings.add(
          "The tab showed no error or failed request, so the test only checks that nothing is thrown.");
    }
    if (test.moves().stream().anyMatch(move -> move.kind() == Move.Kind.SCRIPT)) {
      warnings.add(
          "A script ran whose text is not recorded. If it matters, put it in at the comment.");
    }
    if (call.get(FIXTURES) && fixtures.isEmpty()) {
      warnings.add(
          "No API reply was kept, so there are no fixtures. Call configure capture, and repeat the steps.");
    }
    return (java ? JAVA : NODE).deliver(call, reply, "script", TextNode.valueOf(written.source()));
  }

  private static Reproduction ofTab(Call call) {
    Window window = Reviews.latest(call);
    List<Move> moves = window.trail().moves();
    if (moves.isEmpty()) {
      throw new ToolException(
          "nothing_captured",
          "Nothing has been done in the tab.",
          "Load the page and bring the problem about first.");
    }
    String origin = Urls.origin(window.url());
    SessionReport review = Reviews.absolute(call, window.onlyOn(origin));
    // A third party's failure is not the app's to mend.
    List<Finding> findings =
        review.report().findings().stream()
            .filter(
                finding ->
                    finding.severity() == Severity.ERROR
                        && finding.watchFor() instanceof Claim.Avoids)
            .toList();
    // An error that comes late needs its wait.
    Optional<List<Move>> late =
        findings.stream()
            .map(Finding::moves)
            .filter(
                route ->
                    route.size() == moves.size() + 1
                        && route.subList(0, moves.size()).equals(moves))
            .findFirst();
    return new Reproduction(
        window.trail().lastOpened().orElse(origin), late.orElse(moves), findings);
  }

  private static Reproduction ofFinding(Call call) {
    String id = call.get(FINDING).strip();
    Predicate<Finding> named = finding -> finding.id().equals(id);
    SessionReport review =
        call.workspace()
            .captures()
            .lastComparison()
            .filter(last -> last.report().findings().stream().anyMatch(named))
            .orElseGet(() -> Reviews.absolute(call, Reviews.latest(call)));
    Finding finding =
        review.report().findings().stream()
            .filter(named)
            .findFirst()
            .orElseThrow(
                () ->
                    new ToolException(
                        "not_found",
                        "Neither the last comparison nor the tab has a finding \"" + id + "\".",
                        "Give the id of a finding that a comparison returned, or leave it out to repeat the tab's actions."));
    return Reproduction.of(finding, review.report().preview());
  }

  /** An endpoint that failed even once is left to the server, or the test could never fail. */
  private static List<Fixture> fixtures(Call call, String origin) {
    ReadScope scope = call.scope();
    CaptureStore store = call.workspace().store();
    Predicate<RequestEvent> here =
        hop -> scope.covers(hop.stamp()) && Urls.origin(hop.stamp().page()).equals(origin);
    Function<RequestEvent, String> endpoint =
        hop -> hop.request().method() + " " + hop.request().url();
    Set<String> failed =
        store.requests().events().stream()
            .filter(here)
            .filter(hop -> hop.failed() || hop.hangs())
            .map(endpoint)
            .collect(Collectors.toSet());
    return store.bodies().events().stream()
        .filter(here)
        .filter(hop -> !failed.contains(endpoint.apply(hop)))
        .flatMap(hop -> Fixture.of(hop).stream())
        .toList();
  }

  /** The class that a file of this path must hold. */
  private static String className(String path) {
    String file = path.replace('\\', '/');
    if (!file.endsWith(".java")) {
      return Reproduction.Options.JUNIT.name();
    }
    Matcher sources = Pattern.compile("(?:^|.*/)src/\\w+/java/(.*)").matcher(file);
    return (sources.matches() ? sources.group(1) : file.substring(file.lastIndexOf('/') + 1))
        .replaceFirst("\\.java$", "")
        .replace('/', '.');
  }
}
