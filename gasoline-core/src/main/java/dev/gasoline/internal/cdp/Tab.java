package dev.gasoline.internal.cdp;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.browser.Dialog;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** One tab of a captured browser. Its state is written on the connection's thread. */
public final class Tab {
  private static final int REMEMBERED_LOADS = 20;

  private final String id;
  private final AtomicLong counter;
  private final Map<String, Long> navigationOfLoader = new LinkedHashMap<>();

  final String session;
  final String targetId;
  volatile String url;
  volatile String documentUrl;
  volatile long navigation;
  volatile boolean loading;
  volatile boolean leaving;
  volatile @Nullable Dialog dialog;
  volatile String dialogUrl = "";
  volatile String dialogDefault = "";

  /** Whether the tab has crashed or been closed. */
  volatile boolean gone;

  /** The unique id of our isolated world in the present document. */
  volatile String world = "";

  /**
   * Completes when every command that arms capture has been answered. The replies come in any
   * order, since the browser gives some and the page's process the others. A document that is
   * loaded before then starts without capture.
   */
  volatile CompletableFuture<?> armed = new CompletableFuture<>();

  Tab(String id, String session, JsonNode info, AtomicLong counter) {
    this.id = id;
    this.session = session;
    this.counter = counter;
    targetId = info.path("targetId").asText();
    url = info.path("url").asText();
    documentUrl = url;
  }

  /** The id that this tab's events carry. */
  public String id() {
    return id;
  }

  /** The URL in the address bar, not redacted. */
  public String url() {
    return url;
  }

  /** Whether the tab has crashed or been closed. */
  public boolean isGone() {
    return gone;
  }

  /** Whether a document is on its way. */
  public boolean isLoading() {
    return loading;
  }

  /** Whether a navigation awaits its document. Until then the browser holds back our scripts. */
  public boolean isLeaving() {
    return leaving;
  }

  /** The dialog that is open. */
  public Optional<Dialog> dialog() {
    return Optional.ofNullable(dialog);
  }

  /** The URL of the page or frame that opened the last dialog. */
  public String dialogUrl() {
    return dialogUrl;
  }

  /** The answer that the last prompt proposed. */
  public String dialogDefault() {
    return dialogDefault;
  }

  /** The number of the present document. */
  public long navigation() {
    return navigation;
  }

  /** The number of the document that a loader brings, which is known from its first request. */
  long navigationOf(String loader) {
    long number = navigationOfLoader.computeIfAbsent(loader, first -> counter.incrementAndGet());
    if (navigationOfLoader.size() > REMEMBERED_LOADS) {
      navigationOfLoader.remove(navigationOfLoader.keySet().iterator().next());
    }
    return number;
  }

  boolean knowsLoader(String loader) {
    return navigationOfLoader.containsKey(loader);
  }

  void commit(String loader, String newUrl) {
    navigation = navigationOf(loader);
    gone = false;
    leaving = false;
    dialog = null;
    url = newUrl;
    documentUrl = newUrl;
  }
}
