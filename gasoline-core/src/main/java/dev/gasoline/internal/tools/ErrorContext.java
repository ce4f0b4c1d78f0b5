package dev.gasoline.internal.tools;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.capture.ActionEvent;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.HotUpdateEvent;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.Stamp;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.capture.Detail;
import dev.gasoline.internal.capture.Occurrences;
import dev.gasoline.results.ActionEntry;
import dev.gasoline.results.NetworkEntry;
import dev.gasoline.results.PageError;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds the action and the request that came before an error. Nearness in time is all it knows. */
public final class ErrorContext {
  private static final long ACTION_MS = 30_000;
  private static final long REQUEST_MS = 2000;

  /** A submit this soon after a click or a key is that one's effect. */
  private static final long SUBMIT_MS = 500;

  /** Errors and requests are stamped by different clocks. */
  private static final long CLOCK_SLACK_MS = 50;

  private static final int MAX_FAILED_REQUESTS = 3;
  private static final int MAX_HOT_UPDATES = 3;

  /** Failed requests take up to this much of a reply that is about errors. */
  private static final int SHARE_OF_REPLY = 4;

  private final StoreRead reading;
  private final List<ActionEvent> actions;
  private final List<RequestEvent> requests;

  /** Looks among the events that this read can see, whatever its period and filters. */
  public ErrorContext(StoreRead reading) {
    this.reading = reading;
    actions =
        reading.store().actions().events().stream()
            .filter(action -> action.kind() != ActionEvent.Kind.SCROLL && reading.isVisible(action))
            .toList();
    requests =
        reading.store().requests().events().stream()
            .filter(hop -> hop.request().type().isApi() || NetworkEntry.wentWrong(hop))
            .filter(reading::isVisible)
            .toList();
  }

  /** An error's entry, with what came before it. */
  public PageError explain(ErrorEvent error, Occurrences tally) {
    Optional<ActionEvent> last = actionBefore(error.stamp());
    Optional<RequestEvent> request = requestBefore(error, last);
    // A slow request may fail after the next action, which then is not to blame.
    Optional<ActionEvent> action =
        request
            .filter(NetworkEntry::wentWrong)
            .flatMap(hop -> actionBefore(hop.stamp()))
            .or(() -> last);
    return PageError.of(error, reading.detail(), tally)
        .after(
            action.map(one -> ActionEntry.of(one, Detail.BRIEF)).orElse(null),
            request.map(hop -> NetworkEntry.of(withBodies(hop), Detail.BRIEF)).orElse(null));
  }

  /** The last actions in an event's document before it, oldest first. */
  public List<ActionEvent> actionsBefore(Stamp stamp, int most) {
    List<ActionEvent> before =
        actions.stream()
            .filter(action -> Documents.inOneDocument(action.stamp(), stamp))
            .filter(action -> action.stamp().sequence() < stamp.sequence())
            .filter(action -> action.stamp().time() <= stamp.time() + CLOCK_SLACK_MS)
            .toList();
    return before.subList(Math.max(0, before.size() - most), before.size());
  }

  /** The start of a list of errors, with what else shows whether the page works now. */
  public ListReply errorList() {
    ListReply reply = new ListReply(reading, "errors");
    return reading.isFirstPage() ? withFailedRequests(withHotUpdates(reply)) : reply;
  }

  /** The last update of each file that changed lately, which tells whether an edit has arrived. */
  private ListReply withHotUpdates(ListReply reply) {
    Map<String, HotUpdateEvent> last = new HashMap<>();
    reading.documents().updates().stream()
        .filter(update -> reading.scope().covers(update.stamp()))
        .filter(update -> reading.isInPeriod(update.stamp()))
        .forEach(update -> last.put(update.file(), update));
    List<HotUpdateEntry> newest =
        last.values().stream()
            .sorted(Comparator.comparingLong(update -> -update.stamp().sequence()))
            .limit(MAX_HOT_UPDATES)
            .map(HotUpdateEntry::of)
            .toList();
    return newest.isEmpty() ? reply : reply.with("hot_updates", newest);
  }

