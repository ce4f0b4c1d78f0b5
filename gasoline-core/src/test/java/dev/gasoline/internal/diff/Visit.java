package dev.gasoline.internal.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.capture.AccessibilityEvent;
import dev.gasoline.capture.Body;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.Facts;
import dev.gasoline.capture.Frame;
import dev.gasoline.capture.Header;
import dev.gasoline.capture.Metric;
import dev.gasoline.capture.NavigationEvent;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.Response;
import dev.gasoline.capture.ScriptEvent;
import dev.gasoline.capture.SocketEvent;
import dev.gasoline.capture.Stamp;
import dev.gasoline.capture.Thrown;
import dev.gasoline.capture.VitalEvent;
import dev.gasoline.diff.Comparison;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.capture.Recorder;
import dev.gasoline.internal.redact.Redactor;
import dev.gasoline.report.Finding;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A made-up visit to one deployment, recorded and digested as a browser's events would be. */
public final class Visit {
  public static final String PRODUCTION = "https://shop.example.com";
  public static final String PREVIEW = "https://shop-git-cart-acme.vercel.app";

  private static final List<String> SAFE_HEADERS =
      List.of(
          "content-type: text/html",
          "content-security-policy: default-src 'self'",
          "x-frame-options: DENY",
          "x-content-type-options: nosniff",
          "strict-transport-security: max-age=31536000");

  private final Digest digest = new Digest();
  private final Recorder recorder =
      new Recorder(new Redactor(List.of(), List.of()), url -> false, digest::add);
  private final String root;
  private String page;
  private @Nullable String frame;
  private long time = 1_700_000_000_000L;
  private long navigation;
  private int requests;

  /** Nothing has happened yet. Paths are taken from {@code root}, which has no last slash. */
  public Visit(String root) {
    this.root = root;
    page = root + "/";
  }

  static Visit baseline() {
    return new Visit(PRODUCTION).open("/");
  }

  static Visit preview() {
    return new Visit(PREVIEW).open("/");
  }

  static Comparison compare(Visit baseline, Visit preview, NoiseRule... noise) {
    return new Differ(
            Sites.startingAt(List.of(baseline.root, preview.root))
                .matchingApis(baseline.snapshot(), preview.snapshot()),
            List.of(noise))
        .compare(baseline.snapshot(), preview.snapshot());
  }

  /** The new errors and warnings of a comparison that was whole. */
  static List<Finding> regressions(Visit baseline, Visit preview, NoiseRule... noise) {
    Comparison result = compare(baseline, preview, noise);
    assertThat(result.fault()).isNull();
    return result.findings().stream().filter(Finding::isRegression).toList();
  }

  public Snapshot snapshot() {
    return digest.snapshot();
  }

  /** Loads a page with every protective header, but for these; an empty value leaves one out. */
  public Visit open(String path, String... headers) {
    return open(path, 200, headers);
  }

  Visit open(String path, int status, String... headers) {
    page = url(path);
    frame = null;
    navigation++;
    add(stamp -> new NavigationEvent(stamp, true));
    return get(path)
        .as(Request.Type.DOCUMENT)
        .headers(SAFE_HEADERS.toArray(String[]::new))
        .headers(headers)
        .answers(status);
  }

  /** What follows comes from this frame, or from the page if it is null. */
  Visit inFrame(@Nullable String url) {
    frame = url;
    return this;
  }

  Visit after(long millis) {
    time += millis;
    return this;
  }

  public Visit add(Function<Stamp, Event> event) {
    Stamp.Source source = frame == null ? Stamp.Source.PAGE : Stamp.Source.FRAME;
    recorder.record(
        event.apply(new Stamp(0, ++time, "browser", "tab", navigation, page, source, frame)));
    return this;
  }

  /** An uncaught TypeError with a call in each of these scripts, innermost first. */
  public Visit fails(String message, String... scripts) {
    List<Frame> stack =
        Stream.of(scripts).map(script -> Frame.raw("f", url(script), 1, 99)).toList();
    Thrown thrown = new Thrown("TypeError", message, stack);
    return add(
        stamp -> new ErrorEvent(stamp, ErrorEvent.Kind.UNCAUGHT, thrown, List.of(), null, null));
  }

