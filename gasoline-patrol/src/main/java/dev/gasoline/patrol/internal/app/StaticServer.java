package dev.gasoline.patrol.internal.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.gasoline.internal.Ranges;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.patrol.internal.CannotRun;
import java.io.IOException;
import java.io.InputStream;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;

/** Serves a web build on loopback, below the path that its {@code <base href>} names. */
public final class StaticServer implements App.Served {
  private static final int MAX_PORT = 65_535;
  private static final int HEAD_BYTES = 1 << 16;
  private static final Pattern FOLDER = Pattern.compile("/(?:[\\w.~-]+/)*");

  /** Those that a browser insists on, or that the JDK's table lacks. */
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html; charset=utf-8",
          "js", "text/javascript; charset=utf-8",
          "mjs", "text/javascript; charset=utf-8",
          "css", "text/css; charset=utf-8",
          "json", "application/json",
          "map", "application/json",
          "wasm", "application/wasm",
          "svg", "image/svg+xml");

  private final Path root;
  private final String base;
  private final HttpServer server;
  private final StackMapper stacks;
  private final ExecutorService threads = Executors.newCachedThreadPool();

  private StaticServer(Path folder, int port) throws IOException {
    root = folder.toRealPath();
    try (InputStream index = Files.newInputStream(root.resolve("index.html"))) {
      String head = new String(index.readNBytes(HEAD_BYTES), UTF_8);
      base =
          Jsoup.parse(head).select("base[href]").eachAttr("href").stream()
              .filter(FOLDER.asMatchPredicate())
              .findFirst()
              .orElse("/");
    }
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
    stacks = new StackMapper(url(), this::inside);
    server.createContext("/", this::answer);
    server.setExecutor(threads);
    server.start();
  }

  /** Port 0 takes a free one. */
  static StaticServer start(Path folder, int port) {
    try {
      return new StaticServer(folder, port);
    } catch (BindException e) {
      throw new CannotRun(
          "Port " + port + " cannot be used (" + e.getMessage() + "). Choose another, or none.", e);
    } catch (IOException e) {
      throw new CannotRun("The build in \"" + folder + "\" cannot be served: " + e, e);
    }
  }

  public static int checkPort(int port) {
    Ranges.check("The port", port, 0, MAX_PORT);
    return port;
  }

  @Override
  public String url() {
    return "http://localhost:" + server.getAddress().getPort() + base;
  }

  @Override
  public String withSources(String text) {
    return stacks.map(text);
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      String method = exchange.getRequestMethod();
      Optional<Path> file =
          find(requireNonNullElse(exchange.getRequestURI().getPath(), ""), exchange);
      // A build holds its dart-defines, so no other site may read it by pointing its name here.
      if (!Urls.isLoopback("http://" + exchange.getRequestHeaders().getFirst("Host"))) {
        exchange.sendResponseHeaders(403, -1);
      } else if (!method.equals("GET") && !method.equals("HEAD")) {
        exchange.sendResponseHeaders(405, -1);
      } else if (file.isEmpty()) {
        exchange.sendResponseHeaders(404, -1);
      } else {
        exchange.getResponseHeaders().set("Content-Type", typeOf(file.get()));
        exchange.getResponseHeaders().set("Cache-Control", "no-cache");
        boolean withBody = method.equals("GET");
        exchange.sendResponseHeaders(200, withBody ? Files.size(file.get()) : -1);
        if (withBody) {
          Files.copy(file.get(), exchange.getResponseBody());
        }
      }
    }
  }

  /** A page that is not a file is one of the app's own routes. */
  private Optional<Path> find(String path, HttpExchange exchange) {
    if (!path.startsWith(base)) {
      return Optional.empty();
    }
    String name = path.substring(base.length());
    boolean wantsPage =
        requireNonNullElse(exchange.getRequestHeaders().getFirst("Accept"), "")
            .contains("text/html");
    return inside(name.isEmpty() || name.endsWith("/") ? name + "index.html" : name)
        .or(() -> inside("index.html").filter(index -> wantsPage));
  }

  private Optional<Path> inside(String name) {
    try {
      return Optional.of(root.resolve(name).toRealPath())
          .filter(file -> file.startsWith(root) && Files.isRegularFile(file));
    } catch (IOException | InvalidPathException absent) {
      return Optional.empty();
    }
  }

  private static String typeOf(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    return TYPES.getOrDefault(
        name.substring(name.lastIndexOf('.') + 1),
        requireNonNullElse(
            URLConnection.guessContentTypeFromName(name), "application/octet-stream"));
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }
}
