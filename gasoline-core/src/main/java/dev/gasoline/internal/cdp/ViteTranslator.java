package dev.gasoline.internal.cdp;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Header;
import dev.gasoline.capture.HotUpdateEvent;
import dev.gasoline.capture.HotUpdateEvent.Outcome;
import dev.gasoline.capture.Stamp;
import dev.gasoline.internal.Json;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The compile errors and hot updates of a Vite dev server. Errors come over its socket. So do
 * announcements of updates, but only the log of its client says whether a page took one.
 */
final class ViteTranslator {
  private static final Pattern UPDATED =
      Pattern.compile("\\[vite] (css )?hot updated: (.+?)(?: via .+)?");
  private static final Pattern FAILED =
      Pattern.compile("\\[(?:vite|hmr)] Failed to reload (.+?)\\. This could be .*");
  private static final Pattern STYLES =
      Pattern.compile("\\.(?:css|less|sass|scss|styl|stylus|pcss|postcss|sss)(?:$|\\?)");
  private static final Duration ERROR_PATIENCE = Duration.ofSeconds(1);
  private static final int MAX_BROKEN = 100;

  /** What is known of a document that runs Vite's client. */
  private static final class Client {
    final ViteModules modules;

    /** The files that a compile error has named since the page last asked for them. */
    final Set<String> explained = new HashSet<>();

    /** The files whose update has failed. The client still logs them as updated afterwards. */
    final Set<String> failed = new HashSet<>();

    /** By file, the URLs that the server could not serve before the socket was open. */
    final Map<String, String> unexplained = new HashMap<>();

    CompletableFuture<Boolean> nextError = new CompletableFuture<>();
    @Nullable String socket;

    /** What turns the browser's steady clock into epoch seconds. */
    double clockOffset;

    Client(String url) {
      modules = new ViteModules(url);
    }
  }

  private final EventEmitter outbox;
  private final ResourceLoader downloads;
  private final Map<Target, Client> clients = new WeakHashMap<>();

  ViteTranslator(DevTools devTools, EventEmitter outbox) {
    this.outbox = outbox;
    downloads = new ResourceLoader(devTools);
  }

  void translate(Target target, Message message) {
    JsonNode params = message.params();
    switch (message.method()) {
      case "Page.frameNavigated" -> {
        if (!params.path("frame").has("parentId")) {
          clients.remove(target);
        }
      }
      case "Network.requestWillBeSent" -> requested(target, params);
      case "Runtime.consoleAPICalled" -> logged(target, params);
      default -> {
        if (clients.containsKey(target)) {
          received(target, clients.get(target), message);
        }
      }
    }
  }

  /** The path in the project of the file at a URL, if a dev server serves it to this target. */
  Optional<String> fileAt(Target target, String url) {
    return Optional.ofNullable(clients.get(target)).flatMap(client -> client.modules.fileAt(url));
  }

  /** Whether a console call only says that there was an error, which has an event of its own. */
  boolean isEcho(Target target, JsonNode call) {
    if (!clients.containsKey(target) || clients.get(target).socket == null) {
      return false;
    }
    String line = clientsLine(call);
    return FAILED.matcher(line).matches() || line.startsWith("[vite] Internal Server Error");
  }

  private void requested(Target target, JsonNode params) {
    String url = params.at("/request/url").asText();
    Client client = isClient(url) ? clientOf(target, url) : clients.get(target);
    if (client == null || !params.path("type").asText().matches("Script|Stylesheet")) {
      return;
    }
    double now = params.path("wallTime").asDouble();
    client.clockOffset = now - params.path("timestamp").asDouble();
    client
        .modules
        .fileAt(url)
        .ifPresent(
            file -> {
              client.explained.remove(file);
              client.modules.add(
                  new ViteModules.Load(
                      file, url, params.path("requestId").asText(), Math.round(now * 1000)));
            });
  }

