package dev.gasoline.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.browser.Viewport;
import dev.gasoline.internal.report.ReportFormat;
import dev.gasoline.report.Coverage;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Report;
import dev.gasoline.report.Reports;
import dev.gasoline.report.Rule;
import dev.gasoline.testing.Site;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a real page's values and layout read as. The core's tests cover what is made of them. */
@Tag("slow")
class ValuesAndLayoutTest extends TwoSites {
  private static final String PLANTS =
      "[{\"name\":\"Aster\",\"seeds\":4},{\"name\":\"Basil\",\"seeds\":12},{\"name\":\"Clover\",\"seeds\":7}]";
  private static final String BOARD =
      """
      <div tabindex=0 style="overflow: auto; height: %dpx"><h1 style="width: %dpx">Sowing plan</h1></div>
      """;

  @Test
  void findsEachFaultOnceWithItsRegionAndATest() throws Exception {
    String page =
        """
        <style>body { font: 16px sans-serif } %s</style>
        <h1>Seed store</h1><p class=motto>Grown without peat</p>
        <p class=left>Open on Monday</p><p class=right>Closed in winter</p>
        <table><tr><th>Plant<th>Seeds%s</table>
        <p class=sum>In all: <b>%s</b></p>
        <label>Depth <input type=number value=%s></label>
        <div class=map>The way to us</div><p style="margin-top: 1500px">Beds: <b>%s</b></p>
        """;
    baseline.page(
        "/",
        page.formatted("", "<tr><td>Aster<td>4<tr><td>Basil<td>12<tr><td>Clover<td>7", 23, 2, 8));
    preview.page(
        "/",
        page.formatted(
            ".motto { width: 60px; white-space: nowrap; overflow: hidden } .right { margin-top: -32px } .map { width: 600px }",
            "<tr><td>Clover<td>7<tr><td>Basil<td>12<tr><td>Aster<td>4",
            23,
            20,
            9));

    Report report = check().run();

    assertThat(report.regressions())
        .as(Reports.text(report))
        .extracting(Finding::title)
        .containsExactlyInAnyOrder(
            "The table is in another order: row 1 is \"Clover\", the baseline shows \"Aster\"",
            "Beds is 9, the baseline shows 8",
            "The field \"Depth\" is \"20\", on the baseline it is \"2\"",
            "\"Grown without peat\" is cut off",
            "\"Open on Monday\" and \"Closed in winter\" overlap",
            "The page is 218 px too wide for a window of 390 px, and the baseline fits");
    assertThat(report.regressions())
        .extracting(finding -> finding.evidence().preview())
        .allSatisfy(
            view -> assertThat(view.regions().get(0).y()).isBetween(0, view.viewport().height()));
    assertProvenByTests(report);
  }

  @Test
  void whatScrollsFloatsOrIsRedesignedIsOnlyAChange() {
    String page =
        """
        <style>.card { padding: 12px; %s }</style><div class=card><h1>Seed store</h1></div>
        <div tabindex=0 style="overflow: auto; height: %dpx"><p>Sow in spring</p><p>Water at dawn</p><p>Weed in summer</p></div>
        <p>Ask us</p><p style="position: absolute; width: 1px; height: 1px; overflow: hidden">For screen readers</p>
        <div style="position: fixed; left: 0; top: %dpx; background: white">We are hiring</div>
        """;
    baseline.page(
        "/",
        page.formatted("background: #eef; border: 1px solid gray; border-radius: 4px", 200, 600));
    preview.page("/", page.formatted("box-shadow: 0 0 4px gray", 45, 130));

    Report report = check().run();

    assertClean(report);
    assertThat(report.findings())
        .filteredOn(finding -> finding.rule() == Rule.CHANGED_STYLE)
        .singleElement()
        .satisfies(note -> assertThat(note.evidence().baseline().screenshot()).isNotBlank());
  }

  @Test
  void aPanelThatScrolledSidewaysAlreadyMayGrowToFillTheWindow() {
    baseline.page("/", BOARD.formatted(400, 1500));
    preview.page("/", BOARD.formatted(460, 1500));

    assertClean(check().viewports(List.of(Viewport.DESKTOP)).run());
  }

  @Test
  void aPanelThatFillsTheWindowAndBeginsToScrollSidewaysIsFoundWithATest() throws Exception {
    baseline.page("/", BOARD.formatted(460, 1000));
    preview.page("/", BOARD.formatted(460, 1500));

    Report report = check().viewports(List.of(Viewport.DESKTOP)).run();

    assertThat(onlyRegression(report).rule()).isEqualTo(Rule.SIDEWAYS_OVERFLOW);
    assertProvenByTests(report);
  }

  @ParameterizedTest
  @CsvSource({"3, 0", "2, 1"})
  void rowsThatAPanelHasScrolledPastStillCount(int rows, int regressions) {
    String page =
        """
        <style>td { position: relative; height: 300px } table { margin: 0 3000px 3000px 0 }</style>
        <h1>Seeds</h1><div id=panel tabindex=0 style="overflow: auto; height: 200px"><table id=plants></table></div>
        <script>
          fetch('/api/plants').then(reply => reply.json()).then(all => {
            plants.innerHTML = all.slice(0, %d).map(plant => `<tr><td>${plant.name}<td>${plant.seeds}`).join('');
            panel.scrollTo(%s);
          })
        </script>
        """;
    both(site -> site.json("/api/plants", 200, PLANTS));
    baseline.page("/", page.formatted(3, "500, 0"));
    preview.page("/", page.formatted(rows, "0, 500"));

    Report report = check().viewports(List.of(Viewport.DESKTOP)).run();

    assertThat(report.regressions())
        .as(Reports.text(report))
        .extracting(Finding::title)
        .hasSize(regressions)
        .allMatch(title -> title.endsWith("has 2 rows, down from 3"));
  }

