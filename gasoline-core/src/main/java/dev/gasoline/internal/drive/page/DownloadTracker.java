package dev.gasoline.internal.drive.page;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Deadline;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.browser.DownloadState;
import dev.gasoline.internal.cdp.DevTools;
import dev.gasoline.internal.cdp.Message;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Follows the downloads of some browser contexts until a command reports them. Where Gasoline
 * decides what the browser does with them, they go to a temporary folder. Thread-safe.
 */
public final class DownloadTracker {
  private static final long MAX_BYTES = 100L << 20;
  private static final int MAX_UNREPORTED = 20;
  private static final Duration BEGIN_PATIENCE = Duration.ofSeconds(1);

  /** What actions.js reports of download links, and how each changes the number that is due. */
  private static final Map<String, Integer> ANNOUNCEMENTS =
      Map.of("{\"type\":\"download\"}", 1, "{\"type\":\"no_download\"}", -1);

  /** What becomes of a download. */
  public enum Handling {
    /** It goes to the temporary folder. */
    SAVE,
    /** The browser is told to refuse it. */
    REFUSE,
    /** The browser is someone else's, and does as they have set it up. */
    LEAVE
  }

  private static final class Transfer {
    final String name;
    final String url;
    final String frame;
    final String context;
    @Nullable DownloadState end;

    /** Whether a command has waited for it in vain, so that no later one does. */
    boolean isOverdue;

    Transfer(JsonNode begin, String context) {
      name = begin.path("suggestedFilename").asText();
      url = begin.path("url").asText();
      frame = begin.path("frameId").asText();
      this.context = context;
    }
  }

  private final Connection connection;
  private final Predicate<String> covers;

  /** The browser makes this folder, for its own user alone, when the first download begins. */
  private final Path folder =
      Path.of(System.getProperty("java.io.tmpdir"), "gasoline-downloads-" + UUID.randomUUID());

  private final Map<String, Handling> handlings = new HashMap<>();
  private final Map<String, Transfer> transfers = new LinkedHashMap<>();

  /** Links that were clicked, and whose servers have not answered. No other event shows those. */
  private int announced;

  /** By request id, the URLs of the documents whose bodies are on their way. */
  private final Map<String, String> documents = new HashMap<>();

  /** The browser aborts a navigation a moment before it says that this has become a download. */
  private Deadline mayBeginUntil = Deadline.after(Duration.ZERO);

  /** Follows the contexts that pass a test. */
  public DownloadTracker(Connection connection, Predicate<String> covers) {
    this.connection = connection;
    this.covers = covers;
  }

  /**
   * The parameters of {@code Browser.setDownloadBehavior} for a context, whose downloads are
   * otherwise left to the browser.
   *
   * @param context empty for the browser's default one
   */
  public synchronized ObjectNode takeOver(String context, Handling handling) {
    handlings.put(context, handling);
    ObjectNode params = Json.object().put("eventsEnabled", true);
    if (!context.isEmpty()) {
      params.put("browserContextId", context);
    }
    return handling == Handling.SAVE
        ? params.put("behavior", "allowAndName").put("downloadPath", folder.toString())
        : params.put("behavior", "deny");
  }

  /** The browser tells of a download twice, and a relay passes on only what the page tells. */
  synchronized void onMessage(Message message) {
    JsonNode params = message.params();
    switch (message.method()) {
      case "Runtime.bindingCalled" -> {
        int change = ANNOUNCEMENTS.getOrDefault(params.path("payload").asText(), 0);
        if (change != 0
            && connection.capture.contextOf(message.session()).filter(covers).isPresent()) {
          announced = Math.max(0, announced + change);
        }
      }
      case "Network.responseReceived" -> {
        if (params.path("type").asText().equals("Document")
            && params.at("/response/status").asInt() == 200
            && connection.capture.contextOf(message.session()).filter(covers).isPresent()) {
          documents.put(params.path("requestId").asText(), params.at("/response/url").asText());
        }
      }
      case "Network.loadingFinished" -> documents.remove(params.path("requestId").asText());
      case "Network.loadingFailed" -> {
        String url = documents.remove(params.path("requestId").asText());
        if (url != null && transfers.values().stream().noneMatch(one -> one.url.equals(url))) {
          mayBeginUntil = Deadline.after(BEGIN_PATIENCE);
        }
      }
      case "Browser.downloadWillBegin", "Page.downloadWillBegin" ->
          contextOf(message).filter(covers).ifPresent(context -> begin(params, context));
      case "Browser.downloadProgress", "Page.downloadProgress" -> progress(params);
      default -> {}
    }
  }

