package dev.gasoline.internal.cdp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gasoline.capture.Frame;
import dev.gasoline.capture.Thrown;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.sourcemap.SourceMap;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Maps stacks to original sources. Scripts and maps are loaded by the browser, with its cookies.
 */
final class SourceMaps {
  private static final Duration PATIENCE = Duration.ofSeconds(5);
  private static final Duration RETRY_AFTER = Duration.ofMinutes(1);

  private static final int MAX_SCRIPTS = 16;

  /** A script with its map, or the reason that it has none. */
  private record Script(String text, @Nullable SourceMap map, String reason) {
    static Script without(String reason) {
      return new Script("", null, reason);
    }
  }

  private final DevTools devTools;
  private final EventEmitter outbox;
  private final ViteTranslator vite;
  private final ResourceLoader downloads;

  /** By navigation and URL, since a reload may bring an edited script under the same URL. */
  private final Map<String, CompletableFuture<Script>> scripts = new LinkedHashMap<>();

  /** By URL, so that a map that does not come holds up one page load and not every one. */
  private final Map<String, Script> tooSlow = new HashMap<>();

  SourceMaps(DevTools devTools, EventEmitter outbox, ViteTranslator vite) {
    this.vite = vite;
    this.devTools = devTools;
    this.outbox = outbox;
    downloads = new ResourceLoader(devTools);
  }

  CompletableFuture<Thrown> map(Target target, long navigation, Thrown thrown) {
    List<CompletableFuture<Frame>> frames =
        thrown.stack().stream()
            .map(
                frame ->
                    script(target, navigation, frame.script())
                        .thenApply(script -> mapped(target, frame, script)))
            .toList();
    return EventEmitter.all(frames)
        .thenApply(stack -> new Thrown(thrown.type(), thrown.message(), stack));
  }

  /**
   * The innermost call of a line that is no error. Only the project's own files on a dev server are
   * mapped: they are small, while a bundle's map is too much to load for a log line.
   */
  CompletableFuture<Optional<Frame>> mapCaller(Target target, long navigation, List<Frame> stack) {
    Optional<Frame> caller = stack.stream().findFirst();
    return caller
        .filter(call -> vite.fileAt(target, call.script()).filter(SourceMaps::isOwn).isPresent())
        .map(
            call ->
                script(target, navigation, call.script())
                    .thenApply(script -> Optional.of(mapped(target, call, script))))
        .orElseGet(() -> CompletableFuture.completedFuture(caller));
  }

  private static boolean isOwn(String file) {
    return !file.startsWith("@") && !file.contains("node_modules/");
  }

  private Frame mapped(Target target, Frame raw, Script script) {
    SourceMap map = script.map();
    Optional<SourceMap.Position> found =
        map == null ? Optional.empty() : map.lookup(raw.line(), raw.column());
    if (map == null || found.isEmpty()) {
      return new Frame(
          raw.function(),
          raw.file(),
          raw.line(),
          raw.column(),
          raw.script(),
          false,
          map == null ? script.reason() : "the source map does not cover this position");
    }
    String source = found.get().source();
    String function =
        map.functionName(script.text(), raw.function(), raw.line(), raw.column())
            .orElse(raw.function());
    return new Frame(
        function,
        vite.fileAt(target, raw.script()).map(served -> beside(served, source)).orElse(source),
        found.get().line(),
        found.get().column(),
        raw.script(),
        true,
        null);
  }

  /**
   * A dev server's maps name their sources from the folder of the file that it serves. A build's
   * maps stay as they are, since its URLs say nothing of the project's folders.
   */
  private static String beside(String served, String source) {
    boolean relative = !source.startsWith("/") && !source.contains(":");
    String folder = served.substring(0, served.lastIndexOf('/') + 1);
    return relative ? withoutDots(folder + source) : source;
  }

  private static String withoutDots(String path) {
    try {
      return new URI(null, null, path, null).normalize().getPath();
    } catch (URISyntaxException notAPath) {
      return path;
    }
  }

  private CompletableFuture<Script> script(Target target, long navigation, String url) {
    // Asking for a document again could repeat what its URL does, so inline scripts stay as they
    // are.
    boolean inline = target.hasDocument() && isDocument(target, url);
    if (inline || !url.startsWith("http")) {
      return CompletableFuture.completedFuture(
          Script.without("the script is not a file of its own"));
    }
    String key = navigation + " " + url;
    CompletableFuture<Script> script = scripts.remove(key);
    if (script == null) {
      script =
          tooSlow.containsKey(url)
              ? CompletableFuture.completedFuture(tooSlow.get(url))
              : load(target, url);
    }
    scripts.put(key, script);
    if (scripts.size() > MAX_SCRIPTS) {
      scripts.keySet().remove(scripts.keySet().iterator().next());
    }
    return script;
  }

  private CompletableFuture<Script> load(Target target, String url) {
    // The browser downloads nothing on behalf of a dedicated worker.
    Target frame = target.hasDocument() ? target : outbox.pageOf(target).orElse(target);
    CompletableFuture<Script> loading =
        downloads.load(frame, url).thenCompose(code -> withMap(frame, url, code));
    return outbox.within(
        PATIENCE,
        loading,
        reason -> {
          Script unmapped = Script.without("the source map could not be loaded: " + reason);
          if (!loading.isDone()) {
            tooSlow.put(url, unmapped);
            var unused = devTools.after(RETRY_AFTER, () -> tooSlow.remove(url));
          }
          return unmapped;
        });
  }

  private static boolean isDocument(Target target, String url) {
    return Stream.concat(
            target.frameUrls.values().stream(),
            Stream.ofNullable(target.tab).map(tab -> tab.documentUrl))
        .anyMatch(document -> document.equals(url) || document.startsWith(url + "#"));
  }

  private CompletableFuture<Script> withMap(Target target, String url, ResourceLoader.File code) {
    String reference =
        code.mapHeader().isEmpty() ? SourceMap.urlIn(code.text()).orElse("") : code.mapHeader();
    Optional<String> address =
        Urls.resolve(url, reference).filter(resolved -> resolved.startsWith("http"));
    CompletableFuture<String> json;
    if (reference.startsWith("data:")) {
      json = CompletableFuture.completedFuture(reference).thenApply(SourceMaps::inlined);
    } else if (!reference.isEmpty() && address.isPresent()) {
      json = downloads.load(target, address.get()).thenApply(ResourceLoader.File::text);
    } else {
      return CompletableFuture.completedFuture(Script.without("the script names no source map"));
    }
    return json.thenApply(text -> new Script(code.text(), SourceMap.parse(text), ""));
  }

  private static String inlined(String dataUrl) {
    int comma = dataUrl.indexOf(',');
    String data = dataUrl.substring(comma + 1);
    return dataUrl.substring(0, comma + 1).endsWith(";base64,")
        ? new String(Base64.getMimeDecoder().decode(data), UTF_8)
        : URLDecoder.decode(data.replace("+", "%2B"), UTF_8);
  }
}