  @Test
  void aPageWhoseStyleSheetIsEmptyIsTitledByThat() {
    both(
        site ->
            site.page(
                "/",
                "<link rel=stylesheet href=/app.css><h1>Seeds</h1><p>Fresh</p><a href=/>Home</a><a href=/?all>All</a>"));
    baseline.handle(
        "/app.css",
        exchange ->
            Site.reply(
                exchange,
                200,
                "text/css",
                "h1, p, a { display: block; padding: 9px; border: 1px solid; color: #030 } h1 { background: #efe } p { background: #ffe } a { background: #eef }"));
    preview.handle("/app.css", exchange -> Site.reply(exchange, 200, "text/css", ""));

    assertThat(onlyRegression(check().run()).title()).startsWith("The page has lost its styles");
  }

  @Test
  void withOtherDataThePreviewGetsTheBaselinesRepliesButNotItsSecrets() {
    String page =
        """
        <ul id=list></ul><p>In all: <b id=sum></b></p>
        <script>
          fetch('/api/session').then(reply => reply.json()).then(({access_token: token}) => fetch('/api/seen/' + token.length));
          fetch('/api/plants').then(reply => reply.json()).then(plants => {
            list.innerHTML = plants.map(plant => `<li>${plant.name}: ${plant.seeds}`).join('');
            sum.textContent = plants.slice(%d).reduce((all, plant) => all + plant.seeds, 0);
          })
        </script>
        """;
    both(site -> site.json("/api/seen/*", 200, "{}"));
    baseline
        .page("/", page.formatted(0))
        .json("/api/plants", 200, PLANTS)
        .json("/api/session", 200, "{\"access_token\":\"dummy-of-production\"}");
    preview
        .page("/", page.formatted(1))
        .json(
            "/api/plants",
            200,
            "[{\"name\":\"Sample fern\",\"seeds\":1},{\"name\":\"Sample moss\",\"seeds\":2}]")
        .json("/api/session", 200, "{\"access_token\":\"dummy-own\"}");

    Report report = check().viewports(List.of(Viewport.DESKTOP)).run();

    assertThat(onlyRegression(report).title()).isEqualTo("In all is 19, the baseline shows 23");
    assertThat(report.coverage().data().outcome()).isEqualTo(Coverage.Data.Outcome.DIFFERENT);
    assertThat(preview.requests())
        .filteredOn(request -> request.contains("/seen/"))
        .containsOnly("GET /api/seen/9");
  }

  @Test
  void aPressOnARowOfChipsMayMeetAnotherChipWhereTheirWidthsDiffer() {
    String page =
        """
        <style>#chips { display: inline-flex } #chips div { cursor: pointer } .on { color: red }</style>
        <h1>Seeds</h1><div id=chips><div style="width: %dpx">Aster</div><div style="width: %dpx">Basil</div></div>
        <script>
          const pick = (chip) => [...chips.children].forEach((each) => each.className = each === chip ? 'on' : '')
          chips.addEventListener('click', (event) => pick(event.target))
          for (const chip of chips.children) chip.addEventListener('click', () => pick(chip))
        </script>
        """;
    baseline.page("/", page.formatted(200, 80));
    preview.page("/", page.formatted(80, 200));

    Report report = check().viewports(List.of(Viewport.DESKTOP)).run();

    assertThat(report.regressions()).as(Reports.text(report)).isEmpty();
  }

  @Test
  void aPressOnABarMayMissItsButtonWhereTheWindowCutsTheBar() {
    String page =
        """
        <h1>Seeds</h1>
        <div id=bar style="position: absolute; top: %dpx; width: 300px; padding: 40px 0">
        <button style="width: 60px">Back</button><button style="width: 200px" onclick="location = '/tools'">Next</button></div>
        <script>bar.addEventListener('click', () => bar.focus())</script>
        """;
    both(site -> site.page("/tools", "<h1>Tools</h1>"));
    baseline.page("/", page.formatted(730));
    preview.page("/", page.formatted(700));

    Report report = check().viewports(List.of(Viewport.DESKTOP)).run();

    assertThat(report.regressions()).as(Reports.text(report)).isEmpty();
  }

  @Test
  void aFieldThatASaveLeavesOutIsNamedAndItsSecretNeighbourIsNot() {
    String page =
        """
        <form onsubmit="event.preventDefault(); const body = new FormData(this); %s; fetch('/save', {method: 'POST', body})">
        <label>Name <input name=name></label><label>Plot <input name=plot></label>
        <label>API token <input name=access value=%s></label><button>Save</button></form>
        """;
    both(site -> site.json("/save", 200, "{}"));
    baseline.page("/", page.formatted("", "plum-tree-river"));
    preview.page("/", page.formatted("body.delete('plot')", "pear-tree-brook"));

    Report report = check().viewports(List.of(Viewport.DESKTOP)).run();

    assertThat(onlyRegression(report).title())
        .isEqualTo("POST /save sends no plot, the baseline sends \"gasoline10000001\"");
    assertThat(Reports.render(report, ReportFormat.JSON.fileName(), project))
        .doesNotContain("plum-tree", "pear-tree");
  }
}
