package dev.gasoline.internal.diff;

import dev.gasoline.capture.ActionEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.Metric;
import dev.gasoline.capture.NavigationEvent;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.Stamp;
import dev.gasoline.capture.VitalEvent;
import dev.gasoline.diff.Snapshot;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The vitals and weight of the latest documents in a window. Not thread-safe. */
final class PageLoads {
  private static final int MAX_LOADS = 1000;
  private static final Set<Request.Type> WEIGHED =
      Set.of(
          Request.Type.DOCUMENT,
          Request.Type.SCRIPT,
          Request.Type.STYLESHEET,
          Request.Type.FONT,
          Request.Type.IMAGE);

  private final Map<String, Snapshot.PageLoad> loads = new LinkedHashMap<>();

  /** For each tab, the document that has loaded in this window and has not been acted on. */
  private final Map<String, Snapshot.PageLoad> untouched = new HashMap<>();

  private final List<NoiseRule> noise = NoiseRule.builtIn();

  void add(Event event) {
    Stamp stamp = event.stamp();
    String id = stamp.session() + "/" + stamp.navigation();
    if (event instanceof VitalEvent vital) {
      merge(new Snapshot.PageLoad(id, stamp.page(), Map.of(vital.metric(), vital.value()), 0));
    } else if (event instanceof NavigationEvent arrival && arrival.newDocument()) {
      untouched.put(stamp.tab(), new Snapshot.PageLoad(id, stamp.page(), Map.of(), 0));
    } else if (event instanceof ActionEvent) {
      untouched.remove(stamp.tab());
    } else if (event instanceof RequestEvent hop
        && hop.response() != null
        && WEIGHED.contains(hop.request().type())) {
      Snapshot.PageLoad load = untouched.get(stamp.tab());
      if (load != null
          && load.id().equals(id)
          && hop.timing().finished()
          && noise.stream().noneMatch(rule -> rule.hides(hop))) {
        merge(new Snapshot.PageLoad(id, load.url(), Map.of(), hop.response().decodedBytes()));
      }
    }
  }

  void merge(Snapshot.PageLoad later) {
    loads.merge(
        later.id(),
        later,
        (earlier, same) -> {
          Map<Metric, Double> vitals = new TreeMap<>(earlier.vitals());
          vitals.putAll(later.vitals());
          return new Snapshot.PageLoad(
              earlier.id(), earlier.url(), vitals, earlier.bytes() + later.bytes());
        });
    if (loads.size() > MAX_LOADS) {
      loads.remove(loads.keySet().iterator().next());
    }
  }

  List<Snapshot.PageLoad> all() {
    return List.copyOf(loads.values());
  }

  void clear() {
    loads.clear();
    untouched.clear();
  }
}
