package dev.gasoline.cli.extension;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.launch.ChromiumProcess;
import dev.gasoline.harness.internal.options.LaunchOptions;
import dev.gasoline.harness.internal.system.Folders;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.http.GasolineServer;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.cdp.DevTools;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A Chromium with the real extension, used as a person uses it. Nothing here captures: events reach
 * a server only through the extension. For one thread; failures are {@code BrowserException}s.
 *
 * <pre>{@code
 * try (ExtensionBrowser browser = ExtensionBrowser.launch(BrowserOptions.defaults())) {
 *   browser.popup().connect(server.port(), "");
 *   BrowserTab tab = browser.open("about:blank");
 *   browser.popup().track(true);
 *   tab.visit("http://localhost:3000/");
 *   browser.popup().pilot(true);
 * }
 * }</pre>
 */
public final class ExtensionBrowser implements AutoCloseable {
  private static final String HOME = "chrome-extension://" + GasolineServer.EXTENSION_ID + "/";

  private final Path folder;
  private final ChromiumProcess browser;
  private final DevTools devTools;
  private @Nullable Popup popup;

  private ExtensionBrowser(Path folder, ChromiumProcess browser) {
    this.folder = folder;
    this.browser = browser;
    devTools = DevTools.open(browser);
  }

  /** Unpacks the extension to a temporary folder, and starts a browser with it and a blank tab. */
  public static ExtensionBrowser launch(BrowserOptions options) {
    return launch(options, List.of(), ChromiumProcess::launch);
  }

  /** Also loads the unpacked extensions in these folders, in a browser that {@code start} gives. */
  static ExtensionBrowser launch(
      BrowserOptions options,
      List<Path> others,
      BiFunction<LaunchOptions, Machine, ChromiumProcess> start) {
    Path folder;
    try {
      folder = Files.createTempDirectory("gasoline-extension-");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    ChromiumProcess browser = null;
    try {
      ExtensionFiles.unpack(folder);
      List<String> arguments = new ArrayList<>(options.arguments());
      String folders =
          Stream.concat(Stream.of(folder), others.stream())
              .map(Path::toString)
              .collect(Collectors.joining(","));
      arguments.add("--disable-extensions-except=" + folders);
      arguments.add("--load-extension=" + folders);
      browser = start.apply(options.withArguments(arguments), Machine.current());
      ExtensionBrowser launched = new ExtensionBrowser(folder, browser);
      launched.open("about:blank");
      Await.until(
          () -> launched.worker().isPresent(),
          () ->
              "The browser did not load the extension. Google Chrome and headless shells take none"
                  + " from the command line: use Chromium or Chrome for Testing.");
      return launched;
    } catch (RuntimeException e) {
      Optional.ofNullable(browser).ifPresent(ChromiumProcess::close);
      Folders.delete(folder);
      throw e;
    }
  }

  /** Opens a tab in front, and waits until its page has loaded. */
  public BrowserTab open(String url) {
    BrowserTab tab = BrowserTab.open(devTools, false);
    if (!url.equals("about:blank")) {
      tab.visit(url);
    }
    return tab;
  }

  /** The popup. It is kept in a tab behind the others, and acts on the one in front. */
  public Popup popup() {
    if (popup == null) {
      BrowserTab page = BrowserTab.open(devTools, true);
      page.visit(HOME + "popup.html");
      popup = new Popup(page);
    }
    return popup;
  }

  /** Closes the popup, which keeps the worker awake while it is open. */
  public void closePopup() {
    if (popup != null) {
      popup.page().close();
      popup = null;
    }
  }

  /** Closes every tab but the popup's, whoever opened it. */
  public void closeTabs() {
    popup();
    targets()
        .filter(target -> target.path("type").asText().equals("page"))
        .filter(target -> !target.path("url").asText().startsWith(HOME))
        .forEach(
            tab ->
                devTools.tell(
                    DevTools.BROWSER,
                    "Target.closeTarget",
                    Json.object().set("targetId", tab.get("targetId"))));
  }

  /** Stops the extension's worker, as the browser may at any time. Its next event starts it. */
  public void stopWorker() {
    Optional<String> running = worker();
    running.ifPresent(id -> send("Target.closeTarget", Json.object().put("targetId", id)));
    Await.until(
        () -> running.isEmpty() || !worker().equals(running),
        () -> "The extension's worker did not stop.");
  }

  /** The browser's process. */
  public ChromiumProcess process() {
    return browser;
  }

  private Optional<String> worker() {
    return targets()
        .filter(target -> target.path("url").asText().equals(HOME + "worker.js"))
        .map(target -> target.path("targetId").asText())
        .findFirst();
  }

  private Stream<JsonNode> targets() {
    return send("Target.getTargets", Json.object()).path("targetInfos").valueStream();
  }

  private JsonNode send(String method, JsonNode params) {
    return DevTools.await(devTools.send(DevTools.BROWSER, method, params, Await.LIMIT));
  }

  /** Ends the browser, and deletes its profile and the unpacked extension. For any thread. */
  @Override
  public void close() {
    devTools.close();
    browser.close();
    Folders.delete(folder);
  }
}
