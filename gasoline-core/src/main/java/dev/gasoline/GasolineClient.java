package dev.gasoline;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.browser.Box;
import dev.gasoline.browser.Element;
import dev.gasoline.browser.Emulation;
import dev.gasoline.browser.FormField;
import dev.gasoline.browser.Mock;
import dev.gasoline.browser.MouseButton;
import dev.gasoline.browser.Viewport;
import dev.gasoline.diff.Comparison;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Terminal;
import dev.gasoline.internal.Text;
import dev.gasoline.results.ActionEntry;
import dev.gasoline.results.ActionResult;
import dev.gasoline.results.Download;
import dev.gasoline.results.LogEntry;
import dev.gasoline.results.NetworkEntry;
import dev.gasoline.results.PageError;
import dev.gasoline.results.PreviewResult;
import dev.gasoline.results.SocketEntry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Watches and drives a browser from Java, in this JVM or through a running server.
 *
 * <pre>{@code
 * GasolineClient browser = gasoline.client();  // or GasolineClient.connect("http://localhost:7777")
 * browser.navigate("http://localhost:3000/cart");
 * List<PageError> caused = browser.click("text=Save").errors();
 * }</pre>
 *
 * <p>A selector is CSS; {@code text=Save}, {@code role=button[name="Save"]}, {@code label=Email} or
 * {@code placeholder=Search}; or a reference from {@link #outline()}. An action needs the pilot. It
 * waits for its target and then for the page to settle, and returns what it caused. Reads cover the
 * active tab, and leave out what noise rules hide.
 *
 * <p>A read of one element takes the match that an action would use, and does not wait for it. To
 * wait, use {@code BrowserAssert}. Texts, values and attributes are whole up to 100,000 characters.
 *
 * <p>In this JVM, reads of elements, {@link #evaluate}, {@link #url}, {@link #title}, {@link
 * #outline} and the address, title and dialog in an action's result are the page's true values.
 * Secrets are masked in captured events, in failures, in {@link #mcp}, and in all that comes from a
 * server.
 *
 * <p>Every failure is a {@link GasolineException}. Immutable and thread-safe, with nothing to
 * close.
 */
public final class GasolineClient {
  private final ToolCalls calls;
  private final UrlPrefix base;
  private final ElementReads elements;

  GasolineClient(Channel channel) {
    this(new ToolCalls(channel, null, null), UrlPrefix.NONE);
  }

  private GasolineClient(ToolCalls calls, UrlPrefix base) {
    this.calls = calls;
    this.base = base;
    elements = new ElementReads(calls);
  }

  /**
   * A client of the server at an address such as {@code http://localhost:7777}. Nothing is sent
   * yet.
   *
   * @throws IllegalArgumentException if that is not such an address
   */
  public static GasolineClient connect(String url) {
    return new GasolineClient(new HttpChannel(url, null));
  }

  /** A client of a server that asks for an API key. */
  public static GasolineClient connect(String url, String apiKey) {
    return new GasolineClient(new HttpChannel(url, apiKey));
  }

  /** A client for one of several connected browsers. */
  public GasolineClient inSession(String sessionId) {
    return new GasolineClient(new ToolCalls(calls.channel(), sessionId, calls.timeout()), base);
  }

  /** A client whose actions wait this long, up to five minutes, and not 5 s or 30 s for a page. */
  public GasolineClient within(Duration timeout) {
    return new GasolineClient(new ToolCalls(calls.channel(), calls.session(), timeout), base);
  }

  /**
   * A client that puts this address before each URL without a scheme. With {@code
   * http://localhost:8080/shop}, {@code navigate("/cart")} loads {@code
   * http://localhost:8080/shop/cart}.
   *
   * @throws IllegalArgumentException if it is no http or https URL, or has a user, query or
   *     fragment
   */
  public GasolineClient withBaseUrl(String url) {
    return new GasolineClient(calls, UrlPrefix.parse(url));
  }

  /** The URL with the base URL before it, unless it has a scheme or there is no base URL. */
  public String resolve(String url) {
    return base.resolve(url);
  }

  private String absolute(String url) {
    String resolved = base.resolve(url);
    if (resolved.startsWith("/")) {
      throw new GasolineException.InvalidCall(
          "invalid_url",
          "\"" + Text.clip(masked(url), 200) + "\" is a path, and this client has no base URL.",
          "Give a whole address, call withBaseUrl, or put @BaseUrl in a @GasolineTest class.");
    }
    return resolved;
  }

  /**
   * Loads an http or https URL, or a path under the base URL. An error status is in the result, and
   * is no exception.
   */
  public ActionResult navigate(String url) {
    return calls.act("navigate", "url", absolute(url));
  }

  /** Reloads the page. */
  public ActionResult refresh() {
    return calls.act("refresh");
  }

  /** Goes one step back in the history. */
  public ActionResult back() {
    return calls.act("back");
  }

  /** Goes one step forward in the history. */
  public ActionResult forward() {
    return calls.act("forward");
  }

  /** Opens a tab and makes it the active one. */
  public ActionResult newTab(String url) {
    return calls.act("new_tab", "url", absolute(url));
  }

  /** Opens a tab with cookies and storage of its own, and makes it the active one. */
  public ActionResult newIsolatedTab(String url) {
    return calls.act("new_tab", "url", absolute(url), "isolated", true);
  }

  /** Makes a tab the active one. */
  public ActionResult switchTab(String tabId) {
    return calls.act("switch_tab", "tab_id", tabId);
  }

  /** Closes the active tab. */
  public ActionResult closeTab() {
    return calls.act("close_tab");
  }

  /** Clicks an element. */
  public ActionResult click(String selector) {
    return calls.act("click", "selector", selector);
  }

  /** Clicks an element twice. */
  public ActionResult doubleClick(String selector) {
    return calls.act("click", "selector", selector, "count", 2);
  }

  /** Clicks an element with a button of the mouse. */
  public ActionResult click(String selector, MouseButton button) {
    return calls.act("click", "selector", selector, "button", button);
  }

  /** Clicks a point of an element such as a canvas, in CSS pixels from its top left corner. */
  public ActionResult clickAt(String selector, int x, int y) {
    return calls.act("click", "selector", selector, "x", x, "y", y);
  }

  /** Clicks a point of the viewport, in CSS pixels. */
  public ActionResult clickAt(int x, int y) {
    return calls.act("click", "x", x, "y", y);
  }

  /** Drags one element onto another, by pointer events or by HTML's drag and drop. */
  public ActionResult drag(String selector, String to) {
    return calls.act("drag", "selector", selector, "to", to);
  }

  /** Fills in text fields, selects and checkboxes, in this order. */
  public ActionResult fillForm(FormField... fields) {
    return calls.act(
        "fill_form",
        "fields",
        Stream.of(fields)
            .map(field -> Map.of("selector", field.selector(), "value", field.values()))
            .toList());
  }

  /** Ticks a checkbox, a switch or a radio button, unless it is ticked. */
  public ActionResult check(String selector) {
    return fillForm(FormField.of(selector, true));
  }

  /** Clears a checkbox or a switch, if it is ticked. */
  public ActionResult uncheck(String selector) {
    return fillForm(FormField.of(selector, false));
  }

  /** Imitates a device or conditions in every tab. What is not given stays as it is. */
  public ActionResult emulate(Emulation emulation) {
    Viewport size = emulation.viewport();
    return calls.act(
        "emulate",
        "device",
        emulation.device(),
        "width",
        size == null ? null : size.width(),
        "height",
        size == null ? null : size.height(),
        "color_scheme",
        emulation.colorScheme(),
        "offline",
        emulation.offline(),
        "network",
        emulation.network(),
        "cpu",
        emulation.cpu());
  }

  /** Goes back to the emulation that the browser was launched with. */
  public ActionResult clearEmulation() {
    return calls.act("emulate", "clear", true);
  }

  /** Answers some requests in place of the server, in every tab. The latest mock comes first. */
  public ActionResult mock(Mock mock) {
    return calls.act(
        "mock",
        "url",
        mock.url(),
        "method",
        mock.method(),
        "status",
        mock.status(),
        "body",
        mock.body(),
        "delay_ms",
        mock.delay().toMillis());
  }

  /** Removes every mock. */
  public ActionResult clearMocks() {
    return calls.act("mock", "clear", true);
  }

  /** Moves the mouse over an element. */
  public ActionResult hover(String selector) {
    return calls.act("hover", "selector", selector);
  }

  /** Enters text in place of what the field holds. */
  public ActionResult type(String selector, String text) {
    return calls.act("type", "selector", selector, "text", text);
  }

  /** Presses a key such as {@code Enter} or {@code Control+a} where the focus is. */
  public ActionResult press(String key) {
    return calls.act("key_press", "key", key);
  }

  /** Presses a key in an element. */
  public ActionResult press(String selector, String key) {
    return calls.act("key_press", "selector", selector, "key", key);
  }

  /** Chooses options by value or label. */
  public ActionResult select(String selector, String... values) {
    return calls.act("select", "selector", selector, "values", List.of(values));
  }

  /** Brings an element into view. */
  public ActionResult scrollTo(String selector) {
    return calls.act("scroll", "selector", selector);
  }

  /**
   * Gives any files, of up to 100 MB each, to a file input or chooser. A relative path starts in
   * the project's folder. A server is sent the contents of up to 5 MB of files, with relative paths
   * starting in the working folder; what is larger or is not there must be in the server's project.
   */
  public ActionResult upload(String selector, Path... files) {
    return calls.upload(selector, List.of(files));
  }

  /**
   * Clicks an element, and returns the file that this downloads once it is saved. It waits for that
   * as an action waits for its element. A click that saves none is a failure.
   */
  public Download download(String selector) {
    ActionResult click = click(selector);
    Download first = firstEnded(click).orElseGet(() -> awaitDownload(selector, click));
    if (first.path() == null) {
      throw new GasolineException(
          "no_download",
          Terminal.safe("The download \"" + masked(first.name()) + "\" was not saved."),
          Terminal.safe(requireNonNullElse(first.error(), "")));
    }
    return first;
  }

  private Download awaitDownload(String selector, ActionResult click) {
    try {
      return firstEnded(calls.act("wait_for", "download", true)).orElseThrow();
    } catch (GasolineException.TimedOut e) {
      throw new GasolineException(
          "no_download",
          "The click on \"" + Text.clip(masked(selector), 200) + "\" downloaded nothing in time.",
          click.failedRequests().stream()
              .map(request -> request.summary() + ".")
              .findFirst()
              .orElse("If it takes longer, use within."));
    }
  }

  private static Optional<Download> firstEnded(ActionResult result) {
    return result.downloads().stream().filter(one -> !one.pending()).findFirst();
  }

  /** Waits until an element shows. For a text, give {@code text=Saved}. */
  public ActionResult waitFor(String selector) {
    return calls.act("wait_for", "selector", selector);
  }

  /** Waits until no such element shows. */
  public ActionResult waitUntilGone(String selector) {
    return calls.act("wait_for", "selector", selector, "gone", true);
  }

  /** Accepts the open dialog. */
  public ActionResult acceptDialog() {
    return calls.act("dialog", "accept", true);
  }

  /** Accepts the open prompt with this answer. */
  public ActionResult acceptDialog(String answer) {
    return calls.act("dialog", "accept", true, "text", answer);
  }

  /** Dismisses the open dialog. */
  public ActionResult dismissDialog() {
    return calls.act("dialog", "accept", false);
  }

  /** Runs an expression or a function body in the page. No value reads as JSON null. */
  public JsonNode evaluate(String script) {
    return calls.interact("execute_js", "script", script).path("result");
  }

  /** The errors, oldest first. */
  public List<PageError> errors() {
    return calls.events("errors", "errors", PageError.class);
  }

  /** The console at every level, oldest first. */
  public List<LogEntry> logs() {
    return calls.events("logs", "logs", LogEntry.class);
  }

  /** The requests, without their bodies, in the order they ended. */
  public List<NetworkEntry> network() {
    return calls.events("network_waterfall", "entries", NetworkEntry.class);
  }

  /** The requests whose bodies were captured. */
  public List<NetworkEntry> networkBodies() {
    return calls.events("network_bodies", "entries", NetworkEntry.class);
  }

  /**
   * The recent requests whose URL holds this text, with their replies. Those are read from the
   * browser now and redacted, so no capture of bodies is needed.
   */
  public List<NetworkEntry> networkBodies(String url) {
    return calls.events(
        ToolCalls.arguments("what", "network_bodies", "url", url), "entries", NetworkEntry.class);
  }

  /** WebSocket events and server-sent messages, oldest first. */
  public List<SocketEntry> websocket() {
    return calls.events("websocket_events", "entries", SocketEntry.class);
  }

  /** Input and navigations, oldest first. */
  public List<ActionEntry> actions() {
    return calls.events("actions", "entries", ActionEntry.class);
  }

  /** The address of the active tab. */
  public String url() {
    return page().path("url").asText();
  }

  /** The title of the active tab. */
  public String title() {
    return page().path("title").asText();
  }

  private JsonNode page() {
    return calls.read("observe", ToolCalls.arguments("what", "page")).json();
  }

  /** An element's text as it is drawn. Of a {@code <select>}, the labels of what is chosen. */
  public String text(String selector) {
    return element(selector).text();
  }

  /** What a field holds now. Of a {@code <select>}, the values of what is chosen. */
  public String value(String selector) {
    return elements.value(selector);
  }

  /** An element's attribute, if it has one of this name in any letter case. */
  public Optional<String> attribute(String selector, String name) {
    return element(selector).attributes().entrySet().stream()
        .filter(attribute -> attribute.getKey().equalsIgnoreCase(name))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  /** How many elements match, hidden ones included. */
  public int count(String selector) {
    return elements.count(selector);
  }

  /** Whether some match is drawn. False if nothing matches. */
  public boolean isVisible(String selector) {
    return elements.isVisible(selector);
  }

  /** Whether an element is not disabled. */
  public boolean isEnabled(String selector) {
    return element(selector).is(Element.State.ENABLED);
  }

  /** Whether a checkbox, a switch or a radio button is ticked. Any other element is a failure. */
  public boolean isChecked(String selector) {
    return elements.isChecked(selector);
  }

  /** The computed value of an element's CSS property, such as {@code background-color}. */
  public String style(String selector, String property) {
    return element(selector, property).styles().getOrDefault(property, "");
  }

  /** Where an element is in the viewport. */
  public Box bounds(String selector) {
    return element(selector).bounds();
  }

  /** All that is known of an element, with the computed values of these CSS properties. */
  public Element element(String selector, String... styles) {
    return elements.best(selector, List.of(styles));
  }

  /** The same of every match, up to 1,000. Those of a document come before those of its frames. */
  public List<Element> elements(String selector, String... styles) {
    return elements.all(selector, List.of(styles));
  }

  /** The accessibility tree as indented lines. A {@code [ref=e1]} in it serves as a selector. */
  public String outline() {
    return calls.pages("observe", ToolCalls.arguments("what", "snapshot")).stream()
        .flatMap(page -> page.path("outline").valueStream())
        .map(JsonNode::asText)
        .collect(Collectors.joining("\n"));
  }

  /** The viewport as a JPEG, with secrets covered. */
  public byte[] screenshot() {
    return Base64.getDecoder()
        .decode(calls.call("observe", ToolCalls.arguments("what", "screenshot")).jpegs().get(0));
  }

  /** Writes that JPEG to a file, and makes its folder if need be. */
  public void screenshot(Path file) {
    byte[] jpeg = screenshot();
    try {
      Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
      Files.write(file, jpeg);
    } catch (IOException e) {
      throw new GasolineException(
          "store_error", "The screenshot could not be written to " + file + ": " + e + ".", "");
    }
  }

  /** Keeps, under this name, what the tab has done since its last snapshot. */
  public void snapshot(String name) {
    calls.call(
        "configure",
        ToolCalls.arguments("action", "diff_sessions", "session_action", "capture", "name", name));
  }

  /** What changed from one snapshot to another; {@code current} is the one not yet taken. */
  public Comparison compare(String baseline, String current) {
    return calls.comparison(
        "action",
        "diff_sessions",
        "session_action",
        "compare",
        "compare_a",
        baseline,
        "compare_b",
        current);
  }

  /** Stores what the tab has done as a baseline in the project. */
  public void saveBaseline(String name) {
    calls.call("configure", ToolCalls.arguments("action", "save_baseline", "name", name));
  }

  /** What changed from a stored baseline to the tab. */
  public Comparison compareBaseline(String name) {
    return calls.comparison("action", "compare_baseline", "name", name);
  }

  /** Runs the preview check on two deployments, within the pilot's limits. It may take minutes. */
  public PreviewResult preview(String baseline, String preview) {
    return calls.preview(baseline, preview);
  }

  /**
   * Calls any tool, as in {@code mcp("observe", Map.of("what", "tabs"))}, and returns its reply.
   */
  public JsonNode mcp(String tool, Map<String, ?> arguments) {
    return calls.call(tool, (ObjectNode) Json.tree(arguments)).json();
  }

  /**
   * The newest 100 {@code actions}, {@code network}, {@code websocket}, {@code logs} or {@code
   * errors}.
   */
  public JsonNode captured(String type) {
    return captured(type, Map.of());
  }

  /**
   * What {@code GET /captured/TYPE} returns: events of every tab, with no noise hidden.
   *
   * @param options any of {@code limit}, {@code since}, {@code session_id} and {@code tab_id}
   */
  public JsonNode captured(String type, Map<String, ?> options) {
    return calls.captured(type, options);
  }

  /** What {@code GET /diagnostics} returns. */
  public JsonNode diagnostics() {
    return calls.channel().diagnostics();
  }

  /** A text of the caller's own with secrets masked, for the message of a failure. */
  public String masked(String text) {
    return calls.channel().masked(text);
  }
}
