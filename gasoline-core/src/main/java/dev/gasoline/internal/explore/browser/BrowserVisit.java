package dev.gasoline.internal.explore.browser;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gasoline.browser.Box;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.Viewport;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Selectors;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.capture.Recorder;
import dev.gasoline.internal.cdp.TabProbe;
import dev.gasoline.internal.cdp.Watch;
import dev.gasoline.internal.diff.Digest;
import dev.gasoline.internal.drive.FreshTab;
import dev.gasoline.internal.explore.page.ApiCall;
import dev.gasoline.internal.explore.page.ControlMatcher;
import dev.gasoline.internal.explore.page.ControlNames;
import dev.gasoline.internal.explore.page.ControlWords;
import dev.gasoline.internal.explore.page.FormValues;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.Obstacle;
import dev.gasoline.internal.explore.page.Overview;
import dev.gasoline.internal.explore.page.PageControl;
import dev.gasoline.internal.explore.page.PageReading;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.page.Span;
import dev.gasoline.internal.explore.page.Writes;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.explore.side.SideCredentials;
import dev.gasoline.internal.explore.side.Visit;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Control;
import dev.gasoline.internal.plan.Gesture;
import dev.gasoline.internal.plan.Move;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.internal.plan.StepTarget;
import dev.gasoline.internal.project.UploadPaths;
import dev.gasoline.report.View;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One side in one fresh browser context. It makes steps, and keeps what they cause. */
final class BrowserVisit implements Visit {
  private static final Duration LOAD_DEADLINE = Duration.ofSeconds(30);
  private static final Duration SETTLE_LIMIT = Duration.ofSeconds(10);
  private static final Duration SCRIPT_DEADLINE = Duration.ofSeconds(10);

  private static final int MAX_SITEMAP_CHARACTERS = 2_000_000;
  private static final int MAX_READ_CHARACTERS = 500_000;

  private final BrowserSides browser;
  private final CheckSetup setup;
  private final String start;
  private final FreshTab tab;
  private final Input input;
  private final GuardedContext guarded;
  private final ConsentFrames consentFrames;
  private final Watch watch;
  private final TabProbe probe;
  private final SideCredentials credentials;
  private final Digest digest = new Digest();
  private final RecentRequests recent;
  private final CallLog calls;
  private final Map<String, Control> typed = new LinkedHashMap<>();

  /** The digits of every value that this visit has made up. */
  private final Set<String> madeUp = new HashSet<>();

  /** The address of a window that the present step has opened. */
  private String window = "";

  /** The page as it was last read, until the next input. */
  private @Nullable PageReading latest;

  private Viewport viewport = Viewport.DESKTOP;
  private boolean stuck;

  BrowserVisit(BrowserSides browser, CheckSetup setup, Side side, String start) {
    this.browser = browser;
    this.setup = setup;
    this.start = start;
    recent = new RecentRequests(setup.sites());
    calls = new CallLog(setup, setup.sites());
    Recorder recorder =
        new Recorder(
            setup.redactor(),
            url -> false,
            event -> {
              digest.add(event);
              recent.add(event);
            });
    tab =
        browser.tabs.open(
            recorder.alsoShowingRequestsTo(calls::add), setup.permissions().allowsWritesTo(start));
    input = new Input(tab);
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
    calls.cut();
    guarded.endLogin();
  }

  @Override
  public Observation perform(Step step) {
    PageReading before = step instanceof Step.Open ? PageReading.NONE : page();
    // A link may lead to what was saved.
    boolean mayType = step instanceof Step.Use use && use.control().kind() != Control.Kind.LINK;
    if (mayType) {
      typed.clear();
    }
    window = "";
    int opened = tab.opened();
    Obstacle obstacle = take(step).orElse(null);
    PageReading after = page();
    Snapshot events = cut();
    Observation seen =
        new Observation(
            step,
            obstacle,
            before,
            after,
            url(),
            events,
            calls.cut(),
            calls.replies(),
            calls.served(),
            Map.copyOf(typed),
            tab.opened() > opened,
            window);
    if (mayType && !seen.changedState()) {
      typed.clear();
    }
    return seen;
  }