  private Optional<String> contextOf(Message message) {
    String frame = message.params().path("frameId").asText();
    return connection
        .capture
        .contextOf(message.session())
        .or(() -> connection.capture.contextOfMainFrame(frame));
  }

  private Handling handlingOf(String context) {
    return handlings.getOrDefault(context, handlings.getOrDefault("", Handling.LEAVE));
  }

  private void begin(JsonNode params, String context) {
    String id = params.path("guid").asText();
    if (transfers.containsKey(id) || !id.matches("[\\w-]+")) {
      return;
    }
    announced = Math.max(0, announced - 1);
    mayBeginUntil = Deadline.after(Duration.ZERO);
    Transfer transfer = new Transfer(params, context);
    int waiting = transfers.size();
    // The first one past the limit is reported, and speaks for all after it.
    if (waiting > MAX_UNREPORTED) {
      cancel(id, transfer, "");
      return;
    }
    transfers.put(id, transfer);
    Handling handling = handlingOf(context);
    if (handling == Handling.LEAVE) {
      fail(transfer, "This browser is not Gasoline's own, and saves downloads where it is set to.");
    } else if (handling == Handling.REFUSE) {
      fail(
          transfer,
          "It was refused, since only a browser that Gasoline has launched saves downloads.");
    } else if (waiting == MAX_UNREPORTED) {
      cancel(
          id,
          transfer,
          "It and any later ones were cancelled: the limit is %d downloads for one action."
              .formatted(MAX_UNREPORTED));
    }
  }

  private void progress(JsonNode params) {
    String id = params.path("guid").asText();
    Transfer transfer = transfers.get(id);
    if (transfer == null || transfer.end != null) {
      return;
    }
    String state = params.path("state").asText();
    if (Math.max(params.path("totalBytes").asLong(), params.path("receivedBytes").asLong())
        > MAX_BYTES) {
      cancel(id, transfer, "It is larger than the limit of 100 MB.");
    } else if (state.equals("completed")) {
      transfer.end = new DownloadState.Saved(transfer.name, transfer.url, folder.resolve(id));
    } else if (state.equals("canceled")) {
      fail(transfer, "The download failed: the server refused it, or the connection broke.");
    }
  }

  private void cancel(String id, Transfer transfer, String reason) {
    fail(transfer, reason);
    if (handlingOf(transfer.context) == Handling.SAVE) {
      ObjectNode params = Json.object().put("guid", id);
      if (handlings.containsKey(transfer.context)) {
        params.put("browserContextId", transfer.context);
      }
      // A small one has ended before the browser hears of this.
      var unused =
          connection
              .devTools
              .send(DevTools.BROWSER, "Browser.cancelDownload", params)
              .whenComplete((reply, ended) -> folder.resolve(id).toFile().delete());
    }
  }

  private static void fail(Transfer transfer, String reason) {
    transfer.end = new DownloadState.NotSaved(transfer.name, transfer.url, reason);
  }

  /** Whether a download has been asked for or has begun, and is worth waiting for. */
  public synchronized boolean isBusy() {
    return announced > 0
        || !mayBeginUntil.hasPassed()
        || transfers.values().stream().anyMatch(one -> one.end == null && !one.isOverdue);
  }

  public synchronized boolean hasEnded() {
    return transfers.values().stream().anyMatch(one -> one.end != null);
  }

  /** Whether a tab's own address has turned out to be a download. */
  public synchronized boolean cameFrom(Page page) {
    return transfers.values().stream().anyMatch(one -> one.frame.equals(page.targetId));
  }

  /** Those that have ended, which are forgotten then, and those that are newly overdue. */
  public synchronized List<DownloadState> report() {
    List<DownloadState> states = new ArrayList<>();
    for (Transfer transfer : transfers.values()) {
      if (transfer.end != null) {
        states.add(transfer.end);
      } else if (!transfer.isOverdue) {
        transfer.isOverdue = true;
        states.add(new DownloadState.Pending(transfer.name, transfer.url));
      }
    }
    transfers.values().removeIf(transfer -> transfer.end != null);
    announced = 0;
    documents.clear();
    return states;
  }

  /** Deletes what no command has reported. */
  public void close() {
    for (File left : Optional.ofNullable(folder.toFile().listFiles()).orElse(new File[0])) {
      left.delete();
    }
    folder.toFile().delete();
  }
}
