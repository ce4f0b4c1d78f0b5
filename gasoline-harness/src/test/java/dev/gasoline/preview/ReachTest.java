package dev.gasoline.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.report.Coverage;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Report;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Verdict;
import dev.gasoline.store.Bounds;
import dev.gasoline.testing.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the explorer gets to. A run without a baseline reports every error that it meets. */
class ReachTest extends TwoSites {
  @Test
  @Tag("slow")
  void aMenuIsOneLevelDeepItsControlsAreTriedOnceAndEveryPagesFormIsSent() {
    List<String> pages = List.of("one", "two", "three", "four", "five");
    String links =
        pages.stream().map("<a href=/%1$s>%1$s</a> "::formatted).collect(Collectors.joining());
    String shell = "<nav>" + links + "<button onclick=\"fetch('/menu')\">Menu</button></nav>";
    preview.page("/", shell).json("/menu", 200, "{}").json("/save*", 200, "{}");
    for (String page : pages) {
      preview.page(
          "/" + page,
          shell
              + "<form onsubmit=\"event.preventDefault(); fetch('/save' + location.pathname)\">"
              + "<label>Name <input required></label><button>Save</button></form>");
    }

    check(preview.url("/")).run();

    assertThat(preview.requests())
        .containsAll(pages.stream().map("GET /save/"::concat).toList())
        .containsOnlyOnce("GET /menu");
  }

  @ParameterizedTest
  @ValueSource(strings = {"button", "submit"})
  void fillsInEachStepOfAFormThatHasOneButtonForAll(String type) {
    preview
        .json("/did/*", 200, "{}")
        .page("/help", "<h1>Help</h1>")
        .page(
            "/",
            """
            <nav><a href=/help>Help</a></nav><form onsubmit="return false"><div id=step></div>
            <div><div><div><input type=%s value=Next onclick="next()"></div></div></div></form>
            <script>
            const names = ['Name', 'Street', 'Town', 'Region', 'Country', 'Note'];
            const show = () => step.innerHTML = `<label>${names[0]} <input aria-required=true></label>`;
            function next() {
              if (!step.querySelector('input').value) return;
              fetch('/did/' + names.shift());
              if (names.length) show(); else document.forms[0].remove();
            }
            show();
            </script>
            """
                .formatted(type));

    check(preview.url("/")).run();

    assertThat(preview.requests()).contains("GET /did/Name", "GET /did/Town", "GET /did/Note");
  }

  @Test
  @Tag("slow")
  void sendsTheChoiceThatBroughtUpMoreFields() {
    preview
        .json("/did/*", 200, "{}")
        .page(
            "/",
            """
            <form onsubmit="fetch('/did/' + kind.value + '/' + !!vat.value); return false">
            <label>Kind <select id=kind onchange="more.hidden = !this.selectedIndex"><option>Personal<option>Business</select></label>
            <label id=more hidden>Tax number <input id=vat></label><button>Save</button></form>
            """);

    check(preview.url("/")).run();

    assertThat(preview.requests()).contains("GET /did/Business/true");
  }

  @Test
  void triesEachIconOfAToolbarButOneRowsIconForAll() {
    String icon =
        "<button onclick=\"fetch('/did/%s')\"><svg width=16 height=16><path d='M0 0h%d'/></svg></button>";
    preview
        .json("/did/*", 200, "{}")
        .page(
            "/",
            "<div>"
                + icon.formatted("bold", 1)
                + icon.formatted("italic", 2)
                + icon.formatted("link", 3)
                + "</div><ul>"
                + ("<li>" + icon.formatted("row", 4)).repeat(8)
                + "</ul>");

    check(preview.url("/")).run();

    assertThat(preview.requests())
        .containsOnlyOnce("GET /did/bold", "GET /did/italic", "GET /did/link", "GET /did/row");
  }

  @Test
  @Tag("slow")
  void sendsWhatAControlWroteIntoAFieldAndUsesTheResult() {
    preview
        .json("/did/*", 200, "{}")
        .page(
            "/",
            """
        <form onsubmit="event.preventDefault(); result.hidden = query.value != 'all plants'">
          <label>Query <textarea id=query></textarea></label><button>Run</button>
        </form>
        <section><div><div><button onclick="query.value += 'all plants'">Example</button></div></div></section>
        <section id=result hidden><div><div><button onclick="fetch('/did/sort')">Sort</button></div></div></section>
        """);

    check(preview.url("/")).run();

    assertThat(preview.requests()).contains("GET /did/sort");
  }

