package dev.gasoline.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.internal.plan.Flow;
import dev.gasoline.internal.plan.Instruction;
import dev.gasoline.internal.project.Journeys;
import dev.gasoline.report.Finding;
import dev.gasoline.report.FlowResult;
import dev.gasoline.report.Report;
import dev.gasoline.report.Reports;
import dev.gasoline.report.Rule;
import dev.gasoline.testing.Driver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What an agent did in its own browser is saved, and a preview check makes it on both sides. */
@Tag("slow")
class JourneysTest extends TwoSites {
  private static final String BOARD =
      """
      <ul><li>Leeks <button onclick="chosen = 'leeks'">Choose</button></li>
      <li>Beans <button onclick="chosen = 'beans'">Choose</button></li></ul>
      <p id=card draggable=true>Sow early</p>
      <p id=done ondragover="event.preventDefault()" ondrop="dropped = true" style="padding: 2em">Done</p>
      <label>Photo <input id=photo type=file></label>
      <label>Note <input id=note onkeydown="if (event.key === 'Escape') finish()"></label>
      <p id=result></p>
      <script>
      let chosen, dropped;
      function finish() {
        if (chosen === 'beans' && dropped && photo.files.length > 0 && note.value === 'Row 7') { %s }
      }
      </script>
      """;

  private void write(String steps) throws IOException {
    write("", steps);
  }

  private void write(String signIn, String steps) throws IOException {
    Path folder = Files.createDirectories(project.resolve(".gasoline/journeys"));
    Files.writeString(
        folder.resolve("sowing.json"),
        ("{'format': 1, 'sign_in': [" + signIn + "], 'steps': [" + steps + "]}")
            .replace('\'', '"'));
  }

  @Test
  void aSavedSessionWithADragAnUploadAndAKeyLeadsToAFault() throws Exception {
    baseline.page("/", BOARD.formatted("result.append('Sown')"));
    preview.page("/", BOARD.formatted("result.sow()"));
    Files.writeString(project.resolve("beans.txt"), "beans");
    settings("{'max_actions': 0, 'viewports': ['desktop']}");
    saveSession();

    Report report = check().run();

    assertThat(project.resolve(".gasoline/journeys/sowing.json"))
        .content()
        .containsSubsequence("Choose", "Beans", "drag", "done", "beans.txt", "Row 7", "Escape");
    assertThat(onlyRegression(report).title()).contains("sow is not a function");
    assertProvenByTests(report);
  }

  private void saveSession() {
    try (Driver agent = new Driver(project)) {
      agent.open(baseline.url("/"));
      agent.call("interact", "click", "selector", "li + li button");
      agent.call("interact", "drag", "selector", "#card", "to", "#done");
      agent.call("interact", "upload", "selector", "#photo", "files", List.of("beans.txt"));
      agent.call("interact", "type", "selector", "#note", "text", "Row 7");
      agent.call("interact", "key_press", "key", "Escape");
      agent.call("configure", "save_journey", "name", "sowing");
    }
  }

  @Test
  void aJourneyThatFailsOnTheBaselineIsStaleAndNoRegression() throws IOException {
    both(site -> site.page("/", "<h1>Beds</h1><button disabled>Sow</button>"));
    write("{'click': 'Sow'}");

    Report report = check().run();

    assertClean(report);
    assertThat(report.coverage().flows().get(0).baseline().outcome())
        .isEqualTo(FlowResult.Outcome.STALE);
    assertThat(report.notices()).anyMatch(line -> line.matches("Stale journeys.*\"sowing\"."));
  }

  @Test
  void aStepThatOnlyThePreviewFailsCountsThoughTheBaselineIsHeldBackLater() throws IOException {
    String page =
        "<select aria-label=Crop><option>Leeks%s</select><a href=/beds/9/cancel>Cancel</a>";
    baseline.page("/", page.formatted("<option>Beans"));
    preview.page("/", page.formatted("<option>Peas"));
    settings("{'max_actions': 0, 'viewports': ['desktop']}");
    write("{'fill': 'Crop', 'with': 'Beans'}, {'open': '/beds/9/cancel'}");

    Report report = checkAwayFromLoopback().run();

    assertThat(report.regressions()).extracting(Finding::rule).contains(Rule.FAILED_FLOW);
    assertThat(baseline.requests()).doesNotContain("GET /beds/9/cancel");
  }

  @ParameterizedTest
  @ValueSource(ints = {200, 1200})
  void anOptionFarDownAListIsChosen(int last) throws IOException {
    both(site -> site.page("/", beds(last)));
    settings("{'max_actions': 0, 'viewports': ['desktop']}");
    write("{'fill': 'Bed', 'with': 'Bed " + last + "'}");

    assertClean(check().run());

    both(site -> assertThat(site.requests()).contains("GET /chosen/" + last));
  }

