package dev.gasoline.internal.capture;

import dev.gasoline.capture.AccessibilityEvent;
import dev.gasoline.capture.ActionEvent;
import dev.gasoline.capture.Body;
import dev.gasoline.capture.ConsoleEvent;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.Facts;
import dev.gasoline.capture.Frame;
import dev.gasoline.capture.GapEvent;
import dev.gasoline.capture.Header;
import dev.gasoline.capture.HotUpdateEvent;
import dev.gasoline.capture.NavigationEvent;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.Response;
import dev.gasoline.capture.ScriptEvent;
import dev.gasoline.capture.SocketEvent;
import dev.gasoline.capture.Stamp;
import dev.gasoline.capture.StreamEvent;
import dev.gasoline.capture.Thrown;
import dev.gasoline.capture.VitalEvent;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.redact.Redactor;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Copies an event with every text in it redacted and cut to its limit. */
final class EventRedaction {
  private static final int MAX_TEXT = 10_240;
  private static final int MAX_BODY = 16_384;
  private static final int MAX_MESSAGE = 4096;
  private static final int MAX_URL = 2048;
  private static final int MAX_NAME = 300;
  private static final int MAX_HEADERS = 100;

  /** Text is redacted this far past its limit, so that the cut does not expose half a secret. */
  private static final int MARGIN = 4096;

  private final Redactor redactor;

  EventRedaction(Redactor redactor) {
    this.redactor = redactor;
  }

  Event apply(Event event, long sequence) {
    Stamp stamp = stamp(event.stamp(), sequence);
    if (event instanceof ConsoleEvent e) {
      return new ConsoleEvent(
          stamp,
          e.level(),
          bounded(e.text(), MAX_TEXT, redactor::value),
          template(e.template()),
          e.caller() == null ? null : frame(e.caller()));
    } else if (event instanceof ErrorEvent e) {
      return new ErrorEvent(
          stamp,
          e.kind(),
          thrown(e.error()),
          e.causes().stream().map(this::thrown).toList(),
          template(e.template()),
          e.requestId());
    } else if (event instanceof RequestEvent e) {
      return new RequestEvent(
          stamp,
          e.id(),
          e.hop(),
          request(e.request()),
          e.response() == null ? null : response(e.response()),
          e.failure(),
          e.timing(),
          facts(e.facts()));
    } else if (event instanceof SocketEvent e) {
      return new SocketEvent(
          stamp,
          e.id(),
          url(e.url()),
          e.kind(),
          message(e.text()),
          e.bytes(),
          e.binary(),
          e.code(),
          e.format());
    } else if (event instanceof StreamEvent e) {
      return new StreamEvent(stamp, e.requestId(), url(e.url()), name(e.name()), message(e.data()));
    } else if (event instanceof ActionEvent e) {
      return new ActionEvent(stamp, e.kind(), e.target().map(this::name), actionValue(e));
    } else if (event instanceof NavigationEvent e) {
      return new NavigationEvent(stamp, e.newDocument());
    } else if (event instanceof HotUpdateEvent e) {
      return new HotUpdateEvent(stamp, url(e.file()), url(e.url()), e.outcome());
    } else if (event instanceof VitalEvent e) {
      return new VitalEvent(stamp, e.metric(), e.value());
    } else if (event instanceof ScriptEvent e) {
      return new ScriptEvent(stamp, url(e.url()), e.integrity());
    } else if (event instanceof AccessibilityEvent e) {
      return new AccessibilityEvent(stamp, e.violations().stream().map(this::violation).toList());
    } else if (event instanceof GapEvent e) {
      return new GapEvent(stamp, text(e.reason(), MAX_MESSAGE), e.cause());
    }
    throw new IllegalArgumentException("No redaction is defined for " + event.getClass().getName());
  }

  private String actionValue(ActionEvent raw) {
    return bounded(
        raw.value(),
        MAX_MESSAGE,
        value ->
            raw.kind() == ActionEvent.Kind.INPUT
                ? redactor.field("", raw.target().name(), value)
                : redactor.pageText(value));
  }

