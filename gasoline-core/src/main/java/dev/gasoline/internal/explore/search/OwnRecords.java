package dev.gasoline.internal.explore.search;

import dev.gasoline.internal.diff.Sites;
import dev.gasoline.internal.explore.page.FormValues;
import dev.gasoline.internal.explore.page.Links;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.PageControl;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Step;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The records that the check itself has created. Nobody else has them, so steps that need one must
 * create it first.
 */
public final class OwnRecords {
  private final Sites sites;

  /** The paths that were linked to or opened, and that the check did not create. */
  private final Set<String> others = new HashSet<>();

  /** The moves that create each, by the record's made-up digits and by its path. */
  private final Map<String, Route> byDigits = new HashMap<>();

  private final Map<String, Route> byPath = new HashMap<>();

  /** For each move on such a record, the moves that have created one for it. */
  private final Map<Pair<Step>, Set<Pair<Step>>> needs = new HashMap<>();

  OwnRecords(Sites sites) {
    this.sites = sites;
  }

  /** Takes in a move, which {@code route} ends with. */
  void learn(Pair<Observation> seen, Route route) {
    for (Observation each : seen.values().toList()) {
      if (each.step() instanceof Step.Use && each.changedState()) {
        each.typed().keySet().forEach(digits -> byDigits.putIfAbsent(digits, route));
      }
      boolean saved = each.step() instanceof Step.Use use && !use.entries().isEmpty();
      note(each.url(), saved && each.wrote() && each.moved() ? route : null);
      each.after().controls().stream()
          .filter(found -> !found.url().isEmpty())
          .forEach(link -> note(link.url(), byDigits.get(link.madeUp())));
    }
  }

  private void note(String url, @Nullable Route creation) {
    String path = pathOf(url);
    if (creation == null || !hasId(url)) {
      others.add(path);
    } else if (!others.contains(path)) {
      byPath.putIfAbsent(path, creation);
    }
  }

  /** The moves that create the record that a control belongs or leads to, if it is one of ours. */
  Optional<Route> creationOf(PageControl found) {
    return Optional.ofNullable(byDigits.get(found.madeUp())).or(() -> creationAt(found.url()));
  }

  private Optional<Route> creationAt(String url) {
    String path = pathOf(url);
    return byPath.entrySet().stream()
        .filter(record -> path.startsWith(record.getKey()))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  /** Whether someone with a fresh copy of either side could open these pages by one address. */
  boolean mayBeOpened(Pair<String> urls, CheckSetup setup) {
    if (urls.values().noneMatch(this::hasId)) {
      return true;
    }
    String start = setup.starts().lead();
    return urls.sides().equals(setup.starts().sides())
        && urls.values().map(url -> pathOf(sites.pathOn(start, url))).distinct().count() == 1
        && urls.values().noneMatch(url -> FormValues.isMadeUp(url) || creationAt(url).isPresent());
  }

  private boolean hasId(String url) {
    return Links.namesARecord(Urls.path(url)) || FormValues.isMadeUp(url.replaceFirst("\\?.*", ""));
  }

  /** With a slash at its end, so that a record's path begins those of its other pages. */
  private static String pathOf(String url) {
    return url.replaceFirst("#(?![/!]).*", "").replaceFirst("/?$", "/");
  }

  void require(Pair<Step> move, Route creation) {
    needs.computeIfAbsent(move, first -> new HashSet<>()).add(creation.last());
  }

  /** Whether a route creates each of our records before it uses it. */
  public boolean isSelfContained(Route route) {
    return IntStream.range(0, route.size())
        .allMatch(
            i -> {
              Set<Pair<Step>> creations = needs.get(route.moves().get(i));
              return creations == null
                  || !Collections.disjoint(creations, route.moves().subList(0, i));
            });
  }
}