  /** Makes a step and waits for its effects. Empty if it was made. */
  Optional<Obstacle> take(Step step) {
    if (stuck) {
      return Optional.of(new Obstacle("the page had stopped responding"));
    }
    tab.mark();
    Optional<Obstacle> obstacle = Optional.empty();
    try {
      if (step instanceof Step.Open open) {
        obstacle = open(open.path());
      } else if (step instanceof Step.Wait wait) {
        tab.pause(Duration.ofMillis(wait.millis()));
      } else if (step instanceof Step.Resize resize) {
        resize(resize.viewport());
      } else if (step instanceof Step.Use use) {
        if (page().find(use.control()).isEmpty()) {
          // A banner that was answered before is as good as answered now.
          return Optional.of(page().covers(use.control()) ? Obstacle.COVERED : Obstacle.ABSENT)
              .filter(missing -> !ControlWords.consents(use.control()));
        }
        use(use);
      } else if (step instanceof Step.Act act) {
        act(act.move());
      }
    } catch (Obstructed e) {
      obstacle = Optional.of(e.obstacle);
    } catch (BrowserException e) {
      browser.requireBrowser();
      obstacle = Optional.of(new Obstacle(String.valueOf(e.getMessage())));
    }
    latest = null;
    boolean wasSound = settle();
    if (wasSound && attempt(consentFrames::answer).orElse(false)) {
      wasSound = settle() && (!attempt(consentFrames::hide).orElse(false) || settle());
    }
    // Input that freezes or crashes the page is never acknowledged, but it did arrive.
    return wasSound ? obstacle : Optional.empty();
  }

  private Optional<Obstacle> open(String path) {
    String url = Urls.origin(start) + path;
    Viewport usual = setup.viewports().get(0);
    if (url().startsWith("http") && (url.contains("#") || !viewport.equals(usual))) {
      // Otherwise only the fragment might change, or the old page would react to the new size.
      leave();
    }
    resize(usual);
    recent.clear();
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
        : Optional.of(new Obstacle(error));
  }

  private void resize(Viewport size) {
    if (!size.equals(viewport)) {
      viewport = size;
      tab.resize(size);
    }
  }

  /** Waits until the empty page is in place, so that the next navigation does not race it. */
  private void leave() {
    probe.send("Page.navigate", Json.object().put("url", "about:blank"), LOAD_DEADLINE);
    attempt(() -> probe.inspect("0", SCRIPT_DEADLINE));
  }

  private void use(Step.Use step) {
    guarded.begin(GuardedContext.Cause.INPUT);
    String shared = browser.freshDigits.next();
    for (Step.Entry entry : step.entries()) {
      // Each field gets digits of its own, but an address or a password may have to be repeated.
      String digits = Step.isOneWord(entry.value()) ? browser.freshDigits.next() : shared;
      String value = credentials.filledIn(entry.value()).replace(Step.FRESH, digits);
      find(entry.field()).ifPresent(field -> enter(field, value));
      if (FormValues.isMadeUp(value)) {
        typed.putIfAbsent(digits, entry.field());
        madeUp.add(digits);
      }
    }
    if (step.control().kind() == Control.Kind.SELECT || step.gesture() == Gesture.TYPE) {
      return;
    }
    if (step.entries().stream()
        .anyMatch(
            entry -> step.control().kind() == Control.Kind.FIELD || suggests(entry.field()))) {
      // What a key or a click does depends on whether a field's suggestions have come.
      tab.settle(SETTLE_LIMIT);
    }
    PageControl found =
        find(step.control())
            .orElseThrow(
                () -> new Obstructed(new Obstacle("it went away while its fields were filled in")));
    // What stands in a harmless control's place now may be another one.
    Optional<Obstacle> refusal = setup.refusal(start, found);
    if (refusal.isPresent()) {
      throw new Obstructed(refusal.get());
    }
    guarded.begin(
        setup.isAllowedByName(found)
            ? GuardedContext.Cause.ALLOWED_CONTROL
            : GuardedContext.Cause.INPUT);
    input.use(found, step.gesture());
  }

  private static boolean suggests(Control field) {
    return field.kind() == Control.Kind.FIELD && field.selectors().role().equals("combobox");
  }

  private Optional<PageControl> find(Control wanted) {
    List<PageControl> controls =
        latest != null
            ? latest.controls()
            : attempt(() -> browser.reader.controls(probe)).orElse(List.of());
    return ControlMatcher.bestForVisit(
        wanted, controls.stream().filter(found -> !found.covered()).toList(), madeUp);
  }

  private void act(Move move) {
    if (!has(move.target())) {
      throw new Obstructed(Obstacle.ABSENT);
    } else if (move.kind() != Move.Kind.UPLOAD && setup.isTooRisky(start, move.target().name())) {
      throw new Obstructed(Obstacle.RISKY);
    }
    guarded.begin(GuardedContext.Cause.INPUT);
    String selector = move.target().css();
    input.give(
        switch (move.kind()) {
          case PRESS -> new Command.KeyPress(selector.isEmpty() ? null : selector, move.value());
          case DRAG ->
              new Command.Drag(
                  selector,
                  locate(StepTarget.of(move.value()))
                      .orElseThrow(
                          () -> new Obstructed(new Obstacle("the place to drop it is not there")))
                      .css());
          case UPLOAD ->
              new Command.Upload(
                  selector,
                  List.of(
                      UploadPaths.find(setup.project(), move.value())
                          .orElseThrow(
                              () -> new Obstructed(new Obstacle("the project has no such file")))));
          default -> new Command.Click(selector, move.kind() == Move.Kind.DOUBLE_CLICK ? 2 : 1);
        });
  }

