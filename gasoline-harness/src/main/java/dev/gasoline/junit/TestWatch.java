package dev.gasoline.junit;

import dev.gasoline.GasolineClient;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.Emulation;
import dev.gasoline.harness.internal.borrow.AttachedBrowser;
import dev.gasoline.harness.internal.borrow.SuiteBrowser;
import dev.gasoline.harness.internal.check.CheckedTest;
import dev.gasoline.harness.internal.check.ErrorPattern;
import dev.gasoline.harness.internal.check.TestName;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** The browsers of one test, and the errors that it allows. */
final class TestWatch implements BrowserWatch {
  private static final CheckedTest.Advice ADVICE =
      new CheckedTest.Advice(
          "Drive a GasolineClient parameter, keep "
              + SuiteBrowser.KINDS
              + " in a field or parameter, or give one to BrowserWatch.watch. If only some tests use a browser, put @GasolineTest on those.",
          pattern -> "add @AllowError(" + pattern + ")");

  final SuiteState run;
  final TestName name;
  final long startedAt = System.currentTimeMillis();
  private final List<ErrorPattern> allowed = new CopyOnWriteArrayList<>();
  private final List<ErrorPattern> expected = new CopyOnWriteArrayList<>();

  /** The first is the one that the test's client is for. */
  final List<WatchedBrowser> browsers = new CopyOnWriteArrayList<>();

  private final Emulation emulation;
  private final Map<Object, AttachedBrowser> loans = new HashMap<>();

  /** Why a browser that was found is not watched. */
  private final List<String> faults = new ArrayList<>();

  TestWatch(SuiteState run, TestName name, Emulation emulation) {
    this.run = run;
    this.name = name;
    this.emulation = emulation;
    browsers.add(new WatchedBrowser(run, emulation));
  }

  GasolineClient client() {
    return browsers.get(0).gasoline.client();
  }

  @Override
  public <T> T watch(T handle) {
    borrow(SuiteBrowser.require(handle), handle, startedAt);
    return handle;
  }

  /**
   * Watches those of these browsers that are open, and notes what goes wrong.
   *
   * @param since how far back their consoles are the test's, in epoch milliseconds
   */
  synchronized void offer(Collection<Object> handles, long since) {
    for (Object handle : handles) {
      try {
        SuiteBrowser.of(handle).ifPresent(lender -> borrow(lender, handle, since));
      } catch (BrowserException e) {
        faults.add("A browser could not be watched: " + e.getMessage());
      }
    }
  }

  /** Set-up may replace a browser that could not be watched. */
  synchronized void forgetFaults() {
    faults.clear();
  }

  /** The test as it stands at its end. */
  synchronized CheckedTest ended(String id, String title) {
    return new CheckedTest(
        name,
        id,
        title,
        startedAt,
        browsers.stream().map(WatchedBrowser::checked).toList(),
        List.copyOf(allowed),
        List.copyOf(expected),
        faults.stream().distinct().toList(),
        ADVICE);
  }

  private synchronized void borrow(SuiteBrowser lender, Object handle, long since) {
    AttachedBrowser present = loans.get(lender.identity());
    if (present != null) {
      present.include(handle);
      return;
    }
    run.claim(lender.identity(), name.id());
    try {
      if (!browsers.get(browsers.size() - 1).isFree()) {
        browsers.add(new WatchedBrowser(run, emulation));
      }
      loans.put(lender.identity(), browsers.get(browsers.size() - 1).borrow(lender, since));
    } catch (RuntimeException e) {
      run.release(lender.identity());
      throw e;
    }
  }

  @Override
  public void allow(String pattern) {
    allowed.add(new ErrorPattern(pattern));
  }

  @Override
  public void expect(String pattern) {
    expected.add(new ErrorPattern(pattern));
  }

  synchronized void close() {
    try {
      browsers.forEach(browser -> browser.gasoline.close());
    } finally {
      loans.keySet().forEach(run::release);
    }
  }
}
