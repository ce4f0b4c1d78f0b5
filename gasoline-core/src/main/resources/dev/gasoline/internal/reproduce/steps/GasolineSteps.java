package dev.gasoline.internal.reproduce.steps;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.Request;
import com.microsoft.playwright.Response;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.WebSocket;
import com.microsoft.playwright.options.Cookie;
import com.microsoft.playwright.options.MouseButton;
import com.microsoft.playwright.options.SelectOption;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;

/**
 * The steps and checks of generated tests.
 *
 * <p>Run with -DBASE_URL=... to test another address of the app. With
 * -DGASOLINE_BROWSER=/path/to/chromium it uses that browser; otherwise Playwright downloads its
 * own.
 */
abstract class GasolineSteps {
  private final List<Pattern> unwanted = new ArrayList<>();
  private final List<String> problems = new ArrayList<>();
  private final Set<Request> pending = new HashSet<>();
  private String baseUrl;
  private Page page;
  private long lastTraffic;
  private Runnable afterEachStep = () -> {};
  private Runnable afterAllSteps = () -> {};

  void runOn(String origin, Runnable steps) {
    baseUrl = setting("BASE_URL").orElse(origin).replaceFirst("/$", "");
    Optional<Path> browser = setting("GASOLINE_BROWSER").map(Path::of);
    Map<String, String> variables =
        browser.isPresent() ? Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1") : Map.of();
    try (Playwright playwright =
        Playwright.create(new Playwright.CreateOptions().setEnv(variables))) {
      page =
          playwright
              .chromium()
              .launch(new BrowserType.LaunchOptions().setExecutablePath(browser.orElse(null)))
              .newPage();
      page.setDefaultTimeout(15_000);
      watch();
      listen();
      try {
        steps.run();
        settle(10_000);
        pending.forEach(request -> note(request, "failed: no answer"));
      } finally {
        // A step that cannot be made is often the problem's doing, so the problem is named first.
        List<String> seen =
            problems.stream()
                .filter(line -> unwanted.stream().anyMatch(one -> one.matcher(line).find()))
                .toList();
        assertTrue(seen.isEmpty(), () -> "It still occurs:\n" + String.join("\n", seen));
      }
      afterAllSteps.run();
    }
  }

  /** The test fails if an error or a failed request matches this. */
  void failOn(String pattern) {
    unwanted.add(Pattern.compile(pattern));
  }

  private void watch() {
    BrowserContext context = page.context();
    context.onWebError(error -> problems.add("Uncaught " + error.error().replace('\n', ' ')));
    context.onConsoleMessage(
        line -> {
          if (line.type().matches("error|assert")) problems.add("Logged " + line.text());
        });
    page.onCrash(crashed -> problems.add("Crashed"));
    context.onRequest(pending::add);
    context.onResponse(
        reply -> {
          ended(reply.request());
          if (reply.status() >= 400) note(reply.request(), "failed: status " + reply.status());
        });
    context.onRequestFailed(
        request -> {
          ended(request);
          if (!request.failure().contains("ABORTED")) note(request, "failed: " + request.failure());
        });
  }

  void watchGraphQl() {
    page.context()
        .onRequestFinished(
            request -> {
              String reply = request.resourceType().matches("fetch|xhr") ? textOf(request) : "";
              if (reply.contains("\"errors\""))
                note(request, "errors: " + reply.replace('\n', ' '));
            });
  }

  void watchSockets() {
    // Leaving a page closes its sockets, which is no problem.
    Set<WebSocket> live = new HashSet<>();
    page.onRequest(
        request -> {
          if (request.isNavigationRequest() && request.frame().parentFrame() == null) live.clear();
        });
    page.onWebSocket(
        socket -> {
          String name = "WebSocket " + socket.url();
          live.add(socket);
          socket.onSocketError(error -> problems.add(name + " failed: " + error));
          socket.onClose(
              closed -> {
                if (live.remove(socket)) problems.add(name + " closed");
              });
        });
  }

  private static String textOf(Request request) {
    try {
      return request.response().text();
    } catch (PlaywrightException gone) {
      return "";
    }
  }

  private void ended(Request request) {
    pending.remove(request);
    lastTraffic = System.currentTimeMillis();
  }

  private void note(Request request, String outcome) {
    problems.add(request.method() + " " + request.url() + " " + outcome);
  }

