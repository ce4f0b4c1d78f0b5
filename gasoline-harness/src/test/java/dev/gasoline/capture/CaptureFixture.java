package dev.gasoline.capture;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.gasoline.Gasoline;
import dev.gasoline.internal.capture.Recorder;
import dev.gasoline.internal.cdp.BrowserCapture;
import dev.gasoline.internal.cdp.DevTools;
import dev.gasoline.internal.cdp.Tab;
import dev.gasoline.internal.cdp.Watch;
import dev.gasoline.internal.cdp.WebSocketTransport;
import dev.gasoline.internal.redact.Redactor;
import dev.gasoline.report.Category;
import dev.gasoline.report.Finding;
import dev.gasoline.testing.SharedBrowser;
import dev.gasoline.testing.Site;
import io.undertow.util.HttpString;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a site, a watching Gasoline and a tab in a fresh browser context. */
abstract class CaptureFixture {
  static final Duration DEADLINE = Duration.ofSeconds(60);
  private static final Duration PATIENCE = Duration.ofSeconds(20);

  @RegisterExtension static final SharedBrowser BROWSER = new SharedBrowser();

  final Site site = new Site();

  /** Holds back a handler until the test ends. */
  final CountDownLatch testEnded = new CountDownLatch(1);

  @TempDir Path project;
  Gasoline gasoline;
  private Page page;

  /** Set this before the test to run it in another kind of browser. */
  CaptureSetting stage = new WatchedSetting(BROWSER.get());

  @BeforeEach
  void watchAndOpenATab() {
    watch(Gasoline.builder().captureBodies(true));
    page = stage.openTab();
  }

  @AfterEach
  void closeEverything() {
    testEnded.countDown();
    gasoline.close();
    stage.close(page);
    site.close();
  }

  /** Replaces the watching Gasoline. */
  void watch(Gasoline.Builder builder) {
    if (gasoline != null) {
      gasoline.close();
    }
    gasoline = builder.project(project).build();
    stage.connect(gasoline);
  }

  void drive(Consumer<Page> steps) {
    stage
        .browser()
        .call(
            DEADLINE,
            browser -> {
              steps.accept(page);
              return true;
            });
  }

  Object evaluate(String script) {
    return stage.browser().call(DEADLINE, browser -> page.evaluate(script));
  }

  void visit(String url) {
    drive(tab -> tab.navigate(url));
  }

  /** Serves this body at "/" and loads it. */
  void show(String body) {
    visit(site.page("/", body).url("/"));
  }

  /** Loads a page that runs this script. */
  void run(String script) {
    show("<script>" + script + "</script>");
  }

  /** Waits until an expression is true in the page. */
  void until(String expression) {
    drive(tab -> tab.waitForFunction(expression));
  }

  /** Answers with a body of this type and with headers given as name, value, name, value. */
  void serve(String path, int status, String type, String body, String... headers) {
    site.handle(
        path,
        exchange -> {
          for (int i = 0; i < headers.length; i += 2) {
            exchange.getResponseHeaders().add(new HttpString(headers[i]), headers[i + 1]);
          }
          Site.reply(exchange, status, type, body);
        });
  }

  /** Waits for at least this many, and requires that there are no more. */
  <T> List<T> await(int count, Supplier<List<T>> read) {
    long start = System.nanoTime();
    while (read.get().size() < count && System.nanoTime() - start < PATIENCE.toNanos()) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20));
    }
    List<T> found = read.get();
    assertThat(found).hasSize(count);
    return found;
  }

  List<ErrorEvent> errors() {
    return gasoline.captured().errors().events();
  }

  List<String> headlines() {
    return errors().stream().map(error -> error.error().headline()).toList();
  }

  List<ConsoleEvent> lines() {
    return only(ConsoleEvent.class, gasoline.captured().logs());
  }

  List<String> texts() {
    return lines().stream().map(ConsoleEvent::text).toList();
  }

  <E extends Event> List<E> pageEvents(Class<E> type) {
    return only(type, gasoline.captured().pageEvents());
  }

  /** The finished requests whose URL holds this text. */
  List<RequestEvent> requests(String part) {
    return finished(gasoline.captured().requests(), part);
  }

  List<RequestEvent> bodies(String part) {
    return finished(gasoline.captured().bodies(), part);
  }

  /** What is wrong since the last snapshot, other than the test site's lack of security headers. */
  List<Finding> findings() {
    return gasoline.judge(gasoline.snapshot()).findings().stream()
        .filter(finding -> finding.category() != Category.SECURITY)
        .toList();
  }

  /** Runs scripts of Gasoline's in the tab, over a connection of its own. */
  void probe(BiConsumer<Watch, Tab> use) {
    probe(new Redactor(List.of(), List.of()), use);
  }

  void probe(Redactor redactor, BiConsumer<Watch, Tab> use) {
    try (DevTools devTools = DevTools.open(new WebSocketTransport(stage.browser().devToolsUrl()))) {
      BrowserCapture capture = new BrowserCapture(devTools, "probe");
      Watch watch = capture.watchAll(new Recorder(redactor, url -> false, event -> {}));
      capture.start();
      use.accept(watch, tabOf(watch));
    }
  }

  private Tab tabOf(Watch watch) {
    String url = evaluate("location.href").toString();
    return watch.tabs().stream().filter(tab -> tab.url().equals(url)).findFirst().orElseThrow();
  }

  /** Sorted by when they began, because the store has them in the order that they were complete. */
  private static List<RequestEvent> finished(Entries<RequestEvent> entries, String part) {
    return entries.events().stream()
        .filter(hop -> hop.timing().finished() && hop.request().url().contains(part))
        .sorted(
            Comparator.comparingLong((RequestEvent hop) -> hop.stamp().time())
                .thenComparingInt(RequestEvent::hop))
        .toList();
  }

  private static <E extends Event> List<E> only(Class<E> type, Entries<Event> entries) {
    return entries.events().stream().filter(type::isInstance).map(type::cast).toList();
  }
}
