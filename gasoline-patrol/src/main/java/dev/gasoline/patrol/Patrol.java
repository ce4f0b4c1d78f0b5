package dev.gasoline.patrol;

import static java.util.Objects.requireNonNullElse;

import com.microsoft.playwright.Browser;
import dev.gasoline.Gasoline;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.playwright.OtherBrowser;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.internal.Ranges;
import dev.gasoline.internal.Terminal;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.UserPatterns;
import dev.gasoline.internal.project.ProjectFileException;
import dev.gasoline.internal.redact.Redactor;
import dev.gasoline.patrol.internal.actions.Actions;
import dev.gasoline.patrol.internal.actions.BrowserQuirks;
import dev.gasoline.patrol.internal.actions.FirefoxQuirks;
import dev.gasoline.patrol.internal.app.App;
import dev.gasoline.patrol.internal.app.BuiltApp;
import dev.gasoline.patrol.internal.app.RunningApp;
import dev.gasoline.patrol.internal.run.ChromiumEngine;
import dev.gasoline.patrol.internal.run.Engine;
import dev.gasoline.patrol.internal.run.OtherEngine;
import dev.gasoline.patrol.internal.run.ReportFolder;
import dev.gasoline.patrol.internal.run.RunSetup;
import dev.gasoline.patrol.internal.run.TestRun;
import dev.gasoline.patrol.internal.selection.ListedTest;
import dev.gasoline.patrol.internal.selection.Selection;
import dev.gasoline.patrol.internal.selection.TagSelector;
import dev.gasoline.report.TestReport;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.IllformedLocaleException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A run of a Flutter web app's Patrol tests, each in a fresh context of a real browser.
 *
 * <pre>{@code
 * TestReport report =
 *     Patrol.of(FlutterProject.in(Path.of("app")))
 *         .tags("smoke && !slow")
 *         .reportTo(Path.of("gasoline-report"))
 *         .run();
 * }</pre>
 *
 * <p>A value that cannot be used is refused with an {@link IllegalArgumentException}. Not
 * thread-safe.
 */
public final class Patrol {
  private static final int MAX_RETRIES = 10;
  private static final int MAX_WORKERS = 32;
  private static final int MAX_LINE = 1000;

  private final App app;
  private BrowserKind kind = BrowserKind.CHROMIUM;
  private BrowserOptions browser = BrowserOptions.defaults();
  private @Nullable Supplier<Engine> engines;

  /** Flutter's engine crashes on the locale that a browser takes from a bare CI machine. */
  private Consumer<Browser.NewContextOptions> context =
      options -> options.setLocale("en-US").setViewportSize(1280, 720);

  private Selection selection = Selection.ALL;
  private Duration startupTimeout = Duration.ofSeconds(60);
  private Duration timeout = Duration.ofMinutes(10);
  private Duration maxTime = Duration.ofHours(2);
  private int retries;
  private int workers = 1;
  private boolean trace;
  private @Nullable Path folder;
  private @Nullable Gasoline gasoline;
  private Consumer<String> progress = line -> {};

  private Patrol(App app) {
    this.app = app;
  }

  /** Tests the app that is served at this URL, or will be within the start-up timeout. */
  public static Patrol at(String url) {
    return new Patrol(new RunningApp(url));
  }

  /** Serves the web build in this folder on a free port, and tests it. */
  public static Patrol serving(Path folder) {
    return serving(folder, 0);
  }

  /** Serves the web build in this folder on this port, and tests it. */
  public static Patrol serving(Path folder, int port) {
    return new Patrol(new BuiltApp(folder, port));
  }

  /** Bundles this project's tests, has Flutter build them, and runs them. */
  public static Patrol of(FlutterProject project) {
    return new Patrol(project.app());
  }

  /** The default is Chromium. */
  public Patrol browser(BrowserKind kind) {
    this.kind = kind;
    return this;
  }

  /** How to launch the browser. The default is without windows. */
  public Patrol browser(BrowserOptions options) {
    browser = options;
    return this;
  }

  /** The size of each page. The default is 1280 by 720. */
  public Patrol viewport(int width, int height) {
    Actions.checkSide("width", width);
    Actions.checkSide("height", height);
    return context(options -> options.setViewportSize(width, height));
  }

  /** A language tag such as {@code de-CH}. The default is {@code en-US}, whatever the machine's. */
  public Patrol locale(String tag) {
    try {
      String locale =
          new Locale.Builder().setLanguageTag(tag.replace('_', '-')).build().toLanguageTag();
      if (locale.matches("(?!und)[a-z]{2,3}(-.*)?")) {
        return context(options -> options.setLocale(locale));
      }
    } catch (IllformedLocaleException e) {
      // It is refused below.
    }
    throw new IllegalArgumentException(
        "\"" + Text.clip(tag, 40) + "\" is not a language tag. Write it like en-US or de.");
  }

  /** Sets any other option of each fresh context, such as its time zone or HTTP credentials. */
  public Patrol context(Consumer<Browser.NewContextOptions> options) {
    context = context.andThen(options);
    return this;
  }

  /** Runs only the tests whose tags meet a condition such as {@code smoke && !slow}. */
  public Patrol tags(String condition) {
    Predicate<List<String>> met = TagSelector.parse(condition);
    return only("the tags \"" + condition + "\"", test -> met.test(test.tags()));
  }