  /** Waits until the network has been quiet for half a second, or the time is up. */
  private void settle(long millis) {
    lastTraffic = System.currentTimeMillis();
    long end = lastTraffic + millis;
    do {
      page.waitForTimeout(50);
    } while (System.currentTimeMillis() < end
        && (!pending.isEmpty() || System.currentTimeMillis() - lastTraffic < 500));
  }

  private void step(Runnable action) {
    stepBegan = System.currentTimeMillis();
    action.run();
    stepEnded = System.currentTimeMillis();
    settle(3_000);
    afterEachStep.run();
  }

  private int shots;

  void screenshotEachStep(String folder) {
    afterEachStep =
        () ->
            page.screenshot(
                new Page.ScreenshotOptions().setPath(Path.of(folder, "step-" + ++shots + ".png")));
  }

  void open(String path) {
    step(
        () -> {
          Response reply = page.navigate(baseUrl + path);
          assertTrue(
              reply == null || reply.status() < 400,
              () -> reply.url() + " answered " + reply.status());
        });
  }

  void click(Locator control) {
    step(control::click);
  }

  void doubleClick(Locator control) {
    step(control::dblclick);
  }

  void clickWith(String button, Locator control) {
    MouseButton pressed = MouseButton.valueOf(button.toUpperCase(Locale.ROOT));
    step(() -> control.click(new Locator.ClickOptions().setButton(pressed)));
  }

  void hover(Locator control) {
    step(control::hover);
  }

  void scrollToEnd(Locator area) {
    step(() -> area.evaluate("area => area.scrollTo(0, area.scrollHeight)"));
  }

  void acceptDialogs() {
    page.onDialog(dialog -> dialog.accept(dialog.defaultValue()));
  }

  void fill(Locator field, String text) {
    step(() -> field.fill(text));
  }

  void choose(Locator select, String label) {
    step(() -> select.selectOption(new SelectOption().setLabel(label)));
  }

  void press(Locator control, String key) {
    step(() -> control.press(key));
  }

  void submit(Locator form) {
    step(() -> form.evaluate("form => form.requestSubmit()"));
  }

  void drag(Locator item, Locator place) {
    item.hover();
    page.mouse().down();
    // Some pages see a drag only after a second move.
    place.hover();
    place.hover();
    step(() -> page.mouse().up());
  }

  void upload(Locator control, String file) {
    if (Boolean.TRUE.equals(control.evaluate("control => control.type === 'file'")))
      step(() -> control.setInputFiles(Path.of(file)));
    else step(() -> page.waitForFileChooser(control::click).setFiles(Path.of(file)));
  }

  void scrollTo(int y) {
    step(() -> page.evaluate("y => scrollTo(0, y)", y));
  }

  void resize(int width, int height) {
    step(() -> page.setViewportSize(width, height));
  }

  void pause(int millis) {
    page.waitForTimeout(millis);
  }

  Locator find(String... selectors) {
    return findInFrame(null, selectors);
  }

  /** Takes the first selector that finds exactly one control, or else the first control found. */
  Locator findInFrame(String framePath, String... selectors) {
    for (long end = System.currentTimeMillis() + 10_000; System.currentTimeMillis() < end; ) {
      List<Locator> found =
          page.frames().stream()
              .filter(
                  frame ->
                      framePath == null
                          || (frame.parentFrame() != null && frame.url().contains(framePath)))
              .flatMap(
                  frame ->
                      Arrays.stream(selectors)
                          .map(
                              one ->
                                  frame
                                      .locator(one + " >> visible=true")
                                      .or(frame.locator(one).and(frame.locator("[type=file]")))))
              .filter(locator -> locator.count() > 0)
              .toList();
      if (!found.isEmpty()) {
        return found.stream()
            .filter(one -> one.count() == 1)
            .findFirst()
            .orElse(found.get(0).first());
      }
      // A control may show only while the mouse is on its row.
      Locator around =
          page.locator(
              selectors[selectors.length - 1] + " >> nth=0 >> xpath=ancestor::* >> visible=true");
      if (around.count() > 0) around.last().hover(new Locator.HoverOptions().setForce(true));
      page.waitForTimeout(100);
    }
    return fail("Nothing on " + page.url() + " matches any of " + List.of(selectors));
  }

  private final Map<String, String> ownHeaders = new HashMap<>();

