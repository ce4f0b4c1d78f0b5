package dev.gasoline.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.gasoline.BrowserSource;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.BrowserException.Reason;
import dev.gasoline.browser.Device;
import dev.gasoline.browser.Emulation;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.internal.browser.Browser;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.browser.CommandLimits;
import dev.gasoline.internal.browser.Outcome;
import dev.gasoline.internal.drive.BrowserContract;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The contract of the port on a launched browser, and what only such a browser can do. */
class ManagedContractTest extends BrowserContract {
  private final BrowserPool pool =
      new BrowserPool(BrowserOptions.defaults().withArguments(List.of("--no-proxy-server")));

  @Override
  protected BrowserSource source() {
    return pool;
  }

  @AfterAll
  void closePool() {
    pool.close();
  }

  @Test
  void givesAnIsolatedTabItsOwnCookies() {
    String url = visit("").tab().url();
    js("document.cookie = 'who=ann'");

    run(new Command.NewTab(url, true));
    assertThat(text("document.cookie")).isEmpty();
    run(new Command.NewTab(url, false));
    assertThat(text("document.cookie")).contains("who=ann");
    js("document.cookie = 'who=; max-age=0'");
  }

  @Test
  void keepsTheUsersOfAPoolApartWhileTheyRunInParallel() {
    List<Event> theirs = new CopyOnWriteArrayList<>();
    Command visit =
        new Command.Navigate(
            site.url(
                serve(
                    "<script>console.error('theirs'); localStorage.theirs = 1; alert('Wait')</script>")));
    try (Browser other = open(pool, theirs)) {
      CompletableFuture<Outcome> parallel =
          CompletableFuture.supplyAsync(() -> other.perform(visit, PATIENT));
      visit("<script>console.error('ours')</script>");
      assertThat(parallel.join().dialog()).isNotNull();

      assertThat(text("typeof localStorage.theirs")).isEqualTo("undefined");
      assertThat(browser.tabs()).hasSize(1);
      assertThat(events.toString()).contains("ours").doesNotContain("theirs");
      assertThat(theirs.toString()).contains("theirs").doesNotContain("ours");
    }
    assertThat(text("1 + 1")).isEqualTo("2");
  }

  @Test
  void startsWithItsEmulationAndGoesBackToIt() {
    Emulation tablet = Emulation.NONE.withDevice(Device.TABLET);
    Command width = new Command.Execute("screen.width", false);
    try (Browser launched = open(BrowserOptions.defaults().withEmulation(tablet), events)) {
      assertThat(launched.perform(width, PATIENT).value().asInt()).isEqualTo(800);
      Command phone = new Command.Emulate(Emulation.NONE.withDevice(Device.PHONE), false);
      launched.perform(phone, PATIENT);
      assertThat(launched.perform(width, PATIENT).value().asInt()).isEqualTo(390);

      launched.perform(new Command.Emulate(Emulation.NONE, true), PATIENT);

      assertThat(launched.perform(width, PATIENT).value().asInt()).isEqualTo(800);
    }
  }

  @Test
  void callsACommandOffWhenItsThreadIsInterrupted() throws Exception {
    visit("");
    CompletableFuture<BrowserException> failed = new CompletableFuture<>();
    Command endless = new Command.Execute("console.error('begun'); while (true) {}", false);
    Thread caller =
        new Thread(
            () ->
                failed.complete(catchThrowableOfType(BrowserException.class, () -> run(endless))));
    caller.start();
    await(() -> !captured(ErrorEvent.class).isEmpty());
    assertThat(browser.tabs()).hasSize(1);

    caller.interrupt();

    assertThat(failed.get()).hasMessageContaining("Interrupted");
    assertThat(text("1 + 1")).isEqualTo("2");
  }

  @Test
  @Tag("slow")
  void reportsAPageThatFreezesAndGoesOn() {
    visit("<button onclick='kept = 1; while (true) {}'>Go</button>");

    CommandLimits brief = new CommandLimits(Duration.ofSeconds(2), List.of());
    assertThat(failure(new Command.Click("button", 1), brief, Reason.BROWSER_ERROR))
        .hasMessageContaining("The page froze");

    assertThat(text("kept")).isEqualTo("1");
  }
}
