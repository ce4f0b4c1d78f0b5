package dev.gasoline.internal.diff;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Move;
import dev.gasoline.report.Evidence;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Status;
import dev.gasoline.report.View;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A symptom, with how it relates to the baseline.
 *
 * @param symptom as the checked side showed it, or the baseline if only that did
 * @param status how it relates to the baseline
 * @param related other symptoms of the same cause
 */
public record Difference(Symptom symptom, Status status, List<Symptom> related) {

  /** Copies the list. */
  public Difference {
    related = List.copyOf(related);
  }

  /** A symptom on its own. */
  public Difference(Symptom symptom, Status status) {
    this(symptom, status, List.of());
  }

  /** As a finding of a report. */
  public Finding toFinding(
      List<Move> moves,
      @Nullable String confidence,
      @Nullable View baseline,
      @Nullable View preview) {
    Evidence evidence =
        new Evidence(
            symptom.detail(),
            symptom.source().orElse(null),
            related.stream().map(Difference::titleWithSource).distinct().toList(),
            confidence,
            baseline,
            preview);
    return new Finding(
        Text.hash(symptom.key()),
        status,
        symptom.severity(),
        symptom.rule(),
        symptom.title(),
        Urls.path(symptom.page()),
        moves,
        evidence,
        null,
        symptom.claim());
  }

  private static String titleWithSource(Symptom other) {
    return other.title() + other.source().map(source -> " at " + source).orElse("");
  }
}
