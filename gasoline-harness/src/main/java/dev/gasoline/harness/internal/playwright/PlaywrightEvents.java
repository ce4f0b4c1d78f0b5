package dev.gasoline.harness.internal.playwright;

import static java.util.Objects.requireNonNullElse;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.ConsoleMessage;
import com.microsoft.playwright.WebError;
import dev.gasoline.capture.ConsoleEvent;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.Facts;
import dev.gasoline.capture.Frame;
import dev.gasoline.capture.Header;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.Response;
import dev.gasoline.capture.Stamp;
import dev.gasoline.capture.Thrown;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.capture.Recorder;
import dev.gasoline.internal.sourcemap.Stacks;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns Playwright's events into ours. It reads only what came with an event, and so never waits.
 */
public final class PlaywrightEvents {
  /** The one tab that every event is said to come from. */
  public static final String TAB = "1";

  private static final Pattern CALLED_OFF = Pattern.compile("(?i)aborted|cancel");

  private final BrowserContext context;
  private final Supplier<String> pageUrl;
  private final String session;
  private final Recorder recorder;
  private final Set<com.microsoft.playwright.Request> pending = new HashSet<>();
  private final Consumer<ConsoleMessage> onConsole = this::console;
  private final Consumer<WebError> onError = this::uncaught;
  private final Consumer<com.microsoft.playwright.Request> onRequest = pending::add;
  private final Consumer<com.microsoft.playwright.Response> onResponse = this::answered;
  private final Consumer<com.microsoft.playwright.Request> onFailure = this::failed;
  private long requests;

  private PlaywrightEvents(
      BrowserContext context, Supplier<String> pageUrl, String session, Recorder recorder) {
    this.context = context;
    this.pageUrl = pageUrl;
    this.session = session;
    this.recorder = recorder;
  }

  /** Records the console, uncaught errors and requests of a whole context. */
  public static PlaywrightEvents record(
      BrowserContext context, Supplier<String> pageUrl, String session, Recorder recorder) {
    PlaywrightEvents events = new PlaywrightEvents(context, pageUrl, session, recorder);
    context.onConsoleMessage(events.onConsole);
    context.onWebError(events.onError);
    context.onRequest(events.onRequest);
    context.onResponse(events.onResponse);
    context.onRequestFailed(events.onFailure);
    return events;
  }

  /** How many requests await their answer. */
  public int pendingRequests() {
    return pending.size();
  }

  /** Takes the listeners away again. */
  public void stop() {
    context.offConsoleMessage(onConsole);
    context.offWebError(onError);
    context.offRequest(onRequest);
    context.offResponse(onResponse);
    context.offRequestFailed(onFailure);
  }

  /** The text is a headline and a stack, which may begin with the same headline. */
  private void uncaught(WebError error) {
    List<Frame> stack =
        Stacks.parse(error.error()).stream()
            .map(call -> Frame.raw(call.function(), call.url(), call.line(), call.column()))
            .toList();
    Thrown thrown = new Thrown("", Text.firstLine(error.error()), stack);
    recorder.record(
        new ErrorEvent(
            stamp(pageUrl.get()), ErrorEvent.Kind.UNCAUGHT, thrown, List.of(), null, null));
  }

  private void console(ConsoleMessage message) {
    // The browser's echo of a failed request would count it twice.
    if (message.text().startsWith("Failed to load resource:")) {
      return;
    }
    recorder.record(
        switch (message.type()) {
          case "error", "assert" ->
              ErrorEvent.of(stamp(pageUrl.get()), ErrorEvent.Kind.CONSOLE, message.text());
          case "warning" -> line(ConsoleEvent.Level.WARN, message);
          case "info" -> line(ConsoleEvent.Level.INFO, message);
          case "debug" -> line(ConsoleEvent.Level.DEBUG, message);
          default -> line(ConsoleEvent.Level.LOG, message);
        });
  }

  private Event line(ConsoleEvent.Level level, ConsoleMessage message) {
    return new ConsoleEvent(stamp(pageUrl.get()), level, message.text(), null, null);
  }

  private void answered(com.microsoft.playwright.Response answer) {
    Response response =
        new Response(
            answer.status(),
            headers(answer.headers()),
            Response.ServedBy.NETWORK,
            null,
            0,
            0,
            null);
    request(answer.request(), response, null);
  }

  private void failed(com.microsoft.playwright.Request sent) {
    String reason = requireNonNullElse(sent.failure(), "failed");
    RequestEvent.Failure.Kind kind =
        CALLED_OFF.matcher(reason).find()
            ? RequestEvent.Failure.Kind.CANCELLED
            : RequestEvent.Failure.Kind.NETWORK;
    request(sent, null, new RequestEvent.Failure(kind, reason));
  }

  private void request(
      com.microsoft.playwright.Request sent,
      @Nullable Response response,
      RequestEvent.@Nullable Failure failure) {
    Request.Type type =
        Stream.of(Request.Type.values())
            .filter(known -> known.name().equalsIgnoreCase(sent.resourceType()))
            .findFirst()
            .orElse(Request.Type.OTHER);
    pending.remove(sent);
    // A page's own document comes before the page has its address.
    String page = pageUrl.get();
    recorder.record(
        new RequestEvent(
            stamp(page.startsWith("http") ? page : sent.url()),
            String.valueOf(++requests),
            0,
            new Request(sent.method(), sent.url(), type, headers(sent.headers()), null, null),
            response,
            failure,
            new RequestEvent.Timing(0, 0, true),
            Facts.NONE));
  }

  private static List<Header> headers(Map<String, String> headers) {
    return headers.entrySet().stream().map(h -> new Header(h.getKey(), h.getValue())).toList();
  }

  private Stamp stamp(String page) {
    return new Stamp(0, System.currentTimeMillis(), session, TAB, 0, page, Stamp.Source.PAGE, null);
  }
}
