package dev.gasoline.internal.diff;

import static java.util.Objects.requireNonNull;

import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.keys.QueryAction;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.report.Rule;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Requests that fail, and GraphQL replies that hold errors. */
final class NetworkDetector implements Detector {

  @Override
  public Stream<Symptom> faults(Snapshot side, Sites sites) {
    // A refused preflight fails the request that it was for, which is reported instead.
    return side.events(RequestEvent.class)
        .filter(hop -> hop.request().type() != Request.Type.PREFLIGHT)
        .flatMap(hop -> hop.failed() ? failure(hop, sites) : graphQlSymptoms(hop, sites));
  }

  @Override
  public Stream<Symptom> changes(Snapshot baseline, Snapshot side, Sites sites) {
    return Stream.concat(hanging(baseline, side, sites), ofOtherActions(baseline, side, sites));
  }

  /** An old failure of one action, such as {@code ?action=list}, does not excuse another's. */
  private Stream<Symptom> ofOtherActions(Snapshot baseline, Snapshot side, Sites sites) {
    Map<String, Set<String>> old =
        failures(baseline, sites)
            .collect(
                Collectors.groupingBy(
                    Symptom::key,
                    Collectors.mapping(NetworkDetector::actionOf, Collectors.toSet())));
    return failures(side, sites)
        .filter(
            failure ->
                old.containsKey(failure.key())
                    && !old.get(failure.key()).contains(actionOf(failure)))
        .filter(failure -> !actionOf(failure).isEmpty())
        .map(failure -> naming(actionOf(failure), failure, sites));
  }

  private Stream<Symptom> failures(Snapshot side, Sites sites) {
    return faults(side, sites).filter(symptom -> symptom.rule() == Rule.FAILED_REQUEST);
  }

  private static String actionOf(Symptom failure) {
    return QueryAction.queryOf(hopOf(failure).request().url());
  }

  private static RequestEvent hopOf(Symptom failure) {
    return (RequestEvent) requireNonNull(failure.event());
  }

  private static Symptom naming(String action, Symptom failure, Sites sites) {
    String call = Endpoints.shown(hopOf(failure), sites);
    return Symptom.of(
            failure.key() + " " + action,
            failure.rule(),
            failure.severity(),
            failure.title().replace(call, call + "?" + action),
            failure.detail(),
            hopOf(failure))
        .claiming(succeeds(hopOf(failure), "?" + action, sites));
  }

  private static Claim succeeds(RequestEvent hop, String query, Sites sites) {
    return new Claim.Avoids(
        Claim.Failure.REQUEST, hop.request().method(), Endpoints.address(hop, sites) + query, "");
  }

  /** A request that hangs may be a long poll, unless the baseline always had its answer. */
  private static Stream<Symptom> hanging(Snapshot baseline, Snapshot side, Sites sites) {
    Map<String, Boolean> alwaysAnswered = new HashMap<>();
    baseline
        .events(RequestEvent.class)
        .filter(hop -> hop.failure() == null)
        .forEach(
            hop ->
                alwaysAnswered.merge(
                    Endpoints.key(hop, sites), hop.status() > 0, Boolean::logicalAnd));
    return side.events(RequestEvent.class)
        .filter(hop -> hop.hangs() && alwaysAnswered.getOrDefault(Endpoints.key(hop, sites), false))
        .map(hop -> symptom(hop, "hangs", "was never answered", sites));
  }

  private static Symptom symptom(RequestEvent hop, String key, String outcome, Sites sites) {
    String detail =
        hop.request().method()
            + " "
            + hop.request().url()
            + "\n"
            + outcome
            + " ("
            + hop.timing().durationMs()
            + " ms)";
    return Symptom.of(
            "request " + Endpoints.key(hop, sites) + " " + key,
            Rule.FAILED_REQUEST,
            Endpoints.severity(hop.request().url(), hop, sites),
            Endpoints.shown(hop, sites) + " " + outcome,
            detail,
            hop)
        .claiming(succeeds(hop, "", sites));
  }

  private static Stream<Symptom> failure(RequestEvent hop, Sites sites) {
    RequestEvent.Failure failure = hop.failure();
    RequestEvent.Failure.Kind kind = failure == null ? null : failure.kind();
    if (kind == RequestEvent.Failure.Kind.POLICY) {
      // The browser's own report says more, and is an error already.
      return Stream.empty();
    }
    String outcome;
    String key;
    if (failure != null && kind == RequestEvent.Failure.Kind.CORS) {
      outcome =
          "was blocked by CORS: "
              + failure.reason()
              + (hop.status() > 0 ? " (the server answered " + hop.status() + ")" : "");
      key = "cors";
    } else if (failure == null || hop.status() >= 400) {
      outcome = "answered " + hop.status();
      key = String.valueOf(hop.status());
    } else {
      // One unreachable server gives a refusal, a reset or a time-out by chance.
      outcome = "failed: " + failure.reason();
      key = "unreachable";
    }
    return Stream.of(symptom(hop, key, outcome, sites));
  }

  /** A server that has not seen a persisted query yet asks for its text by way of an error. */
  static List<String> graphQlErrors(RequestEvent hop) {
    return Stream.ofNullable(hop.facts().graphQl())
        .flatMap(call -> call.errors().stream())
        .filter(message -> !message.equals("PersistedQueryNotFound"))
        .toList();
  }

  private static Stream<Symptom> graphQlSymptoms(RequestEvent hop, Sites sites) {
    return graphQlErrors(hop).stream()
        .map(
            message ->
                Symptom.of(
                        "graphql " + Endpoints.key(hop, sites) + " " + sites.message(message, hop),
                        Rule.GRAPHQL_ERROR,
                        Endpoints.severity(hop.request().url(), hop, sites),
                        Endpoints.shown(hop, sites) + " answered with an error: " + message,
                        hop.request().url() + "\n" + message,
                        hop)
                    .claiming(
                        new Claim.Avoids(
                            Claim.Failure.GRAPHQL,
                            hop.request().method(),
                            Endpoints.address(hop, sites),
                            Symptom.oneLine(message))));
  }
}
