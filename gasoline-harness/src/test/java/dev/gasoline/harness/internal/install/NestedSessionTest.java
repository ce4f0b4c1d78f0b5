package dev.gasoline.harness.internal.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import dev.gasoline.Gasoline;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.Programs;
import dev.gasoline.harness.internal.borrow.SuiteBrowser;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.testing.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The browser here no longer knows {@code Target.sendMessageToTarget}. */
@Timeout(180)
@Tag("slow")
class NestedSessionTest {
  private static final String UNSUPPORTED = "does not support Target.sendMessageToTarget";

  /** Renames the command on its way down the pipe, so that the real browser refuses it. */
  private static final String RENAMING =
      """
      const [program, ...flags] = process.argv.slice(2);
      const browser = require('node:child_process').spawn(program, flags, { stdio: [0, 1, 2, 'pipe', 4] });
      const commands = new (require('node:net').Socket)({ fd: 3, writable: false }).setEncoding('utf8');
      let rest = '';
      commands.on('data', (text) => {
        const messages = (rest + text).split('\\0');
        rest = messages.pop();
        for (const message of messages) {
          browser.stdio[3].write(message.replace('Target.sendMessageToTarget', 'Target.removed') + '\\0');
        }
      });
      commands.on('end', () => browser.stdio[3].end());
      browser.on('exit', () => process.exit());
      """;

  @TempDir Path folder;
  private Path program;

  @BeforeEach
  void writeTheBrowser() throws IOException {
    DriverCache driver = new DriverCache(Machine.current());
    driver.useInThisJvm();
    program =
        Programs.script(
            folder.resolve("chromium"),
            "exec '%s' '%s' '%s' \"$@\""
                .formatted(
                    driver.commandLine().command().get(0),
                    Files.writeString(folder.resolve("renaming.cjs"), RENAMING),
                    PlaywrightServer.chromium()));
  }

  @Test
  void aLaunchedBrowserDoesNotNeedIt() {
    try (Site site = new Site().page("/", "<script>console.error('Heard')</script>");
        Gasoline gasoline = on(BrowserOptions.defaults().withExecutable(program))) {
      gasoline.client().navigate(site.url("/"));

      assertThat(gasoline.client().errors().toString()).contains("Heard");
    }
  }

  @Test
  void aPlaywrightServerIsRefusedWithAdvice() throws Exception {
    try (Site site = new Site();
        PlaywrightServer server = PlaywrightServer.sharing(folder, 0, program);
        Gasoline gasoline = on(BrowserOptions.defaults().withPlaywrightServer(server.url))) {
      assertThatThrownBy(() -> gasoline.client().navigate(site.url("/")))
          .hasMessageContainingAll(UNSUPPORTED, "--cdp-endpoint")
          .hasMessageNotContaining(PlaywrightServer.TOKEN);
    }
  }

  @Test
  void aSuitesPageIsRefusedWithAdviceAndGoesOnWorking() {
    try (Playwright playwright = new DriverCache(Machine.current()).startPlaywright();
        Gasoline gasoline = Gasoline.builder().project(folder).build()) {
      Page page =
          playwright
              .chromium()
              .launch(new BrowserType.LaunchOptions().setExecutablePath(program))
              .newPage();

      assertThatThrownBy(
              () -> SuiteBrowser.require(page).lend("suite", gasoline.workspace().recorder(), 0))
          .isInstanceOf(BrowserException.class)
          .hasMessageContainingAll(UNSUPPORTED, "--remote-debugging-port");
      assertThat(page.evaluate("1 + 2")).isEqualTo(3);
    }
  }

  private Gasoline on(BrowserOptions options) {
    return Gasoline.builder().project(folder).browser(options).pilot().build();
  }
}
