package dev.gasoline.reproduce;

import dev.gasoline.browser.Viewport;
import dev.gasoline.internal.Text;
import dev.gasoline.plan.Claim;
import dev.gasoline.plan.Move;
import dev.gasoline.plan.Step;
import dev.gasoline.report.Finding;
import dev.gasoline.report.GeneratedTest;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes the tests of a preview check's regressions.
 *
 * @param url the preview's first page
 * @param acceptsDialogs whether the check answered a {@code confirm} or {@code prompt} with OK
 * @param viewport the size of the window in which the steps were made
 * @param signIn how the check got in
 */
public record RegressionTests(
    String url, boolean acceptsDialogs, Viewport viewport, SignIn signIn) {
  /** For steps that were made in a desktop window, with no credentials. */
  public RegressionTests(String url, boolean acceptsDialogs) {
    this(url, acceptsDialogs, Viewport.DESKTOP, SignIn.NONE);
  }

  /** Empty if there is no claim to assert. */
  public Optional<GeneratedTest> of(Finding finding, List<Step> steps, @Nullable Claim claim) {
    if (steps.isEmpty() || claim == null) {
      return Optional.empty();
    }
    Script script = new Script(url, "Mended: " + finding.title(), signIn.templates());
    if (claim instanceof Claim.Vital
        || claim instanceof Claim.Answers
        || claim instanceof Claim.TakesUnder) {
      script.call("warmUp()");
    }
    signIn.writeTo(script);
    if (!viewport.equals(Viewport.DESKTOP)) {
      script.call(Assertions.resize(viewport));
    }
    if (acceptsDialogs) {
      script.call("acceptDialogs()");
    }
    if (claim instanceof Claim.Avoids failure) {
      script.watchFor(failure);
      steps.forEach(step -> Move.of(step).forEach(script::make));
    } else {
      int last = steps.size() - 1;
      steps.subList(0, last).forEach(step -> Move.of(step).forEach(script::make));
      if (last > 0) {
        script.call("beforeTheLastStep()");
      }
      Move.of(steps.get(last)).forEach(script::make);
      Assertions.of(claim).forEach(script::call);
    }

    String name = className(finding);
    return Optional.of(
        new GeneratedTest(
            GeneratedTest.FOLDER + "/" + name + ".java",
            script.writeShort(name),
            Script.sharedHelpers()));
  }

  private static String className(Finding finding) {
    return Stream.of(Text.label(finding.rule()).split("_", -1))
        .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
        .collect(Collectors.joining("", "", "_" + finding.id() + "Test"));
  }
}
