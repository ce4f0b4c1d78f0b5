package dev.gasoline.internal.cdp;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.browser.Dialog;
import dev.gasoline.capture.Stamp;

/** Keeps a target's frames, and its tab's document, in step with the browser. */
final class Frames {
  private Frames() {}

  /** Learns the frames that a target had before capture began. */
  static void adopt(Target target, JsonNode tree) {
    target.frameUrls.putIfAbsent(tree.at("/frame/id").asText(), tree.at("/frame/url").asText());
    tree.path("childFrames").forEach(child -> adopt(target, child));
  }

  static void track(Target target, Message message) {
    JsonNode params = message.params();
    Tab tab = target.kind == Stamp.Source.PAGE ? target.tab : null;
    boolean mainFrame = params.path("frameId").asText().equals(target.id);
    switch (message.method()) {
      case "Runtime.executionContextCreated" -> {
        JsonNode context = params.path("context");
        String frame = context.at("/auxData/frameId").asText(target.id);
        target.frameOfContext.put(context.path("id").asInt(), frame);
        if (context.path("name").asText().equals(PageScripts.WORLD)) {
          target.worldOfFrame.put(frame, context.path("uniqueId").asText());
          if (tab != null && frame.equals(target.id)) {
            tab.world = context.path("uniqueId").asText();
          }
        }
      }
      case "Runtime.executionContextDestroyed" -> {
        target.frameOfContext.remove(params.path("executionContextId").asInt());
        target.worldOfFrame.values().remove(params.path("executionContextUniqueId").asText());
      }
      case "Runtime.executionContextsCleared" -> {
        target.frameOfContext.clear();
        target.worldOfFrame.clear();
      }
      case "Page.frameDetached" -> target.frameUrls.remove(params.path("frameId").asText());
      case "Page.frameNavigated" -> {
        JsonNode frame = params.path("frame");
        String url =
            frame
                .path("unreachableUrl")
                .asText(frame.path("url").asText() + frame.path("urlFragment").asText());
        if (tab != null && !frame.has("parentId")) {
          target.frameUrls.clear();
          tab.commit(frame.path("loaderId").asText(), url);
        }
        target.frameUrls.put(frame.path("id").asText(), url);
      }
      case "Page.navigatedWithinDocument" -> {
        target.frameUrls.put(params.path("frameId").asText(), params.path("url").asText());
        if (tab != null && mainFrame) {
          tab.url = params.path("url").asText();
        }
      }
      case "Page.frameStartedLoading", "Page.frameStoppedLoading" -> {
        if (tab != null && mainFrame) {
          tab.loading = message.method().equals("Page.frameStartedLoading");
          tab.leaving &= tab.loading;
        }
      }
      case "Page.frameStartedNavigating" -> {
        if (tab != null && mainFrame) {
          tab.leaving = !params.path("navigationType").asText().endsWith("ameDocument");
        }
      }
      case "Page.javascriptDialogOpening" -> {
        if (target.tab != null) {
          String url = params.path("url").asText();
          target.tab.dialogUrl = url.startsWith("about:") ? target.tab.url : url;
          target.tab.dialogDefault = params.path("defaultPrompt").asText();
          target.tab.dialog =
              new Dialog(params.path("type").asText(), params.path("message").asText());
        }
      }
      case "Page.javascriptDialogClosed" -> {
        if (target.tab != null) {
          Dialog closed = target.tab.dialog;
          if (closed != null && closed.type().equals("beforeunload")) {
            target.tab.leaving &= params.path("result").asBoolean();
          }
          target.tab.dialog = null;
        }
      }
      case "Inspector.targetReloadedAfterCrash" -> target.stopped = false;
      case "Inspector.targetCrashed" -> {
        target.stopped = true;
        if (tab != null) {
          tab.gone = true;
          tab.leaving = false;
          tab.dialog = null;
        }
      }
      default -> {}
    }
  }
}
