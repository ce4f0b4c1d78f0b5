package dev.gasoline.internal.explore.browser;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Threads;
import dev.gasoline.internal.audit.Axe;
import dev.gasoline.internal.cdp.BrowserCapture;
import dev.gasoline.internal.cdp.DevTools;
import dev.gasoline.internal.cdp.Transport;
import dev.gasoline.internal.drive.FreshTabs;
import dev.gasoline.internal.explore.page.FreshDigits;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.explore.side.SideCredentials;
import dev.gasoline.internal.explore.side.Sides;
import dev.gasoline.internal.explore.side.Visit;
import dev.gasoline.internal.plan.Step;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Both sides in one real browser, with capture and the write guard in place. */
public final class BrowserSides implements Sides {
  /** A single-use token survives the first try. */
  private static final int TRIES_OF_A_SESSION = 2;

  final FreshTabs tabs;
  final WriteGuard guard;
  final CredentialInjector injector;
  final ScriptSources scripts;
  final PageReader reader;
  final Sitemaps sitemaps;
  final Axe axe = new Axe();
  final FreshDigits freshDigits = new FreshDigits(new Random());

  /** A thread for each side, so that both make a move at once. */
  private final ExecutorService threads =
      Executors.newCachedThreadPool(Threads.named("gasoline-side"));

  private final DevTools devTools;
  private final Readiness readiness;
  private volatile CheckSetup setup;

  private BrowserSides(
      Transport browser, CheckSetup setup, Readiness readiness, Sitemaps sitemaps) {
    this.setup = setup;
    this.sitemaps = sitemaps;
    this.readiness = readiness;
    devTools = DevTools.open(browser);
    BrowserCapture capture = new BrowserCapture(devTools, "preview");
    tabs = new FreshTabs(devTools, capture);
    injector = new CredentialInjector(devTools, capture, setup);
    guard = new WriteGuard(devTools, capture, setup.permissions(), injector);
    guard.start();
    scripts = new ScriptSources(devTools, capture);
    reader = new PageReader(setup.sites(), setup.redactor());
  }

  /** Takes over the connection to a browser, and closes it in the end. */
  public static Sides in(
      Transport browser, CheckSetup setup, Readiness readiness, Sitemaps sitemaps) {
    try {
      return new BrowserSides(browser, setup, readiness, sitemaps);
    } catch (RuntimeException e) {
      browser.close();
      throw e;
    }
  }

  @Override
  public Ready prepare() {
    setup.enter("Checking the first page in Chromium " + version());
    Pair<Set<String>> signedIn = onEach(setup.starts(), this::signIn);
    setup.resetServers(signedIn.sides());
    Pair<String> starts =
        onEach(
            setup.starts(),
            (side, start) -> {
              signedIn.on(side).ifPresent(firstPage -> chooseHowToSignIn(side, firstPage));
              return whenReady(
                  side,
                  start,
                  () ->
                      new FirstPageCheck(this, setup)
                          .check(side, start, url -> readiness.requireAllowed(side, url)));
            });
    setup = setup.startingAt(starts);
    return new Ready(starts, readiness.waitedUntil());
  }

  @Override
  public void join(Ready ready) {
    setup = setup.startingAt(ready.starts());
    onEach(
        setup.starts(),
        (side, start) ->
            new FirstPageCheck(this, setup)
                .check(side, start, url -> readiness.requireAllowed(side, url)));
  }

  @Override
  public boolean isLost() {
    try {
      version();
      return false;
    } catch (BrowserException e) {
      return true;
    }
  }

  /** Returns how the first page looks after a side's login steps, if it has any. */
  private @Nullable Set<String> signIn(Side side, String start) {
    SideCredentials credentials = setup.credentials().get(side);
    credentials.teach(setup.redactor(), credentials.state());
    if (credentials.auth.login().isEmpty()) {
      return null;
    }
    setup.tell("Signing in to the " + side);
    return whenReady(side, start, new Login(this, setup, side)::once);
  }

  private void chooseHowToSignIn(Side side, Set<String> firstPage) {
    for (int tries = 0; tries < TRIES_OF_A_SESSION; tries++) {
      if (!new Login(this, setup, side).carriesOver(firstPage)) {
        setup.tell("The " + side + "'s login does not carry over, so each visit will sign in");
        setup.credentials().get(side).signInEachTime();
        return;
      }
    }
  }

  private <T> T whenReady(Side side, String start, Supplier<T> attempt) {
    return readiness.await(
        side,
        () -> {
          readiness.requireAllowed(side, start);
          return attempt.get();
        });
  }

  @Override
  public Visit open(Side side) {
    return new BrowserVisit(this, setup, side, setup.starts().get(side));
  }

  @Override
  public void requireUp(Side side, Step last) {
    new FirstPageCheck(this, setup).requireStillUp(side, last);
  }

  /** The browser's version, such as {@code 156.0.8078.73}. */
  private String version() {
    return DevTools.await(devTools.send(DevTools.BROWSER, "Browser.getVersion", Json.object()))
        .path("product")
        .asText()
        .replaceFirst(".*/", "");
  }

  @Override
  public <T, R> Pair<R> onEach(Pair<T> inputs, BiFunction<Side, T, @Nullable R> work) {
    Pair<CompletableFuture<Optional<R>>> running =
        inputs.map(
            (side, input) ->
                CompletableFuture.supplyAsync(
                    () -> Optional.ofNullable(work.apply(side, input)), threads));
    return running.map(
        (side, result) -> {
          try {
            return result.get().orElse(null);
          } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException failure
                ? failure
                : new IllegalStateException(e.getCause());
          } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BrowserException("Interrupted while waiting for the browser.", e);
          }
        });
  }

  /** Tells a page that fails, which is a finding, from a browser that is gone, which is a fault. */
  void requireBrowser() {
    if (Thread.currentThread().isInterrupted()) {
      throw new BrowserException("Interrupted while waiting for the browser.");
    }
    try {
      DevTools.await(devTools.send(DevTools.BROWSER, "Browser.getVersion", Json.object()));
    } catch (BrowserException e) {
      throw new BrowserException(
          "The browser stopped: " + devTools.closedBecause().orElse("it no longer answers") + ".",
          e);
    }
  }

  /** The guard stays in place until the browser is gone, since a closing page may still write. */
  @Override
  public void close() {
    threads.shutdownNow();
    try {
      if (devTools.isRemote()) {
        tabs.closeAll();
      }
    } catch (BrowserException unreachable) {
      // The browser ends our contexts when the connection goes.
    } finally {
      devTools.close();
    }
  }
}