  @Test
  @Tag("slow")
  void opensPickersAndGetsPastWhatTypingOpens() {
    preview
        .json("/did/*", 200, "{}")
        .page(
            "/",
            """
        <input aria-label=Day readonly onclick="fetch('/did/picker')">
        <a href=#part id=tab>Part</a><p id=part>Text</p>
        <form style="position: relative" onsubmit="event.preventDefault(); town.value && fetch('/did/send')">
          <label>Town <input id=town oninput="towns.hidden = false" onkeydown="towns.hidden ||= event.key == 'Escape'"></label><br>
          <button>Send</button><p id=towns hidden style="position: absolute; inset: 20px 0 0; margin: 0">No such town</p>
        </form>
        <script>
          tab.addEventListener('click', () => fetch('/did/anchor'));
          addEventListener('keyup', event => event.key == 'Escape' && fetch('/did/escape'));
        </script>
        """);

    check(preview.url("/")).run();

    assertThat(preview.requests())
        .contains("GET /did/picker", "GET /did/anchor", "GET /did/send", "GET /did/escape");
  }

  @Test
  void aScreenWithFewerControlsHasActionsOfItsOwn() {
    preview
        .json("/did/*", 200, "{}")
        .page(
            "/",
            """
        <button onclick="this.remove()">Start</button>
        <button onclick="fetch('/did/one')">One</button><button onclick="fetch('/did/two')">Two</button>
        """);

    Coverage coverage = coverageWithin(new Bounds(20, 2, 100, 3, Bounds.DEFAULT.time()));

    assertThat(preview.requests()).contains("GET /did/one", "GET /did/two");
    assertThat(coverage.screens()).isEqualTo(2);
  }

  @Test
  void usesEveryKindOfControlWithRealInput() {
    preview.page(
        "/",
        """
        <script>const tell = (what, event) => fetch('/did/' + what + (event && !event.isTrusted ? '-untrusted' : ''))</script>
        <input aria-label=Find onkeydown="event.key == 'Enter' && this.value && tell('enter', event)">
        <select aria-label=Size onchange="tell('select')"><option>Small<option>Large</select>
        <label style="display: block"><input type=checkbox hidden onchange="tell('styled-box', event)"> Gift</label>
        <div id=card style="cursor: pointer">Card</div>
        <div id=host></div><iframe title=Inner src=/frame></iframe>
        <button onclick="confirm('Sure?') && tell('confirm')">Ask</button>
        <button onclick="window.open('/popup')">Window</button>
        <a href=/tab target=_blank>Tab</a>
        <script>
          card.addEventListener('click', event => tell('pointer', event));
          host.attachShadow({mode: 'open'}).innerHTML = '<button>Shadow</button>';
          host.shadowRoot.firstChild.onclick = event => tell('shadow', event);
        </script>
        """);
    preview.page(
        "/frame", "<button onclick=\"parent.eval('tell')('frame', event)\">Framed</button>");
    preview.page("/popup", "<script>fetch('/did/popup')</script>");
    preview.page(
        "/tab",
        """
        <form onsubmit="event.preventDefault(); fetch('/did/form')">
          <label>Email <input type=email required></label> <label>Age <input type=number min=18 required></label>
          <label>Day <input type=date name=children required></label> <label>Pin <input pattern="[0-9]{4}" minlength=4 required></label>
          <label>Land <select required><option value="">Choose<option>Peru</select></label>
          <label><input type=checkbox required> Agree</label> <button>Send</button>
        </form>
        """);
    preview.json("/did/*", 200, "{}");

    Report report = check(preview.url("/")).run();

    assertThat(
            preview.requests().stream()
                .filter(line -> line.contains("/did/"))
                .map(line -> line.substring("GET /did/".length())))
        .containsOnly(
            "enter",
            "select",
            "styled-box",
            "pointer",
            "shadow",
            "frame",
            "confirm",
            "popup",
            "form");
    assertThat(report.coverage().skipped()).isEmpty();
  }

