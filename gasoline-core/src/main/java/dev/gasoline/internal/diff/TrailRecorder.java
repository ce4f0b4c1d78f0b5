package dev.gasoline.internal.diff;

import static java.util.Objects.requireNonNullElse;

import dev.gasoline.capture.ActionEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.Header;
import dev.gasoline.capture.NavigationEvent;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.Stamp;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Move;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Keeps up the {@link Trail} of one tab. Not thread-safe. */
final class TrailRecorder {
  private static final int MAX_MARKS = 1000;

  /** The browser makes a click of its own this soon after Enter, or after a click on a label. */
  private static final long ECHO_MS = 100;

  /** Without a request to go by, a page that comes this soon after a move is put down to it. */
  private static final long FOLLOWS_MS = 1000;

  private final Deque<Trail.Mark> marks = new ArrayDeque<>();

  /** By navigation, the referrer of its first request; empty if it had none. */
  private final TreeMap<Long, String> referrers = new TreeMap<>();

  void add(Event event) {
    Stamp stamp = event.stamp();
    if (event instanceof NavigationEvent arrival && stamp.page().startsWith("http")) {
      Move open = Move.of(Move.Kind.OPEN, Urls.path(stamp.page()));
      mark(new Trail.Mark(stamp, open, !arrival.newDocument()));
    } else if (event instanceof ActionEvent action && !isEcho(action)) {
      // A drag counts from its start. One that ends in no drop was only an unsteady click.
      Trail.Mark start = isDragging() ? marks.removeLast() : null;
      boolean drops = action.kind() == ActionEvent.Kind.DRAG;
      mark(new Trail.Mark(start != null && drops ? start.stamp() : stamp, moveOf(action), false));
    } else if (event instanceof RequestEvent hop
        && hop.loadsPage()
        && !hop.request().headers().isEmpty()) {
      referrers.putIfAbsent(stamp.navigation(), Header.valueOf(hop.request().headers(), "referer"));
      if (referrers.size() > MAX_MARKS) {
        referrers.pollFirstEntry();
      }
    }
  }

  /** Notes that a script is about to run, after the event with this sequence number. */
  void script(long sequence) {
    Trail.Mark last = marks.peekLast();
    if (last != null && last.move().kind() != Move.Kind.SCRIPT) {
      Stamp at = last.stamp();
      Stamp stamp =
          new Stamp(
              sequence,
              System.currentTimeMillis(),
              at.session(),
              at.tab(),
              at.navigation(),
              at.page(),
              Stamp.Source.PAGE,
              null);
      mark(new Trail.Mark(stamp, Move.of(Move.Kind.SCRIPT, ""), false));
    }
  }

  private void mark(Trail.Mark mark) {
    // What the script did is known after all.
    if (!marks.isEmpty()
        && marks.getLast().move().kind() == Move.Kind.SCRIPT
        && mark.move().usesControl()) {
      marks.removeLast();
    }
    for (int clicks = 0; clicks < 2 && isPartOf(mark.move(), marks.peekLast()); clicks++) {
      marks.removeLast();
    }
    marks.addLast(mark);
    if (marks.size() > MAX_MARKS) {
      marks.removeFirst();
    }
  }

  private boolean isDragging() {
    Trail.Mark last = marks.peekLast();
    return last != null && last.move().kind() == Move.Kind.DRAG && last.move().value().isEmpty();
  }

  /** A double click is first reported as two clicks. */
  private static boolean isPartOf(Move move, Trail.@Nullable Mark earlier) {
    return move.kind() == Move.Kind.DOUBLE_CLICK
        && earlier != null
        && earlier.move().kind() == Move.Kind.CLICK
        && earlier.move().target().css().equals(move.target().css());
  }

  private boolean isEcho(ActionEvent action) {
    Trail.Mark last = marks.peekLast();
    if (last == null || action.stamp().time() - last.stamp().time() > FOLLOWS_MS) {
      return false;
    }
    Move before = last.move();
    boolean clicked = before.kind() == Move.Kind.CLICK;
    return switch (action.kind()) {
      case SUBMIT -> before.isEnter() || clicked;
      case CLICK ->
          action.stamp().time() - last.stamp().time() <= ECHO_MS
              && (before.isEnter()
                  || (clicked
                      && before.target().role().isEmpty()
                      && action.target().role().matches("checkbox|radio|switch")));
      default -> false;
    };
  }

  private static Move moveOf(ActionEvent action) {
    Move.Kind kind =
        switch (action.kind()) {
          case CLICK -> Move.Kind.CLICK;
          case INPUT -> Move.Kind.TYPE;
          case SELECT -> Move.Kind.CHOOSE;
          case KEYPRESS -> Move.Kind.PRESS;
          case SUBMIT -> Move.Kind.SUBMIT;
          case SCROLL -> Move.Kind.SCROLL;
          case DOUBLE_CLICK -> Move.Kind.DOUBLE_CLICK;
          case RIGHT_CLICK -> Move.Kind.RIGHT_CLICK;
          case MIDDLE_CLICK -> Move.Kind.MIDDLE_CLICK;
          case DRAG_START, DRAG -> Move.Kind.DRAG;
          case UPLOAD -> Move.Kind.UPLOAD;
        };
    return new Move(
        kind, action.target(), action.value(), requireNonNullElse(action.stamp().sourceUrl(), ""));
  }

  /** A document's request may be recorded after its navigation, so the two are joined only now. */
  List<Trail.Mark> marks() {
    List<Trail.Mark> joined = new ArrayList<>();
    Trail.Mark last = null;
    for (Trail.Mark mark : marks) {
      if (mark.arrives()) {
        last = new Trail.Mark(mark.stamp(), mark.move(), last != null && follows(last, mark));
      } else {
        last = mark;
      }
      joined.add(last);
    }
    return joined;
  }

  private boolean follows(Trail.Mark last, Trail.Mark arrival) {
    boolean soon = arrival.stamp().time() - last.stamp().time() <= FOLLOWS_MS;
    if (last.move().kind() == Move.Kind.SCRIPT) {
      // The script cannot be repeated, but the page that it led to can be opened.
      return false;
    } else if (arrival.followed()) {
      return soon || last.move().usesControl();
    }
    String referrer = referrers.get(arrival.stamp().navigation());
    if (referrer == null || last.arrives()) {
      // A reload keeps its referrer, so only an action is taken to lead somewhere.
      return soon && last.move().usesControl();
    }
    String from = last.stamp().page();
    return last.move().usesControl()
        && (referrer.equals(Urls.origin(from) + "/") || referrer.equals(from.split("#", 2)[0]));
  }
}
