package dev.gasoline.internal.explore.compare.content;

import static java.util.stream.Collectors.toSet;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.explore.compare.step.DifferenceKind;
import dev.gasoline.internal.explore.compare.step.Masks;
import dev.gasoline.internal.explore.compare.step.Phrases;
import dev.gasoline.internal.explore.compare.step.StepComparison;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.ApiCall;
import dev.gasoline.internal.explore.page.Item;
import dev.gasoline.internal.explore.page.Matching;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A write that sends another value for the same input, or leaves out what was typed. */
public final class SentValue implements DifferenceKind {
  /** Fields of a session, a deployment or a protocol, and not of the input. */
  private static final Pattern NOT_INPUT =
      Pattern.compile(
          "(?i)csrf|xsrf|nonce|session|view.?state|time|stamp|hash|^sig$|version|^(query|operationName)$|(^|[._])(id|ts|uuid|key)$|(?-i:Id)$");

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
                isLost(step, theirs.sent().getOrDefault(field, ""))
                    || differs(step, field, theirs, ours)
                    || isLeftOut(step, field, theirs, ours))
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

  /**
   * What was typed must be sent, under whatever name and with whatever data. So must what a field
   * held already.
   */
  private static boolean isLost(StepComparison step, String value) {
    Predicate<String> isSent =
        text ->
            step.preview.calls().stream()
                .flatMap(call -> call.sent().values().stream())
                .anyMatch(sent -> sent.contains(text));
    Set<String> typedInto =
        step.baseline.typed().entrySet().stream()
            .filter(typed -> value.contains(typed.getKey()))
            .map(typed -> typed.getValue().identity())
            .collect(toSet());
    Predicate<Observation> held =
        side ->
            side.before().content().items().stream()
                .anyMatch(item -> item.kind() == Item.Kind.FIELD && item.text().equals(value));
    return step.preview.typed().entrySet().stream()
            .anyMatch(
                typed ->
                    typedInto.contains(typed.getValue().identity()) && !isSent.test(typed.getKey()))
        || (Masks.hasLetters(value)
            && !value.contains(Text.MASK)
            && held.test(step.baseline)
            && held.test(step.preview)
            && !isSent.test(value));
  }

  /** From the very same page, a field is no longer sent, and no other has come in its place. */
  private static boolean isLeftOut(
      StepComparison step, String field, ApiCall theirs, ApiCall ours) {
    return !ours.sent().containsKey(field)
        && theirs.sent().keySet().containsAll(ours.sent().keySet())
        && !theirs.sent().getOrDefault(field, "").isEmpty()
        && !NOT_INPUT.matcher(field).find()
        && step.beganWithTheSameFields();
  }

  private static boolean differs(StepComparison step, String field, ApiCall theirs, ApiCall ours) {
    String was = theirs.sent().getOrDefault(field, "");
    String is = ours.sent().getOrDefault(field, was);
    return !step.masks.apply(was).equals(step.masks.apply(is))
        && !NOT_INPUT.matcher(field).find()
        && !(was + is).contains(Text.MASK)
        && step.hasEqualData();
  }
}