  @Override
  public Optional<Selectors> locate(StepTarget target) {
    return PageReader.selectorsIn(run("locate", "gasolineElements, " + Json.tree(target)));
  }

  /** Another element may have taken its place, as when a row is gone. */
  @Override
  public boolean has(Selectors element) {
    return element.css().isEmpty()
        || locate(StepTarget.of("css=" + element.css().replaceFirst(".* >> ", "")))
            .filter(found -> element.name().isEmpty() || found.name().equals(element.name()))
            .isPresent();
  }

  /** Fills in one field, and does not wait for what follows. */
  void enter(PageControl field, String value) {
    guarded.begin(GuardedContext.Cause.INPUT);
    latest = null;
    input.enter(field, value);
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
      attempt(() -> probe.send("Page.stopLoading", Json.object(), SCRIPT_DEADLINE));
    }
    if (watch.tabs().size() > 1) {
      watch.drain();
      window = tab.popup().orElse("");
      succeeds(tab::closePopups);
    }
    return !stuck;
  }

  /** What the page shows now; {@link PageReading#NONE} if it is stuck or cannot be read. */
  PageReading page() {
    if (latest == null && !stuck) {
      latest = attempt(() -> browser.reader.read(probe)).orElse(null);
    }
    return requireNonNullElse(latest, PageReading.NONE);
  }

  String url() {
    return probe.tab().url();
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

  String context() {
    return tab.context();
  }

  /** Calls one of our scripts in the page. The result is missing if the page cannot be read. */
  JsonNode run(String script, String argument) {
    return attempt(
            () ->
                probe.evaluate(PageReader.function(script) + "(" + argument + ")", SCRIPT_DEADLINE))
        .orElse(MissingNode.getInstance());
  }

  @Override
  public boolean isStuck() {
    return stuck;
  }

  @Override
  public Optional<Snapshot> audit() {
    return !stuck && succeeds(() -> browser.axe.run(probe)) ? Optional.of(cut()) : Optional.empty();
  }

  @Override
  public View view(List<Span> marked) {
    watch.drain();
    List<Box> regions =
        stuck || marked.isEmpty()
            ? List.of()
            : attempt(() -> browser.reader.regions(probe, marked)).orElse(List.of());
    return new View(
        stuck ? null : attempt(probe::screenshot).orElse(null),
        recent.requests(),
        viewport,
        regions);
  }

  @Override
  public boolean shows(String text) {
    return TextAndStorage.of(this).text().contains(ControlNames.plain(text));
  }

  @Override
  public Overview overview() {
    JsonNode page = run("overview", "gasolineElements");
    return new Overview(
        page.path("links").valueStream().map(JsonNode::asText).toList(),
        page.path("canvas").asBoolean(),
        page.path("elements").valueStream().map(JsonNode::asText).collect(toSet()));
  }

  @Override
  public List<String> sitemap(String path) {
    return browser.sitemaps.pathsFrom(path, file -> fetch(file, MAX_SITEMAP_CHARACTERS));
  }

  @Override
  public String read(String path) {
    return fetch(path, MAX_READ_CHARACTERS)
        .replaceAll("(?U)\\s+", " ")
        .replaceAll(" ?([<>]) ?", "$1");
  }

  private String fetch(String path, int characters) {
    JsonNode answer = run("read", Json.tree(path) + ", " + characters);
    cut();
    calls.cut();
    return answer.asText();
  }

  @Override
  public Optional<String> code() {
    return attempt(() -> browser.scripts.textIn(tab.context(), probe));
  }

  @Override
  public boolean mayHaveDeclinedADialog() {
    return tab.opened() > 0 && !setup.permissions().allowsWritesTo(start);
  }

  /**
   * A reply that holds a secret is not handed on, since the page would send it to its own server.
   */
  @Override
  public void answerWith(List<ApiCall> replies) {
    Map<String, String> byRequest = new HashMap<>();
    replies.stream()
        .filter(
            call -> setup.redactor().body("application/json", call.reply()).equals(call.reply()))
        .forEach(call -> byRequest.put(call.request(), call.reply()));
    guarded.answerWith(
        request ->
            calls
                .keysOf(
                    request.path("method").asText(),
                    request.path("url").asText(),
                    request.path("postData").asText())
                .stream()
                .flatMap(key -> Stream.ofNullable(byRequest.get(key)))
                .findFirst());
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

  private boolean succeeds(Runnable call) {
    return attempt(
            () -> {
              call.run();
              return true;
            })
        .isPresent();
  }

  @Override
  public void close() {
    guarded.begin(GuardedContext.Cause.INPUT);
    succeeds(tab::close);
    browser.guard.release(tab.context());
  }
}
