package dev.gasoline.internal.drive;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.capture.Recorder;
import dev.gasoline.internal.cdp.BrowserCapture;
import dev.gasoline.internal.cdp.DevTools;
import dev.gasoline.internal.cdp.Message;
import dev.gasoline.internal.drive.page.Connection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Opens unattended tabs on one connection, each in a browser context of its own. Thread-safe. */
public final class FreshTabs {
  private final Connection connection;
  private final Map<String, FreshTab> open = new ConcurrentHashMap<>();

  /** Capture starts with the first tab. */
  public FreshTabs(DevTools devTools, BrowserCapture capture) {
    connection = new Connection(devTools, capture);
    devTools.listen(this::onMessage);
  }

  /** Opens a blank tab. Its dialogs are answered at once: with consent if {@code mayConfirm}. */
  public FreshTab open(Recorder recorder, boolean mayConfirm) {
    Tabs tabs = new Tabs(connection, new DevToolsBrowser.Setup(true, true, false), recorder);
    try {
      FreshTab tab = new FreshTab(tabs, mayConfirm, open::remove);
      open.put(tab.context(), tab);
      return tab;
    } catch (RuntimeException e) {
      tabs.close();
      throw e;
    }
  }

  /** Closes the tabs that are still open, and returns once they are gone. */
  public void closeAll() {
    List.copyOf(open.values()).forEach(FreshTab::close);
  }

  private void onMessage(Message message) {
    switch (message.method()) {
      case "Page.javascriptDialogOpening", "Page.windowOpen", "Page.fileChooserOpened" ->
          senderOf(message).ifPresent(tab -> opened(tab, message));
      case "Page.frameAttached" ->
          senderOf(message).ifPresent(tab -> tab.childFrames.add(frameOf(message)));
      case "Browser.downloadWillBegin" ->
          ownerOf(frameOf(message)).ifPresent(tab -> opened(tab, message));
      default -> {}
    }
  }

  private Optional<FreshTab> senderOf(Message message) {
    return connection.capture.contextOf(message.session()).map(open::get);
  }

  /** The browser tells of the downloads of all its contexts, and names only the frame. */
  private Optional<FreshTab> ownerOf(String frame) {
    return connection
        .capture
        .contextOfMainFrame(frame)
        .map(open::get)
        .or(() -> open.values().stream().filter(tab -> tab.childFrames.contains(frame)).findAny());
  }

  private static String frameOf(Message message) {
    return message.params().path("frameId").asText();
  }

  private void opened(FreshTab tab, Message message) {
    tab.opened.incrementAndGet();
    if (message.method().equals("Page.javascriptDialogOpening")) {
      JsonNode dialog = message.params();
      String proposed = dialog.path("defaultPrompt").asText();
      connection.devTools.tell(
          message.session(),
          "Page.handleJavaScriptDialog",
          Json.object()
              .put("accept", tab.mayConfirm || dialog.path("type").asText().equals("beforeunload"))
              .put("promptText", proposed.isEmpty() ? "gasoline" : proposed));
    }
  }
}
