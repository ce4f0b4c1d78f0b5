package dev.gasoline.preview;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gasoline.report.Finding;
import dev.gasoline.report.Report;
import dev.gasoline.report.Reports;
import dev.gasoline.report.Rule;
import io.undertow.websockets.core.WebSockets;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Regressions that raise no error. */
@Tag("slow")
class BehaviorTest extends TwoSites {

  @Test
  void findsEachSilentFaultOnceWithItsStepsAndATest() throws Exception {
    String tools =
        """
        <button onclick="%s">More</button><p id=more hidden><button onclick="note.textContent = 'Sent'">Send</button></p>
        <p id=note></p><button onclick="owner.textContent = 'Owner: ' + %s">Who</button><p id=owner></p>
        <button onclick="for (let i = 0; i < %d; i++) fetch('/rows')">Count</button>
        """;
    String menu = "<a href=/tools>Tools</a> <a href=/news>News</a> <button %s>Print</button>";
    String live = "<script>new WebSocket('ws://' + location.host + '/live')</script>";
    baseline
        .page("/", menu.formatted(""))
        .page("/tools", tools.formatted("more.hidden = false", "'Ada'", 1))
        .page("/news", "<h1>News</h1>" + live)
        .socket("/live", (exchange, channel) -> WebSockets.sendText("hello", channel, null));
    preview
        .page("/", menu.formatted("disabled"))
        .page("/tools", tools.formatted("", "window.nobody", 6))
        .page("/news", live)
        .socket("/live", (exchange, channel) -> {});
    both(site -> site.json("/rows", 200, "[]"));

    Report report = check().run();

    assertThat(report.regressions())
        .as(Reports.text(report))
        .extracting(Finding::title, Finding::steps)
        .containsExactlyInAnyOrder(
            tuple(
                "A click on button \"More\" no longer does anything",
                List.of("Open /tools", "Click button \"More\"")),
            tuple(
                "/tools shows \"Owner: undefined\"",
                List.of("Open /tools", "Click button \"Who\"")),
            tuple(
                "GET /rows is requested 6 times, up from 1",
                List.of("Open /tools", "Click button \"Count\"")),
            tuple("/news is blank", List.of("Open /news")),
            tuple("WebSocket /live has fallen silent", List.of("Open /news", "Wait 3 seconds")),
            tuple("The button \"Print\" is disabled", List.of("Open /")));
    assertThat(report.exitCode()).isEqualTo(1);
    assertProvenByTests(report);
  }

  @Test
  void findsAnEditThatIsNotKeptAndASearchThatFindsNothing() throws Exception {
    String list =
        """
        <input aria-label=Add onkeydown="if (event.key == 'Enter' && this.value) { rows.innerHTML = '<li><span>' + this.value; this.value = '' }">
        <ul id=rows></ul><p id=box hidden><input id=edit aria-label=Edit></p><a href=/find>Find</a>
        <script>
          document.addEventListener('dblclick', event => box.hidden = !event.target.matches('li span'));
          edit.onkeydown = event => { if (event.key == 'Enter' && edit.value) { %s; edit.value = ''; box.hidden = true } };
        </script>
        """;
    String find =
        """
        <input type=search aria-label=Plant oninput="hits.innerHTML = %s ? '<li>Ivy care' : ''; none.hidden = !!hits.innerHTML">
        <p>Ivy is popular</p><ul id=hits></ul><p id=none hidden>No results</p>
        """;
    baseline
        .page("/", list.formatted("rows.firstChild.firstChild.textContent = edit.value"))
        .page("/find", find.formatted("this.value == 'Ivy'"));
    preview.page("/", list.formatted("")).page("/find", find.formatted("false"));

    Report report = check().run();

    assertThat(report.regressions())
        .as(Reports.text(report))
        .extracting(Finding::title)
        .containsExactlyInAnyOrder(
            "Enter in textbox \"Edit\" no longer does anything",
            "Typing in searchbox \"Plant\" no longer finds \"Ivy\"");
    assertThat(report.regressions().get(0).steps())
        .contains("Double-click element \"gasoline10000001\"");
    assertProvenByTests(report);
  }

  @Test
  void whatIsRewordedRestyledSlowerOrHasOtherDataIsClean() {
    String page =
        """
        <p id=clock></p><script>setInterval(() => clock.textContent = Math.random(), 700)</script>
        <%1$s><button id=a onclick="%2$s">%3$s</button></%1$s><p id=said></p>
        <button id=b onclick="%4$s">Archive</button><p id=row>One item</p><p id=ask hidden>Sure?</p>
        <button id=c onclick="fetch('/rows').then(reply => reply.json()).then(rows => list.innerHTML = rows.map(row => '<li>' + row).join(''))">Load</button><ul id=list></ul>
        """;
    baseline
        .page("/", page.formatted("div", "said.textContent = 'Saved'", "Save", "row.remove()"))
        .json("/rows", 200, "[\"The first of the rows\", \"The second of the rows\"]");
    preview
        .page(
            "/",
            page.formatted(
                "section",
                "setTimeout(() => said.textContent = 'Kept', 1300)",
                "Keep",
                "ask.hidden = false"))
        .json("/rows", 200, "[\"A sample\"]");

    assertClean(check().run());
  }

  @Test
  void aPressOnAWholePanelIsComparedOnlyIfItMeetsTheSamePart() {
    String panel =
        "<div onpointerdown=\"%s\">%s<p id=row>Row</p>" + "<p>After</p>".repeat(7) + "</div>";
    String select = "if (event.target === row) row.append(' chosen')";
    String lines = "<p>Before</p>".repeat(7);
    baseline.page("/", panel.formatted(select, lines));

    preview.page("/", panel.formatted(select, lines + "<p>New</p>".repeat(2)));
    assertThat(check().run().regressions()).isEmpty();

    preview.page("/", panel.formatted("return", lines));
    assertThat(onlyRegression(check().run()).rule()).isEqualTo(Rule.DEAD_CONTROL);
  }
}
