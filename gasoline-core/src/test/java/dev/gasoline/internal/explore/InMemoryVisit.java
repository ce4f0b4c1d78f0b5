package dev.gasoline.internal.explore;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.browser.Box;
import dev.gasoline.browser.Viewport;
import dev.gasoline.capture.AccessibilityEvent;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Facts;
import dev.gasoline.capture.NavigationEvent;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.Response;
import dev.gasoline.capture.Selectors;
import dev.gasoline.capture.Stamp;
import dev.gasoline.capture.Thrown;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.diff.Digest;
import dev.gasoline.internal.diff.Sites;
import dev.gasoline.internal.explore.page.ApiCall;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.Obstacle;
import dev.gasoline.internal.explore.page.Overview;
import dev.gasoline.internal.explore.page.PageControl;
import dev.gasoline.internal.explore.page.PageReading;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.page.Span;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.explore.side.Sides;
import dev.gasoline.internal.explore.side.Visit;
import dev.gasoline.internal.keys.JsonShape;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Control;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.internal.plan.StepTarget;
import dev.gasoline.report.View;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A visit to an app in memory. The app draws its page anew after each step, and acts through this.
 */
final class InMemoryVisit implements Visit {
  /** One side's app. */
  interface App {
    void draw(InMemoryVisit tab, PageBuilder page);
  }

  /** Both sides. */
  record BothSides(CheckSetup setup, Pair<App> apps, AtomicLong clock) implements Sides {
    @Override
    public Ready prepare() {
      return new Ready(setup.starts(), Optional.empty());
    }

    @Override
    public void join(Ready ready) {}

    @Override
    public boolean isLost() {
      return false;
    }

    @Override
    public Visit open(Side side) {
      return new InMemoryVisit(
          apps.get(side), Urls.origin(setup.starts().get(side)), setup.sites(), clock);
    }

    @Override
    public void requireUp(Side side, Step last) {}

    @Override
    public void close() {}
  }

  /** What the page's scripts hold, until it is loaded again. */
  final Set<String> flags = new HashSet<>();

  final Map<String, String> entered = new HashMap<>();

  /** What its server would answer, by path. */
  final Map<String, Object> answers = new HashMap<>();

  String path = "";
  String served = "";

  private final App app;
  private final String origin;
  private final Sites sites;
  private final AtomicLong clock;
  private final Digest events = new Digest();
  private final List<ApiCall> calls = new ArrayList<>();
  private final Map<String, ApiCall> replies = new LinkedHashMap<>();
  private final Map<String, String> lent = new HashMap<>();
  private final Map<String, Control> typed = new HashMap<>();
  private final List<AccessibilityEvent.Violation> violations = new ArrayList<>();
  private Map<String, Runnable> handlers = Map.of();
  private PageReading page = PageReading.NONE;
  private Viewport viewport = Viewport.DESKTOP;
  private long document;
  private boolean loading;

  private InMemoryVisit(App app, String origin, Sites sites, AtomicLong clock) {
    this.app = app;
    this.origin = origin;
    this.sites = sites;
    this.clock = clock;
  }

  /** Whether this is the first drawing of the page. */
  boolean isLoading() {
    return loading;
  }

  /** Reads an API once for each load of the page. */
  JsonNode get(String address, Object answer) {
    if (!replies.containsKey(address)) {
      String reply = lent.getOrDefault(address, Json.tree(answer).toString());
      List<String> shape = JsonShape.of(Json.parseOrMissing(reply));
      calls.add(
          new ApiCall(
              "GET " + address.replaceFirst("\\?.*", ""),
              address,
              address,
              false,
              false,
              200,
              Map.of(),
              reply,
              shape,
              reply.length(),
              clock.get(),
              1));
      replies.put(address, calls.get(calls.size() - 1));
    }
    return Json.parseOrMissing(replies.get(address).reply());
  }

  void call(String address, long millis) {
    calls.add(
        new ApiCall(
            "GET " + address,
            address,
            address,
            false,
            false,
            200,
            Map.of(),
            "",
            List.of(),
            0,
            clock.get(),
            millis));
  }

  void post(String address, Map<String, String> fields) {
    calls.add(
        new ApiCall(
            "POST " + address,
            address,
            "",
            false,
            true,
            200,
            Map.copyOf(fields),
            "",
            List.of(),
            0,
            clock.get(),
            1));
  }

