package dev.gasoline.harness.internal.playwright;

import static dev.gasoline.harness.internal.Programs.awaitGone;
import static dev.gasoline.harness.internal.Programs.signal;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.install.DriverCache;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.harness.internal.system.Processes;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(180)
@Tag("slow")
class PlaywrightBrowserTest {
  private static final Duration PATIENT = Duration.ofSeconds(60);

  @TempDir Path folder;

  @BeforeAll
  static void useTheDriverCache() {
    new DriverCache(Machine.current()).useInThisJvm();
  }

  @Test
  void startsWithNoPageAndAnOpenDevToolsSocket() throws Exception {
    try (PlaywrightBrowser browser = launch()) {
      assertThat(browser.version()).matches("\\d+(\\.\\d+){3}");
      String targets =
          browser.call(PATIENT, b -> b.newBrowserCDPSession().send("Target.getTargets").toString());
      assertThat(targets).doesNotContain("\"type\":\"page\"");
      assertThat(browser.devToolsUrl().getPath()).startsWith("/devtools/browser/");
      HttpClient.newHttpClient()
          .newWebSocketBuilder()
          .buildAsync(browser.devToolsUrl(), new WebSocket.Listener() {})
          .get()
          .abort();
    }
  }

  @Test
  void deliversEventsWhileNoTaskRuns() throws Exception {
    try (PlaywrightBrowser browser = launch()) {
      CompletableFuture<String> logged = new CompletableFuture<>();
      browser.call(
          PATIENT,
          b -> {
            Page page = b.newContext().newPage();
            page.onConsoleMessage(message -> logged.complete(message.text()));
            return page.evaluate("setTimeout(() => console.log('later'), 300)");
          });
      assertThat(logged.get()).isEqualTo("later");
    }
  }

  @Test
  void aCallThatHangsTimesOutAndTheNextOneWorks() {
    try (PlaywrightBrowser browser = launch()) {
      Page page = browser.call(PATIENT, Browser::newPage);
      assertThatThrownBy(
              () ->
                  browser.call(Duration.ofMillis(500), b -> page.evaluate("new Promise(() => {})")))
          .isInstanceOf(BrowserException.class)
          .hasMessage("The browser did not answer within 500 ms.");
      Object sum = browser.call(PATIENT, b -> page.evaluate("1 + 2"));
      assertThat(sum).isEqualTo(3);
    }
  }

  @Test
  void closingLeavesNoProcess() {
    List<ProcessHandle> before = ProcessHandle.current().descendants().toList();
    PlaywrightBrowser browser = launch();
    browser.call(PATIENT, Browser::newPage);
    List<ProcessHandle> processes =
        ProcessHandle.current()
            .children()
            .filter(child -> !before.contains(child))
            .flatMap(child -> Processes.tree(child).stream())
            .toList();
    assertThat(processes).hasSizeGreaterThan(2);

    browser.close();
    browser.close();

    awaitGone(processes);
    assertThatThrownBy(() -> browser.call(PATIENT, Browser::version))
        .hasMessage("The browser is closed.");
  }

  @Test
  void aKilledJvmLeavesNoBrowserAndNoProfile() throws Exception {
    Process jvm = startOwner();
    try (BufferedReader out = jvm.inputReader(UTF_8)) {
      Path profile = Path.of(out.readLine());
      List<ProcessHandle> processes = jvm.descendants().toList();
      assertThat(profile).isDirectory();

      jvm.destroyForcibly();

      awaitGone(processes);
      assertThat(profile).doesNotExist();
    } finally {
      jvm.destroyForcibly();
    }
  }

  @Test
  void afterCtrlCAShutdownHookCanStillUseTheBrowser() throws Exception {
    Process jvm = startOwner();
    try (BufferedReader out = jvm.inputReader(UTF_8)) {
      Path profile = Path.of(out.readLine());
      List<ProcessHandle> processes = jvm.descendants().toList();

      // Ctrl-C reaches the JVM's process group, which holds Playwright's driver too.
      signal(
          "INT",
          jvm.children()
              .filter(child -> child.info().command().orElse("").endsWith("node"))
              .findFirst()
              .orElseThrow());
      // A JVM that was started in the background ignores SIGINT; SIGTERM runs the same hooks.
      signal("TERM", jvm.toHandle());

      assertThat(out.readLine()).isEqualTo("42");
      jvm.waitFor();
      assertThat(profile).doesNotExist();
      awaitGone(processes);
    } finally {
      jvm.destroyForcibly();
    }
  }

  /** A program that embeds a browser, prints its profile, and uses it once more at shutdown. */
  static final class Owner {
    private Owner() {}

    public static void main(String[] args) throws IOException {
      PlaywrightBrowser browser = launch();
      Page page = browser.call(PATIENT, Browser::newPage);
      Runtime.getRuntime()
          .addShutdownHook(
              new Thread(
                  () -> {
                    Object answer = browser.call(PATIENT, b -> page.evaluate("6 * 7"));
                    System.out.println(answer);
                    browser.close();
                  }));
      String flags =
          browser.call(
              PATIENT,
              b -> b.newBrowserCDPSession().send("Browser.getBrowserCommandLine").toString());
      System.out.println(flags.replaceFirst("(?s).*--user-data-dir=([^\"]+).*", "$1"));
      System.in.readAllBytes();
    }
  }

  private static PlaywrightBrowser launch() {
    return PlaywrightBrowser.open(BrowserOptions.defaults());
  }

  private Process startOwner() throws IOException {
    return new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Djava.io.tmpdir=" + folder,
            "-cp",
            System.getProperty("java.class.path"),
            Owner.class.getName())
        .redirectError(ProcessBuilder.Redirect.INHERIT)
        .start();
  }
}
