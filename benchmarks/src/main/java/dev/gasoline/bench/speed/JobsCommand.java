package dev.gasoline.bench.speed;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.gasoline.Gasoline;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.preview.Preview;
import dev.gasoline.report.Report;
import dev.gasoline.report.Verdict;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code bin/bench jobs}. */
@Command(
    name = "jobs",
    description = "Times the preview check of a slow app with more and more jobs.")
public final class JobsCommand implements Callable<Integer> {
  private static final List<String> SECTIONS =
      List.of("beds seeds tools pests water soil harvest orders people reports".split(" ", -1));

  @Option(names = "--jobs", split = ",", paramLabel = "N", description = "Default: 1,2,4.")
  private List<Integer> jobs = List.of(1, 2, 4);

  @Option(names = "--delay", paramLabel = "MS", description = "Of each reply. Default: 1000.")
  private int delay = 1000;

  @Option(names = "--grid", paramLabel = "URL", description = "Use this Selenium Grid's browsers.")
  private @Nullable String grid;

  @Option(names = "--browser-arg", paramLabel = "FLAG", description = "A flag for the browsers.")
  private List<String> flags = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    HttpServer baseline = serve();
    HttpServer preview = serve();
    Path project = Files.createTempDirectory("gasoline-jobs");
    try {
      System.out.println("| Jobs | Seconds | Share of the first | Pages | Actions |");
      System.out.println("|---|---|---|---|---|");
      double first = 0;
      for (int count : jobs) {
        Preview check =
            Preview.of(urlOf(preview))
                .against(urlOf(baseline))
                .using(Gasoline.builder().project(project).build())
                .browser(BrowserOptions.defaults().withArguments(flags))
                .jobs(count);
        Optional.ofNullable(grid).ifPresent(check::grid);
        Report report = check.run();
        if (report.verdict() != Verdict.CLEAN || !report.notices().isEmpty()) {
          throw new IllegalStateException(
              "The check was " + report.verdict() + ": " + report.fault() + " " + report.notices());
        }
        first = first == 0 ? report.durationMs() : first;
        System.out.printf(
            "| %d | %d | %.2f | %d | %d |%n",
            count,
            report.durationMs() / 1000,
            report.durationMs() / first,
            report.coverage().pages().size(),
            report.coverage().actions());
      }
      return 0;
    } finally {
      baseline.stop(0);
      preview.stop(0);
      Files.delete(project);
    }
  }

  private HttpServer serve() throws IOException {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.setExecutor(CompletableFuture.delayedExecutor(delay, TimeUnit.MILLISECONDS));
    server.createContext("/", JobsCommand::answer);
    server.start();
    return server;
  }

  /** Each section has a page of its own kind, with a link to one record. */
  private static void answer(HttpExchange exchange) throws IOException {
    String section = exchange.getRequestURI().getPath().split("/", -1)[1];
    String navigation =
        SECTIONS.stream()
            .map(name -> "<p><a href=/" + name + ">All " + name + "</a>")
            .collect(Collectors.joining());
    String content =
        section.isEmpty()
            ? ""
            : "<p><a class=%1$s href=/%1$s/1>The first of the %1$s</a>".formatted(section);
    byte[] page =
        ("<!doctype html><html lang=en><title>Garden</title><link rel=icon href=data:,><nav>"
                + navigation
                + "</nav><main><h1>Garden</h1>"
                + content
                + "</main>")
            .getBytes(UTF_8);
    exchange.getResponseHeaders().set("Content-Type", "text/html");
    exchange.sendResponseHeaders(200, page.length);
    exchange.getResponseBody().write(page);
    exchange.close();
  }

  private static String urlOf(HttpServer server) {
    return "http://127.0.0.1:" + server.getAddress().getPort() + "/";
  }
}