  /** A request as it is captured, where the other calls are only compared. */
  void request(String method, String address, int status) {
    Stamp stamp = stamp();
    events.add(
        new RequestEvent(
            stamp,
            "request " + stamp.sequence(),
            0,
            new Request(method, origin + address, Request.Type.FETCH, List.of(), null, null),
            new Response(status, List.of(), Response.ServedBy.NETWORK, null, 0, 0, null),
            null,
            new RequestEvent.Timing(1, 1, true),
            Facts.NONE));
  }

  /** Gives the page a button without a name, until it is drawn again. */
  void violate() {
    violations.add(
        new AccessibilityEvent.Violation(
            "button-name", "critical", "Buttons need a name", "button", "main > button"));
  }

  void fail(String message) {
    events.add(
        new ErrorEvent(
            stamp(),
            ErrorEvent.Kind.UNCAUGHT,
            new Thrown("TypeError", message, List.of()),
            List.of(),
            null,
            null));
  }

  @Override
  public Observation perform(Step step) {
    PageReading before = step instanceof Step.Open ? PageReading.NONE : page;
    Obstacle obstacle = null;
    if (step instanceof Step.Open open) {
      viewport = Viewport.DESKTOP;
      load(open.path());
    } else if (step instanceof Step.Resize resize) {
      viewport = resize.viewport();
    } else if (step instanceof Step.Use use) {
      if (use.control().kind() != Control.Kind.LINK) {
        typed.clear();
      }
      Optional<PageControl> found = page.find(use.control());
      obstacle = found.isEmpty() ? Obstacle.ABSENT : null;
      found.ifPresent(control -> use(use, control));
    } else {
      flags.add("waited " + ((Step.Wait) step).millis());
    }
    PageBuilder drawing = new PageBuilder(origin, sites, entered);
    violations.clear();
    app.draw(this, drawing);
    loading = false;
    handlers = drawing.handlers;
    page = drawing.read(path, document, viewport);
    Observation seen =
        new Observation(
            step,
            obstacle,
            before,
            page,
            page.url(),
            events.cut(),
            List.copyOf(calls),
            List.copyOf(replies.values()),
            served,
            Map.copyOf(typed),
            false,
            "");
    calls.clear();
    return seen;
  }

  private void use(Step.Use step, PageControl control) {
    for (Step.Entry entry : step.entries()) {
      String digits = String.valueOf(20_000_000 + clock.incrementAndGet());
      entered.put(entry.field().selectors().name(), entry.value().replace(Step.FRESH, digits));
      typed.put(digits, entry.field());
    }
    if (control.url().isEmpty()) {
      handlers.get(control.selector()).run();
    } else {
      load(Urls.path(control.url()));
    }
  }

  private void load(String to) {
    path = to;
    document = clock.incrementAndGet();
    loading = true;
    flags.clear();
    entered.clear();
    replies.clear();
    events.add(new NavigationEvent(stamp(), true));
  }

  private Stamp stamp() {
    return new Stamp(
        clock.incrementAndGet(),
        10_000 * clock.get(),
        "test",
        "tab",
        document,
        origin + path,
        Stamp.Source.PAGE,
        null);
  }

  @Override
  public boolean isStuck() {
    return false;
  }

  @Override
  public Optional<Snapshot> audit() {
    Digest audit = new Digest();
    audit.add(new AccessibilityEvent(stamp(), violations));
    return Optional.of(audit.snapshot());
  }

  /** Each item is a line of ten pixels. */
  @Override
  public View view(List<Span> marked) {
    return new View(
        null,
        List.of(),
        viewport,
        marked.stream()
            .map(span -> new Box(0, 10 * span.from(), 100, 10 * (span.to() - span.from())))
            .toList());
  }

  @Override
  public boolean shows(String text) {
    return page.content().shows(text);
  }

  @Override
  public Overview overview() {
    return new Overview(
        page.controls().stream().map(PageControl::url).filter(url -> !url.isEmpty()).toList(),
        false,
        Set.of());
  }

  @Override
  public Optional<Selectors> locate(StepTarget target) {
    return Optional.empty();
  }

  @Override
  public boolean has(Selectors element) {
    return false;
  }

  @Override
  public List<String> sitemap(String file) {
    return List.of();
  }

  @Override
  public String read(String address) {
    return Json.tree(answers.getOrDefault(address, "")).toString();
  }

  @Override
  public Optional<String> code() {
    return Optional.empty();
  }

  @Override
  public boolean mayHaveDeclinedADialog() {
    return false;
  }

  @Override
  public void answerWith(List<ApiCall> others) {
    others.forEach(call -> lent.put(call.request(), call.reply()));
  }

  @Override
  public void close() {}
}
