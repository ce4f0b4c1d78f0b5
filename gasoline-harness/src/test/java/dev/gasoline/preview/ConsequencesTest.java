package dev.gasoline.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.report.Finding;
import dev.gasoline.report.Report;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ConsequencesTest extends TwoSites {
  @Test
  void aCrashThatNeedsTheFailedCallIsListedUnderItAndAnUnrelatedOneIsNot() {
    String page =
        """
        <button onclick="fetch('/rows').then(reply => reply.json()).then(reply => { window.rows = reply.rows; sort.hidden = false })">Load</button>
        <p id=sort hidden><button onclick="rows.sort()">Sort</button></p><button onclick="%s">Help</button>
        """;
    baseline.page("/", page.formatted("")).json("/rows", 200, "{\"rows\":[]}");
    preview.page("/", page.formatted("openHelp()")).json("/rows", 500, "{}");

    Report report = check().run();

    assertThat(report.regressions())
        .extracting(Finding::title)
        .containsExactlyInAnyOrder(
            "GET /rows answered 500", "ReferenceError: openHelp is not defined");
    assertThat(report.regressions())
        .flatExtracting(finding -> finding.evidence().related())
        .anyMatch(
            title ->
                title.startsWith(
                    "TypeError: Cannot read properties of undefined (reading 'sort')"));
  }
}
