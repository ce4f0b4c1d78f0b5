package dev.gasoline.explore.compare;

import static java.util.stream.Collectors.toSet;

import dev.gasoline.explore.page.ApiCall;
import dev.gasoline.explore.page.Observation;
import dev.gasoline.internal.redact.Redactor;
import dev.gasoline.plan.Claim;
import dev.gasoline.plan.Step;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A write that sends another value for the same input, or leaves out what was typed. */
final class SentValue implements DifferenceKind {
  private static final Pattern OF_A_SESSION =
      Pattern.compile(
          "(?i)csrf|xsrf|nonce|session|state$|time|stamp|hash|sig|version|(^|[._])(id|ts|uuid|key)$|(?-i:Id)$");

  @Override
  public Stream<StepDifference> find(StepComparison step) {
    if (!(step.baseline.step() instanceof Step.Use) || !step.hadSameInput()) {
      return Stream.empty();
    }
    Function<Observation, List<ApiCall>> writes =
        side -> side.calls().stream().filter(ApiCall::mayWrite).toList();
    List<ApiCall> theirs = writes.apply(step.baseline);
    Matching<ApiCall> matching =
        new Matching<>(theirs, writes.apply(step.preview)).byEquallyMany(ApiCall::endpoint);
    return theirs.stream()
        .flatMap(
            call -> matching.partnerOf(call).stream().flatMap(ours -> compare(step, call, ours)));
  }

  private static Stream<StepDifference> compare(StepComparison step, ApiCall theirs, ApiCall ours) {
    return theirs.sent().keySet().stream()
        .filter(
            field ->
                isLost(step, theirs.sent().getOrDefault(field, ""), ours)
                    || differs(step, field, theirs, ours))
        .limit(1)
        .map(
            field -> {
              String was = theirs.sent().getOrDefault(field, "");
              String is = ours.sent().get(field);
              return new StepDifference(
                      Rule.SENT_VALUE,
                      Severity.WARNING,
                      "sent " + theirs.endpoint() + " " + Masks.skeletonOf(field),
                      "%s sends %s, the baseline sends %s"
                          .formatted(
                              theirs.endpoint(),
                              is == null ? "no " + field : field + " as " + step.phrases.value(is),
                              step.phrases.value(was)),
                      Phrases.subject(step.preview)
                          + " sends it, after the same input on both sides.")
                  .tracing(Set.of(theirs.endpoint()))
                  .claiming(
                      new Claim.Sends(
                          theirs.endpoint(),
                          field,
                          was.replaceAll("(?<=gasoline)\\d{8}", Step.FRESH)));
            });
  }

  /** What was typed must be sent, under whatever name and with whatever data. */
  private static boolean isLost(StepComparison step, String value, ApiCall ours) {
    Set<String> fields =
        step.baseline.typed().entrySet().stream()
            .filter(typed -> value.contains(typed.getKey()))
            .map(typed -> typed.getValue().identity())
            .collect(toSet());
    return !ours.sent().isEmpty()
        && step.preview.typed().entrySet().stream()
            .filter(typed -> fields.contains(typed.getValue().identity()))
            .anyMatch(
                typed ->
                    step.preview.calls().stream()
                        .flatMap(call -> call.sent().values().stream())
                        .noneMatch(sent -> sent.contains(typed.getKey())));
  }

  private static boolean differs(StepComparison step, String field, ApiCall theirs, ApiCall ours) {
    String was = theirs.sent().getOrDefault(field, "");
    String is = ours.sent().getOrDefault(field, was);
    return !step.masks.apply(was).equals(step.masks.apply(is))
        && !OF_A_SESSION.matcher(field).find()
        && !(was + is).contains(Redactor.MASK)
        && step.hasEqualData();
  }
}
