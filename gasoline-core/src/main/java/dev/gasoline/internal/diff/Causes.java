package dev.gasoline.internal.diff;

import dev.gasoline.capture.AccessibilityEvent;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.Thrown;
import dev.gasoline.internal.keys.UrlTemplate;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.report.Category;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** Folds the symptoms of one cause into one difference. */
public final class Causes {
  /** An error that comes later than this after a failure is taken to have its own cause. */
  private static final long FOLLOW_UP_MS = 1000;

  /** Errors and requests are stamped by different clocks. */
  private static final long CLOCK_SLACK_MS = 50;

  private static final int MIN_SHARED_TEXT = 12;
  private static final double SIMILAR_GROWTH = 0.25;
  private static final Set<Request.Type> BREAKS_NO_SCRIPT =
      Set.of(
          Request.Type.STYLESHEET,
          Request.Type.IMAGE,
          Request.Type.FONT,
          Request.Type.MEDIA,
          Request.Type.PING,
          Request.Type.OTHER);

  /**
   * The worst first; among equals, what can cause errors before errors, and endpoints before pages.
   */
  public static final Comparator<Symptom> CAUSES_FIRST =
      Comparator.comparing(Symptom::severity)
          .thenComparing(symptom -> !symptom.isFailedPage())
          .thenComparing(symptom -> symptom.rule().category() == Category.ERROR)
          .thenComparing(symptom -> symptom.rule() == Rule.SLOWER_PAGE)
          .thenComparing(Symptom::rule)
          .thenComparing(Symptom::key);

  private Causes() {}

  /** Folds differences that have one status. Events are related only if {@code sameStep} holds. */
  public static List<Difference> fold(
      List<Difference> differences, BiPredicate<Symptom, Symptom> sameStep) {
    List<List<Difference>> groups = new ArrayList<>();
    // By topic, the indexes of the groups that a symptom could belong to.
    Map<Object, List<Integer>> candidates = new HashMap<>();
    for (Difference next :
        differences.stream()
            .sorted(Comparator.comparing(Difference::symptom, CAUSES_FIRST))
            .toList()) {
      Predicate<Difference> related =
          other ->
              other.status() == next.status() && areOne(other.symptom(), next.symptom(), sameStep);
      List<Object> topics = topicsOf(next.symptom());
      Optional<Integer> home =
          topics.stream()
              .flatMap(topic -> candidates.getOrDefault(topic, List.of()).stream())
              .filter(index -> related.test(groups.get(index).get(0)))
              .min(Integer::compare);
      if (home.isPresent()) {
        groups.get(home.get()).add(next);
      } else {
        topics.forEach(
            topic ->
                candidates.computeIfAbsent(topic, first -> new ArrayList<>()).add(groups.size()));
        groups.add(new ArrayList<>(List.of(next)));
      }
    }
    return groups.stream()
        .map(
            group ->
                new Difference(
                    group.get(0).symptom(),
                    group.get(0).status(),
                    group.stream().skip(1).map(Difference::symptom).toList()))
        .toList();
  }

  /**
   * Symptoms that are one have a topic in common: their document, or a kind that spans documents.
   */
  private static List<Object> topicsOf(Symptom symptom) {
    List<Object> topics = new ArrayList<>();
    if (symptom.event() != null) {
      topics.add(symptom.event().stamp().navigation());
    }
    if (symptom.growth() != 0) {
      topics.add(Category.PERFORMANCE);
    } else if (symptom.rule() == Rule.FAILED_REQUEST || symptom.rule() == Rule.API_FIELD) {
      topics.add(symptom.rule());
    }
    return topics;
  }

  /** Whether a symptom folds into one that comes before it in {@link #CAUSES_FIRST}. */
  public static boolean areOne(
      Symptom first, Symptom second, BiPredicate<Symptom, Symptom> sameStep) {
    return isOneMeasure(first, second)
        || isOneRoute(first, second)
        || isOneField(first, second)
        || (sameStep.test(first, second) && (explains(first, second) || explains(second, first)));
  }

