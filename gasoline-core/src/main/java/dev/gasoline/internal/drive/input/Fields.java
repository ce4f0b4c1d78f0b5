package dev.gasoline.internal.drive.input;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.drive.page.CommandRun;
import dev.gasoline.internal.drive.page.ElementHandle;
import dev.gasoline.internal.drive.page.Failures;
import dev.gasoline.internal.drive.page.Page;
import dev.gasoline.internal.drive.page.PageFrame;
import java.util.concurrent.CompletableFuture;

/** Fills in form fields. */
public final class Fields {
  private final CommandRun turn;
  private final Mouse mouse;

  public Fields(CommandRun turn) {
    this.turn = turn;
    mouse = new Mouse(turn);
  }

  public void type(Command.Type type) {
    JsonNode field =
        turn.on(
            type.selector(),
            element ->
                reach(element, "text", "a text field")
                    .call("beginTyping", type.text(), type.clear()));
    Keyboard keyboard = new Keyboard(turn);
    if (field.path("needsEnd").asBoolean()) {
      keyboard.press("End");
    }
    if (!field.path("done").asBoolean()) {
      if (type.clear() && type.text().isEmpty()) {
        keyboard.press("Delete");
      }
      keyboard.type(type.text(), turn.isUnattended || field.path("secret").asBoolean());
    }
    if (type.submit()) {
      keyboard.press("Enter");
    }
  }

  public void select(Command.Select select) {
    turn.on(
        select.selector(),
        element ->
            reach(element, "select", "a <select>; open it with a click, then click the option")
                .call("choose", select.values()));
  }

  private ElementHandle reach(ElementHandle element, String kind, String wanted) {
    JsonNode found = element.call("field", kind);
    if (!found.has("id")) {
      throw new Failures.NotReady("is " + found.path("sketch").asText() + ", not " + wanted, true);
    }
    ElementHandle field = element.frame().element(found.get("id"));
    mouse.requireReachable(field);
    turn.target = field;
    return field;
  }

  public void upload(Command.Upload upload) {
    Uploads files = new Uploads(upload);
    turn.on(
        upload.selector(),
        element -> {
          JsonNode found = element.call("field", "file");
          if (!found.has("id")) {
            return throughChooser(element, files);
          }
          ElementHandle input = element.frame().element(found.get("id"));
          input.call("takesFiles", files.count());
          JsonNode described = input.frame().sendAbout(input, "DOM.describeNode", Json.object());
          return files.giveTo(input.frame(), described.at("/node/backendNodeId"));
        });
  }

  private JsonNode throughChooser(ElementHandle element, Uploads files) {
    PageFrame frame = element.frame();
    Page page = frame.page();
    String session = frame.world().session;
    String intercept = "Page.setInterceptFileChooserDialog";
    CompletableFuture<JsonNode> opened = page.connection.next(session, "Page.fileChooserOpened");
    try {
      frame.send(intercept, Json.object().put("enabled", true));
      mouse.click(element);
      JsonNode chooser = awaitChooser(opened);
      int count = files.count();
      if (count > 1 && chooser.path("mode").asText().equals("selectSingle")) {
        throw new Failures.NotReady("takes one file, not " + count, true);
      }
      return files.giveTo(frame, chooser.path("backendNodeId"));
    } finally {
      opened.cancel(false);
      page.connection.devTools.tell(session, intercept, Json.object().put("enabled", false));
    }
  }

  private JsonNode awaitChooser(CompletableFuture<JsonNode> opened) {
    try {
      return turn.page().await(opened, turn.deadline.remaining());
    } catch (Failures.Silent e) {
      throw new Failures.NotReady(
          "is no file input, and a click on it opened no file chooser", true);
    }
  }
}