  private void logged(Target target, JsonNode call) {
    String line = clientsLine(call);
    if (line.isEmpty()) {
      return;
    }
    Client client = clientOf(target, callerOf(call));
    Matcher failed = FAILED.matcher(line);
    Matcher updated = UPDATED.matcher(line);
    if (failed.matches() && client.failed.size() < MAX_BROKEN) {
      client.failed.add(ViteModules.fileNamed(failed.group(1)));
    } else if (updated.matches()) {
      String file = ViteModules.fileNamed(updated.group(2));
      boolean styles = updated.group(1) != null || STYLES.matcher(updated.group(2)).find();
      Outcome loaded = styles ? Outcome.STYLES_APPLIED : Outcome.APPLIED;
      boolean broken = client.failed.remove(file) || client.explained.contains(file);
      Optional<ViteModules.Load> load = client.modules.latest(file);
      long began = load.map(ViteModules.Load::time).orElse(call.path("timestamp").asLong());
      record(
          outbox.stamp(target, target.frameOf(call), began),
          client,
          file,
          broken ? Outcome.FAILED : loaded);
    }
  }

  private void record(Stamp stamp, Client client, String file, Outcome outcome) {
    String url = client.modules.latest(file).map(ViteModules.Load::url).orElse("");
    outbox.record(new HotUpdateEvent(stamp, file, url, outcome));
  }

  private void received(Target target, Client client, Message message) {
    JsonNode params = message.params();
    JsonNode response = params.path("response");
    String id = params.path("requestId").asText();
    switch (message.method()) {
      case "Network.responseReceived" -> {
        String url = response.path("url").asText();
        if (response.path("status").asInt() == 500 && client.unexplained.size() < MAX_BROKEN) {
          client
              .modules
              .fileAt(url)
              .flatMap(client.modules::latest)
              .filter(load -> load.requestId().equals(id))
              .ifPresent(load -> client.unexplained.put(load.file(), url));
          askAgain(target, client);
        }
      }
      case "Network.webSocketHandshakeResponseReceived" -> {
        List<Header> headers = RequestHop.headers(response.path("headers"));
        if (Header.valueOf(headers, "sec-websocket-protocol").equals("vite-hmr")) {
          client.socket = id;
          askAgain(target, client);
        }
      }
      case "Network.webSocketFrameReceived" -> {
        if (id.equals(client.socket)) {
          long time = Math.round((params.path("timestamp").asDouble() + client.clockOffset) * 1000);
          told(target, client, Json.parseOrMissing(response.path("payloadData").asText()), time);
        }
      }
      default -> {}
    }
  }

  private void told(Target target, Client client, JsonNode payload, long time) {
    String type = payload.path("type").asText();
    Stamp stamp = outbox.stamp(target, target.id, time);
    if (type.equals("prune")) {
      for (JsonNode module : payload.path("paths")) {
        record(stamp, client, ViteModules.fileNamed(module.asText()), Outcome.REMOVED);
      }
    } else if (type.equals("error")) {
      ViteError found = ViteError.of(payload.path("err"), client.modules);
      Optional<ViteModules.Load> load = client.modules.latest(found.module());
      // The server tells every page again whenever any of them asks for the file.
      if (load.isEmpty() || client.explained.add(found.module())) {
        outbox.record(
            new ErrorEvent(
                stamp,
                ErrorEvent.Kind.COMPILE,
                found.error(),
                List.of(),
                null,
                load.map(ViteModules.Load::requestId).orElse(null)));
      }
      client.nextError.complete(true);
      client.nextError = new CompletableFuture<>();
    }
  }

  /**
   * The server sends an error to the pages that are connected at that moment. A page that is still
   * loading misses it if another tab is open, and hears it when the file is asked for once more.
   */
  private void askAgain(Target target, Client client) {
    if (client.socket == null) {
      return;
    }
    client.unexplained.keySet().removeAll(client.explained);
    for (String url : client.unexplained.values()) {
      CompletableFuture<?> answered = downloads.load(target, url).exceptionally(failure -> null);
      var unused =
          outbox.track(
              outbox.within(
                  ERROR_PATIENCE,
                  client.nextError.thenCombine(answered, (told, file) -> told),
                  silent -> false));
    }
    client.unexplained.clear();
  }

  private Client clientOf(Target target, String url) {
    return clients.computeIfAbsent(target, first -> new Client(url));
  }

  /** The text of a console call if Vite's client made it, and otherwise nothing. */
  private static String clientsLine(JsonNode call) {
    return isClient(callerOf(call))
        ? call.path("args")
            .valueStream()
            .map(argument -> argument.path("value").asText())
            .collect(Collectors.joining(" "))
        : "";
  }

  private static String callerOf(JsonNode call) {
    return call.at("/stackTrace/callFrames/0/url").asText();
  }

  private static boolean isClient(String url) {
    return url.endsWith("/" + ViteModules.CLIENT);
  }
}