  /** One record's field is in the replies of many endpoints, at different depths. */
  private static boolean isOneField(Symptom first, Symptom second) {
    FieldChange one = first.field();
    FieldChange other = second.field();
    return one != null && other != null && one.isLike(other);
  }

  /** One shared file or server slows every page by about as much; a slow call slows its page. */
  private static boolean isOneMeasure(Symptom first, Symptom second) {
    if (first.growth() == 0 || second.growth() == 0) {
      return false;
    }
    boolean similar =
        Math.abs(first.growth() - second.growth())
            <= SIMILAR_GROWTH * Math.max(first.growth(), second.growth());
    boolean slowsItsPage =
        first.rule() != Rule.LAYOUT_SHIFT
            && second.rule() == Rule.SLOWER_PAGE
            && first.page().equals(second.page());
    return slowsItsPage
        || (similar && first.rule() == second.rule() && first.rule() != Rule.SLOWER_ENDPOINT);
  }

  /** One path that breaks in one way, whatever the method. */
  private static boolean isOneRoute(Symptom first, Symptom second) {
    return first.rule() == Rule.FAILED_REQUEST
        && second.rule() == Rule.FAILED_REQUEST
        && first.event() instanceof RequestEvent one
        && second.event() instanceof RequestEvent other
        && one.status() >= 500
        && one.status() == other.status()
        && one.facts().graphQl() == null
        && UrlTemplate.resource(one.request().url(), "")
            .equals(UrlTemplate.resource(other.request().url(), ""));
  }

  private static boolean explains(Symptom cause, Symptom effect) {
    Event first = cause.event();
    Event then = effect.event();
    if (first == null
        || then == null
        || !first.stamp().tab().equals(then.stamp().tab())
        || first.stamp().navigation() != then.stamp().navigation()) {
      return false;
    }
    if (cause.isFailedPage()) {
      return effect.rule() != Rule.EXPOSED_CREDENTIAL;
    }
    if (first instanceof AccessibilityEvent) {
      return first.equals(then) && cause.title().equals(effect.title());
    }
    if (first.equals(then)) {
      return cause.rule() == effect.rule();
    }
    if (!(then instanceof ErrorEvent error)) {
      return false;
    }
    long gap = then.stamp().time() - first.stamp().time();
    if (first instanceof RequestEvent hop && cause.rule().category() == Category.NETWORK) {
      return error.requestId() == null
          ? follows(error, hop, cause.severity())
          : hop.id().equals(error.requestId());
    }
    if (cause.rule().category() == Category.WEBSOCKET) {
      // A socket's end is stamped when it is heard of, which may be after the page reacted.
      return Math.abs(gap) <= FOLLOW_UP_MS
          && error
              .error()
              .trace()
              .toLowerCase(Locale.ROOT)
              .matches("(?s).*(socket|connect|\\bws\\b|onclose|onerror).*");
    }
    return first instanceof ErrorEvent earlier
        && Math.abs(gap) <= FOLLOW_UP_MS
        && repeats(earlier.error(), error.error());
  }

  /** The error names the request, or comes just after an answer that scripts depend on. */
  private static boolean follows(ErrorEvent error, RequestEvent hop, Severity ofRequest) {
    long gap = error.stamp().time() - hop.stamp().time();
    long answered = hop.hangs() ? 0 : hop.timing().waitMs();
    String path = Urls.path(hop.request().url());
    boolean named = path.length() > 1 && error.error().message().contains(path);
    boolean needed =
        !BREAKS_NO_SCRIPT.contains(hop.request().type())
            && (ofRequest == Severity.ERROR || hop.request().type() == Request.Type.SCRIPT);
    return (named || (needed && gap >= answered - CLOCK_SLACK_MS))
        && gap >= 0
        && gap <= hop.timing().durationMs() + FOLLOW_UP_MS;
  }

  /** Frameworks log an error and throw it too, or wrap it in another. */
  private static boolean repeats(Thrown one, Thrown other) {
    return one.message().length() >= MIN_SHARED_TEXT && other.message().contains(one.message());
  }
}