  /**
   * Goes to the app's own origin only. Playwright's own routing would follow a redirect with it.
   */
  void sendHeader(String name, String value) {
    if (ownHeaders.isEmpty()) {
      CDPSession tab = page.context().newCDPSession(page);
      tab.on(
          "Fetch.requestPaused",
          paused -> {
            Map<String, String> all = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
            paused
                .getAsJsonObject("request")
                .getAsJsonObject("headers")
                .asMap()
                .forEach((key, its) -> all.put(key, its.getAsString()));
            all.remove("cookie");
            ownHeaders.forEach(all::putIfAbsent);
            var headers =
                all.entrySet().stream()
                    .map(one -> Map.of("name", one.getKey(), "value", one.getValue()))
                    .toList();
            try {
              tab.send(
                  "Fetch.continueRequest",
                  json(Map.of("requestId", paused.get("requestId"), "headers", headers)));
            } catch (PlaywrightException gone) {
              // The page has given up the request.
            }
          });
      tab.send(
          "Fetch.enable", json(Map.of("patterns", List.of(Map.of("urlPattern", baseUrl + "/*")))));
    }
    ownHeaders.put(name, value);
  }

  private static JsonObject json(Object value) {
    return new Gson().toJsonTree(value).getAsJsonObject();
  }

  void sendBasicAuth(String userAndPassword) {
    byte[] bytes = userAndPassword.getBytes(UTF_8);
    sendHeader("authorization", "Basic " + Base64.getEncoder().encodeToString(bytes));
  }

  void setCookie(String name, String value) {
    page.context().addCookies(List.of(new Cookie(name, value).setUrl(baseUrl + "/")));
  }

  /** Takes the cookies and web storage of a state that Gasoline or Playwright has saved. */
  void restoreState(String file) {
    String blank = baseUrl + "/gasoline-blank";
    page.route(
        blank,
        route -> route.fulfill(new Route.FulfillOptions().setContentType("text/html").setBody("")));
    page.navigate(blank);
    String cookies =
        (String)
            page.evaluate(
                script("restoreState"), assertDoesNotThrow(() -> Files.readString(Path.of(file))));
    page.unroute(blank);
    page.context().addCookies(List.of(new Gson().fromJson(cookies, Cookie[].class)));
  }

  /** What happened while signing in is no part of the test. */
  void signedIn() {
    settle(10_000);
    page.navigate("about:blank");
    List.of(problems, pending, requests, messages, sockets).forEach(Collection::clear);
  }

  private final List<Request> requests = new ArrayList<>();
  private final List<String> messages = new ArrayList<>();
  private final List<String> sockets = new ArrayList<>();
  private int requestsBefore;
  private List<String> piecesBefore;
  private List<String> markupBefore;
  private Object storageBefore;
  private String urlBefore;
  private int opened;
  private long stepBegan;
  private long stepEnded;

  private void listen() {
    page.context().onRequest(requests::add);
    page.onWebSocket(
        socket -> {
          sockets.add(socket.url());
          socket.onFrameReceived(frame -> messages.add(socket.url()));
        });
  }

  /** A browser's first page is slow, and must not be the one that is timed. */
  void warmUp() {
    Page first = page.context().browser().newPage();
    first.setContent("<p>Warming up");
    first.screenshot();
    first.close();
  }

  /** Notes how the page is now, so that what the last step changes can be asserted. */
  void beforeTheLastStep() {
    requestsBefore = requests.size();
    piecesBefore = pieces();
    markupBefore = markup();
    storageBefore = storage();
    urlBefore = page.url();
    page.onDialog(
        dialog -> {
          opened++;
          try {
            dialog.dismiss();
          } catch (PlaywrightException answered) {
            // Another listener was first.
          }
        });
    page.onPopup(popup -> opened++);
    page.onDownload(download -> opened++);
    page.onFileChooser(chooser -> opened++);
  }

  private List<Request> ofLastStep() {
    return List.copyOf(requests.subList(requestsBefore, requests.size()));
  }

  private void soon(BooleanSupplier holds, String otherwise) {
    for (long end = System.currentTimeMillis() + 3_000;
        !holds.getAsBoolean();
        page.waitForTimeout(100)) {
      assertTrue(System.currentTimeMillis() < end, "It still occurs: " + otherwise);
    }
  }

  /**
   * What a person can see, as "main words: Total", "nav pictures: logo.png" or "main inputs:
   * checked".
   */
  private List<String> pieces() {
    return page.frames().stream()
        .flatMap(frame -> ((List<?>) frame.locator("*").evaluateAll(script("pieces"))).stream())
        .map(String::valueOf)
        .toList();
  }