  @Test
  void findsControlsByListenerAndHoverAndTriesEachInEveryWay() {
    preview
        .page(
            "/",
            """
            <style>#row button { display: none } #row:hover button { display: inline }</style>
            <p id=row>Row <button onclick="fetch('/did/revealed')">Pin</button></p>
            <span id=plain>Plain</span><ul id=list><li><b>Title</b></ul><a href=/form>Form</a>
            <div style="height: 3000px"></div>
            <script>
              plain.addEventListener('click', () => fetch('/did/listener'));
              list.addEventListener('dblclick', () => fetch('/did/double'));
              addEventListener('scroll', () => scrollY > 1000 && fetch('/did/scroll'));
            </script>
            """)
        .page(
            "/form",
            """
            <input type=search aria-label=Search oninput="fetch('/did/seek-' + this.value.slice(0, 8))"><h1>Teapots</h1>
            <form novalidate onsubmit="event.preventDefault(); fetch('/did/' + (!mail.value ? 'empty' : mail.validity.valid ? 'valid' : 'invalid'))">
            <label>Email <input id=mail type=email></label><button>Send</button></form>
            """)
        .json("/did/*", 200, "{}");

    check(preview.url("/")).run();

    assertThat(preview.requests().stream().map(line -> line.replace("GET /did/", "")))
        .contains(
            "revealed",
            "listener",
            "double",
            "scroll",
            "seek-Teapots",
            "seek-gasoline",
            "valid",
            "empty",
            "invalid");
  }

  @Test
  @Tag("slow")
  void goesWhereTheSettingsAndTheSitemapSay() throws IOException {
    Files.writeString(
        project.resolve("gasoline.json"),
        """
        {"preview": {"paths": ["/unlinked"], "flows": [
          {"steps": [{"open": "/vault"}, {"fill": "Code", "with": "4711"}, {"submit": "Code"}, {"wait_for": "open"}]},
          {"name": "stale", "steps": [{"open": "/unlinked"}, {"fill": "Size", "with": "Huge"}]}]}}
        """);
    preview
        .page("/", "<h1>Home</h1>")
        .page("/unlinked", "<h1>Unlinked</h1><input aria-label=Size disabled>")
        .page(
            "/vault",
            "<input aria-label=Code onchange=\"this.value == 4711 && fetch('/did') && this.after('Open')\">")
        .page("/blog/*", "<h1>Post</h1>")
        .json("/did", 200, "{}")
        .file(
            "/sitemap.xml",
            "application/xml",
            "<urlset><url><loc>https://example.com/blog/tea</loc></url><url><loc>https://example.com/blog/milk</loc></url><url><loc>https://example.com/blog/cake</loc></url></urlset>");

    Report report = check(preview.url("/")).run();

    assertThat(report.coverage().pages())
        .containsExactly("/", "/unlinked", "/vault", "/blog/tea", "/blog/milk");
    assertThat(preview.requests()).contains("GET /did");
    assertThat(report.coverage().flows())
        .extracting(flow -> flow.preview().describe())
        .containsExactly("passed", "failed: step 2 (fill \"Size\"): it is disabled");
  }

  @Test
  @Tag("slow")
  void comesBackForWhatExistsOnlyAfterSomethingWasCreated() {
    String list =
        "<script>if (localStorage.saved) document.write('<button onclick=\"%s\">Share</button>')</script>";
    both(
        site ->
            site.page("/", "<a href=/list>List</a> <a href=/new>New</a>")
                .page("/new", "<button onclick=\"localStorage.saved = 1\">Create</button>"));
    baseline.page("/list", list.formatted(""));
    preview.page("/list", list.formatted("share()"));

    assertThat(onlyRegression(check().run()).steps())
        .containsExactly(
            "Open /new", "Click button \"Create\"", "Open /list", "Click button \"Share\"");
  }

  @Test
  void usesADialogsControlsAndThenWhatItCovered() {
    preview
        .page(
            "/",
            """
        <button onclick="fetch('/did/behind')">Behind</button>
        <div id=veil style="position: fixed; inset: 0; background: white">
          <button onclick="veil.remove()">Close</button><button onclick="fetch('/did/inside')">Details</button>
        </div>
        """)
        .json("/did/*", 200, "{}");

    Report report = check(preview.url("/")).run();

    assertThat(preview.requests()).containsSubsequence("GET /did/inside", "GET /did/behind");
    assertThat(report.coverage().skipped()).isEmpty();
  }

