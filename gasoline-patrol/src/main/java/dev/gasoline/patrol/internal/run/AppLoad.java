package dev.gasoline.patrol.internal.run;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.Response;
import com.microsoft.playwright.TimeoutError;
import com.microsoft.playwright.Tracing;
import com.microsoft.playwright.options.WaitUntilState;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.harness.internal.playwright.PlaywrightErrors;
import dev.gasoline.internal.Deadline;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.TimeSpans;
import dev.gasoline.internal.capture.Recorder;
import dev.gasoline.patrol.internal.CannotRun;
import dev.gasoline.patrol.internal.actions.ActionQueue;
import dev.gasoline.patrol.internal.actions.BrowserQuirks;
import dev.gasoline.patrol.internal.actions.TypedText;
import dev.gasoline.patrol.internal.app.App;
import dev.gasoline.report.TestFailure;
import dev.gasoline.report.TestOutcome;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One load of the app in a fresh context, to list its tests or to run one of them. */
final class AppLoad {
  private static final Duration CALL_DEADLINE = Duration.ofSeconds(60);
  private static final Duration CLOSE_DEADLINE = Duration.ofSeconds(15);
  private static final Duration ACTION_LIMIT = Duration.ofSeconds(30);
  private static final Duration GRACE = Duration.ofSeconds(2);
  private static final Duration SLICE = Duration.ofMillis(200);
  private static final Duration RETRY_PAUSE = Duration.ofMillis(500);
  private static final Duration HEARTBEAT = Duration.ofSeconds(60);

  /** Playwright's objects, and what is attached to them. */
  private record Tab(
      BrowserContext context, Page page, ActionQueue bridge, PageChannel conversation) {}

  private final Engine engine;
  private final RunSetup setup;
  private final Consumer<String> live;
  private final TypedText typed;
  private final TestLog journal;
  private final Tab tab;
  private final Engine.Capture capture;
  private boolean loaded;

  /** Opens a blank page, with the bridge and capture in place. */
  AppLoad(Engine engine, RunSetup setup, @Nullable String test, Consumer<String> live) {
    this.engine = engine;
    this.setup = setup;
    this.live = live;
    typed = new TypedText(setup.redactor());
    journal = new TestLog(typed, live);
    tab = engine.call(CALL_DEADLINE, browser -> open(browser, setup, test, typed));
    capture =
        engine.capture(tab.page(), new Recorder(setup.redactor(), url -> false, journal::add));
  }

  private static Tab open(Browser browser, RunSetup setup, @Nullable String test, TypedText typed) {
    Browser.NewContextOptions options = new Browser.NewContextOptions();
    setup.context().accept(options);
    BrowserQuirks dialect = setup.dialects().get();
    if (options.permissions != null) {
      options.setPermissions(dialect.permissions(options.permissions));
    }
    BrowserContext context = browser.newContext(options);
    dialect.prepare(context, options);
    if (setup.trace()) {
      context.tracing().start(new Tracing.StartOptions().setScreenshots(true).setSnapshots(true));
    }
    Page page = context.newPage();
    ActionQueue bridge = new ActionQueue(page, dialect, typed);
    return new Tab(context, page, bridge, new PageChannel(page, test, bridge));
  }

  /**
   * Loads the app and follows it to the end.
   *
   * @throws BrowserException if the browser is gone
   */
  AttemptOutcome follow(App.Served app) {
    PageChannel conversation = tab.conversation();
    Deadline startUp = Deadline.after(setup.startupTimeout());
    Optional<String> unreachable = load(app, startUp);
    if (unreachable.isPresent()) {
      return AttemptOutcome.notRun(unreachable.get());
    }
    loaded = true;
    serveUntil(startUp, conversation::testStarted);
    if (!conversation.testStarted()) {
      return conversation
          .ending()
          .orElseGet(
              () ->
                  AttemptOutcome.notRun(
                      "The app was not ready within %s (--startup-timeout). %s"
                          .formatted(
                              TimeSpans.exactly(setup.startupTimeout()), conversation.missing())));
    }
    Deadline end = Deadline.after(setup.testTimeout());
    while (conversation.ending().isEmpty() && !end.hasPassed()) {
      Deadline beat = Deadline.after(HEARTBEAT);
      serveUntil(end, beat::hasPassed);
      if (beat.hasPassed() && conversation.ending().isEmpty() && !end.hasPassed()) {
        live.accept("still running, with " + TimeSpans.roughly(end.remaining()) + " left");
      }
    }
    return conversation.ending().orElseGet(this::timedOut);
  }

  /** Whether the app's page came, so that loading it once more is worth a try. */
  boolean loaded() {
    return loaded;
  }