  private static List<String> matching(String pattern, List<String> pieces) {
    return pieces.stream().filter(Pattern.compile(pattern).asPredicate()).toList();
  }

  void expectShown(String pattern) {
    soon(() -> !matching(pattern, pieces()).isEmpty(), "nothing on the page matches " + pattern);
  }

  void expectAbsent(String pattern) {
    assertEquals(List.of(), matching(pattern, pieces()), "It still occurs");
  }

  void expectChanged(String pattern) {
    soon(
        () -> !matching(pattern, pieces()).equals(matching(pattern, piecesBefore)),
        "the last step changed nothing that matches " + pattern);
  }

  void expectNavigation() {
    soon(() -> !page.url().equals(urlBefore), "the page stayed at " + urlBefore);
  }

  private List<String> markup() {
    return page.frames().stream().map(frame -> frame.url() + frame.content()).toList();
  }

  void expectAnyEffect() {
    soon(
        () -> !markup().equals(markupBefore) || !ofLastStep().isEmpty() || opened > 0,
        "the last step did nothing");
  }

  void expectOtherMarkup() {
    soon(() -> !markup().equals(markupBefore), "the last step left the page as it was");
  }

  private Object storage() {
    return page.evaluate(script("storage"));
  }

  void expectOtherStorage() {
    soon(() -> !storage().equals(storageBefore), "the last step stored nothing");
  }

  void expectDialog() {
    soon(() -> opened > 0, "the last step opened no dialog, window or download");
  }

  void expectEnabled(Locator control) {
    soon(control::isEnabled, control + " is disabled");
    assertDoesNotThrow(
        () -> control.hover(new Locator.HoverOptions().setTrial(true).setTimeout(3_000)),
        "It still occurs: something covers it");
  }

  /** The pattern is looked for in "METHOD URL BODY". */
  private static List<Request> those(String pattern, List<Request> requests) {
    Pattern wanted = Pattern.compile(pattern, Pattern.DOTALL);
    return requests.stream()
        .filter(one -> wanted.matcher(one.method() + " " + one.url() + " " + one.postData()).find())
        .toList();
  }

  void expectRequest(String pattern) {
    soon(() -> !those(pattern, ofLastStep()).isEmpty(), "no request matches " + pattern);
  }

  void expectFewerRequests(String pattern, int limit) {
    int made = those(pattern, ofLastStep()).size();
    assertTrue(made < limit, "It still occurs: " + made + " requests match " + pattern);
  }

  void expectAnswerWithin(String pattern, int millis) {
    settle(10_000);
    List<Double> times =
        those(pattern, requests).stream()
            .map(one -> one.timing().responseStart)
            .filter(time -> time >= 0)
            .toList();
    assertTrue(
        times.stream().anyMatch(time -> time < millis),
        "It still occurs: " + pattern + " took " + times + " ms");
  }

  private static byte[] bodyOf(Request request) {
    try {
      return request.response() == null ? new byte[0] : request.response().body();
    } catch (PlaywrightException gone) {
      return new byte[0];
    }
  }

  void expectField(String pattern, String path, String types) {
    Set<Object> found = new TreeSet<>();
    for (Request request : those(pattern, requests)) {
      found.addAll(
          (List<?>)
              page.evaluate(script("typesAt"), List.of(new String(bodyOf(request), UTF_8), path)));
    }
    assertTrue(
        found.stream().anyMatch(type -> type.toString().matches(types)),
        "It still occurs: " + path + " holds " + found + ", and no " + types);
  }

  /** Waits a moment for the fault to be gone, which is when its text is empty. */
  private void expectNo(Supplier<Object> fault) {
    long end = System.currentTimeMillis() + 3_000;
    for (Object seen = fault.get(); !"".equals(seen); seen = fault.get()) {
      assertTrue(System.currentTimeMillis() < end, "It still occurs: " + seen);
      page.waitForTimeout(100);
    }
  }

  /**
   * The check gives a frame's fault, an empty text if there is none, or null if the frame lacks the
   * text.
   */
  private void expectOfTexts(String check, String... arguments) {
    expectNo(
        () ->
            page.frames().stream()
                .map(frame -> frame.locator("*").evaluateAll(script(check), List.of(arguments)))
                .filter(Objects::nonNull)
                .min(Comparator.comparing(fault -> !"".equals(fault)))
                .orElse("no visible text matches " + arguments[0]));
  }

