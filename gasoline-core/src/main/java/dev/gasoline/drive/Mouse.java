package dev.gasoline.drive;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.browser.Command;
import dev.gasoline.internal.Json;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Real mouse input, aimed at elements. */
final class Mouse {
  private record Point(double x, double y) {
    Point(JsonNode at) {
      this(at.path("x").asDouble(), at.path("y").asDouble());
    }

    boolean isAt(Point other) {
      return Math.abs(x - other.x) < 0.05 && Math.abs(y - other.y) < 0.05;
    }
  }

  /**
   * Where an element can be reached.
   *
   * @param point in the tab's viewport
   * @param hit the innermost element there
   * @param clock the time of a running animation that may move it, if there is one
   */
  private record Aim(Point point, Handle hit, JsonNode clock) {
    /** No display shows frames that are closer together. */
    private static final double FRAME_MILLIS = 2;

    /** Two looks can fall in one frame of an animation, and then they prove nothing. */
    boolean isAtRestSince(Aim earlier) {
      return point.isAt(earlier.point)
          && (!clock.isNumber()
              || Math.abs(clock.asDouble() - earlier.clock.asDouble()) >= FRAME_MILLIS);
    }
  }

  /** Scripts take a shorter move for a click. */
  private static final int DRAG_START = 10;

  private static final int DRAG_STEPS = 5;

  private final Turn turn;

  Mouse(Turn turn) {
    this.turn = turn;
  }

  void click(String selector, int count) {
    press(turn.on(selector, element -> approach(element, "click")), count);
  }

  /** Clicks now, or throws {@link Failures.NotReady}. */
  void click(Handle element) {
    press(approach(element, "click"), 1);
  }

  void hover(String selector) {
    turn.on(selector, element -> approach(element, "hover"));
  }

  /** If the page begins HTML's own drag and drop, the browser hands its data over to be dropped. */
  void drag(Command.Drag drag) {
    Page page = turn.page();
    Handle place = turn.on(drag.to(), element -> element);
    Point from = turn.on(drag.selector(), element -> approach(element, "hover"));
    CompletableFuture<JsonNode> begun = page.connection.next(page.session, "Input.dragIntercepted");
    page.tell("Input.setInterceptDrags", Json.object().put("enabled", true));
    Point at = from;
    try {
      send(held("mousePressed", from).put("clickCount", 1));
      at = move(from, new Point(from.x() + DRAG_START, from.y() + DRAG_START));
      at = move(at, new Point(place.call("middleInView")));
      // The browser tells of a drag before it answers a later question to the page.
      place.call("isVisible");
      for (String type :
          begun.isDone() ? List.of("dragEnter", "dragOver", "drop") : List.<String>of()) {
        page.send(
            "Input.dispatchDragEvent",
            event(type, at).set("data", begun.join().path("data")),
            turn.deadline.patience());
      }
    } finally {
      begun.cancel(false);
      page.tell("Input.setInterceptDrags", Json.object().put("enabled", false));
      send(held("mouseReleased", at).put("buttons", 0).put("clickCount", 1));
    }
  }

  /** Moves the held mouse in steps, since a script may follow it all the way. */
  private Point move(Point from, Point to) {
    for (int step = 1; step <= DRAG_STEPS; step++) {
      double share = (double) step / DRAG_STEPS;
      send(
          held(
              "mouseMoved",
              new Point(
                  from.x() + share * (to.x() - from.x()), from.y() + share * (to.y() - from.y()))));
    }
    return to;
  }

  private static ObjectNode held(String type, Point point) {
    return event(type, point).put("button", "left").put("buttons", 1);
  }

  /** Requires a field to be in view, enabled and not covered, and leaves the mouse where it is. */
  void requireReachable(Handle field) {
    aim(field, "edit");
  }

  void scroll(Command.Scroll scroll) {
    String selector = scroll.selector();
    boolean turns = scroll.x() != 0 || scroll.y() != 0;
    if (selector != null && !turns) {
      turn.on(selector, element -> element.call("reveal", true));
      return;
    }
    Point point =
        selector == null ? middle() : turn.on(selector, element -> approach(element, "hover"));
    send(event("mouseWheel", point).put("deltaX", scroll.x()).put("deltaY", scroll.y()));
  }

  private Point middle() {
    Frame frame = turn.mainFrame();
    turn.requireAllowed(frame);
    JsonNode middle = frame.call("middle");
    if (middle.has("frame")) {
      turn.requireAllowedInside(frame.element(middle.get("frame")));
    }
    send(event("mouseMoved", new Point(middle)));
    return new Point(middle);
  }

  /**
   * Moves the mouse onto an element. The browser delivers a move with its next frame, so a second
   * look tells whether the element is at rest, and whether hovering has covered it.
   */
  private Point approach(Handle element, String purpose) {
    Aim first = aim(element, purpose);
    Point point = first.point();
    send(event("mouseMoved", point));
    if (purpose.equals("hover") && element.call("isHovered").asBoolean()) {
      return point;
    }
    Aim again = aim(element, purpose);
    // The browser learns late where a cross-site frame has scrolled to, and misdirects till then.
    boolean isCrossSite = !element.frame().world().session.equals(turn.page().session);
    if (!again.isAtRestSince(first)
        || (isCrossSite && !again.hit().call("isHovered").asBoolean())) {
      throw moving();
    }
    return point;
  }

  private Aim aim(Handle element, String purpose) {
    JsonNode spot = element.call("aim", purpose);
    Handle hit = element.frame().element(spot.path("hit"));
    JsonNode clock = spot.path("clock");
    if (spot.path("moving").asBoolean() && !purpose.equals("edit")) {
      throw moving();
    } else if (spot.path("hitsFrame").asBoolean()) {
      turn.requireAllowedInside(hit);
    }
    try {
      for (Handle owner = element.frame().owner(); owner != null; owner = owner.frame().owner()) {
        spot = owner.call("aimThrough", spot.path("x"), spot.path("y"));
      }
    } catch (Failures.NotReady e) {
      hit.call("reveal", true);
      throw e;
    }
    return new Aim(new Point(spot), hit, clock);
  }

  private static Failures.NotReady moving() {
    return new Failures.NotReady("keeps moving", false);
  }

  private void press(Point point, int count) {
    for (int click = 1; click <= count; click++) {
      ObjectNode down = event("mousePressed", point).put("button", "left").put("clickCount", click);
      // Both go out at once, so that no failure in between leaves the button down.
      turn.page()
          .tell("Input.dispatchMouseEvent", down.deepCopy().put("buttons", 1).put("force", 0.5));
      send(down.put("type", "mouseReleased"));
    }
  }

  private static ObjectNode event(String type, Point point) {
    return Json.object().put("type", type).put("x", point.x()).put("y", point.y());
  }

  private void send(ObjectNode event) {
    turn.page().send("Input.dispatchMouseEvent", event, turn.deadline.patience());
  }
}
