package dev.gasoline.internal.drive.input;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.BrowserException.Reason;
import dev.gasoline.browser.MouseButton;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.drive.page.CommandRun;
import dev.gasoline.internal.drive.page.ElementCoveredException;
import dev.gasoline.internal.drive.page.ElementHandle;
import dev.gasoline.internal.drive.page.Failures;
import dev.gasoline.internal.drive.page.PageFrame;
import org.jspecify.annotations.Nullable;

/** Real mouse input, aimed at elements. */
public final class Mouse {
  /**
   * Where an element can be reached.
   *
   * @param point in the tab's viewport
   * @param hit the innermost element there
   * @param clock the time of a running animation that may move it, if there is one
   * @param isLayer whether {@code hit} is a layer over the element's tile, and no part of it
   */
  private record Aim(Point point, ElementHandle hit, JsonNode clock, boolean isLayer) {
    /** No display shows frames that are closer together. */
    private static final double FRAME_MILLIS = 2;

    /** Two looks can fall in one frame of an animation, and then they prove nothing. */
    boolean isAtRestSince(Aim earlier) {
      return point.isAt(earlier.point)
          && (!clock.isNumber()
              || Math.abs(clock.asDouble() - earlier.clock.asDouble()) >= FRAME_MILLIS);
    }
  }

  /** Which layers over an element's own tile may take the input in its place. */
  private enum Layers {
    NONE,
    /** Links, buttons, and what has a hand for a cursor of its own. */
    PRESSABLE,
    ANY
  }

  /**
   * What the mouse is to do with an element.
   *
   * @param purpose {@code click}, {@code hover} or {@code edit}
   * @param at the only point that will do, from the element's top left corner
   */
  private record Wish(String purpose, Layers layers, Command.@Nullable Offset at) {}

  private final CommandRun turn;

  public Mouse(CommandRun turn) {
    this.turn = turn;
  }

  public void click(Command.Click click) {
    String selector = click.selector();
    turn.mayOpenLate = click.button() == MouseButton.MIDDLE;
    press(
        selector == null ? moveTo(click.at(), true) : reach(selector, click.at()),
        click.count(),
        click.button());
  }

  private Point reach(String selector, Command.@Nullable Offset at) {
    try {
      return turn.on(selector, element -> approach(element, wish("click", Layers.PRESSABLE, at)));
    } catch (ElementCoveredException e) {
      if (turn.isUnattended) {
        throw e;
      }
      // A plain layer may have been a sign of loading. It has stayed, so a person would click it.
      return turn.on(selector, element -> approach(element, wish("click", Layers.ANY, at)));
    }
  }

  /** Clicks now, or throws {@link Failures.NotReady}. */
  void click(ElementHandle element) {
    press(approach(element, wish("click", Layers.NONE, null)), 1, MouseButton.LEFT);
  }

  public Point hover(String selector) {
    return turn.on(selector, element -> approach(element, wish("hover", Layers.ANY, null)));
  }

  private Wish wish(String purpose, Layers layers, Command.@Nullable Offset at) {
    return new Wish(purpose, turn.isUnattended ? Layers.NONE : layers, at);
  }

  /** Requires a field to be in view, enabled and not covered, and leaves the mouse where it is. */
  void requireReachable(ElementHandle field) {
    aim(field, wish("edit", Layers.NONE, null));
  }

  /** Requires an element to be in view and not covered, and leaves the mouse where it is. */
  void requireHoverable(ElementHandle element) {
    aim(element, wish("hover", Layers.ANY, null));
  }

  public void scroll(Command.Scroll scroll) {
    String selector = scroll.selector();
    boolean turns = scroll.x() != 0 || scroll.y() != 0;
    if (selector != null && !turns) {
      turn.on(selector, element -> element.call("reveal", true));
      return;
    }
    Point point = selector == null ? moveTo(null, false) : hover(selector);
    send(point.event("mouseWheel").put("deltaX", scroll.x()).put("deltaY", scroll.y()));
  }

