package dev.gasoline.bench.speed;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import dev.gasoline.bench.tools.McpProcess;
import dev.gasoline.internal.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;

/** The calls that each contender makes on one small site. Every result is checked. */
final class Race implements AutoCloseable {
  private static final int CALLS = 7;
  private static final String PAGE =
      """
      <!doctype html><html lang=en><title>Counter</title><link rel=icon href="data:,">
      <h1>Counter</h1><p>Count <output id=count>0</output></p>
      <button onclick="fetch('/next?' + count.value).then(reply => reply.text()).then(text => count.value = text)">Add</button>
      """;

  /** What is measured. */
  enum Measure {
    INITIALIZE("Process start to `initialize` reply, ms"),
    FIRST_PAGE("Process start to first page loaded, ms"),
    NAVIGATE("Navigate to a small local page, ms"),
    EVALUATE("Evaluate an expression, ms"),
    CLICK("Click that fetches and updates the page, ms"),
    CONSOLE("List 50 console lines, ms"),
    TOOLS("`tools/list`, bytes");

    final String title;

    Measure(String title) {
      this.title = title;
    }
  }

  private final HttpServer site;
  private final Path folder;

  Race(Path folder) throws IOException {
    this.folder = folder;
    // Otherwise each small reply would wait 40 ms for the browser's acknowledgement.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    site = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    site.createContext(
        "/",
        exchange -> {
          URI asked = exchange.getRequestURI();
          String text =
              asked.getPath().equals("/next")
                  ? String.valueOf(Integer.parseInt(asked.getQuery()) + 1)
                  : PAGE;
          exchange.getResponseHeaders().set("Content-Type", "text/html");
          exchange.getResponseHeaders().set("Cache-Control", "no-store");
          exchange.sendResponseHeaders(200, text.length());
          try (var body = exchange.getResponseBody()) {
            body.write(text.getBytes(UTF_8));
          }
        });
    site.start();
  }

  /** Starts a contender afresh, and adds its times to the samples. */
  void run(Contender contender, Samples samples) throws IOException {
    String url = "http://127.0.0.1:" + site.getAddress().getPort() + "/";
    ProcessBuilder command = contender.command().directory(folder.toFile());
    long start = System.nanoTime();
    try (McpProcess server = new McpProcess(command, folder.resolve("server.log"))) {
      Lap lap = new Lap(server, contender.name(), samples);
      lap.note(Measure.INITIALIZE, Samples.millisSince(start));
      lap.expect(contender.navigate(url), url);
      lap.note(Measure.FIRST_PAGE, Samples.millisSince(start));
      lap.note(Measure.TOOLS, server.request("tools/list", Json.object()).getBytes(UTF_8).length);
      for (int i = 1; i <= CALLS; i++) {
        lap.time(Measure.NAVIGATE, contender.navigate(url + i), url + i);
      }
      for (int i = 1; i <= CALLS; i++) {
        lap.time(Measure.EVALUATE, contender.evaluate("1000 * " + i), i + "000");
      }
      Contender.Call click = contender.click(server);
      for (int i = 1; i <= CALLS; i++) {
        lap.time(Measure.CLICK, click, "");
        // The very next call must see the effect.
        lap.expect(contender.evaluate("'is' + count.value"), "is" + i);
      }
      lap.expect(
          contender.evaluate("Array.from({length: 50}, (_, i) => console.log('line', i)).length"),
          "50");
      for (int i = 1; i <= CALLS; i++) {
        lap.time(Measure.CONSOLE, contender.console(), "line 49");
      }
    }
  }

  private record Lap(McpProcess server, String name, Samples samples) {
    void note(Measure measure, double value) {
      samples.add(measure.name(), name, value);
    }

    void time(Measure measure, Contender.Call call, String expected) throws IOException {
      long start = System.nanoTime();
      expect(call, expected);
      note(measure, Samples.millisSince(start));
    }

    void expect(Contender.Call call, String expected) throws IOException {
      String reply = server.call(call.tool(), call.arguments());
      if (!reply.contains(expected)) {
        throw new IOException(
            name + " answered " + call + " without \"" + expected + "\": " + reply);
      }
    }
  }

  @Override
  public void close() {
    site.stop(0);
  }
}