  /** Leaves out the tests whose tags meet this condition. */
  public Patrol excludeTags(String condition) {
    Predicate<List<String>> met = TagSelector.parse(condition);
    return only("tags other than \"" + condition + "\"", test -> !met.test(test.tags()));
  }

  /** Runs only the tests in whose full name this RE2 regular expression is found. */
  public Patrol name(String regex) {
    com.google.re2j.Pattern pattern = UserPatterns.compile(regex);
    return only(
        "a name that matches \"" + regex + "\"", test -> pattern.matcher(test.name()).find());
  }

  /** Runs only the tests whose full name contains this text. */
  public Patrol plainName(String text) {
    return only("a name that contains \"" + text + "\"", test -> test.name().contains(text));
  }

  /** Runs one of several disjoint parts, counted from 1. A test's name alone decides its part. */
  public Patrol shard(int index, int count) {
    selection = new Selection(selection.filters(), index, count);
    return this;
  }

  /** How long each load of the app may take until it is ready. The default is 60 seconds. */
  public Patrol startupTimeout(Duration limit) {
    startupTimeout = Limits.time("The start-up timeout", limit);
    return this;
  }

  /** How long each test may take once the app is ready. The default is 10 minutes. */
  public Patrol timeout(Duration limit) {
    timeout = Limits.time("The timeout", limit);
    return this;
  }

  /** How long all the tests may take together. The default is 2 hours. */
  public Patrol maxTime(Duration limit) {
    maxTime = Limits.time("The time for the whole run", limit);
    return this;
  }

  /** How often to try a test again, up to 10 times. One that then passes is flaky. */
  public Patrol retries(int count) {
    Ranges.check("The number of retries", count, 0, MAX_RETRIES);
    retries = count;
    return this;
  }

  /** How many tests run at once, each in a browser of its own: from 1, the default, to 32. */
  public Patrol workers(int count) {
    Ranges.check("The number of workers", count, 1, MAX_WORKERS);
    workers = count;
    return this;
  }

  /** Writes the reports and screenshots into this folder. Without one, no file is written. */
  public Patrol reportTo(Path folder) {
    this.folder = folder;
    return this;
  }

  /** Keeps a Playwright trace of each failure in the report's folder. Traces are not redacted. */
  public Patrol trace(boolean trace) {
    this.trace = trace;
    return this;
  }

  /** Takes secrets and patterns to redact from here, not from the current folder's settings. */
  public Patrol using(Gasoline gasoline) {
    this.gasoline = gasoline;
    return this;
  }

  /**
   * Sends Flutter's output and the live steps here, redacted, safe for a terminal and one at a
   * time.
   */
  public Patrol progress(Consumer<String> progress) {
    this.progress = progress;
    return this;
  }

  /**
   * Runs the tests. A failed build, an app that never gets ready, a missing browser and an
   * interrupt of this thread all give a report that says so.
   *
   * @throws UncheckedIOException if the report's folder cannot be written to
   * @throws ProjectFileException if {@code gasoline.json} is not valid
   */
  public TestReport run() {
    return run(tests -> {});
  }

  TestReport run(Consumer<List<TestRun.Entry>> planned) {
    RunSetup setup = setup();
    Optional<ReportFolder> files = Optional.ofNullable(setup.folder());
    files.ifPresent(ReportFolder::clear);
    TestReport report = new TestRun(setup, planned).run();
    files.ifPresent(out -> out.write(report));
    return report;
  }

  @Nullable Path folder() {
    return folder;
  }

  /** Takes browsers from here, and launches none. */
  Patrol engines(Supplier<Engine> engines) {
    this.engines = engines;
    return this;
  }

  private Patrol only(String words, Predicate<ListedTest> admits) {
    selection = selection.and(words, admits);
    return this;
  }

  private RunSetup setup() {
    if (trace && folder == null) {
      throw new IllegalArgumentException("A trace needs a folder. Name one with reportTo.");
    }
    Gasoline project = gasoline == null ? Gasoline.builder().build() : gasoline;
    List<String> secrets =
        Stream.concat(project.workspace().secrets().stream(), app.secrets().stream()).toList();
    Redactor redactor = new Redactor(secrets, project.workspace().settings().redact());
    Consumer<String> lines = shown(progress, redactor);
    BrowserKind chosen = kind;
    BrowserOptions options = browser.withProgress(lines);
    return new RunSetup(
        app,
        chosen.title(),
        () -> chosen == BrowserKind.FIREFOX ? new FirefoxQuirks() : new BrowserQuirks() {},
        requireNonNullElse(engines, () -> launch(chosen, options)),
        context,
        selection,
        startupTimeout,
        timeout,
        maxTime,
        retries,
        workers,
        trace,
        folder == null ? null : new ReportFolder(folder),
        redactor,
        lines);
  }

  private static Consumer<String> shown(Consumer<String> progress, Redactor redactor) {
    Object turn = new Object();
    return raw -> {
      String line = Terminal.safe(Text.clip(redactor.text(raw), MAX_LINE));
      synchronized (turn) {
        progress.accept(line);
      }
    };
  }

  static Engine launch(BrowserKind kind, BrowserOptions options) {
    return switch (kind) {
      case CHROMIUM -> ChromiumEngine.launch(options);
      case FIREFOX -> new OtherEngine(OtherBrowser.firefox(options, Machine.current()));
      case WEBKIT -> new OtherEngine(OtherBrowser.webKit(options, Machine.current()));
    };
  }
}