  /** Each comes with its action, since a page can swallow a failure without any error. */
  private ListReply withFailedRequests(ListReply reply) {
    List<RequestEvent> all =
        requests.stream()
            .filter(hop -> NetworkEntry.wentWrong(hop) && reading.asksFor(hop))
            .toList();
    List<RequestEvent> failed =
        all.stream().filter(hop -> !reading.documents().isOutdated(hop)).toList();
    if (failed.size() < all.size()) {
      reply.with("earlier_failed_request_count", all.size() - failed.size());
    }
    if (failed.isEmpty()) {
      return reply;
    }
    ArrayNode newest = Json.object().arrayNode();
    Repeats.group(failed, reading.documents()).stream()
        .sorted(Comparator.comparingLong(group -> -group.newest().stamp().sequence()))
        .limit(MAX_FAILED_REQUESTS)
        .forEach(group -> newest.add(withAction(group)));
    while (newest.toString().length() > reading.call().maxChars() / SHARE_OF_REPLY) {
      newest.remove(newest.size() - 1);
    }
    return reply.with("failed_request_count", failed.size()).with("failed_requests", newest);
  }

  private ObjectNode withAction(Repeats<RequestEvent> group) {
    ObjectNode entry =
        (ObjectNode) Json.tree(NetworkEntry.of(group.newest(), Detail.BRIEF, group.tally(0)));
    actionBefore(group.newest().stamp())
        .ifPresent(action -> entry.set("action", Json.tree(ActionEntry.of(action, Detail.BRIEF))));
    return entry;
  }

  private Optional<ActionEvent> actionBefore(Stamp stamp) {
    List<ActionEvent> two = actionsBefore(stamp, 2);
    if (two.isEmpty()) {
      return Optional.empty();
    }
    ActionEvent first = two.get(0);
    ActionEvent last = two.get(two.size() - 1);
    boolean submitted =
        last.kind() == ActionEvent.Kind.SUBMIT
            && (first.kind() == ActionEvent.Kind.CLICK || first.kind() == ActionEvent.Kind.KEYPRESS)
            && last.stamp().time() - first.stamp().time() <= SUBMIT_MS;
    return Optional.of(submitted ? first : last)
        .filter(action -> stamp.time() - action.stamp().time() <= ACTION_MS)
        .filter(action -> !hasHotUpdateBetween(action.stamp(), stamp));
  }

  /** What follows an edit is put down to the edit, and not to the last action before it. */
  private boolean hasHotUpdateBetween(Stamp first, Stamp last) {
    return reading
        .documents()
        .updatesAfter(first)
        .anyMatch(update -> update.stamp().time() <= last.time());
  }

  /**
   * The request that the browser names, or else the last answered since the action; failures first.
   */
  private Optional<RequestEvent> requestBefore(ErrorEvent error, Optional<ActionEvent> action) {
    long time = error.stamp().time();
    long earliest = Math.max(time - REQUEST_MS, action.map(one -> one.stamp().time()).orElse(0L));
    // Where the clocks disagree, the order in which the browser told of them decides.
    Predicate<RequestEvent> between =
        hop ->
            hop.stamp().sequence() < error.stamp().sequence()
                && action.filter(one -> one.stamp().sequence() < hop.stamp().sequence()).isPresent()
                && endedAt(hop) >= earliest - CLOCK_SLACK_MS;
    Predicate<RequestEvent> near =
        hop ->
            Documents.inOneDocument(hop.stamp(), error.stamp())
                && scriptsNeed(hop)
                && answeredAt(hop) <= time + CLOCK_SLACK_MS
                && ((hop.stamp().time() <= time && endedAt(hop) >= earliest) || between.test(hop));
    return requests.stream()
        .filter(error.requestId() == null ? near : hop -> hop.id().equals(error.requestId()))
        .max(
            Comparator.comparing(NetworkEntry::wentWrong)
                .thenComparingLong(ErrorContext::answeredAt));
  }

  private static boolean scriptsNeed(RequestEvent hop) {
    Request.Type type = hop.request().type();
    return type.isApi()
        || type == Request.Type.SCRIPT
        || type == Request.Type.DOCUMENT
        || type == Request.Type.EVENTSOURCE;
  }

  private static long answeredAt(RequestEvent hop) {
    return hop.stamp().time()
        + (hop.response() == null ? hop.timing().durationMs() : hop.timing().waitMs());
  }

  private static long endedAt(RequestEvent hop) {
    return hop.timing().finished()
        ? hop.stamp().time() + hop.timing().durationMs()
        : answeredAt(hop);
  }

  /** The body of a failure usually says why it failed. */
  private RequestEvent withBodies(RequestEvent hop) {
    return !NetworkEntry.wentWrong(hop)
        ? hop
        : reading.store().bodies().events().stream()
            .filter(whole -> whole.stamp().sequence() == hop.stamp().sequence())
            .findAny()
            .orElse(hop);
  }
}
