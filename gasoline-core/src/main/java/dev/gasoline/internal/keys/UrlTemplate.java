package dev.gasoline.internal.keys;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reduces URLs to what stays the same across deployments, builds and records. It reads the first 64
 * segments of a path.
 */
public final class UrlTemplate {
  /** The extensions of documents, which stay in a template. */
  static final String EXTENSIONS = "\\.(?:html?|php|aspx?|jsp|json|xml|txt|csv|pdf|zip|data|rsc)";

  private static final String ID = "{id}";
  private static final int MAX_SEGMENTS = 64;
  private static final Pattern INDEX = Pattern.compile("(?i)index\\.(?:html?|php)");
  private static final Pattern ERROR_PAGE = Pattern.compile("(?:40[0134]|50[023])(?:\\.html?)?");
  private static final Pattern EXTENSION = Pattern.compile("(?i)(.+)(" + EXTENSIONS + ")");
  private static final Pattern PACKAGE_VERSION = Pattern.compile("(.+@)[v^~]?\\d[\\w.+-]*");
  private static final Pattern VERSION = Pattern.compile("v\\d+\\.\\d+\\.\\d[\\w.+-]*");
  private static final Pattern HOST_WORD = Pattern.compile("[a-z0-9]+");
  private static final Pattern DEPLOYMENT =
      Pattern.compile("(?:pr|mr|preview|review|build|deploy)\\d+");
  private static final Set<String> BUILD_FOLDERS =
      Set.of("assets", "_nuxt", "_astro", "immutable", "chunks", "build");
  private static final Set<String> NEXT_FOLDERS =
      Set.of("chunks", "css", "media", "webpack", "runtime");

  private UrlTemplate() {}

  /** A page's path and hash route, with {@code {id}} for each id: {@code /product/{id}}. */
  public static String page(String url) {
    UrlParts parts = UrlParts.of(url);
    if (parts.isOpaque()) {
      return opaque(parts);
    }
    String path = template(parts.path(), false);
    String fragment = parts.fragment();
    if (!fragment.startsWith("#/") && !fragment.startsWith("#!/")) {
      return path;
    }
    int slash = fragment.indexOf('/');
    String route = template(fragment.substring(slash).split("[?#]", 2)[0], false);
    return route.equals("/") ? path : path + fragment.substring(0, slash) + route;
  }

  /**
   * A request's path without ids, build hashes and versions. Its host comes first, unless the URL
   * is relative or on {@code ownOrigin}: {@code cdn.example.com/app-{hash}.js}.
   */
  public static String resource(String url, String ownOrigin) {
    UrlParts parts = UrlParts.of(url);
    if (parts.isOpaque()) {
      return opaque(parts);
    }
    boolean own =
        parts.host().isEmpty()
            || (!parts.scheme().isEmpty() && Urls.origin(url).equals(Urls.origin(ownOrigin)));
    return (own ? "" : host(parts.host())) + template(parts.path(), true);
  }

  /** As {@link #resource}, for a URL on the app's own origin. */
  public static String resourceWithoutHost(String url) {
    UrlParts parts = UrlParts.of(url);
    return parts.isOpaque() ? opaque(parts) : template(parts.path(), true);
  }

  private static String opaque(UrlParts parts) {
    return parts.scheme() + ":" + (parts.scheme().equals("about") ? parts.path() : "");
  }

  private static String template(String path, boolean resource) {
    List<String> segments =
        Arrays.stream(path.split("/", -1))
            .map(segment -> segment.split(";", 2)[0])
            .filter(segment -> !segment.isEmpty())
            .limit(MAX_SEGMENTS)
            .toList();
    boolean built = segments.stream().anyMatch(BUILD_FOLDERS::contains);
    List<String> template = new ArrayList<>();
    for (int i = 0; i < segments.size(); i++) {
      String segment = segments.get(i);
      boolean last = i == segments.size() - 1;
      if (segment.length() > 3 * Ids.MAX_NAME || (!last && isNextBuildId(segments, i))) {
        template.add(ID);
      } else if (ERROR_PAGE.matcher(segment).matches()
          && (segments.size() == 1 || segment.contains("."))) {
        template.add(segment);
      } else if (!last || !INDEX.matcher(segment).matches()) {
        template.add(resource ? resourceSegment(segment, built) : segment(segment));
      }
    }
    return "/" + String.join("/", template);
  }

  /** A Next.js build id may be any text, so it is known by its place. */
  private static boolean isNextBuildId(List<String> segments, int index) {
    return index >= 2
        && segments.get(index - 2).equals("_next")
        && (segments.get(index - 1).equals("data") || segments.get(index - 1).equals("static"))
        && !NEXT_FOLDERS.contains(segments.get(index));
  }

  private static String resourceSegment(String segment, boolean built) {
    String name = Urls.decodePath(segment);
    Optional<String> asset = AssetNames.template(name, built);
    if (asset.isPresent()) {
      return asset.get();
    }
    Matcher library = PACKAGE_VERSION.matcher(name);
    if (library.matches() && !name.endsWith(".com")) {
      return library.group(1) + "{version}";
    }
    return VERSION.matcher(name).matches() ? "{version}" : segment(segment);
  }

  private static String segment(String segment) {
    String name = Urls.decodePath(segment);
    Matcher file = EXTENSION.matcher(name);
    boolean hasExtension = file.matches();
    String stem = hasExtension ? file.group(1) : name;
    boolean id = Ids.isData(stem) || (!stem.matches("v\\d+\\.\\d+") && Ids.isNumberedSlug(stem));
    return id ? ID + (hasExtension ? file.group(2) : "") : segment;
  }

  /** Only subdomains vary, and on a shared host such as vercel.app the customer's own label. */
  private static String host(String host) {
    if (Domains.isAddress(host)) {
      return host;
    }
    int fixed = Domains.domainStart(host, false);
    boolean vercel = host.endsWith(".vercel.app");
    return HOST_WORD
            .matcher(host.substring(0, fixed))
            .replaceAll(word -> variesInHost(word.group(), vercel) ? ID : word.group())
        + host.substring(fixed);
  }

  /** Vercel names a deployment by nine random letters and digits. */
  private static boolean variesInHost(String word, boolean vercel) {
    return Ids.isNumber(word)
        || Ids.isGenerated(word)
        || DEPLOYMENT.matcher(word).matches()
        || (vercel && word.length() == 9 && (word.matches(".*\\d.*") || !Ids.isReadable(word)));
  }
}
