package dev.gasoline.internal.explore.search;

import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.plan.Step;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Moves to make in fresh browser contexts. A move is one step as each side knows it, since a
 * control may be worded or placed differently on each, or exist on only one.
 */
public record Route(List<Pair<Step>> moves) {
  public static final Route EMPTY = new Route(List.of());

  public Route {
    moves = List.copyOf(moves);
  }

  public static Route of(Pair<Step> move) {
    return new Route(List.of(move));
  }

  public Route then(Pair<Step> move) {
    return then(of(move));
  }

  public Route then(Route rest) {
    return new Route(Stream.concat(moves.stream(), rest.moves.stream()).toList());
  }

  /** These moves and then the others, which may begin with the same moves that these end with. */
  public Route merged(Route rest) {
    int last = lastOpen();
    List<Pair<Step>> tail = moves.subList(last, moves.size());
    boolean continues =
        rest.size() >= tail.size() && rest.moves.subList(0, tail.size()).equals(tail);
    return continues ? without(last, size()).then(rest) : then(rest);
  }

  /** Its parts, each of which begins by opening a page. */
  List<Route> byPage() {
    int last = lastOpen();
    return size() == 0
        ? List.of()
        : Stream.concat(without(last, size()).byPage().stream(), Stream.of(without(0, last)))
            .toList();
  }

  public Route without(int from, int to) {
    return new Route(moves.subList(0, from)).then(new Route(moves.subList(to, size())));
  }

  public Route withoutLastWaits() {
    boolean endsWaiting = size() > 0 && moves.get(size() - 1).lead() instanceof Step.Wait;
    return endsWaiting ? without(size() - 1, size()).withoutLastWaits() : this;
  }

  public boolean beginsWith(Route start) {
    return size() >= start.size() && moves.subList(0, start.size()).equals(start.moves);
  }

  public Pair<Step> last() {
    return moves.get(size() - 1);
  }

  public int size() {
    return moves.size();
  }

  public boolean opensAt(int index) {
    return moves.get(index).lead() instanceof Step.Open;
  }

  /** The index of the last move that loads a page, or 0. */
  public int lastOpen() {
    return IntStream.range(0, size()).filter(this::opensAt).max().orElse(0);
  }

  public List<Step> stepsOn(Side side) {
    return moves.stream().flatMap(move -> move.on(side).stream()).toList();
  }
}