  @Test
  @Tag("slow")
  void waitsForADebounceButNotForPolling() {
    String page =
        """
        <input aria-label=Search oninput="clearTimeout(window.t); window.t = setTimeout(() => { %s }, 600)">
        <script>(function poll() { fetch('/poll?t=' + Date.now()).then(() => setTimeout(poll, 30)) })()</script>
        """;
    both(site -> site.json("/poll", 200, "{}"));
    baseline.page("/", page.formatted(""));
    preview.page("/", page.formatted("search()"));

    assertThat(onlyRegression(check().run()).steps())
        .containsExactly("Open /", "Type \"gasoline10000001\" into textbox \"Search\"");
  }

  @Test
  @Tag("slow")
  void followsEachPageOfAQueryRoutedAppAndOneOfItsRecords() {
    Set<String> queries = ConcurrentHashMap.newKeySet();
    preview.handle(
        "/",
        exchange -> {
          queries.add(exchange.getQueryString());
          Site.reply(
              exchange,
              200,
              "text/html",
              Site.document(
                  "<a href=?page=cart>Cart</a><a href=?page=help>Help</a><a href=?item=1>One</a><a href=?item=2>Two</a>"));
        });

    check(preview.url("/")).run();

    assertThat(queries).containsOnly("", "page=cart", "page=help", "item=1");
  }

  @Test
  @Tag("slow")
  void keepsToEachBoundAndSaysSo() {
    for (String page : List.of("", "a", "aa", "aaa")) {
      preview.page(
          "/" + page,
          "<a href=/"
              + page
              + "a>Deeper</a>"
              + Stream.of("One", "Two")
                  .map(name -> "<button onclick=\"fetch('/did')\">" + name + page + "</button>")
                  .collect(Collectors.joining()));
    }
    preview.json("/did", 200, "{}");
    Duration time = Bounds.DEFAULT.time();

    Coverage shallow = coverageWithin(new Bounds(20, 10, 100, 1, time));
    Coverage narrow = coverageWithin(new Bounds(3, 10, 100, 9, time));
    Coverage brief = coverageWithin(new Bounds(20, 10, 4, 9, time));
    int before = preview.requests().size();
    Coverage light = coverageWithin(new Bounds(20, 1, 100, 9, time));

    assertThat(shallow.pages()).containsExactly("/", "/a");
    assertThat(shallow.bounds()).singleElement().asString().contains("--max-depth");
    assertThat(narrow.pages()).containsExactly("/", "/a", "/aa");
    assertThat(narrow.bounds()).singleElement().asString().contains("--max-pages");
    assertThat(brief.actions()).isEqualTo(4);
    assertThat(brief.bounds()).singleElement().asString().contains("(--max-actions)");
    assertThat(light.pages())
        .as("buttons that use up a page's actions hide no page")
        .containsExactly("/", "/a", "/aa", "/aaa");
    assertThat(preview.requests().subList(before, preview.requests().size()))
        .filteredOn("GET /did"::equals)
        .hasSize(4);
    assertThat(light.bounds()).singleElement().asString().contains("--max-actions-per-page");
    assertThat(preview.requests().subList(0, before)).doesNotContain("GET /aaa");
  }

  private Coverage coverageWithin(Bounds bounds) {
    Report report = check(preview.url("/")).within(bounds).run();
    assertThat(report.verdict()).isEqualTo(Verdict.NO_BASELINE);
    return report.coverage();
  }

  @Test
  @Tag("slow")
  void aScriptThatNeverEndsIsAFindingAndTheCheckGoesOn() {
    String page =
        "<button onclick=\"%s\">Sort</button><button onclick=\"fetch('/did')\">Next</button>";
    baseline.page("/", page.formatted(""));
    preview.page("/", page.formatted("while (true) {}"));
    both(site -> site.json("/did", 200, "{}"));

    Finding finding = onlyRegression(check().run());

    assertThat(finding.rule()).isEqualTo(Rule.PAGE_CRASH);
    assertThat(finding.steps()).containsExactly("Open /", "Click button \"Sort\"");
    assertThat(preview.requests()).contains("GET /did");
  }

  @Test
  @Tag("slow")
  void aRequestThatIsNeverAnsweredIsAFinding() {
    CountDownLatch done = new CountDownLatch(1);
    both(site -> site.page("/", "<button onclick=\"fetch('/report')\">Report</button>"));
    baseline.json("/report", 200, "{}");
    preview.handle("/report", exchange -> done.await());

    try {
      assertThat(onlyRegression(check().run()).title()).isEqualTo("GET /report was never answered");
    } finally {
      done.countDown();
    }
  }
}