  /** Tries until the server answers. Empty once the page is on its way, otherwise why it is not. */
  private Optional<String> load(App.Served app, Deadline deadline) {
    String problem = "it did not answer";
    do {
      Optional<String> lost = app.lost();
      if (lost.isPresent()) {
        throw new CannotRun(lost.get());
      }
      try {
        int status = engine.call(deadline.timeout().plus(CALL_DEADLINE), b -> go(app, deadline));
        if (status < 400) {
          return Optional.empty();
        } else if (status < 500) {
          return Optional.of(app.url() + " answered " + status + ". Check the app's address.");
        }
        problem = "it answered " + status;
      } catch (TimeoutError e) {
        break;
      } catch (PlaywrightException e) {
        requireBrowser();
        problem = Text.firstLine(PlaywrightErrors.reason(e));
      }
      try {
        deadline.pause(RETRY_PAUSE);
      } catch (InterruptedException e) {
        throw CannotRun.interrupted(e);
      }
    } while (!deadline.hasPassed());
    return Optional.of(
        "%s could not be loaded within %s: %s"
            .formatted(app.url(), TimeSpans.exactly(setup.startupTimeout()), problem));
  }

  private int go(App.Served app, Deadline deadline) {
    Response response =
        tab.page()
            .navigate(
                app.url(),
                new Page.NavigateOptions()
                    .setWaitUntil(WaitUntilState.COMMIT)
                    .setTimeout((double) deadline.timeout().toMillis()));
    return response == null ? 200 : response.status();
  }

  /** Serves the bridge and takes the page's messages, until there is an ending or cause to stop. */
  private void serveUntil(Deadline deadline, BooleanSupplier enough) {
    BooleanSupplier stop = () -> tab.conversation().ending().isPresent() || enough.getAsBoolean();
    while (!stop.getAsBoolean() && !deadline.hasPassed()) {
      try {
        engine.call(deadline.timeout().plus(GRACE), browser -> serve(deadline, stop));
      } catch (BrowserException e) {
        // Some of Playwright's calls never return from a frozen page.
        if (!deadline.hasPassed()) {
          throw e;
        }
      }
    }
    // A browser that goes away closes the page too, and that is not the test's doing.
    if (tab.page().isClosed()) {
      requireBrowser();
    }
  }

  private boolean serve(Deadline deadline, BooleanSupplier stop) {
    long limit = Math.min(ACTION_LIMIT.toMillis(), deadline.timeout().toMillis() + 500);
    tab.context().setDefaultTimeout((double) limit);
    tab.bridge().serve();
    Deadline slice = Deadline.after(SLICE);
    tab.context()
        .waitForCondition(
            () -> stop.getAsBoolean() || tab.bridge().hasWork() || slice.hasPassed(),
            new BrowserContext.WaitForConditionOptions().setTimeout(0));
    return true;
  }

  private void requireBrowser() {
    try {
      engine.call(CLOSE_DEADLINE, browser -> tab.context().cookies());
    } catch (PlaywrightException e) {
      throw new BrowserException("The browser stopped.", e);
    }
  }

  private AttemptOutcome timedOut() {
    List<String> actions = tab.bridge().unfinished();
    return new AttemptOutcome(
        TestOutcome.TIMED_OUT,
        "The test did not end within %s (--timeout).%s"
            .formatted(
                TimeSpans.exactly(setup.testTimeout()),
                actions.isEmpty() ? "" : " It was waiting for: " + String.join("; ", actions)),
        setup.testTimeout().toMillis());
  }

  /**
   * All that is known of a failure, redacted. A page that is frozen or gone may have no picture.
   */
  TestFailure evidence(String message, App.Served app, String fileStem) {
    drain();
    String screenshot = attempt(() -> capture.screenshot(tab.bridge().activePage())).orElse(null);
    ReportFolder folder = setup.folder();
    if (folder == null) {
      return journal.failure(message, app::withSources, screenshot, null, null);
    }
    return journal.failure(
        message,
        app::withSources,
        screenshot,
        screenshot == null ? null : folder.saveScreenshot(fileStem, screenshot),
        setup.trace() ? saveTrace(folder, ReportFolder.traceFile(fileStem)).orElse(null) : null);
  }

  /** Waits for the last steps to be told. */
  void drain() {
    var unused = succeeds(capture::drain);
  }

  private Optional<String> saveTrace(ReportFolder folder, String file) {
    Path path = folder.path().resolve(file).toAbsolutePath();
    return attempt(
        () ->
            engine.call(
                CALL_DEADLINE,
                browser -> {
                  tab.context().tracing().stop(new Tracing.StopOptions().setPath(path));
                  return file;
                }));
  }

  /** Closes the context, and says whether the browser is fit for another. */
  boolean close() {
    capture.close();
    return succeeds(
        () ->
            engine.call(
                CLOSE_DEADLINE,
                browser -> {
                  if (setup.trace()) {
                    // Otherwise Playwright leaves the unsaved trace's temporary folder behind.
                    tab.context().tracing().stop();
                  }
                  tab.context().close();
                  if (!browser.isConnected()) {
                    throw new BrowserException("The browser stopped.");
                  }
                  return true;
                }));
  }

  private static boolean succeeds(Runnable work) {
    return attempt(
            () -> {
              work.run();
              return true;
            })
        .isPresent();
  }

  private static <T> Optional<T> attempt(Supplier<T> work) {
    try {
      return Optional.of(work.get());
    } catch (BrowserException | PlaywrightException frozenOrGone) {
      return Optional.empty();
    }
  }
}
