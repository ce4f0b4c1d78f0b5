package dev.gasoline.internal.drive.input;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.drive.page.CommandRun;
import dev.gasoline.internal.drive.page.ElementHandle;
import dev.gasoline.internal.drive.page.Failures;
import dev.gasoline.internal.drive.page.Page;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Drags one element onto another with the mouse. */
public final class Drag {
  /** A first move this far across and down is a drag to any script, and to capture. */
  private static final int FIRST_MOVE = 15;

  private static final int STEPS = 5;

  private final CommandRun turn;
  private final Page page;
  private final Mouse mouse;

  public Drag(CommandRun turn) {
    this.turn = turn;
    page = turn.page();
    mouse = new Mouse(turn);
  }

  /** If the page begins HTML's own drag and drop, the browser hands its data over to be dropped. */
  public void run(Command.Drag drag) {
    turn.on(drag.to(), this::requireUncovered);
    Point from = mouse.hover(drag.selector());
    CompletableFuture<JsonNode> begun = page.connection.next(page.session, "Input.dragIntercepted");
    page.tell("Input.setInterceptDrags", Json.object().put("enabled", true));
    Point at = from;
    try {
      mouse.send(held("mousePressed", from).put("clickCount", 1));
      Point start = new Point(from.x() + FIRST_MOVE, from.y() + FIRST_MOVE);
      mouse.send(held("mouseMoved", start));
      Point to = turn.finder().until(drag.to(), this::middleOf);
      // A script may follow the mouse all the way, and act on a move only when the next one comes.
      for (int step = 0; step <= STEPS + 1; step++) {
        double share = Math.min(1, (double) step / STEPS);
        at =
            new Point(
                start.x() + share * (to.x() - start.x()), start.y() + share * (to.y() - start.y()));
        mouse.send(held("mouseMoved", at));
      }
      // The browser tells of a drag before it answers a later question to the page.
      turn.mainFrame().call("address");
      dispatch(List.of("dragEnter", "dragOver", "drop"), at, begun);
    } catch (BrowserException e) {
      dispatch(List.of("dragCancel"), at, begun);
      throw e;
    } finally {
      begun.cancel(false);
      page.tell("Input.setInterceptDrags", Json.object().put("enabled", false));
      mouse.send(held("mouseReleased", at).put("buttons", 0).put("clickCount", 1));
    }
  }

  /**
   * Later it would be too late to tell a cover from what is dragged. A hidden place may yet show.
   */
  private ElementHandle requireUncovered(ElementHandle place) {
    try {
      if (!turn.isUnattended) {
        mouse.requireHoverable(place);
      }
    } catch (Failures.NotReady e) {
      if (e.cover != null) {
        throw e;
      }
    }
    return place;
  }

  private Point middleOf(ElementHandle place) {
    turn.requireAllowed(place.frame());
    JsonNode spot = place.call("middleInView");
    if (spot.path("hitsFrame").asBoolean()) {
      turn.requireAllowedInside(place.frame().element(spot.path("hit")));
    }
    return mouse.inTab(place.frame(), spot);
  }

  private void dispatch(List<String> types, Point at, CompletableFuture<JsonNode> begun) {
    for (String type : begun.isDone() ? types : List.<String>of()) {
      page.send(
          "Input.dispatchDragEvent",
          at.event(type).set("data", begun.join().path("data")),
          turn.deadline.patience());
    }
  }

  private static ObjectNode held(String type, Point point) {
    return point.event(type).put("button", "left").put("buttons", 1);
  }
}
