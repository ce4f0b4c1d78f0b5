package dev.gasoline.assertions;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.GasolineClient;
import dev.gasoline.GasolineException;
import dev.gasoline.browser.Element;
import dev.gasoline.capture.Metric;
import dev.gasoline.capture.Request;
import dev.gasoline.diff.Comparison;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.assertions.FailedReplies;
import dev.gasoline.internal.assertions.ObservedList;
import dev.gasoline.internal.keys.RequestPattern;
import dev.gasoline.internal.keys.Wildcards;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Report;
import dev.gasoline.report.Reports;
import dev.gasoline.report.Verdict;
import dev.gasoline.results.NetworkEntry;
import dev.gasoline.results.PageError;
import dev.gasoline.results.SocketEntry;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Assertions on what a browser shows and has done, for any test framework.
 *
 * <pre>{@code
 * assertThat(browser).hasUrl("/orders/*").hasText("h1", "Thank you");
 * assertThat(browser).madeRequest("POST /api/orders", 201).hasNoErrors();
 * }</pre>
 *
 * <p>One that expects something waits for it, for five seconds unless {@link #within} says
 * otherwise. One that expects nothing waits as long for the requests that are under way, and fails
 * if capture was off or has a gap. A failure is an {@link AssertionError}. What the project's noise
 * rules hide does not count. An assertion on an element takes the match that an action would use,
 * and never passes on a page that could not be read. Immutable.
 */
public final class BrowserAssert {
  private static final Duration DEFAULT_DEADLINE = Duration.ofSeconds(5);
  private static final Duration LONGEST_DEADLINE = Duration.ofHours(1);
  private static final long POLL_MS = 25;

  private final GasolineClient client;
  private final Duration deadline;

  private BrowserAssert(GasolineClient client, Duration deadline) {
    this.client = client;
    this.deadline = deadline;
  }

  /** Begins assertions on the client's browser. */
  public static BrowserAssert assertThat(GasolineClient client) {
    return new BrowserAssert(client, DEFAULT_DEADLINE);
  }

  /** Fails, with the report's text, where {@code gasoline preview} would not exit with 0. */
  public static void assertPassed(Report report) {
    if (report.exitCode() != 0) {
      throw new AssertionError(Reports.text(report).strip());
    }
  }

  /** The same with another deadline for each assertion, from zero to an hour. */
  public BrowserAssert within(Duration deadline) {
    if (deadline.isNegative() || deadline.compareTo(LONGEST_DEADLINE) > 0) {
      throw new IllegalArgumentException(
          deadline + " cannot be a deadline. Give one from zero to an hour.");
    }
    return new BrowserAssert(client, deadline);
  }

  /**
   * The active tab is at this address.
   *
   * @param pattern a URL or a path, which goes under the client's base URL if it has one. In it
   *     {@code *} stands for any text. The query and the fragment count only if it has them.
   */
  public BrowserAssert hasUrl(String pattern) {
    return meets(PageCondition.url(client, pattern));
  }

  /** An element shows this text and no more. Any run of white space counts as one space. */
  public BrowserAssert hasText(String selector, String text) {
    return meets(PageCondition.text(client, selector, "have", text, String::equals));
  }

  /** An element shows this text, among other text or not. */
  public BrowserAssert containsText(String selector, String text) {
    return meets(PageCondition.text(client, selector, "contain", text, String::contains));
  }

  /** A field holds this value, as {@link GasolineClient#value} reads it. */
  public BrowserAssert hasValue(String selector, String value) {
    return meets(PageCondition.value(client, selector, value));
  }

  /** An element has an attribute with this value. */
  public BrowserAssert hasAttribute(String selector, String name, String value) {
    return meets(PageCondition.attribute(client, selector, name, value));
  }

  /** So many elements match, hidden ones included. */
  public BrowserAssert hasCount(String selector, int count) {
    return meets(PageCondition.count(client, selector, count));
  }

  /** An element is in this state. {@code HIDDEN} alone also holds if nothing matches. */
  public BrowserAssert hasState(String selector, Element.State state) {
    return meets(PageCondition.state(client, selector, state));
  }

  private BrowserAssert meets(PageCondition expected) {
    Attempt last = await(() -> attempt(expected), Attempt::held);
    if (last.held()) {
      return this;
    } else if (last.fault() != null) {
      throw unmet(expected, unread(last.fault()));
    }
    PageCondition.Found found;
    try {
      found = expected.found().get();
    } catch (GasolineException e) {
      throw unmet(expected, unread(e));
    }
    // The page may have changed just before it was worded, and would then be shown as expected.
    if (attempt(expected).held()) {
      return this;
    }
    throw unmet(expected, found);
  }

  private AssertionError unmet(PageCondition expected, PageCondition.Found found) {
    return failureWithRequests(
        "Expected %s within %d ms, but %s."
            .formatted(expected.wanted(), deadline.toMillis(), found.summary()),
        found.items());
  }

  private record Attempt(boolean held, @Nullable GasolineException fault) {}

  /** Waiting mends neither a wrong call nor a refusal, so those are thrown at once. */
  private static Attempt attempt(PageCondition expected) {
    try {
      return new Attempt(expected.holds().getAsBoolean(), null);
    } catch (GasolineException.InvalidCall
        | GasolineException.NotAllowed
        | GasolineException.ServerFailed e) {
      throw e;
    } catch (GasolineException e) {
      return new Attempt(false, e);
    }
  }

  private static PageCondition.Found unread(GasolineException fault) {
    return new PageCondition.Found(
        fault.code().equals("element_not_found") ? "it was not found" : "it could not be read",
        List.of(String.valueOf(fault.getMessage())));
  }

  /** No tab has had an uncaught error, an unhandled rejection or a console error. */
  public BrowserAssert hasNoErrors() {
    ObservedList seen = onceQuiet("errors");
    List<PageError> errors = seen.entries("errors", PageError.class);
    if (!errors.isEmpty()) {
      throw failureWithRequests(
          "Expected no errors, but found:", errors.stream().map(MismatchWording::of).toList());
    }
    return unlessInDoubt("errors", seen);
  }

  /**
   * No request has failed, had an error status or brought GraphQL errors. Icons and mocked replies
   * do not count.
   */
  public BrowserAssert hasNoFailedRequests() {
    ObservedList seen = onceQuiet("network_waterfall");
    List<NetworkEntry> failed = failedIn(seen);
    if (!failed.isEmpty()) {
      throw new AssertionError(
          MismatchWording.lines(
              "Expected no failed requests, but found:", failed, this::withReply));
    }
    return unlessInDoubt("failed requests", seen);
  }

  /** Of equal ones the last, whose reply the browser is likeliest to have. */
  private static List<NetworkEntry> failedIn(ObservedList requests) {
    Map<String, NetworkEntry> bySummary = new LinkedHashMap<>();
    requests.entries("entries", NetworkEntry.class).stream()
        .filter(one -> one.failed() && !one.mocked() && !(one.pending() && one.status() == 0))
        .filter(one -> !Request.isIcon(one.initiatorType(), one.url()))
        .forEach(one -> bySummary.put(one.summary(), one));
    return List.copyOf(bySummary.values());
  }

  private MismatchWording.Item withReply(NetworkEntry request) {
    return new MismatchWording.Item(
        request.summary(), FailedReplies.of(client, request).map(body -> "Reply: " + body));
  }

  /**
   * Some tab made this request.
   *
   * @param request a path or URL, with or without a method, such as {@code POST /api/orders}. In it
   *     {@code *} stands for any text, and the query counts only if it has one.
   */
  public BrowserAssert madeRequest(String request) {
    return madeRequest(request, "", status -> true);
  }

  /** Some tab made this request, and it was answered with this status. */
  public BrowserAssert madeRequest(String request, int status) {
    return madeRequest(request, " answered " + status, answered -> answered == status);
  }

  private BrowserAssert madeRequest(String request, String outcome, IntPredicate status) {
    RequestPattern pattern =
        RequestPattern.parse(request)
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "\"%s\" names no request. Write it like \"POST /api/orders\" or \"/api/*\"."
                            .formatted(Text.clip(request, 100))));
    Predicate<NetworkEntry> named = one -> pattern.matches(one.method(), one.url());
    Predicate<NetworkEntry> wanted = named.and(one -> status.test(one.status()));
    List<NetworkEntry> seen =
        await(
            () ->
                ObservedList.everywhere(client, "network_waterfall")
                    .entries("entries", NetworkEntry.class),
            all -> all.stream().anyMatch(wanted));
    if (seen.stream().anyMatch(wanted)) {
      return this;
    }
    Optional<NetworkEntry> nearest =
        seen.stream()
            .filter(named)
            .reduce((earlier, later) -> later)
            .or(
                () ->
                    MismatchWording.nearest(
                        pattern.address(), seen, one -> pattern.comparable(one.url())));
    throw missed(
        "the request " + request.strip() + outcome,
        seen.size(),
        "request",
        nearest.map(this::withReply));
  }

  /**
   * Some tab received a WebSocket message that holds this text, in which {@code *} stands for any.
   */
  public BrowserAssert receivedMessage(String text) {
    Predicate<SocketEntry> wanted = one -> Wildcards.finds(text, String.valueOf(one.data()));
    List<SocketEntry> seen =
        await(
            () ->
                ObservedList.everywhere(client, "websocket_events")
                    .entries("entries", SocketEntry.class)
                    .stream()
                    .filter(one -> one.type().equals("websocket") && one.data() != null)
                    .filter(one -> "incoming".equals(one.direction()))
                    .toList(),
            all -> all.stream().anyMatch(wanted));
    if (seen.stream().anyMatch(wanted)) {
      return this;
    }
    throw missed(
        "a WebSocket message with \"" + text + "\"",
        seen.size(),
        "message",
        MismatchWording.nearest(text, seen, one -> String.valueOf(one.data()))
            .map(one -> Text.clip(String.valueOf(one.data()), 200) + " (from " + one.url() + ")")
            .map(MismatchWording.Item::new));
  }

  /**
   * The active tab's document keeps to these limits, as in {@code Map.of(LCP, 2500, CLS, 0.1)}.
   * They are milliseconds, except for CLS. A metric that is not measured in time fails.
   */
  public BrowserAssert hasVitalsWithin(Map<Metric, ? extends Number> limits) {
    if (limits.isEmpty()
        || limits.values().stream().anyMatch(n -> !Double.isFinite(n.doubleValue()))) {
      throw new IllegalArgumentException(
          limits + " is no budget. Give one like Map.of(Metric.LCP, 2500).");
    }
    Budget budget =
        await(
            () -> new Budget(limits, ObservedList.of(client, Map.of("what", "performance"))),
            Budget::isMeasured);
    if (!budget.isKept()) {
      throw failure(
          "Expected " + budget.page() + " to load with its vitals within budget:",
          budget.account());
    }
    return this;
  }

  /** The active tab breaks none of axe-core's WCAG A and AA rules, now or by the deadline. */
  public BrowserAssert hasNoAccessibilityViolations() {
    return hasNoAccessibilityViolations("");
  }

  /** The same for the part of the page that a CSS selector names. */
  public BrowserAssert hasNoAccessibilityViolations(String scope) {
    List<JsonNode> broken =
        await(
            () ->
                ObservedList.of(client, Map.of("what", "accessibility", "scope", scope))
                    .entries("violations"),
            List::isEmpty);
    if (!broken.isEmpty()) {
      throw failure(
          "Expected no accessibility violations, but found:",
          broken.stream().map(BrowserAssert::violation).toList());
    }
    return this;
  }

  private static String violation(JsonNode rule) {
    return "%s (%s): %s"
        .formatted(
            rule.path("help").asText(),
            rule.path("rule").asText(),
            rule.path("selectors")
                .valueStream()
                .map(JsonNode::asText)
                .collect(Collectors.joining(", ")));
  }

  /**
   * The active tab shows no new error or warning beside a baseline that {@link
   * GasolineClient#saveBaseline} stored. A comparison that is not whole fails too.
   */
  public BrowserAssert hasNoRegressionAgainst(String baseline) {
    awaitAnswers();
    Comparison result = client.compareBaseline(baseline);
    if (result.verdict() == Verdict.REGRESSED) {
      throw failure(
          "Expected no regression against the baseline \"" + baseline + "\", but found:",
          result.findings().stream()
              .filter(Finding::isRegression)
              .map(MismatchWording::of)
              .toList());
    } else if (result.verdict() != Verdict.CLEAN) {
      throw failure(
          "Could not compare with the baseline \"" + baseline + "\":",
          List.of(String.valueOf(result.fault())));
    }
    return this;
  }

  private ObservedList onceQuiet(String what) {
    awaitAnswers();
    return ObservedList.everywhere(client, what);
  }

  private void awaitAnswers() {
    var unused =
        await(
            () -> client.mcp("observe", Map.of("what", "network_waterfall", "limit", 1)),
            reply -> !reply.has("pending_requests"));
  }

  private BrowserAssert unlessInDoubt(String what, ObservedList seen) {
    Optional<String> doubt = seen.doubt();
    if (doubt.isPresent()) {
      throw failure("Could not check for " + what + ": " + doubt.get() + ".", List.of());
    }
    return this;
  }

  private AssertionError missed(
      String what, int seen, String noun, Optional<MismatchWording.Item> nearest) {
    return new AssertionError(
        MismatchWording.lines(
            "Expected %s within %d ms. %s"
                .formatted(
                    what,
                    deadline.toMillis(),
                    seen == 0
                        ? "No " + noun + " was captured."
                        : "The nearest of " + Text.count(seen, noun) + ":"),
            nearest.stream().toList(),
            item -> item));
  }

  private static AssertionError failure(String headline, List<String> items) {
    return new AssertionError(MismatchWording.lines(headline, items));
  }

  /** A failed request often explains why the page is not as expected. */
  private AssertionError failureWithRequests(String headline, List<String> items) {
    String message = MismatchWording.lines(headline, items);
    Optional<NetworkEntry> last =
        failedIn(ObservedList.everywhere(client, "network_waterfall")).stream()
            .max(Comparator.comparingLong(NetworkEntry::sequence));
    return new AssertionError(
        last.isEmpty()
            ? message
            : message
                + "\n"
                + MismatchWording.lines(
                    "The last failed request:", List.of(last.get()), this::withReply));
  }

  /** The first reading that will do, or the last one at the deadline. */
  private <T> T await(Supplier<T> read, Predicate<T> done) {
    long end = System.nanoTime() + deadline.toNanos();
    while (true) {
      boolean last = System.nanoTime() - end >= 0;
      T reading = read.get();
      if (last || done.test(reading)) {
        return reading;
      }
      try {
        TimeUnit.MILLISECONDS.sleep(POLL_MS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new AssertionError("Interrupted while waiting for the browser.", e);
      }
    }
  }
}
