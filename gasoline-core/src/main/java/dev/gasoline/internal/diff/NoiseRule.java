package dev.gasoline.internal.diff;

import static java.util.Objects.requireNonNullElse;

import com.google.re2j.Pattern;
import dev.gasoline.capture.ConsoleEvent;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.Frame;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.ScriptEvent;
import dev.gasoline.capture.SocketEvent;
import dev.gasoline.internal.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Hides events that are known not to matter. Hidden events are counted, and stay in snapshots. An
 * event is hidden if it meets every condition that is given.
 *
 * @param subject the kind of event that it looks at
 * @param message found in the text of an error or a console line
 * @param url found in a request's or socket's URL, or in every script URL of an error's stack
 * @param frame found in the URL of the frame or worker that the event came from
 * @param method a request's method
 * @param status a request's status, or the lowest of a range
 * @param statusMax the highest of that range
 * @param level a console level: debug, log, info, warn or error
 */
public record NoiseRule(
    Subject subject,
    @Nullable Pattern message,
    @Nullable Pattern url,
    @Nullable Pattern frame,
    @Nullable String method,
    @Nullable Integer status,
    @Nullable Integer statusMax,
    @Nullable String level) {

  private static final String TOOLBAR =
      "^https?://(vercel\\.live/|app\\.netlify\\.com/|[^/]+/\\.(netlify/scripts|well-known/vercel)/)";

  /** The kinds of event that a rule can look at. */
  public enum Subject {
    /** Console lines, and errors of every kind. */
    CONSOLE,
    /** Requests and script elements. */
    NETWORK,
    /** WebSockets. */
    WEBSOCKET,
    /** All of these. */
    ANY
  }

  /** Refuses a rule that would hide everything, or nothing. */
  public NoiseRule {
    if (message == null
        && url == null
        && frame == null
        && method == null
        && status == null
        && level == null) {
      throw new IllegalArgumentException(
          "A noise rule needs a condition: message, url, frame, method, status or level.");
    }
    if (status != null && status != 0 && (status < 100 || status > 599)) {
      throw new IllegalArgumentException(
          status + " is not an HTTP status. Give one from 100 to 599, or 0 for no answer.");
    }
    if (statusMax != null && (status == null || statusMax < status || statusMax > 599)) {
      throw new IllegalArgumentException(
          status
              + " to "
              + statusMax
              + " is not a range of HTTP statuses. Give one like 400 to 499.");
    }
    if (level != null && !level.matches("debug|log|info|warn|error")) {
      throw new IllegalArgumentException(
          "\"" + Text.clip(level, 40) + "\" is not a level. Use debug, log, info, warn or error.");
    }
    if (method != null && !method.matches("[A-Za-z-]{1,20}")) {
      throw new IllegalArgumentException(
          "\"" + Text.clip(method, 40) + "\" is not an HTTP method. Give one, like GET.");
    }
    if ((message != null || level != null)
        && (method != null
            || status != null
            || subject == Subject.NETWORK
            || subject == Subject.WEBSOCKET)) {
      throw new IllegalArgumentException(
          "A noise rule's \""
              + (message != null ? "message" : "level")
              + "\" applies to errors and console lines only. Match a request or socket by its url.");
    }
    if ((method != null || status != null)
        && (subject == Subject.CONSOLE || subject == Subject.WEBSOCKET)) {
      throw new IllegalArgumentException(
          "A noise rule's \"method\" and \"status\" apply to the category \"network\" only.");
    }
  }

  /** A rule for one status and every level. */
  public NoiseRule(
      Subject subject,
      @Nullable Pattern message,
      @Nullable Pattern url,
      @Nullable Pattern frame,
      @Nullable String method,
      @Nullable Integer status) {
    this(subject, message, url, frame, method, status, null, null);
  }

  /** The favicon that browsers ask for by themselves, and the toolbars of preview hosts. */
  public static List<NoiseRule> builtIn() {
    Pattern toolbar = Pattern.compile(TOOLBAR);
    return List.of(
        new NoiseRule(
            Subject.NETWORK,
            null,
            Pattern.compile("^https?://[^/]+/favicon\\.ico$"),
            null,
            "GET",
            null),
        new NoiseRule(Subject.ANY, null, toolbar, null, null, null),
        new NoiseRule(Subject.ANY, null, null, toolbar, null, null),
        // The browser's report that the app's CSP kept a toolbar out names the toolbar first.
        new NoiseRule(
            Subject.CONSOLE,
            Pattern.compile(
                "^(Refused to|Loading|Framing|Connecting)[a-z ]* '"
                    + TOOLBAR.substring(1)
                    + ".*Content Security Policy"),
            null,
            null,
            null,
            null));
  }

  /** Whether this rule hides the event. */
  public boolean hides(Event event) {
    if (!found(frame, requireNonNullElse(event.stamp().sourceUrl(), ""))) {
      return false;
    }
    boolean anyRequest = method == null && status == null;
    if (event instanceof ErrorEvent error) {
      List<Frame> stack = error.error().stack();
      return covers(Subject.CONSOLE)
          && anyRequest
          && (level == null || level.equals("error"))
          && found(message, error.error().headline())
          && (url == null
              || (!stack.isEmpty() && stack.stream().allMatch(call -> found(url, call.script()))));
    } else if (event instanceof ConsoleEvent line) {
      return covers(Subject.CONSOLE)
          && anyRequest
          && (level == null || level.equals(Text.label(line.level())))
          && found(message, line.text())
          && found(url, line.caller() == null ? "" : line.caller().script());
    } else if (message != null || level != null) {
      return false;
    } else if (event instanceof RequestEvent hop) {
      return covers(Subject.NETWORK)
          && found(url, hop.request().url())
          && (method == null || method.equalsIgnoreCase(hop.request().method()))
          && (status == null
              || (status <= hop.status() && hop.status() <= requireNonNullElse(statusMax, status)));
    } else if (event instanceof ScriptEvent script) {
      return covers(Subject.NETWORK) && anyRequest && found(url, script.url());
    }
    return event instanceof SocketEvent socket
        && covers(Subject.WEBSOCKET)
        && anyRequest
        && found(url, socket.url());
  }

  private boolean covers(Subject kind) {
    return subject == kind || subject == Subject.ANY;
  }

  private static boolean found(@Nullable Pattern pattern, String text) {
    return pattern == null || pattern.matcher(text).find();
  }
}
