package dev.gasoline.internal.diff;

import dev.gasoline.capture.Event;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.SocketEvent;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.Memo;
import dev.gasoline.internal.keys.MessageKey;
import dev.gasoline.internal.keys.UrlTemplate;
import dev.gasoline.internal.keys.Urls;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The deployments under comparison. It names their pages and resources so that the names agree. */
public final class Sites {
  private static final Pattern ORIGIN =
      Pattern.compile("\\b(?:https?|wss?)://[\\w.-]*\\w(?::\\d+)?");

  private static final Pattern URL = Pattern.compile(ORIGIN.pattern() + "/[\\w/.%~-]*\\w");

  private final List<String> origins;

  /** The folders that the sides are served from, longest first; empty if they share one. */
  private final List<String> roots;

  /**
   * By the name of a call that only the baseline makes, the origin that the preview sends it to.
   */
  private final Map<String, String> movedCalls;

  /** A message, and the page that it came from. */
  private record Said(String text, String page) {}

  // Every detector asks for the same names, several times over.
  private final Memo<String, String> pages = new Memo<>(url -> UrlTemplate.page(rebased(url)));
  private final Memo<String, String> resources = new Memo<>(url -> nameOf(onPreviewsHost(url)));
  private final Memo<String, Boolean> foreign = new Memo<>(this::isOnNoSide);
  private final Memo<Said, String> messages = new Memo<>(said -> keyOf(said.text(), said.page()));

  private Sites(List<String> origins, List<String> roots, Map<String, String> movedCalls) {
    this.movedCalls = movedCalls;
    this.origins = origins;
    this.roots = roots;
  }

  /** Deployments that start at these URLs, possibly in different folders such as /pr-42/. */
  public static Sites startingAt(List<String> urls) {
    List<String> folders = urls.stream().map(Sites::folderOf).toList();
    boolean differ = folders.stream().map(Urls::path).distinct().count() > 1;
    // Sides that start at /cart and /pr-42/cart are served from / and /pr-42/.
    while (differ && endAlike(folders)) {
      folders = folders.stream().map(folder -> folder.replaceFirst("[^/]*/$", "")).toList();
    }
    return new Sites(
        urls.stream().map(Urls::origin).distinct().toList(),
        differ
            ? folders.stream().sorted(Comparator.comparing(String::length).reversed()).toList()
            : List.of(),
        Map.of());
  }

  /** The deployments that these snapshots visited. */
  public static Sites seenIn(Snapshot... snapshots) {
    return new Sites(
        Arrays.stream(snapshots).flatMap(Snapshot::pages).map(Urls::origin).distinct().toList(),
        List.of(),
        Map.of());
  }

  /**
   * The same deployments, where each may have an API host of its own. A path that each side calls
   * on a host of its own is one endpoint, and has the name that it has on the preview.
   */
  public Sites matchingApis(Snapshot baseline, Snapshot preview) {
    Map<String, String> before = callsIn(baseline);
    Map<String, String> after = callsIn(preview);
    Map<String, String> previewsOrigins = new HashMap<>();
    after.forEach(
        (name, url) -> {
          if (!before.containsKey(name)) {
            previewsOrigins.put(withoutHost(url), Urls.origin(url));
          }
        });
    Map<String, String> moved = new HashMap<>();
    before.forEach(
        (name, url) -> {
          String origin = previewsOrigins.get(withoutHost(url));
          if (origin != null && !after.containsKey(name)) {
            moved.put(name, origin);
          }
        });
    return moved.isEmpty() ? this : new Sites(origins, roots, moved);
  }

  /** A URL for each name that the side's scripts call or open a socket to. */
  private Map<String, String> callsIn(Snapshot side) {
    return Stream.concat(
            side.events(RequestEvent.class)
                .map(RequestEvent::request)
                .filter(sent -> sent.type().isApi() || sent.type() == Request.Type.EVENTSOURCE)
                .map(Request::url),
            side.events(SocketEvent.class).map(SocketEvent::url))
        .collect(
            Collectors.toMap(this::resource, url -> url, (first, later) -> first, TreeMap::new));
  }

  private String withoutHost(String url) {
    return UrlTemplate.resourceWithoutHost(rebased(url));
  }

  private String nameOf(String url) {
    return isThirdParty(url) ? UrlTemplate.resource(rebased(url), "") : withoutHost(url);
  }