  @Test
  void noOtherOptionStandsInForOneThatAVeryLongListHasLost() throws IOException {
    baseline.page("/", beds(1200));
    preview.page("/", beds(1199));
    settings("{'max_actions': 0, 'viewports': ['desktop']}");
    write("{'fill': 'Bed', 'with': 'Bed 1200'}");

    Report report = check().run();

    assertThat(report.regressions()).extracting(Finding::rule).contains(Rule.FAILED_FLOW);
    assertThat(preview.requests()).noneMatch(line -> line.startsWith("GET /chosen"));
  }

  private static String beds(int count) {
    return IntStream.rangeClosed(1, count)
        .mapToObj(bed -> "<option value=%d>Bed %d".formatted(bed, bed))
        .collect(
            Collectors.joining(
                "",
                "<h1>Beds</h1><select aria-label=Bed onchange=\"fetch('/chosen/' + value)\">",
                "</select>"));
  }

  @Test
  void aStoredJourneyWhoseVariableIsNotSetIsLeftOffAndNoRegression() throws IOException {
    both(
        site ->
            site.page(
                "/",
                "<h1>Beds</h1><input aria-label=Code oninput=\"fetch('/typed'); this.after('Let in')\">"));
    settings("{'max_actions': 0, 'viewports': ['desktop']}");
    write("{'fill': 'Code', 'with': '${GATE_CODE}'}, {'expect': 'Let in'}");
    check(baseline.url("/"))
        .secretsFrom(Map.of("GATE_CODE", "plum-tree-river"))
        .saveAs("main")
        .run();

    Report report = check(preview.url("/")).secretsFrom(Map.of()).against("main").run();

    assertThat(report.regressions()).isEmpty();
    assertThat(baseline.requests()).contains("GET /typed");
    assertThat(preview.requests()).doesNotContain("GET /typed");
    assertThat(Reports.text(report)).contains("a variable or a file that it needs is missing");
  }

  @Test
  void aJourneysSignInIsLeftOffWhereOnlyOneSideHasCredentials() throws IOException {
    both(site -> site.page("/", "<h1>Beds</h1><button onclick=\"fetch('/enter')\">Enter</button>"));
    settings(
        "{'max_actions': 0, 'viewports': ['desktop'], 'auth': {'preview': {'cookies': {'sid': 'lime-hill'}}}}");
    write("{'click': 'Enter'}", "{'expect': 'Beds'}");

    Report report = check().run();

    assertThat(report.regressions()).isEmpty();
    both(site -> assertThat(site.requests()).doesNotContain("GET /enter"));
    assertThat(Reports.text(report)).contains("only one side has credentials of its own");
  }

  @Test
  void aJourneyMayPassThroughAnExcludedPageWhoseOtherControlsAreLeftAlone() throws IOException {
    both(
        site ->
            site.page("/", "<h1>Beds</h1>")
                .page("/admin", "<button onclick=\"fetch('/flood')\">Water</button>"));
    settings("{'exclude': ['/admin']}");
    write("{'open': '/admin'}, {'expect': 'Water'}");

    assertClean(check().run());
    assertThat(preview.requests()).contains("GET /admin").doesNotContain("GET /flood");
  }

  @Test
  void workBeforeASignInStaysAmongTheSteps() {
    baseline
        .page("/", "<button onclick=\"location = '/login'\">Reserve</button>")
        .page(
            "/login",
            "<input type=password aria-label=Password><button onclick=\"location = '/done'\">Enter</button>")
        .page("/done", "<h1>Reserved</h1>");
    try (Driver agent = new Driver(project)) {
      agent.open(baseline.url("/"));
      agent.call("interact", "click", "selector", "button");
      agent.call("interact", "type", "selector", "input", "text", "plum-tree-river");
      agent.call("interact", "click", "selector", "button");
      agent.call("configure", "save_journey", "name", "reserve");
    }

    Flow journey = new Journeys(project).all().get(0);

    assertThat(journey.signIn())
        .extracting(Instruction::describe)
        .containsExactly("open /login", "fill \"Password\"", "click \"Enter\"");
    assertThat(journey.steps())
        .extracting(Instruction::describe)
        .containsExactly("open /", "click \"Reserve\"", "open /done");
  }

  @Test
  void theResetCommandRunsForEachSideAndItsFailureIsNoCleanVerdict() {
    both(site -> site.page("/", "<h1>Beds</h1><p>Leeks and beans</p>"));

    assertClean(check().resetBy("echo $GASOLINE_SIDE $GASOLINE_URL >> resets").run());
    assertThat(project.resolve("resets"))
        .content()
        .contains("baseline " + baseline.url(""), "preview " + preview.url(""));
    assertThat(check().resetBy("echo no database; exit 1").run())
        .satisfies(report -> assertPartial(report, "reset command failed", "no database"));
  }
}
