package dev.gasoline.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.report.Coverage;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Report;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import dev.gasoline.testing.Site;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Neither a large page, nor something over it, nor an old fault hides a new one. */
@Tag("slow")
class HiddenRegressionsTest extends TwoSites {
  private static final String WORKS = "out.textContent = 'Sorted'";

  @ParameterizedTest
  @CsvSource({"3100, <li>Seed", "21000, <li hidden>"})
  void aDeadButtonIsFoundAboveALongListWhenItsEffectLiesBelow(int count, String item) {
    String page =
        "<button onclick=\"%s\">Sort</button><ul>" + item.repeat(count) + "</ul><p id=out></p>";
    baseline.page("/", page.formatted(WORKS));
    preview.page("/", page.formatted(""));

    Report report = check().run();

    assertThat(onlyRegression(report).title())
        .isEqualTo("A click on button \"Sort\" no longer does anything");
    assertThat(report.coverage().partlyCheckedPages())
        .extracting(Coverage.Omission::reason)
        .anyMatch(limit -> limit.contains("its first"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"<button>Sort</button>", "<a href=/?again>Again</a><p style=\"height: 3000px\">"})
  void aVeilOverTheWholeWindowIsAnError(String content) {
    baseline.page("/", content);
    preview.page(
        "/",
        content + "<div style=\"position: fixed; inset: 0; background: white\">One moment</div>");

    assertThat(onlyRegression(check().run()).rule()).isEqualTo(Rule.BLOCKED_STEP);
  }

  @ParameterizedTest
  @CsvSource({"Notice, Alle akzeptieren", "Cookie choices, Selvä"})
  void aPageBehindAnotherOriginsConsentFrameIsChecked(String title, String answer) {
    baseline.page(
        "/ask", "<button onclick=\"parent.postMessage('yes', '*')\">" + answer + "</button>");
    String page =
        """
        <button onclick="%s">Sort</button><p id=out></p><script>onmessage = () => layer.remove()</script>
        <div id=layer style="position: fixed; inset: 0"><iframe title="%s" src="%s"></iframe></div>
        """;
    baseline.page("/", page.formatted(WORKS, title, baseline.urlOn("notice.test", "/ask")));
    preview.page("/", page.formatted("sortBeds()", title, baseline.urlOn("notice.test", "/ask")));

    assertThat(onlyRegression(check().run()).title())
        .isEqualTo("ReferenceError: sortBeds is not defined");
  }

  @Test
  void anOldErrorDoesNotHideTheSameWordsAtAnotherStepOfTheSameScript() {
    both(
        site ->
            site.page(
                "/", "<button id=sort>Sort</button><p id=out></p><script src=/app.js></script>"));
    String script =
        "const count = (list) => list.length; sort.onclick = () => out.textContent = count(%s); count();";
    baseline.script("/app.js", script.formatted("[]"));
    preview.script("/app.js", script.formatted(""));

    Report report = check().run();

    assertThat(onlyRegression(report).steps()).containsExactly("Open /", "Click button \"Sort\"");
    assertThat(summary(report))
        .containsExactly(
            "new TypeError: Cannot read properties of undefined (reading 'length')",
            "existing TypeError: Cannot read properties of undefined (reading 'length')");
  }

  @Test
  void anOldErrorDoesNotHideTheSameWordsFromAnotherScriptOnEitherKindOfBaseline() {
    both(
        site ->
            site.page(
                    "/", "<h1>Beds</h1><script src=/ads.js></script><script src=/beds.js></script>")
                .script("/ads.js", "window.ads.length"));
    baseline.script("/beds.js", "");
    preview.script("/beds.js", "window.beds.length");
    check(baseline.url("/")).saveAs("main").run();

    for (Report report : List.of(check().run(), check(preview.url("/")).against("main").run())) {
      assertThat(onlyRegression(report).evidence().source().file()).endsWith("/beds.js");
    }
  }

  @Test
  void anOldErrorInARenamedScriptIsStillOld() {
    baseline
        .page("/", "<h1>Beds</h1><script src=/main.js></script>")
        .script("/main.js", "window.ads.length");
    preview
        .page("/", "<h1>Beds</h1><script src=/vendor.js></script>")
        .script("/vendor.js", "window.ads.length");

    assertClean(check().run());
  }

  @Test
  void anOldFailedCallDoesNotHideOneWithAnotherActionAndItsTestTellsThemApart() throws Exception {
    both(
        site ->
            site.page(
                "/",
                "<button onclick=\"fetch('/api?n=1&action=sort')\">Sort</button><script>fetch('/api?action=ads')</script>"));
    baseline.handle(
        "/api",
        exchange ->
            Site.reply(
                exchange,
                exchange.getQueryString().contains("ads") ? 500 : 200,
                "application/json",
                "{}"));
    preview.json("/api", 500, "{}");

    Report report = check().run();

    assertThat(onlyRegression(report).title()).isEqualTo("GET /api?action=sort answered 500");
    assertProvenByTests(report);
  }

  @Test
  void aFieldThatTheRepliesLackIsAnErrorOnlyIfThePagesCodeReadsIt() {
    both(
        site ->
            site.page("/", "<h1>Plot</h1><script src=/plot.js></script>")
                .script(
                    "/plot.js",
                    "fetch('/api/plot').then(reply => reply.json()).then(({soil_type: soil}) => document.body.dataset.soil = soil)"));
    baseline.json(
        "/api/plot",
        200,
        "{\"id\":1,\"soil_type\":\"clay\",\"title\":\"Dig\",\"crops\":{\"leek\":3}}");
    preview.json("/api/plot", 200, "{\"id\":2,\"soil_type\":\"sand\",\"crops\":{\"kale\":1}}");
    Report otherData = check().run();
    preview.json("/api/plot", 200, "{\"id\":2,\"title\":\"Sow\",\"crops\":{\"leek\":1}}");

    Finding dropped = onlyRegression(check().run());

    assertClean(otherData);
    assertThat(dropped.title()).isEqualTo("GET /api/plot: field soil_type is gone");
    assertThat(dropped.severity()).isEqualTo(Severity.ERROR);
  }

  @Test
  void anErrorThatIsMendedOnOnePageDoesNotHideTheSameWordsOnAnother() {
    both(
        site ->
            site.page("/", "<a href=/beds>Beds</a><script src=/app.js></script>")
                .page("/beds", "<h1>Beds</h1><script src=/app.js></script>"));
    baseline.script("/app.js", "if (location.pathname === '/') window.list.length");
    preview.script("/app.js", "if (location.pathname === '/beds') window.list.length");

    assertThat(onlyRegression(check().run()).page()).isEqualTo("/beds");
  }
}
