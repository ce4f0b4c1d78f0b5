package dev.gasoline.internal.diff;

import dev.gasoline.capture.AccessibilityEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.Memo;
import dev.gasoline.internal.plan.Move;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Whether one side was put through what led to an event on the other. If it was not, its silence
 * says nothing about that event.
 */
final class StepParity {
  final History history;
  private final Window side;
  private final Sites sites;
  private final Set<String> visited;
  private final Set<String> audited;
  private final Set<String> answered;

  /** A move, and the name of the page that it was made on; empty if that is not known. */
  private record Made(String page, Move move) {}

  private final Map<String, Set<Move>> othersMoves = new HashMap<>();
  private final Memo<Made, List<Move>> repeats = new Memo<>(this::findRepeats);

  /** Asks about the events of {@code side}. */
  StepParity(Window side, Window other, Sites sites) {
    this.side = side;
    this.sites = sites;
    history = new History(side.trail().marks());
    for (Trail.Mark mark : other.done()) {
      othersMoves.computeIfAbsent(pageOf(mark), page -> new HashSet<>()).add(mark.move());
    }
    Snapshot seen = other.snapshot();
    visited = seen.pages().map(sites::page).collect(Collectors.toSet());
    audited = seen.events(AccessibilityEvent.class).map(this::pageOf).collect(Collectors.toSet());
    answered =
        seen.events(RequestEvent.class)
            .filter(hop -> hop.status() > 0 && !hop.failed())
            .map(hop -> Endpoints.key(hop, sites))
            .collect(Collectors.toSet());
  }

  /** What was not done on the other side, as "… was not visited". Empty if it had its chance. */
  Optional<String> missing(Event event) {
    String page = pageOf(event);
    if (event instanceof AccessibilityEvent) {
      return unless(audited.contains(page), page + " was not audited");
    } else if (isServerFault(event) || !event.stamp().page().startsWith("http")) {
      return Optional.empty();
    } else if (!visited.contains(page)) {
      return Optional.of(page + " was not visited");
    }
    return history
        .causeOf(event)
        .filter(cause -> repeats(cause).findAny().isEmpty())
        .map(cause -> "the step '" + cause.move().describe() + "' on " + page + " was not made");
  }

  /** How else the sides were treated differently on the way to an event, if they were. */
  Optional<String> doubt(Event event) {
    List<Trail.Mark> before = history.before(event);
    for (int i = before.size() - 1; i >= 0 && !before.get(i).arrives(); i--) {
      Trail.Mark mark = before.get(i);
      Move move = mark.move();
      if (move.kind() == Move.Kind.SCRIPT) {
        return Optional.of(
            "A script ran before it, and whether the baseline had the same is not known.");
      } else if (move.usesControl()
          && repeats(mark).noneMatch(same -> same.value().equals(move.value()))) {
        return Optional.of(
            "The step '"
                + move.describe()
                + "' came before it, and was not the same on the baseline.");
      }
    }
    return Optional.empty();
  }

  /** The controls that were used on this side alone. */
  Stream<Trail.Mark> unrepeated() {
    return side.done().stream()
        .filter(mark -> mark.move().usesControl() && repeats(mark).findAny().isEmpty());
  }

  /** A call that worked on the other side may be refused for its input, but should not break. */
  private boolean isServerFault(Event event) {
    return event instanceof RequestEvent hop
        && hop.failed()
        && (hop.status() < 400 || hop.status() >= 500)
        && answered.contains(Endpoints.key(hop, sites));
  }

  private Stream<Move> repeats(Trail.Mark mark) {
    return repeats.apply(new Made(pageOf(mark), mark.move())).stream();
  }

  private List<Move> findRepeats(Made made) {
    Collection<String> pages =
        made.page().isEmpty() ? othersMoves.keySet() : List.of(made.page(), "");
    return pages.stream()
        .flatMap(page -> othersMoves.getOrDefault(page, Set.of()).stream())
        .filter(made.move()::isLike)
        .toList();
  }

  private String pageOf(Trail.Mark mark) {
    return mark.stamp().page().isEmpty() ? "" : sites.page(mark.stamp().page());
  }

  private String pageOf(Event event) {
    return sites.page(event.stamp().page());
  }

  private static Optional<String> unless(boolean done, String otherwise) {
    return done ? Optional.empty() : Optional.of(otherwise);
  }
}
