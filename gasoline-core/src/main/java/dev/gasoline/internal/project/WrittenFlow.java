package dev.gasoline.internal.project;

import dev.gasoline.internal.plan.Flow;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A journey, or a flow of {@code gasoline.json}, as its file has it. */
record WrittenFlow(
    WrittenStep.@Nullable Words name,
    @Nullable Boolean writes,
    List<WrittenStep> signIn,
    List<WrittenStep> steps) {
  Flow flow(String usualName, boolean isJourney) {
    return new Flow(
        name == null ? usualName : name.text(),
        WrittenStep.instructions("sign_in", signIn),
        WrittenStep.instructions("steps", steps),
        Boolean.FALSE.equals(writes),
        isJourney);
  }
}