  /**
   * Moves the mouse to a point of the viewport, or to its middle.
   *
   * @param recordsElement whether the reply is to name the element that is there
   */
  private Point moveTo(Command.@Nullable Offset at, boolean recordsElement) {
    PageFrame frame = turn.mainFrame();
    turn.requireAllowed(frame);
    JsonNode spot = frame.call("spotAt", at);
    if (spot.has("outside")) {
      throw new BrowserException(
          Reason.ELEMENT_NOT_FOUND,
          "The point lies outside the viewport, which is " + spot.get("outside").asText() + ".",
          "Scroll first, or give a selector, and x and y from its top left corner.");
    } else if (spot.path("hitsFrame").asBoolean()) {
      turn.requireAllowedInside(frame.element(spot.get("hit")));
    }
    if (recordsElement && spot.has("hit")) {
      turn.element = frame.element(spot.get("hit")).describe(turn.references);
    }
    send(new Point(spot).event("mouseMoved"));
    return new Point(spot);
  }

  /**
   * Moves the mouse onto an element. The browser delivers a move with its next frame, so a second
   * look tells whether the element is at rest, and whether hovering has covered it.
   */
  private Point approach(ElementHandle element, Wish wish) {
    Aim first = aim(element, wish);
    Point point = first.point();
    send(point.event("mouseMoved"));
    if (wish.purpose().equals("hover") && element.call("isHovered").asBoolean()) {
      return point;
    }
    Aim again = aim(element, wish);
    // The browser learns late where a cross-site frame has scrolled to, and misdirects till then.
    boolean isCrossSite = !element.frame().world().session.equals(turn.page().session);
    if (!again.isAtRestSince(first)
        || (isCrossSite && !again.hit().call("isHovered").asBoolean())) {
      throw moving();
    }
    if (again.isLayer()) {
      turn.layer = again.hit().describe(turn.references);
    }
    return point;
  }

  private Aim aim(ElementHandle element, Wish wish) {
    JsonNode spot = element.call("aim", wish);
    ElementHandle hit = element.frame().element(spot.path("hit"));
    if (spot.path("moving").asBoolean() && !wish.purpose().equals("edit")) {
      throw moving();
    } else if (spot.path("hitsFrame").asBoolean()) {
      turn.requireAllowedInside(hit);
    }
    try {
      return new Aim(
          inTab(element.frame(), spot), hit, spot.path("clock"), spot.path("isLayer").asBoolean());
    } catch (Failures.NotReady e) {
      hit.call("reveal", true);
      throw e;
    }
  }

  /** Carries a spot of a frame out to the tab, if nothing lies over the frame there. */
  Point inTab(PageFrame frame, JsonNode inner) {
    JsonNode spot = inner;
    for (ElementHandle owner = frame.owner(); owner != null; owner = owner.frame().owner()) {
      spot = owner.call("aimThrough", spot.path("x"), spot.path("y"));
    }
    return new Point(spot);
  }

  private static Failures.NotReady moving() {
    return new Failures.NotReady("keeps moving", false);
  }

  private void press(Point point, int count, MouseButton button) {
    int pressed =
        switch (button) {
          case LEFT -> 1;
          case RIGHT -> 2;
          case MIDDLE -> 4;
        };
    for (int click = 1; click <= count; click++) {
      ObjectNode down =
          point.event("mousePressed").put("button", Text.label(button)).put("clickCount", click);
      // Both go out at once, so that no failure in between leaves the button down.
      turn.page()
          .tell(
              "Input.dispatchMouseEvent",
              down.deepCopy().put("buttons", pressed).put("force", 0.5));
      send(down.put("type", "mouseReleased"));
    }
  }

  void send(ObjectNode event) {
    turn.page().send("Input.dispatchMouseEvent", event, turn.deadline.patience());
  }
}
