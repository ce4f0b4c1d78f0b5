package dev.gasoline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import dev.gasoline.Gasoline;
import dev.gasoline.GasolineClient;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.install.BrowserFinder;
import dev.gasoline.harness.internal.options.Endpoint;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.internal.project.Settings;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;

/**
 * Drives a page of its own and then runs the command, so that {@code bin/gasoline} can have the JVM
 * archive the classes that an agent's first calls load.
 */
final class ClassArchiveWarmup {
  private static final byte[] PAGE =
      "<!doctype html><title>Warm-up</title><button onclick=\"console.log(1); fetch('/')\">Go</button>"
          .getBytes(UTF_8);

  private ClassArchiveWarmup() {}

  public static void main(String[] args) throws IOException {
    try {
      BrowserOptions options = BrowserOptions.defaults();
      // A build neither installs a browser nor connects to someone else's.
      if (new BrowserFinder(Machine.current()).look(options).isPresent()
          && Endpoint.chosen(options, Machine.current()).isEmpty()) {
        drive(options);
      }
    } catch (RuntimeException e) {
      System.err.println("The archive will lack the browser's classes: " + e);
    }
    Main.main(args);
  }

  private static void drive(BrowserOptions browser) {
    HttpServer site = site();
    try (Gasoline gasoline =
        Gasoline.builder().settings(Settings.DEFAULT).browser(browser).pilot().build()) {
      GasolineClient client = gasoline.client();
      client.navigate("http://127.0.0.1:" + site.getAddress().getPort() + "/");
      client.click("button");
      client.evaluate("document.title");
      client.logs();
      client.outline();
    } finally {
      site.stop(0);
    }
  }

  private static HttpServer site() {
    try {
      HttpServer site =
          HttpServer.create(
              new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
      site.createContext(
          "/",
          exchange -> {
            exchange.getResponseHeaders().set("Content-Type", "text/html");
            exchange.sendResponseHeaders(200, PAGE.length);
            try (OutputStream body = exchange.getResponseBody()) {
              body.write(PAGE);
            }
          });
      site.start();
      return site;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
