package dev.gasoline.internal.diff;

import dev.gasoline.capture.AccessibilityEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.Stamp;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What was done in some tabs, and where that led.
 *
 * @param marks in the order they were recorded
 */
public record Trail(List<Mark> marks) {
  /** Nothing is known. */
  public static final Trail NONE = new Trail(List.of());

  /** As many as a summary shows. */
  private static final int MAX_STEPS = 20;

  private static final long NOTABLE_WAIT_MS = 1000;
  private static final long LONGEST_WAIT_MS = 30_000;

  /**
   * One move.
   *
   * @param stamp when and where
   * @param move what was done
   * @param followed true for a page that the move before it led to, so that nobody need open it
   */
  public record Mark(Stamp stamp, Move move, boolean followed) {
    boolean arrives() {
      return move.kind() == Move.Kind.OPEN;
    }

    boolean opens() {
      return arrives() && !followed;
    }
  }

  /** Copies the list. */
  public Trail {
    marks = List.copyOf(marks);
  }

  /** The URL that was opened last, as opposed to reached from another page. */
  public Optional<String> lastOpened() {
    return marks.stream()
        .filter(Mark::opens)
        .reduce((one, next) -> next)
        .map(mark -> mark.stamp().page());
  }

  /** What to do in a fresh browser to get to the end of the trail. */
  public List<Move> moves() {
    return marks.isEmpty()
        ? List.of()
        : route(new History(marks).inTabOf(marks.get(marks.size() - 1).stamp()));
  }

  /**
   * What to do in a fresh browser to see an event: at most 20 moves, if a page opens among them.
   */
  public List<Move> movesTo(Event event) {
    return movesTo(event, new History(marks));
  }

  static List<Move> movesTo(Event event, History history) {
    List<Mark> before = history.before(event);
    if (before.isEmpty()) {
      return List.of(Move.of(Move.Kind.OPEN, Urls.path(event.stamp().page())));
    }
    List<Move> moves = new ArrayList<>(route(before));
    long pause = event.stamp().time() - before.get(before.size() - 1).stamp().time();
    // An audit comes when it is asked for.
    if (pause > NOTABLE_WAIT_MS
        && pause <= LONGEST_WAIT_MS
        && !(event instanceof AccessibilityEvent)) {
      moves.add(Move.of(Move.Kind.WAIT, String.valueOf(pause)));
    }
    int start = 0;
    for (int i = 1; i < moves.size() && moves.size() - start > MAX_STEPS; i++) {
      start = moves.get(i).kind() == Move.Kind.OPEN ? i : start;
    }
    return List.copyOf(moves.subList(start, moves.size()));
  }

  /** The moves since another origin was last opened, without the pages where nothing was done. */
  private static List<Move> route(List<Mark> marks) {
    List<Move> moves = new ArrayList<>();
    String origin = "";
    for (Mark mark : marks) {
      String page = mark.stamp().page();
      if (mark.opens() || moves.isEmpty()) {
        if (!Urls.origin(page).equals(origin)) {
          moves.clear();
          origin = Urls.origin(page);
        }
        while (!moves.isEmpty() && isIdle(moves.get(moves.size() - 1))) {
          moves.remove(moves.size() - 1);
        }
        moves.add(Move.of(Move.Kind.OPEN, Urls.path(page)));
      }
      if (!mark.arrives()) {
        moves.add(mark.move());
      }
    }
    return moves;
  }

  private static boolean isIdle(Move move) {
    return move.kind() == Move.Kind.OPEN || move.kind() == Move.Kind.SCROLL;
  }
}