  Visit error(ErrorEvent.Kind kind, String message) {
    return add(stamp -> ErrorEvent.of(stamp, kind, message));
  }

  Visit logs(String message) {
    return error(ErrorEvent.Kind.CONSOLE, message);
  }

  /** The rejection that the browser ties to the latest request. */
  Visit rejects(String message) {
    Thrown thrown = new Thrown("TypeError", message, List.of());
    return add(
        stamp ->
            new ErrorEvent(
                stamp, ErrorEvent.Kind.REJECTION, thrown, List.of(), null, "r" + requests));
  }

  Visit socket(String path, SocketEvent.Kind kind, int code) {
    String url = url(path).replaceFirst("^http", "ws");
    return add(stamp -> new SocketEvent(stamp, "s", url, kind, "", 0, false, code));
  }

  public Visit vital(Metric metric, double value) {
    return add(stamp -> new VitalEvent(stamp, metric, value));
  }

  Visit script(String url, boolean integrity) {
    return add(stamp -> new ScriptEvent(stamp, url, integrity));
  }

  /** An audit that finds a button without a name at each of these selectors. */
  public Visit audit(String... selectors) {
    List<AccessibilityEvent.Violation> found =
        Stream.of(selectors)
            .map(
                at ->
                    new AccessibilityEvent.Violation(
                        "button-name", "critical", "Name it", "button", at))
            .toList();
    return add(stamp -> new AccessibilityEvent(stamp, found));
  }

  public Call get(String path) {
    return new Call("GET", url(path), null);
  }

  Call graphQl(String operation) {
    return new Call(
        "POST", url("/graphql"), "{\"query\":\"query " + operation + " { items { id } }\"}");
  }

  private String url(String path) {
    return path.startsWith("/") ? root + path : path;
  }

  /** A request, which is recorded once its outcome is given. The clock moves on to its end. */
  public final class Call {
    private final String method;
    private final String url;
    private final @Nullable String sent;
    private final Map<String, Header> headers = new TreeMap<>();
    private Request.Type type = Request.Type.FETCH;
    private long millis = 20;
    private long bytes = 1000;
    private boolean finished = true;

    private Call(String method, String url, @Nullable String sent) {
      this.method = method;
      this.url = url;
      this.sent = sent;
    }

    Call as(Request.Type type) {
      this.type = type;
      return this;
    }

    Call taking(long millis) {
      this.millis = millis;
      return this;
    }

    Call weighing(long bytes) {
      this.bytes = bytes;
      return this;
    }

    Call unfinished() {
      finished = false;
      return this;
    }

    Call headers(String... lines) {
      for (String line : lines) {
        String[] parts = line.split(": ?", 2);
        headers.put(parts[0], new Header(parts[0], parts[1]));
      }
      return this;
    }

    /** A status of 0 is no answer. */
    public Visit answers(int status) {
      return end(status, null, null);
    }

    /** Answers 200 with JSON that is written with single quotes. */
    public Visit json(String reply) {
      return headers("content-type: application/json").end(200, reply.replace('\'', '"'), null);
    }

    Visit fails(RequestEvent.Failure.Kind kind, int status) {
      return end(status, null, new RequestEvent.Failure(kind, "net::ERR_FAILED"));
    }

    private Visit end(int status, @Nullable String reply, RequestEvent.@Nullable Failure failure) {
      Request request = new Request(method, url, type, List.of(), body(sent), null);
      Response response =
          status == 0
              ? null
              : new Response(
                  status,
                  List.copyOf(headers.values()),
                  Response.ServedBy.NETWORK,
                  null,
                  bytes,
                  bytes,
                  body(reply));
      RequestEvent.Timing timing = new RequestEvent.Timing(millis, millis, finished);
      String id = "r" + ++requests;
      return add(stamp ->
              new RequestEvent(stamp, id, 0, request, response, failure, timing, Facts.NONE))
          .after(millis);
    }

    private static @Nullable Body body(@Nullable String text) {
      return text == null ? null : new Body(text, text.length(), text.length(), false, null);
    }
  }
}
