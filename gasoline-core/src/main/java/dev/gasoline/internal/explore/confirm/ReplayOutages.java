package dev.gasoline.internal.explore.confirm;

import dev.gasoline.capture.RequestEvent;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.diff.Endpoints;
import dev.gasoline.internal.diff.Sites;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.search.LoggedMove;
import dev.gasoline.internal.explore.search.Route;
import dev.gasoline.internal.explore.search.SearchLog;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.explore.side.CutShort;
import dev.gasoline.internal.explore.side.SideFailures;
import dev.gasoline.internal.explore.side.Workers;
import dev.gasoline.report.Verdict;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Keeps a side that is down from counting as one that did not show a suspect, or as one that did.
 */
final class ReplayOutages {
  private static final int TRIES = 3;

  private final CheckSetup setup;
  private final Sites sites;

  /** The failures that are the app's own behaviour, since they came while the side was up. */
  private final Set<String> known = new HashSet<>();

  /** What each side answered while it was explored. */
  private final Pair<Set<String>> answered;

  ReplayOutages(CheckSetup setup, Sites sites, SearchLog log) {
    this.setup = setup;
    this.sites = sites;
    answered =
        setup
            .starts()
            .map(
                (side, start) -> {
                  Snapshot explored = log.total(side, LoggedMove::windows);
                  failuresIn(side, explored).map(this::nameOf).forEach(known::add);
                  return answeredIn(explored);
                });
  }

  /**
   * Says whether a round must be made again, because an outage may have spoilt it.
   *
   * @param tries how often it has been made
   * @throws CutShort if a side stays down. A poll that fails now and then is answered in between,
   *     and so is no outage
   */
  boolean mayHaveSpoilt(Workers.Worker browser, Route route, Pair<Replay> round, int tries) {
    boolean again = false;
    for (Side side : round.sides()) {
      List<RequestEvent> failures =
          failuresIn(side, round.get(side).events())
              .filter(hop -> !known.contains(nameOf(hop)))
              .toList();
      if (!failures.isEmpty()) {
        browser.requireUp(Pair.of(each -> each == side ? route.last().lead() : null));
      }
      for (RequestEvent hop : failures) {
        String endpoint = Endpoints.key(hop, sites);
        boolean wasAnswered = answered.get(side).contains(endpoint);
        boolean mayBeDown = wasAnswered && SideFailures.isUnavailable(hop);
        if ((mayBeDown && tries < TRIES) || (wasAnswered && tries == 1)) {
          again = true;
        } else if (!mayBeDown) {
          known.add(nameOf(hop));
        } else if (!answeredIn(round.get(side).events()).contains(endpoint)) {
          throw new CutShort(
              Verdict.PARTIAL,
              "The " + side + " was lost during the check: it no longer answers " + endpoint + ".");
        }
      }
    }
    return again;
  }

  private Set<String> answeredIn(Snapshot window) {
    return window
        .events(RequestEvent.class)
        .filter(hop -> hop.status() > 0 && !hop.failed())
        .map(hop -> Endpoints.key(hop, sites))
        .collect(Collectors.toSet());
  }

  private Stream<RequestEvent> failuresIn(Side side, Snapshot window) {
    return window
        .events(RequestEvent.class)
        .filter(
            hop ->
                (hop.loadsPage() && hop.failed())
                    || (SideFailures.isUnavailable(hop) && sites.isTheApps(hop.request().url()))
                    || SideFailures.looksLikeOutage(hop, setup.starts().get(side)));
  }

  private String nameOf(RequestEvent hop) {
    return Endpoints.key(hop, sites) + " " + hop.status();
  }
}