  /** The URL that the preview calls in place of this one of the baseline, or else this one. */
  String onPreviewsHost(String url) {
    String origin = movedCalls.isEmpty() ? null : movedCalls.get(nameOf(url));
    return origin == null ? url : origin + Urls.path(rebased(url));
  }

  /**
   * Whether a URL is the app's own, or on the host that the preview calls in place of such a one.
   */
  public boolean isTheApps(String url) {
    return !isThirdParty(url)
        || movedCalls.entrySet().stream()
            .anyMatch(
                call -> call.getKey().startsWith("/") && call.getValue().equals(Urls.origin(url)));
  }

  private static String folderOf(String url) {
    String path = Urls.path(url).replaceFirst("(?s)[?#].*", "");
    boolean file = path.substring(path.lastIndexOf('/')).contains(".");
    return Urls.origin(url)
        + (file ? path.substring(0, path.lastIndexOf('/')) : path.replaceFirst("/$", ""))
        + "/";
  }

  private static boolean endAlike(List<String> folders) {
    String last = Urls.path(folders.get(0)).replaceFirst(".*(/[^/]+/)$", "$1");
    return last.length() > 2
        && folders.stream().map(Urls::path).allMatch(path -> path.endsWith(last));
  }

  /** Whether an event came from someone else's frame, such as an advertisement. */
  public boolean isInForeignFrame(Event event) {
    String frame = event.stamp().sourceUrl();
    return frame != null && frame.startsWith("http") && isThirdParty(frame);
  }

  /** Whether a URL belongs to someone else. */
  public boolean isThirdParty(String url) {
    return foreign.apply(url);
  }

  private boolean isOnNoSide(String url) {
    return !origins.contains(Urls.origin(url))
        && origins.stream().noneMatch(origin -> Urls.sameSite(origin, url));
  }

  /** Whether a link leads from a side's start to another page of that same side. */
  public boolean staysOnSide(String start, String url) {
    return Urls.origin(start).equals(Urls.origin(url)) && rootOf(start).equals(rootOf(url));
  }

  /** The path that one side's URL has on the side that starts at {@code start}. */
  public String pathOn(String start, String url) {
    return rootOf(start).map(Urls::path).orElse("/") + Urls.path(rebased(url)).substring(1);
  }

  /** A URL's path below the folder that its side is served from. */
  public String pathInApp(String url) {
    return Urls.path(rebased(url));
  }

  /** A page's name on every side, such as {@code /product/{id}}. */
  public String page(String url) {
    return pages.apply(url);
  }

  /** A request's or socket's name on every side. Only a third party's has a host. */
  public String resource(String url) {
    return resources.apply(url);
  }

  /** A URL for a reader: its path alone if it is on one of the sides' origins. */
  public String shown(String url) {
    return origins.contains(Urls.origin(url)) ? Urls.path(url) : url;
  }

  /** An error message's name on every side. */
  String message(String text, Event event) {
    return messages.apply(new Said(text, event.stamp().page()));
  }

  private String keyOf(String text, String page) {
    String own = Urls.origin(page);
    String folder = rootOf(page).map(Urls::path).orElse("/");
    String rebased =
        ORIGIN
            .matcher(
                URL.matcher(text)
                    .replaceAll(url -> Matcher.quoteReplacement(onPreviewsHost(url.group()))))
            .replaceAll(
                url -> Matcher.quoteReplacement(isThirdParty(url.group()) ? url.group() : own))
            .replaceAll(
                "(^|[\\s\"'`(\\[=]|" + Pattern.quote(own) + ")" + Pattern.quote(folder), "$1/");
    for (String host :
        origins.stream().map(Urls::host).filter(host -> host.contains(".")).toList()) {
      rebased =
          rebased.replaceAll(
              "(?<![\\w.@/-])" + Pattern.quote(host) + "(?![\\w-]|\\.\\w)",
              Matcher.quoteReplacement(Urls.host(own)));
    }
    return MessageKey.of(rebased, own);
  }

  private Optional<String> rootOf(String url) {
    if (roots.isEmpty()) {
      return Optional.empty();
    }
    String whole = Urls.origin(url) + Urls.path(url).replaceFirst("(?s)[?#].*", "") + "/";
    return roots.stream().filter(whole::startsWith).findFirst();
  }

  private String rebased(String url) {
    return rootOf(url)
        .map(
            root ->
                Urls.origin(url)
                    + "/"
                    + Urls.path(url).substring(Urls.path(root).length() - 1).replaceFirst("^/", ""))
        .orElse(url);
  }
}
