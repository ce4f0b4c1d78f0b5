package dev.gasoline.junit;

import static dev.gasoline.assertions.BrowserAssert.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import dev.gasoline.Gasoline;
import dev.gasoline.GasolineClient;
import dev.gasoline.harness.BorrowedBrowser;
import dev.gasoline.testing.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Suites that bring their own Playwright. */
class BorrowedSuiteTest {
  private static final Map<String, String> PATIENT = Map.of("gasoline.settle", "30s");
  private static final String LOOK =
      "innerWidth + ' ' + matchMedia('(prefers-color-scheme: dark)').matches";
  private static Site site;
  private static Playwright playwright;
  private static Browser chromium;
  private static Page shared;
  private static List<String> logged;

  @TempDir Path project;

  @BeforeAll
  static void start() {
    site = App.serve();
    playwright = Playwright.create(App.noDownload());
    chromium = playwright.chromium().launch(App.chromium());
    shared = chromium.newPage();
  }

  @AfterAll
  static void stop() {
    playwright.close();
    site.close();
  }

  /** Makes a context for each test, loads a page in its set-up, and closes it in its tear-down. */
  @GasolineTest
  static class ContextForEach {
    private final Browser browser = chromium;
    private BrowserContext context;

    @BeforeEach
    void open() {
      context = browser.newContext();
      context.newPage().navigate(site.url("/calls?path=/admin"));
    }

    @AfterEach
    void close() {
      context.close();
    }

    @Test
    void everywhere(GasolineClient client) {
      Page page = context.pages().get(0);
      context.onPage(Page::waitForLoadState);
      page.waitForPopup(() -> page.evaluate("void open('/logs?text=In a popup')"));
      page.evaluate(
          "url => new Promise(onload => document.body.append(Object.assign(document.createElement('iframe'), {src: url, onload})))",
          site.urlOn("localhost", "/logs?text=In a frame"));
      page.evaluate(
          "new Promise(done => { new Worker(URL.createObjectURL(new Blob(['console.error(`In a worker`); postMessage(1)']))).onmessage = () => done() })");
      assertThat(client).madeRequest("/admin", 403);
      shared.evaluate("console.error('In a context from before the test')");
      page.evaluate("void fetch('/api/slow')");
    }
  }

  @Test
  void hearsPopupsFramesWorkersSetUpAndTheLastRequest() {
    Suite suite = Suite.run(project, PATIENT, selectClass(ContextForEach.class));
    Throwable failure = suite.failure("everywhere");
    assertThat(failure.getMessage())
        .contains("5 new errors", "GET /admin answered 403", "GET /api/slow answered 500")
        .contains("In a popup", "In a frame", "In a worker");
    assertThat(ManagedSuiteTest.file(failure, "Screenshot:")).isNotEmptyFile();
    assertThat(suite.log()).isEmpty();
  }

  @GasolineTest(width = 400, colorScheme = "dark")
  static class Emulating {
    private final Page page = shared;

    @Test
    void narrow() {
      page.navigate(site.url("/wide"));
      assertEquals("400 true", page.evaluate(LOOK));
    }
  }

  @Test
  void emulatesInTheSuitesOwnPageForOneTest() {
    Object before = shared.evaluate(LOOK);
    Suite.run(project, PATIENT, selectClass(Emulating.class)).assertPassed("narrow");
    assertEquals(before, shared.evaluate(LOOK));
  }

  @GasolineTest
  @TestMethodOrder(MethodOrderer.MethodName.class)
  static class OnePage {
    private final Page page = shared;

    @Test
    void first() {
      page.navigate(site.url("/cart"));
      page.waitForResponse("**/api/cart", () -> page.click("text=Save"));
    }

    @Test
    void second(GasolineClient client) {
      assertThat(client.url()).endsWith("/cart");
      assertThat(client).hasNoErrors();
    }

    @Test
    @ExpectError("cart.total")
    void third() {
      page.evaluate("void setTimeout(() => document.querySelector('#save').click(), 200)");
    }
  }

  @Test
  void aSharedPageKeepsEachErrorToItsTest() {
    Suite suite = Suite.run(project, PATIENT, selectClass(OnePage.class));
    assertThat(suite.failure("first").getMessage())
        .contains("cart.js:3:8", "Click button \"Save\"", "/api/cart answered 200");
    suite.assertPassed("second", "third");
  }

