package dev.gasoline.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.report.Finding;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Which controls the explorer takes for the same, and in what order it tries the others. */
@Tag("slow")
class PriorityTest extends TwoSites {
  @Test
  void triesEachNumberedTabAndNamesakeButOneNumberedRow() {
    String tab = "<button role=tab id=tab-%d onclick=\"fetch('/did/%2$s')\">%2$s</button>";
    String row = "<li><button id=pin-%d onclick=\"fetch('/did/pin')\">Pin</button>";
    String bar = "<div class=%s><button onclick=\"fetch('/did/%1$s')\">Search</button></div>";
    preview
        .json("/did/*", 200, "{}")
        .page(
            "/",
            tab.formatted(1, "Open")
                + tab.formatted(2, "Done")
                + bar.formatted("text")
                + bar.formatted("table")
                + "<ul>"
                + row.formatted(1)
                + row.formatted(2));

    check(preview.url("/")).run();

    assertThat(preview.requests())
        .containsOnlyOnce(
            "GET /did/Open", "GET /did/Done", "GET /did/text", "GET /did/table", "GET /did/pin");
  }

  @Test
  void usesAToolbarBeforeItTypesOverTheDocument() {
    List<String> tools = List.of("Sort", "Trim", "Wrap", "Join", "Split", "Quote", "Count");
    preview
        .json("/did/*", 200, "{}")
        .page(
            "/",
            "<div><textarea id=text aria-label=Text>"
                + "All work and no play. ".repeat(5)
                + "</textarea><textarea aria-label=Notes></textarea><div>"
                + tools.stream()
                    .map("<button onclick=use(this)>%s</button>"::formatted)
                    .collect(Collectors.joining())
                + """
                </div></div><section id=panel></section>
                <script>
                  function use({ textContent: tool }) {
                    if (text.value.startsWith('All work')) fetch('/did/' + tool);
                    panel.innerHTML = `<p><button class=${tool}>Keep ${tool}</button>`;
                  }
                </script>
                """);

    check(preview.url("/")).run();

    assertThat(preview.requests()).containsAll(tools.stream().map("GET /did/"::concat).toList());
  }

  @Test
  void searchesOnceFromTheNavigationAndPressesEnterOnlyWhenTheSuggestionsAreIn() {
    String shell =
        """
        <nav><a href=/>Home</a> <a href=/about>About</a> <input id=search aria-label=Search></nav>
        <p>Ferns</p><a href="#caf%C3%A9">Menu</a><p id=caf&eacute;></p>
        <script>
          let suggested;
          search.oninput = () => setTimeout(() => suggested = search.value, 400);
          search.onkeydown = ({ key }) => { if (key == 'Enter' && search.value == 'Ferns') fetch('/did/' + suggested) };
          addEventListener('hashchange', () => fetch('/did/jump'));
        </script>
        """;
    preview.json("/did/*", 200, "{}").page("/", shell).page("/about", shell);

    check(preview.url("/")).run();

    assertThat(preview.requests())
        .contains("GET /about")
        .filteredOn(request -> request.contains("/did/"))
        .containsExactly("GET /did/Ferns");
  }

  @Test
  void stepsToATabThatNeedsAnotherBeginOnTheirOwnPage() {
    String tabs =
        """
        <button role=tab id=tab1 onclick="list.hidden = true">None</button>
        <button role=tab id=tab2 onclick="%s">All</button><p id=list>Ferns</p>
        """;
    both(site -> site.page("/", "<h1>Home</h1><a href=/plants>Plants</a>"));
    baseline.page("/plants", tabs.formatted("list.hidden = false"));
    preview.page("/plants", tabs.formatted(""));

    Finding finding = onlyRegression(check().run());

    assertThat(finding.steps())
        .containsExactly("Open /plants", "Click tab \"None\"", "Click tab \"All\"");
  }
}
