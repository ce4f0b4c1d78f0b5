package dev.gasoline.report;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.internal.plan.Move;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One cause of trouble. All of its text may come from the page, already redacted.
 *
 * @param id the same for the same finding in every run
 * @param status how it relates to the baseline
 * @param severity how much it matters
 * @param rule its kind
 * @param title one line
 * @param page the path of the page that showed it
 * @param moves what to do in a fresh browser to see it
 * @param evidence what was captured
 * @param acceptedBecause the reason that the settings give, if it is accepted
 * @param watchFor what a test of it asserts, if a test can
 */
@JsonPropertyOrder({"id", "status", "severity", "rule", "title", "page", "steps", "evidence"})
public record Finding(
    String id,
    Status status,
    Severity severity,
    Rule rule,
    String title,
    String page,
    List<Move> moves,
    Evidence evidence,
    @Nullable String acceptedBecause,
    @Nullable Claim watchFor) {

  /** New findings first, and the most severe first among those of one status. */
  public static final Comparator<Finding> WORST_FIRST =
      Comparator.comparing(Finding::status)
          .thenComparing(Finding::severity)
          .thenComparing(Finding::category)
          .thenComparing(Finding::page)
          .thenComparing(Finding::id);

  /** Copies the moves. */
  public Finding {
    moves = List.copyOf(moves);
  }

  /** A finding that nobody has accepted. */
  public Finding(
      String id,
      Status status,
      Severity severity,
      Rule rule,
      String title,
      String page,
      List<Move> moves,
      Evidence evidence) {
    this(id, status, severity, rule, title, page, moves, evidence, null, null);
  }

  /** The same finding with this test in its evidence. */
  public Finding withTest(GeneratedTest test) {
    return with(test, evidence.testBody());
  }

  /** The same finding with this body of a test in its evidence. */
  public Finding withTestBody(GeneratedTest.Body body) {
    return with(evidence.test(), body);
  }

  private Finding with(@Nullable GeneratedTest test, GeneratedTest.@Nullable Body body) {
    Evidence tested =
        new Evidence(
            evidence.detail(),
            evidence.source(),
            evidence.related(),
            evidence.confidence(),
            evidence.baseline(),
            evidence.preview(),
            test,
            body);
    return new Finding(
        id, status, severity, rule, title, page, moves, tested, acceptedBecause, watchFor);
  }

  /** A sentence for each move, such as {@code Click button "Pay"}. */
  @JsonProperty(access = JsonProperty.Access.READ_ONLY)
  public List<String> steps() {
    return moves.stream().map(Move::describe).toList();
  }

  /** What the finding is about. */
  @JsonProperty
  public Category category() {
    return rule.category();
  }

  /** Whether it is a new error or warning. */
  public boolean isRegression() {
    return status == Status.NEW && severity != Severity.NOTE;
  }
}