  void expectInOrder(String... patterns) {
    expectOfTexts("outOfOrder", patterns);
  }

  void expectTimes(String text, int times) {
    expectNo(
        () -> {
          int shown =
              page.frames().stream()
                  .mapToInt(
                      frame -> (Integer) frame.locator("*").evaluateAll(script("times"), text))
                  .sum();
          return shown == times ? "" : shown + " texts match " + text + ", and not " + times;
        });
  }

  void expectOption(Locator select, String label) {
    expectNo(() -> select.evaluate(script("lostOption"), label));
  }

  void expectLink(String text, String path) {
    expectOfTexts("wrongLink", text, path);
  }

  void expectUncut(String text) {
    expectOfTexts("cutOff", text);
  }

  void expectApart(String text, String other) {
    expectOfTexts("overlap", text, other);
  }

  void expectStyle(String text, String property, String value) {
    expectOfTexts("wrongStyle", text, property, value);
  }

  void expectNoSidewaysScroll() {
    expectNo(() -> page.evaluate(script("sidewaysScroll")));
  }

  /** A checkbox holds "checked" or "unchecked". A select holds its option's label and its value. */
  void expectValue(Locator field, String pattern) {
    expectNo(() -> field.evaluate(script("wrongValue"), pattern));
  }

  /**
   * The field is a name, or a path in JSON such as $.items[].count. What was sent is not printed,
   * since it may be a secret.
   */
  void expectSent(String request, String field, String pattern) {
    expectNo(
        () ->
            page.evaluate(
                script("wrongSent"),
                List.of(
                    those(request, ofLastStep()).stream().map(this::sentBy).toList(),
                    field,
                    pattern)));
  }

  private String sentBy(Request request) {
    return request.postData() == null
        ? request.url().replaceFirst("^[^?]*", "")
        : request.postData();
  }

  /** A request that begins after half a second of quiet is not the step's. */
  void expectStepUnder(long millis) {
    settle(millis);
    double end = stepEnded;
    for (Request request : ofLastStep()) {
      var timing = request.timing();
      if (pending.contains(request)) {
        end = System.currentTimeMillis();
      } else if (timing.startTime >= stepBegan && timing.startTime < end + 500) {
        end = Math.max(end, timing.startTime + timing.responseEnd);
      }
    }
    long took = Math.round(end - stepBegan);
    assertTrue(
        took < millis,
        "It still occurs: the last step took " + took + " ms, and should take under " + millis);
  }

  void expectMoreMessages(String pattern, int few) {
    soon(
        () -> messages.stream().filter(Pattern.compile(pattern).asPredicate()).count() > few,
        "at most " + few + " messages came from " + pattern);
  }

  void expectVitalUnder(String name, double limit) {
    double value = ((Number) page.evaluate(script("vital"), name)).doubleValue();
    assertTrue(
        value < limit,
        "It still occurs: " + name + " is " + value + ", and should be under " + limit);
  }

  void expectFewerBytes(long limit) {
    long bytes =
        List.copyOf(requests).stream()
            .filter(one -> one.resourceType().matches("document|script|stylesheet|font|image"))
            .mapToLong(one -> bodyOf(one).length)
            .sum();
    assertTrue(
        bytes < limit,
        "It still occurs: the page loads " + bytes + " bytes, and should load under " + limit);
  }

  /** It needs axe-core on the class path, as dev.gasoline:gasoline-core has it. */
  void expectFewerViolations(String rule, String tag, int limit) {
    try (var library = getClass().getResourceAsStream("/dev/gasoline/lib/axe-core/axe.min.js")) {
      assertNotNull(library, "Add dev.gasoline:gasoline-harness to the tests' dependencies.");
      page.evaluate("() => {" + new String(library.readAllBytes(), UTF_8) + "\n}");
    } catch (IOException e) {
      fail(e);
    }
    List<?> broken = (List<?>) page.evaluate(script("violations"), List.of(rule, tag));
    assertTrue(
        broken.size() < limit, "It still occurs: these break the rule " + rule + ": " + broken);
  }

  /** Only the match is printed, since the rest of a line may be a secret. */
  static void expectNever(String pattern, List<String> lines) {
    for (String line : lines) {
      var match = Pattern.compile(pattern, Pattern.CASE_INSENSITIVE).matcher(line);
      assertFalse(
          match.find(), () -> "It still occurs: " + pattern + " matches \"" + match.group() + "\"");
    }
  }

