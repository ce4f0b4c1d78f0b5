package dev.gasoline.preview;

import dev.gasoline.audit.Axe;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.cdp.BrowserCapture;
import dev.gasoline.cdp.DevTools;
import dev.gasoline.cdp.Transport;
import dev.gasoline.drive.FreshTabs;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.Chromium;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Threads;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The browser of one check, with capture and the guard in place. */
final class BrowserSides implements AutoCloseable {
  final FreshTabs tabs;
  final WriteGuard guard;
  final CredentialInjector injector;
  final ScriptSources scripts;
  final Axe axe = new Axe();
  final PageReader surveyor = new PageReader();
  final Random random = new Random();

  /** A thread for each side, so that both make a move at once. */
  private final ExecutorService threads =
      Executors.newCachedThreadPool(Threads.named("gasoline-side"));

  private final DevTools devTools;

  private BrowserSides(Transport browser, Setup setup) {
    devTools = DevTools.open(browser);
    BrowserCapture capture = new BrowserCapture(devTools, "preview");
    tabs = new FreshTabs(devTools, capture);
    injector = new CredentialInjector(devTools, capture, setup);
    guard = new WriteGuard(devTools, capture, setup.permissions(), injector);
    guard.start();
    scripts = new ScriptSources(devTools, capture);
  }

  static BrowserSides open(BrowserOptions options, Setup setup) {
    Transport browser = Chromium.transport(options);
    try {
      return new BrowserSides(browser, setup);
    } catch (RuntimeException e) {
      browser.close();
      throw e;
    }
  }

  /** The browser's version, such as {@code 156.0.8078.73}. */
  String version() {
    return DevTools.await(devTools.send(DevTools.BROWSER, "Browser.getVersion", Json.object()))
        .path("product")
        .asText()
        .replaceFirst(".*/", "");
  }

  /** Does some work for each side at the same time. */
  <T, R> Pair<R> onEach(Pair<T> inputs, BiFunction<Side, T, @Nullable R> work) {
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