  private Stamp stamp(Stamp raw, long sequence) {
    return new Stamp(
        sequence,
        raw.time(),
        raw.session(),
        raw.tab(),
        raw.navigation(),
        url(raw.page()),
        raw.source(),
        raw.sourceUrl() == null ? null : url(raw.sourceUrl()));
  }

  private Thrown thrown(Thrown raw) {
    return new Thrown(
        name(raw.type()),
        text(raw.message(), MAX_TEXT),
        raw.stack().stream().map(this::frame).toList());
  }

  private Frame frame(Frame raw) {
    String file = url(raw.file());
    return new Frame(
        name(raw.function()),
        file,
        raw.line(),
        raw.column(),
        raw.script().equals(raw.file()) ? file : url(raw.script()),
        raw.mapped(),
        raw.unmapped() == null ? null : name(raw.unmapped()));
  }

  private Request request(Request raw) {
    return new Request(
        name(raw.method()),
        url(raw.url()),
        raw.type(),
        headers(raw.headers()),
        body(raw.body(), raw.headers()),
        raw.preflightFor());
  }

  private Response response(Response raw) {
    return new Response(
        raw.status(),
        headers(raw.headers()),
        raw.servedBy(),
        raw.redirectTo() == null ? null : url(raw.redirectTo()),
        raw.wireBytes(),
        raw.decodedBytes(),
        body(raw.body(), raw.headers()));
  }

  private List<Header> headers(List<Header> raw) {
    return raw.stream()
        .limit(MAX_HEADERS)
        .map(
            header ->
                new Header(
                    name(header.name()),
                    bounded(
                        header.value(), MAX_TEXT, value -> redactor.header(header.name(), value))))
        .toList();
  }

  @Nullable Body body(@Nullable Body raw, List<Header> headers) {
    if (raw == null || raw.text() == null) {
      return raw;
    }
    String type = Header.valueOf(headers, "content-type");
    return new Body(
        bounded(raw.text(), MAX_BODY, text -> redactor.body(type, text)),
        raw.wireBytes(),
        raw.decodedBytes(),
        raw.truncated() || raw.text().length() > MAX_BODY,
        null);
  }

  private Facts facts(Facts raw) {
    Facts.GraphQl call = raw.graphQl();
    return new Facts(
        raw.cookies().stream()
            .map(c -> new Facts.Cookie(name(c.name()), c.httpOnly(), c.secure(), c.sameSite()))
            .toList(),
        raw.exposures().stream().map(e -> new Facts.Exposure(e.place(), name(e.name()))).toList(),
        call == null
            ? null
            : new Facts.GraphQl(
                name(call.operation()),
                call.readOnly(),
                call.errors().stream().map(error -> text(error, MAX_NAME)).toList()),
        raw.shape().stream().map(this::field).toList());
  }

  /** Redacts the path alone: {@code $.token:string} names a type, not a token's value. */
  private String field(String line) {
    int colon = line.lastIndexOf(':');
    return name(line.substring(0, colon)) + line.substring(colon);
  }

  private AccessibilityEvent.Violation violation(AccessibilityEvent.Violation raw) {
    return new AccessibilityEvent.Violation(
        raw.rule(), raw.impact(), raw.help(), name(raw.tag()), name(raw.selector()));
  }

  private @Nullable String template(@Nullable String raw) {
    return raw == null ? null : text(raw, MAX_MESSAGE);
  }

  private String message(String raw) {
    boolean json = raw.startsWith("{") || raw.startsWith("[");
    return bounded(
        raw, MAX_MESSAGE, text -> redactor.body(json ? "application/json" : "text/plain", text));
  }

  private String url(String raw) {
    // A data URL is a body, or the text of a script.
    return raw.startsWith("data:") ? "data:" : bounded(raw, MAX_URL, redactor::url);
  }

  private String name(String raw) {
    return bounded(raw, MAX_NAME, redactor::pageText);
  }

  private String text(String raw, int limit) {
    return bounded(raw, limit, redactor::text);
  }

  private static String bounded(String raw, int limit, UnaryOperator<String> redact) {
    return Text.clip(redact.apply(Text.clip(raw, limit + MARGIN)), limit);
  }
}
