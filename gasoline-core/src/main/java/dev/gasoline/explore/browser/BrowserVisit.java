package dev.gasoline.preview;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Recorder;
import dev.gasoline.cdp.TabProbe;
import dev.gasoline.cdp.Watch;
import dev.gasoline.diff.Digest;
import dev.gasoline.diff.Sites;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.drive.FreshTab;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.plan.Control;
import dev.gasoline.plan.Gesture;
import dev.gasoline.plan.Step;
import dev.gasoline.report.View;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One side in one fresh browser context. It takes steps, and keeps what they cause. */
final class BrowserVisit implements AutoCloseable {
  static final String ABSENT = "it was not there";
  static final String RISKY = "it reads as sign-out, payment or deletion (see --allow-control)";

  static final String DOUBTFUL_LINK = "it may do more than show a page (see --allow-control)";

  private static final Duration LOAD_DEADLINE = Duration.ofSeconds(30);
  private static final Duration SETTLE_LIMIT = Duration.ofSeconds(10);
  private static final Duration SURVEY_DEADLINE = Duration.ofSeconds(10);

  private final BrowserSides browser;
  private final Setup setup;
  private final Sites sites;
  private final String start;
  private final FreshTab tab;
  private final Input hands;
  private final GuardedContext guarded;
  private final ConsentFrames consentFrames;
  private final Watch watch;
  private final TabProbe probe;
  private final SideCredentials credentials;
  private final Digest digest = new Digest();
  private final RecentRequests recent;
  private @Nullable PageReading latest;

  /** Whether the page crashed, froze or hangs, so that nothing more can be done in it. */
  private boolean stuck;

  BrowserVisit(BrowserSides browser, Setup setup, Side side, String start) {
    this.browser = browser;
    this.setup = setup;
    this.start = start;
    sites = setup.sites();
    recent = new RecentRequests(sites);

    Recorder recorder =
        new Recorder(
            setup.redactor(),
            url -> false,
            event -> {
              digest.add(event);
              recent.add(event);
            });
    tab = browser.tabs.open(recorder, setup.permissions().allowsWritesTo(start));

    hands = new Input(tab);
    watch = tab.watch();
    probe = tab.probe();
    guarded =
        browser.guard.cover(
            tab.context(),
            start,
            socket -> probe.record(stamp -> Writes.heldMessage(stamp, socket)));
    consentFrames = new ConsentFrames(tab, guarded);
    credentials = setup.credentials().get(side);
    signIn(side);
  }