  @GasolineTest
  static class Unusual {
    private Page page;

    @Test
    void late() {
      page = chromium.newPage();
      page.navigate(site.url("/logs?text=Early"));
    }

    @Test
    void closesItsPage(BrowserWatch watch) {
      try (BrowserContext context = watch.watch(chromium.newContext())) {
        context.newPage().navigate(site.url("/logs?text=Before the end"));
      }
    }

    @Test
    @AllowError("4xx on /admin")
    @ExpectError("404 on /admin")
    void expectsAnother(BrowserWatch watch) {
      watch.watch(shared).navigate(site.url("/calls?path=/admin"));
    }

    @AfterEach
    void close() {
      if (page != null) {
        page.close();
      }
    }
  }

  @Test
  @Tag("slow")
  void aLateStartAClosedPageAndAMissingErrorAreTold() {
    Suite suite = Suite.run(project, PATIENT, selectClass(Unusual.class));
    assertThat(suite.failure("late"))
        .hasMessageStartingWith("The browser showed 1 new error: Early");
    assertThat(suite.log()).singleElement().asString().contains("were not checked", "Unusual#late");
    assertThat(suite.failure("closesItsPage").getMessage())
        .contains("Before the end", "Screenshot: none");
    assertThat(suite.failure("expectsAnother"))
        .hasMessageStartingWith(
            "The expected error \"404 on /admin\" did not occur.\nThe nearest was \"403 on /admin\".");
  }

  @GasolineTest
  static class Logging {
    private final Page page = shared;

    @ParameterizedTest(name = "{0}")
    @ValueSource(ints = {0, 1})
    void logs(int index) {
      page.navigate(site.url(logged.get(index)));
    }

    @Test
    void other() {
      page.navigate(site.url(logged.get(0)));
    }
  }

  private Suite logging(boolean record, String... paths) {
    logged = List.of(paths);
    return Suite.run(
        project,
        Map.of("gasoline.record", String.valueOf(record)),
        selectMethod(Logging.class, "logs", "int"));
  }

  @Test
  void knownErrorsAreRecordedOnRequestAndReportedWhenGone() throws IOException {
    Path file = project.resolve(".gasoline/known-errors.txt");
    String test = Logging.class.getName() + "#";
    logging(true, "/logs?text=Zebra 1234567 ran", "/calls?path=/admin/7").assertPassed("0", "1");
    assertThat(Files.readAllLines(file).stream().skip(1))
        .containsExactly(
            test + "logs: error Zebra {n} ran", test + "logs: request GET /admin/{id} 403");
    String edited =
        Files.readString(file)
            + test
            + "renamed: error Old\n"
            + test
            + "other: error Kept\ngone.Test#a: error Orphan\n";
    Files.writeString(file, edited);

    Suite next = logging(false, "/logs?text=Zebra 7654321 ran", "/logs?text=Tomorrow");
    next.assertPassed("0");
    assertThat(next.failure("1"))
        .hasMessageStartingWith("The browser showed 1 new error: Tomorrow");
    assertThat(next.log()).hasSize(2);
    assertThat(next.log().get(0))
        .contains("no longer occur", "/admin/", "Old")
        .doesNotContain("Zebra", "Kept");
    assertThat(next.log().get(1)).contains("class that was not found", "Orphan");
    assertThat(file).hasContent(edited);

    logging(true, "/clean", "/logs?text=Kept");
    assertThat(Files.readAllLines(file).stream().skip(1))
        .containsExactly(
            test + "logs: error Kept", test + "other: error Kept", "gone.Test#a: error Orphan");
  }

  @Test
  void anyFrameworkCanBorrowABrowser() {
    try (Gasoline gasoline = Gasoline.builder().browser(BorrowedBrowser.of(shared)).build()) {
      shared.navigate(site.url("/logs?text=Borrowed"));
      assertThatThrownBy(() -> assertThat(gasoline.client()).hasNoErrors())
          .hasMessageContaining("Borrowed");
    }
    assertThat(shared.title()).isEqualTo("Test");
    assertThatThrownBy(() -> BorrowedBrowser.of("page"))
        .hasMessageStartingWith("Gasoline cannot watch a java.lang.String");
  }
}
