package dev.gasoline.bench.speed;

import com.google.gson.JsonParser;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import dev.gasoline.Gasoline;
import dev.gasoline.examples.shop.Release;
import dev.gasoline.examples.shop.Shop;
import dev.gasoline.harness.BorrowedBrowser;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.install.BrowserFinder;
import dev.gasoline.harness.internal.install.DriverCache;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.internal.cdp.Arming;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code bin/bench overhead}. */
@Command(
    name = "overhead",
    description = "Times a page's load and a test, with and without capture.")
@SuppressWarnings("NullAway.Init")
public final class OverheadCommand implements Callable<Integer> {
  private static final int WARM_UP = 10;
  private static final int LOADS = 40;

  @Spec private CommandSpec spec;

  @Override
  public Integer call() throws IOException {
    new DriverCache(Machine.current()).useInThisJvm();
    Samples samples = new Samples();
    try (Shop shop = Shop.start(Release.V1, 0)) {
      String url = shop.url().resolve("/product/1").toString();
      timeLoads(url, samples);
      SampleTests.time(url, samples);
    }
    print(samples, "Page load", "listening");
    print(samples, "Page load", "scripted");
    print(samples, "Page load", "watched");
    print(samples, "Test", "watched");
    return 0;
  }

  private void print(Samples samples, String measure, String side) {
    double plain = samples.median(measure, "plain");
    double other = samples.median(measure, side);
    spec.commandLine()
        .getOut()
        .printf(
            Locale.ROOT,
            "%s: %.1f ms plain, %.1f ms %s: %+.1f ms, %+.1f%%%n",
            measure,
            plain,
            other,
            side,
            other - plain,
            100 * (other / plain - 1));
  }

  static Browser launch(Playwright playwright) {
    Path chromium =
        new BrowserFinder(Machine.current()).find(BrowserOptions.defaults()).executable();
    return playwright
        .chromium()
        .launch(
            new BrowserType.LaunchOptions().setExecutablePath(chromium).setArgs(Contender.QUIET));
  }

  /** The floor for capture through Playwright: a second session whose events nobody reads. */
  private static Page listenedTo(Page page) {
    CDPSession session = page.context().newCDPSession(page);
    for (String domain : List.of("Network", "Runtime", "Log", "Page")) {
      session.send(domain + ".enable");
    }
    return page;
  }

  /** The same session with capture's scripts in each document, and still no reader. */
  private static Page withScripts(Page page) {
    CDPSession session = page.context().newCDPSession(page);
    for (Arming.Step step : new Arming().document()) {
      if (!step.method().startsWith("Target.")) {
        session.send(
            step.method(), JsonParser.parseString(step.params().toString()).getAsJsonObject());
      }
    }
    return page;
  }

  private static void timeLoads(String url, Samples samples) {
    try (Playwright playwright = new DriverCache(Machine.current()).startPlaywright()) {
      Page watched = launch(playwright).newPage();
      Map<String, Page> pages =
          Map.of(
              "plain",
              launch(playwright).newPage(),
              "listening",
              listenedTo(launch(playwright).newPage()),
              "scripted",
              withScripts(launch(playwright).newPage()),
              "watched",
              watched);
      try (Gasoline gasoline = Gasoline.builder().browser(BorrowedBrowser.of(watched)).build()) {
        for (int load = -WARM_UP; load < LOADS; load++) {
          for (Map.Entry<String, Page> side : pages.entrySet()) {
            long start = System.nanoTime();
            side.getValue().navigate(url);
            (load < 0 ? new Samples() : samples)
                .add("Page load", side.getKey(), Samples.millisSince(start));
            // What follows a load must not slow the other side's.
            side.getValue().waitForTimeout(150);
          }
        }
        if (gasoline.captured().requests().events().size() < LOADS) {
          throw new IllegalStateException("The watched page was not captured.");
        }
      }
    }
  }
}
