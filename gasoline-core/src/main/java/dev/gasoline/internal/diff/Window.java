package dev.gasoline.internal.diff;

import dev.gasoline.capture.AccessibilityEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.GapEvent;
import dev.gasoline.capture.Stamp;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.keys.UrlTemplate;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Move;
import dev.gasoline.internal.plan.Plan;
import dev.gasoline.internal.plan.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What happened in a tab between two captures, and what was done to bring it about.
 *
 * @param snapshot what happened
 * @param trail what was done, also before the window began
 * @param done those of the trail's marks that fall in the window
 */
public record Window(Snapshot snapshot, Trail trail, List<Trail.Mark> done) {
  /** Copies the list. */
  public Window {
    done = List.copyOf(done);
  }

  /** A stored snapshot, with the plan that made it. On which page a step was made is not known. */
  public static Window stored(Snapshot snapshot, Plan plan, String url) {
    Stamp start = new Stamp(0, 0, "", "", 0, url, Stamp.Source.PAGE, null);
    Stamp anywhere = new Stamp(0, 0, "", "", 0, "", Stamp.Source.PAGE, null);
    return new Window(
        snapshot,
        new Trail(List.of(new Trail.Mark(start, Move.of(Move.Kind.OPEN, Urls.path(url)), false))),
        plan.flows().stream()
            .flatMap(List::stream)
            .flatMap(visit -> Move.of(visit.step()).stream())
            .map(move -> new Trail.Mark(anywhere, move, false))
            .toList());
  }

  static Window merge(List<Window> parts) {
    if (parts.size() == 1) {
      return parts.get(0);
    }
    Comparator<Trail.Mark> inOrder = Comparator.comparingLong(mark -> mark.stamp().sequence());
    return new Window(
        Digest.merge(parts.stream().map(Window::snapshot).toList()),
        new Trail(
            parts.stream().flatMap(part -> part.trail.marks().stream()).sorted(inOrder).toList()),
        parts.stream().flatMap(part -> part.done.stream()).sorted(inOrder).toList());
  }

  /** The first page of the app that it ended on, or empty if it has no page. */
  public String url() {
    String origin = trail.lastOpened().map(Urls::origin).orElse("");
    return Stream.concat(done.stream().map(mark -> mark.stamp().page()), snapshot.pages())
        .filter(page -> page.startsWith("http"))
        .distinct()
        .min(Comparator.comparing(page -> !Urls.origin(page).equals(origin)))
        .orElse("");
  }

  /** The paths of its pages, one for each template. */
  public List<String> pages() {
    Map<String, String> paths = new TreeMap<>();
    snapshot.pages().forEach(url -> paths.putIfAbsent(UrlTemplate.page(url), Urls.path(url)));
    return List.copyOf(paths.values());
  }

  /** How often a control was used. */
  public int actions() {
    return (int) done.stream().filter(mark -> mark.move().usesControl()).count();
  }

  /** What was done in it, as a plan of one flow. */
  public Plan plan() {
    List<Plan.Visit> flow = new ArrayList<>();
    Set<String> audited =
        snapshot
            .events(AccessibilityEvent.class)
            .map(audit -> Urls.path(audit.stamp().page()))
            .collect(Collectors.toSet());
    String origin = Urls.origin(url());
    List<Move> moves = new ArrayList<>();
    for (Trail.Mark mark : done) {
      if (Urls.origin(mark.stamp().page()).equals(origin)) {
        if (moves.isEmpty() || mark.opens()) {
          moves.add(Move.of(Move.Kind.OPEN, Urls.path(mark.stamp().page())));
        }
        if (!mark.arrives()) {
          moves.add(mark.move());
        }
      }
    }
    for (Step step : Move.steps(moves)) {
      flow.add(
          new Plan.Visit(step, step instanceof Step.Open open && audited.contains(open.path())));
    }
    return flow.isEmpty() ? Plan.NONE : Plan.byHand(flow);
  }

  /** What happened on the pages of one origin. */
  public Window onlyOn(String origin) {
    return without(url -> !Urls.origin(url).equals(origin));
  }

  Window withoutOrigin(String origin) {
    return without(url -> Urls.origin(url).equals(origin));
  }

  private Window without(Predicate<String> there) {
    return new Window(
        new Snapshot(
            snapshot.takenAt(),
            snapshot
                .without(event -> !(event instanceof GapEvent) && there.test(event.stamp().page()))
                .sightings(),
            snapshot.loads().stream().filter(load -> !there.test(load.url())).toList()),
        trail,
        done.stream().filter(mark -> !there.test(mark.stamp().page())).toList());
  }

  /**
   * The same without an earlier state of itself. A baseline that was saved from the open window is
   * still a part of that window, and would make all that it holds look unchanged.
   */
  Window since(Snapshot earlier) {
    Map<Stamp, Snapshot.Sighting> saved = new HashMap<>();
    earlier.sightings().forEach(seen -> saved.put(seen.event().stamp(), seen));
    List<Trail.Mark> later =
        done.stream()
            .filter(mark -> mark.stamp().time() > earlier.takenAt())
            .dropWhile(mark -> !mark.arrives())
            .toList();
    if (later.isEmpty()
        || snapshot.events(Event.class).noneMatch(event -> saved.containsKey(event.stamp()))) {
      return this;
    }
    List<Snapshot.Sighting> rest = new ArrayList<>();
    for (Snapshot.Sighting seen : snapshot.sightings()) {
      Snapshot.Sighting old = saved.get(seen.event().stamp());
      if (old == null) {
        rest.add(seen);
      } else if (seen.count() > old.count()) {
        rest.add(
            new Snapshot.Sighting(
                seen.event(),
                seen.count() - old.count(),
                seen.durations().stream().skip(old.durations().size()).toList()));
      }
    }
    Set<String> loaded =
        earlier.loads().stream().map(Snapshot.PageLoad::id).collect(Collectors.toSet());
    return new Window(
        new Snapshot(
            snapshot.takenAt(),
            rest,
            snapshot.loads().stream().filter(load -> !loaded.contains(load.id())).toList()),
        trail,
        done.stream().filter(mark -> mark.stamp().time() > earlier.takenAt()).toList());
  }
}
