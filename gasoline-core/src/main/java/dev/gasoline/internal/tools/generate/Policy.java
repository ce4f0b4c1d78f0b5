package dev.gasoline.internal.tools.generate;

import static java.util.Objects.requireNonNullElse;

import dev.gasoline.capture.Event;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.ScriptEvent;
import dev.gasoline.capture.SocketEvent;
import dev.gasoline.capture.Stamp;
import dev.gasoline.internal.keys.Urls;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A Content Security Policy that grows with what one origin's pages were seen to load. */
final class Policy {
  private static final String SELF = "'self'";
  private static final Pattern ORIGIN = Pattern.compile("(https?|wss?)://[a-z0-9.-]+(:\\d+)?");

  private final String origin;
  private final Set<String> excluded;
  private final Map<String, SortedSet<String>> directives = new LinkedHashMap<>();
  private final SortedSet<String> leftOut = new TreeSet<>();

  /**
   * Starts with the origin itself, and with the local sources that can run no script in the page.
   */
  Policy(String origin, Set<String> excluded) {
    this.origin = origin;
    this.excluded = excluded;
    for (String kind :
        List.of(
            "default", "script", "style", "img", "font", "media", "connect", "frame", "worker")) {
      allow(kind + "-src", SELF);
    }
    // No request is captured for these schemes, so their use cannot be ruled out.
    for (String kind : List.of("img", "font", "media", "connect", "frame")) {
      allow(kind + "-src", "data:", "blob:");
    }
    allow("worker-src", "blob:");
    allow("base-uri", SELF);
  }

  void allow(String directive, String... sources) {
    directives.computeIfAbsent(directive, name -> new TreeSet<>()).addAll(List.of(sources));
  }

  /** Allows what the event loaded, unless a foreign frame did, which has a policy of its own. */
  void add(Event event) {
    Stamp stamp = event.stamp();
    String source = requireNonNullElse(stamp.sourceUrl(), "");
    boolean foreign = source.startsWith("http") && !Urls.origin(source).equals(origin);
    boolean frame =
        event instanceof RequestEvent hop && hop.request().type() == Request.Type.DOCUMENT;
    if (!Urls.origin(stamp.page()).equals(origin) || (foreign && !frame)) {
      return;
    }
    if (source.startsWith("data:") && stamp.source() != Stamp.Source.FRAME) {
      allow("worker-src", "data:");
    }
    if (event instanceof SocketEvent socket) {
      // Older browsers do not count a socket as 'self'.
      allowOrigin("connect-src", Urls.origin(socket.url()).replaceFirst("^http", "ws"));
    } else if (event instanceof ScriptEvent script) {
      allowOrigin("script-src", Urls.origin(script.url()));
    } else if (event instanceof RequestEvent hop && !hop.loadsPage() && !isForbidden(hop)) {
      for (String directive : directivesOf(hop)) {
        allowOrigin(directive, Urls.origin(hop.request().url()));
      }
      if (hop.request().url().matches("[^?]*\\.wasm(\\?.*)?")) {
        allow("script-src", "'wasm-unsafe-eval'");
      }
    }
  }

  /** What the page's present policy keeps out stays out. */
  private static boolean isForbidden(RequestEvent hop) {
    return hop.failure() != null && hop.failure().kind() == RequestEvent.Failure.Kind.POLICY;
  }

  private static List<String> directivesOf(RequestEvent hop) {
    boolean inWorker =
        hop.stamp().source() != Stamp.Source.PAGE && hop.stamp().source() != Stamp.Source.FRAME;
    return switch (hop.request().type()) {
      case DOCUMENT -> List.of("frame-src");
      case SCRIPT -> inWorker ? List.of("script-src", "worker-src") : List.of("script-src");
      case STYLESHEET -> List.of("style-src");
      case IMAGE -> List.of("img-src");
      case FONT -> List.of("font-src");
      case MEDIA -> List.of("media-src");
      case FETCH, XHR, EVENTSOURCE, PING -> List.of("connect-src");
      case PREFLIGHT -> List.of();
      // Imported scripts in a worker; icons, manifests, captions, objects and prefetches in a page.
      case OTHER ->
          inWorker
              ? List.of("script-src", "worker-src")
              : List.of("default-src", "img-src", "media-src");
    };
  }

  private void allowOrigin(String directive, String other) {
    if (other.equals(origin) || other.isEmpty()) {
      return;
    }
    // A policy has no way to write an IPv6 address or an underscore.
    if (excluded.contains(Urls.origin(other))
        || excluded.contains(Urls.host(other))
        || !ORIGIN.matcher(other).matches()) {
      leftOut.add(other);
    } else {
      allow(directive, other);
    }
  }

  /** The origins that were seen and are not allowed. */
  List<String> leftOut() {
    return List.copyOf(leftOut);
  }

  /** The header's value. */
  String text() {
    return directives.entrySet().stream()
        .map(directive -> directive.getKey() + " " + String.join(" ", directive.getValue()))
        .collect(Collectors.joining("; "));
  }
}
