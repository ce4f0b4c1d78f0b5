package dev.gasoline.examples.returns;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A real Selenium Grid on loopback: a hub and two nodes of one Chrome each, all in own JVMs. */
final class Grid implements AutoCloseable {
  private static final String NODE =
      """
      [node]
      detect-drivers = false
      selenium-manager = false
      max-sessions = 1
      [[node.driver-configuration]]
      display-name = "Chrome"
      max-sessions = 1
      webdriver-executable = "%s"
      stereotype = '{"browserName": "chrome", "goog:chromeOptions": {"binary": "%s"}}'
      """;

  private final int port = freePort();
  private final List<String> eventBus =
      List.of(
          "--publish-events",
          "tcp://127.0.0.1:" + freePort(),
          "--subscribe-events",
          "tcp://127.0.0.1:" + freePort());
  private final List<Process> processes = new ArrayList<>();

  Grid() throws IOException {}

  /** Returns once both nodes have joined. */
  void start(Path folder) throws IOException, InterruptedException {
    Path settings = folder.resolve("node.toml");
    Files.writeString(settings, NODE.formatted(Browsers.CHROMEDRIVER, Browsers.CHROMIUM));
    CountDownLatch joined = new CountDownLatch(2);
    BufferedReader log = run("hub", port, ProcessBuilder.Redirect.PIPE).inputReader();
    new Thread(
            () ->
                log.lines()
                    .filter(line -> line.contains("from DOWN to UP"))
                    .forEach(line -> joined.countDown()))
        .start();
    for (int node = 0; node < 2; node++) {
      run("node", freePort(), ProcessBuilder.Redirect.DISCARD, "--config", settings.toString());
    }
    if (!joined.await(1, TimeUnit.MINUTES)) {
      throw new IllegalStateException("The Grid's nodes did not join within a minute.");
    }
  }

  String url() {
    return "http://127.0.0.1:" + port;
  }

  /** Ends one node with its browser, as a machine that goes away would. */
  void loseANode() {
    end(processes.get(1));
  }

  private Process run(String role, int own, ProcessBuilder.Redirect output, String... more)
      throws IOException {
    List<String> java =
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            "org.openqa.selenium.grid.Main",
            role);
    List<String> onLoopback =
        List.of("--host", "127.0.0.1", "--bind-host", "true", "--port", String.valueOf(own));
    Process process =
        new ProcessBuilder(
                Stream.of(java, onLoopback, eventBus, List.of("--tracing", "false"), List.of(more))
                    .flatMap(List::stream)
                    .toList())
            .redirectErrorStream(true)
            .redirectOutput(output)
            .start();
    processes.add(process);
    return process;
  }

  private static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  private static void end(Process process) {
    List<ProcessHandle> children = process.descendants().toList();
    process.toHandle().destroyForcibly();
    children.forEach(ProcessHandle::destroyForcibly);
  }

  @Override
  public void close() {
    processes.forEach(Grid::end);
  }
}