  List<String> urls() {
    List<String> urls = new ArrayList<>(sockets);
    requests.forEach(request -> urls.add(request.url()));
    return urls;
  }

  List<String> headers() {
    Request last =
        requests.stream()
            .filter(one -> one.isNavigationRequest() && one.frame().parentFrame() == null)
            .reduce((earlier, later) -> later)
            .orElseThrow();
    return List.of(
        String.join(
            "\n",
            last.response().headersArray().stream()
                .map(one -> one.name + ": " + one.value)
                .toList()));
  }

  List<String> cookies() {
    return List.copyOf(requests).stream()
        .filter(one -> !pending.contains(one) && one.response() != null)
        .flatMap(one -> one.response().headersArray().stream())
        .filter(header -> header.name.equalsIgnoreCase("set-cookie"))
        .map(header -> header.value)
        .toList();
  }

  List<String> replies() {
    return List.copyOf(requests).stream()
        .filter(one -> !pending.contains(one) && one.resourceType().matches("fetch|xhr"))
        .map(one -> new String(bodyOf(one), UTF_8))
        .toList();
  }

  List<String> unverifiedScripts() {
    return ((List<?>)
            page.locator("script[src]:not([integrity])")
                .evaluateAll("all => all.map(one => one.src)"))
        .stream().map(String::valueOf).toList();
  }

  private final Map<String, Deque<Route.FulfillOptions>> fixtures = new HashMap<>();

  /** Answers a call with its recorded replies in turn, and then always with the last. */
  void serve(String method, String url, int status, String type, String body) {
    if (fixtures.isEmpty()) {
      page.route(
          any -> true,
          route -> {
            var replies = fixtures.get(route.request().method() + " " + route.request().url());
            if (replies == null) route.fallback();
            else route.fulfill(replies.size() > 1 ? replies.remove() : replies.element());
          });
    }
    fixtures
        .computeIfAbsent(
            method + " " + (url.startsWith("/") ? baseUrl + url : url), call -> new ArrayDeque<>())
        .add(new Route.FulfillOptions().setStatus(status).setContentType(type).setBody(body));
  }

  void compareLastScreenWith(String file) {
    afterAllSteps =
        () -> {
          try {
            assertLooksAsBefore(Path.of(file));
          } catch (IOException e) {
            fail(e);
          }
        };
  }

  /** The first run that gets here stores the image. Later ones may differ in 1% of the pixels. */
  private void assertLooksAsBefore(Path expected) throws IOException {
    byte[] png = page.screenshot();
    if (!Files.exists(expected)) {
      Files.createDirectories(expected.getParent());
      Files.write(expected, png);
      fail("There was no " + expected + ", so it was written. Look at it, and run again.");
    }
    BufferedImage before = ImageIO.read(expected.toFile());
    BufferedImage now = ImageIO.read(new ByteArrayInputStream(png));
    int pixels = now.getWidth() * now.getHeight();
    int changed = 0;
    for (int i = 0; i < pixels; i++) {
      int x = i % now.getWidth();
      int y = i / now.getWidth();
      if (x >= before.getWidth()
          || y >= before.getHeight()
          || before.getRGB(x, y) != now.getRGB(x, y)) changed++;
    }
    if (changed > pixels / 100) {
      Path actual = Files.write(expected.resolveSibling("actual.png"), png);
      fail(changed + " pixels of " + actual + " differ from " + expected);
    }
  }

  private int freshDigits = 1000 * (10_000 + new Random().nextInt(90_000));

  /** Digits that are new each time, since a server keeps what an earlier run saved. */
  String fresh() {
    return String.valueOf(++freshDigits);
  }

  /** For a value that must be repeated, as a new password is. */
  String sameFresh() {
    return freshDigits / 1000 + "000";
  }

  /** A pattern for those of this run. */
  String anyFresh() {
    return freshDigits / 1000 + "\\d{3}";
  }

  static String secret(String name) {
    return setting(name).orElseGet(() -> fail("Set the environment variable " + name + "."));
  }

  /** A function of the page scripts, for Playwright to call. */
  private static String script(String name) {
    return "(...given) => " + PAGE_SCRIPTS + "." + name + "(...given)";
  }

  private static final String PAGE_SCRIPTS = "@@pageScripts@@";

  private static Optional<String> setting(String name) {
    return Optional.ofNullable(System.getProperty(name, System.getenv(name)))
        .filter(value -> !value.isEmpty());
  }
}