  private void signIn(Side side) {
    try {
      browser.injector.admit(credentials, start, tab.context(), probe);
      if (credentials.signsInEachTime()) {
        new Login(browser, setup, side).perform(this);
      }
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  /** After a login: leaves the page and forgets what has happened, but keeps the session. */
  void startOver() {
    leave();
    latest = null;
    cut();
    guarded.endLogin();
  }

  /** Fills in one field, and does not wait for what follows. */
  void enter(PageControl field, String value) {
    guarded.begin(GuardedContext.Cause.INPUT);
    latest = null;
    hands.enter(field, value);
  }

  /** Runs a script of ours in the page. The result is missing if the page cannot be read. */
  JsonNode evaluate(String script) {
    return attempt(() -> probe.evaluate(script, SURVEY_DEADLINE)).orElse(MissingNode.getInstance());
  }

  String context() {
    return tab.context();
  }

  /** Takes a step and waits for its effects. Empty if it was done, otherwise why not. */
  Optional<String> take(Step step) {
    if (stuck) {
      return Optional.of("the page had stopped responding");
    }
    tab.mark();
    Optional<String> problem = Optional.empty();
    try {
      if (step instanceof Step.Open open) {
        problem = open(open.path());
      } else if (step instanceof Step.Wait wait) {
        tab.pause(Duration.ofMillis(wait.millis()));
      } else if (step instanceof Step.Use use) {
        Optional<PageReading> page = page();
        if (page.flatMap(present -> present.find(use.control())).isEmpty()) {
          if (ControlWords.consents(use.control())) {
            // A banner that was answered before is as good as answered now.
            return Optional.empty();
          }
          return Optional.of(
              page.filter(present -> present.covers(use.control())).isPresent()
                  ? Obstacle.COVERED
                  : ABSENT);
        }
        use(use);
      }
    } catch (BrowserException e) {
      browser.requireBrowser();
      problem = Optional.ofNullable(e.getMessage());
    }
    latest = null;
    boolean wasSound = settle();
    if (wasSound && attempt(consentFrames::answer).orElse(false)) {
      wasSound = settle() && (!attempt(consentFrames::hide).orElse(false) || settle());
    }
    // Input that freezes or crashes the page is never acknowledged, but it did arrive.
    return wasSound ? problem : Optional.empty();
  }

  private Optional<String> open(String path) {
    recent.clear();
    String url = Urls.origin(start) + path;
    if (url.contains("#") && probe.tab().url().startsWith("http")) {
      // Otherwise only the fragment might change, and the document would stay.
      leave();
    }
    guarded.begin(
        setup.isNamed(start, path)
            ? GuardedContext.Cause.NAMED_PAGE
            : GuardedContext.Cause.FOUND_PAGE);
    String error =
        probe
            .send("Page.navigate", Json.object().put("url", url), LOAD_DEADLINE)
            .path("errorText")
            .asText();
    return error.isEmpty() || error.contains("HTTP_RESPONSE_CODE")
        ? Optional.empty()
        : Optional.of(error);
  }

  /** Waits until the empty page is in place, so that the next navigation does not race it. */
  private void leave() {
    probe.send("Page.navigate", Json.object().put("url", "about:blank"), LOAD_DEADLINE);
    attempt(() -> probe.inspect("0", SURVEY_DEADLINE));
  }

  private void use(Step.Use step) {
    guarded.begin(GuardedContext.Cause.INPUT);
    String fresh = String.valueOf(10_000_000 + browser.random.nextInt(90_000_000));
    for (Step.Entry entry : step.entries()) {
      String value = credentials.filledIn(entry.value()).replace(Step.FRESH, fresh);
      page().flatMap(page -> page.find(entry.field())).ifPresent(field -> enter(field, value));
    }
    if (step.control().kind() != Control.Kind.SELECT && step.gesture() != Gesture.TYPE) {
      if (step.control().kind() == Control.Kind.FIELD && !step.entries().isEmpty()) {
        // What a key does depends on whether the field's suggestions have come.
        tab.settle(SETTLE_LIMIT);
      }
      PageControl found =
          page()
              .flatMap(page -> page.find(step.control()))
              .orElseThrow(
                  () -> new BrowserException("it went away while its fields were filled in"));
      // What stands in a harmless control's place now may be another one.
      Optional<String> refusal = setup.refusal(start, found);
      if (refusal.isPresent()) {
        throw new BrowserException(refusal.get());
      }
      guarded.begin(
          setup.isAllowedByName(found)
              ? GuardedContext.Cause.ALLOWED_CONTROL
              : GuardedContext.Cause.INPUT);
      hands.use(found, step.gesture());
    }
  }

  /** Takes a step, and returns it with the page before and after, and what happened between. */
  Observation play(Step step) {
    PageReading before = step instanceof Step.Open ? null : page().orElse(null);
    int opened = tab.opened();
    String problem = take(step).orElse(null);
    return new Observation(step, problem, before, page().orElse(null), cut(), tab.opened() > opened);
  }

  /** The same seen a little later, for an effect that is only slow to come. */
  Observation linger(Observation seen, Duration time) {
    int opened = tab.opened();
    take(new Step.Wait(time.toMillis()));
    return new Observation(
        seen.step(),
        seen.problem(),
        seen.before(),
        page().orElse(null),
        Snapshot.merge(List.of(seen.events(), cut())),
        seen.opened() || tab.opened() > opened);
  }

  /** Says whether the page is still sound. */
  private boolean settle() {
    boolean frozen = !attempt(() -> tab.settle(SETTLE_LIMIT)).orElse(true);
    if (frozen) {
      probe.record(
          stamp ->
              ErrorEvent.of(stamp, ErrorEvent.Kind.CRASH, "The page froze: a script did not end"));
      probe.unfreeze();
    }
    stuck = frozen || probe.tab().isGone();
    if (!stuck && probe.tab().isLoading()) {
      // While a document is on its way, the tab runs none of our scripts.
      watch.drain();
      attempt(() -> probe.send("Page.stopLoading", Json.object(), SURVEY_DEADLINE));
    }
    if (watch.tabs().size() > 1) {
      watch.drain();
      attempt(
          () -> {
            tab.closePopups();
            return true;
          });
    }
    return !stuck;
  }

  /** What the page offers now; empty if it is stuck or could not be read. */
  Optional<PageReading> page() {
    if (latest == null && !stuck) {
      latest = attempt(() -> browser.surveyor.page(probe, sites)).orElse(null);
    }
    return Optional.ofNullable(latest);
  }

  String url() {
    return probe.tab().url();
  }

  /** Checks accessibility, and says whether that worked. */
  boolean audit() {
    return !stuck
        && attempt(
                () -> {
                  browser.axe.run(probe);
                  return true;
                })
            .isPresent();
  }

  /** A screenshot, and the requests since the last page was opened. */
  View view() {
    watch.drain();
    return new View(stuck ? null : attempt(probe::screenshot).orElse(null), recent.requests());
  }

  /** What has happened since the last call. */
  Snapshot cut() {
    watch.drain();
    browser.requireBrowser();
    return digest.cut();
  }

  GuardedContext guarded() {
    return guarded;
  }

  /** Whether a page opened something that a side which may be written to would have confirmed. */
  boolean mayHaveDeclinedADialog() {
    return tab.opened() > 0 && !setup.permissions().allowsWritesTo(start);
  }

  /** The text of the page's scripts and markup. It is not redacted. */
  Optional<String> code() {
    return attempt(() -> browser.scripts.textIn(tab.context(), probe));
  }

  boolean isStuck() {
    return stuck;
  }

  /** A page may navigate or crash under any call. That is no fault as long as the browser lives. */
  private <T> Optional<T> attempt(Supplier<T> call) {
    try {
      return Optional.of(call.get());
    } catch (BrowserException e) {
      browser.requireBrowser();
      return Optional.empty();
    }
  }

  @Override
  public void close() {
    guarded.begin(GuardedContext.Cause.INPUT);
    attempt(
        () -> {
          tab.close();
          return true;
        });
    browser.guard.release(tab.context());
  }
}
