package dev.gasoline.internal.reproduce;

import dev.gasoline.browser.Viewport;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.internal.plan.Move;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.report.Finding;
import dev.gasoline.report.GeneratedTest;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes the tests of a preview check's findings.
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

  /**
   * The finding with what {@code Reproduction} needs to repeat these steps. A regression also gets
   * its test.
   */
  public Finding addTo(Finding finding, List<Step> steps) {
    Claim claim = finding.watchFor();
    if (steps.isEmpty() || claim == null) {
      return finding;
    }
    GeneratedTest.Body body = body(steps, claim);
    Finding repeatable = finding.withTestBody(body);
    return finding.isRegression() ? repeatable.withTest(file(finding, body)) : repeatable;
  }

  private GeneratedTest.Body body(List<Step> steps, Claim claim) {
    Script script = new Script(signIn.templates());
    signIn.writeTo(script);
    if (!viewport.equals(Viewport.DESKTOP)) {
      script.call(Assertions.resize(viewport));
    }
    if (acceptsDialogs) {
      script.call("acceptDialogs()");
    }
    int last = steps.size() - 1;
    steps.subList(0, last).forEach(step -> Move.of(step).forEach(script::make));
    if (last > 0 && !(claim instanceof Claim.Avoids)) {
      script.call("beforeTheLastStep()");
    }
    Move.of(steps.get(last)).forEach(script::make);
    script.expect(claim);
    return script.body();
  }

  private GeneratedTest file(Finding finding, GeneratedTest.Body body) {
    String name = className(finding);
    return new GeneratedTest(
        GeneratedTest.FOLDER + "/" + name + ".java",
        new TestFile(url, "Mended: " + finding.title(), body.calls()).extendingSteps(name),
        TestFile.steps());
  }

  private static String className(Finding finding) {
    return Stream.of(Text.label(finding.rule()).split("_", -1))
        .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
        .collect(Collectors.joining("", "", "_" + finding.id() + "Test"));
  }
}
