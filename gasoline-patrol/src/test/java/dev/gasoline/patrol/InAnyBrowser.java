package dev.gasoline.patrol;

import static dev.gasoline.report.TestOutcome.PASSED;
import static dev.gasoline.report.TestOutcome.TIMED_OUT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.gasoline.Gasoline;
import dev.gasoline.internal.Terminal;
import dev.gasoline.report.TestFailure;
import dev.gasoline.report.TestReport;
import dev.gasoline.report.TestResult;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** What has to hold in every browser. */
abstract class InAnyBrowser {
  private final StandIn app = new StandIn();
  private final List<String> progress = new CopyOnWriteArrayList<>();
  @TempDir Path out;

  abstract SharedEngine browser();

  @AfterEach
  void stopApp() {
    app.close();
  }

  /** The tests of bridge.js, which check each action by its effect on the page. */
  @TestFactory
  Stream<DynamicTest> everyActionHasItsEffect() {
    DynamicTest complete =
        dynamicTest(
            "all 30 actions were tried",
            () ->
                assertThat(app.asked().stream().flatMap(name -> Stream.of(name.split(" "))))
                    .doesNotHaveDuplicates()
                    .hasSize(30));
    return Stream.concat(PatrolTests.of(patrol("suite=bridge")), Stream.of(complete));
  }

  @Test
  void aFailureCarriesItsEvidenceAndNoSecret() throws IOException {
    Gasoline project = Gasoline.builder().secret("given-by-the-user").build();

    TestReport report = patrol("suite=evidence").using(project).reportTo(out).trace(true).run();

    TestFailure failure = report.failed().get(0).failures().get(0);
    assertThat(failure.message()).isEqualTo("Expected: paid\n  Actual: declined for [redacted]");
    assertThat(failure.steps())
        .containsExactly("1. \033[33mtap\033[0m Pay", "2. enter the password (failed)");
    assertThat(failure.errors()).singleElement().asString().contains("TypeError", "suites.js");
    assertThat(failure.requests())
        .singleElement()
        .asString()
        .matches("GET http.*/missing/pay\\?access_token=\\[redacted]: 404");
    assertThat(failure.console())
        .contains("::error::paying with [redacted]", "the field holds [redacted]");
    assertThat(progress)
        .containsSubsequence(
            "[1/1] pays / refunds", "[1/1]   1. tap Pay", "[1/1]   2. enter the password (failed)")
        .noneMatch(line -> line.contains("::error") || line.contains("given-by-the-user"));

    BufferedImage picture = ImageIO.read(out.resolve(failure.screenshotFile()).toFile());
    assertThat(picture.getWidth()).isEqualTo(1280);
    assertThat(picture.getRGB(150, 90) >> 16 & 0xFF).as("red in the password field").isLessThan(60);
    try (ZipFile trace = new ZipFile(out.resolve(failure.traceFile()).toFile())) {
      assertThat(trace.getEntry("trace.trace")).isNotNull();
    }
    for (String file : List.of("report.json", "junit.xml", "report.html", "summary.md")) {
      assertThat(out.resolve(file))
          .content()
          .contains("declined for")
          .doesNotContain("given-by-the-user", "typed-by-the-test", "in-a-url");
    }
  }

  @Test
  void whatStepsTypeIsMaskedAndOrdinaryTextIsKept() {
    TestReport report = patrol("suite=typing").reportTo(out).run();

    TestFailure failure = report.failed().get(0).failures().get(0);
    assertThat(report.failed().get(0).name()).isEqualTo("adds up the total");
    assertThat(failure.message())
        .isEqualTo(
            "Expected: '[redacted]'\nThe total is wrong for [redacted]. Forgot your password?");
    assertThat(failure.steps())
        .map(Terminal::printable)
        .containsExactly(
            "1. enterText \"[redacted]\" widgets with type \"TextField\"",
            "2. enterText \"[redacted]\" widgets with key [<'passwordField'>]",
            "3. enterText \"[redacted]\" widgets with key [<'oldPassword'>]",
            "4. enterText \"[redacted]\" widgets with type \"TextField\"",
            "5. enterText \"[redacted]\" widgets with text \"Search\"",
            "6. enterText \"[redacted]\" widgets with type \"TextField\"",
            "7. waitUntilVisible widgets with text \"[redacted]\" (not finished)");
    assertThat(failure.console())
        .contains("the account is [redacted]", "sent [redacted] and [redacted] for order 148210");
    assertThat(failure.requests()).singleElement().asString().endsWith("name=[redacted]: 404");
    String[] typed = {"shop.test", "swordfish", " 4821 ", "sesame", "long-text"};
    assertThat(progress.toString()).contains("enterText \"[redacted]\"").doesNotContain(typed);
    for (String file : List.of("report.json", "junit.xml", "report.html", "summary.md")) {
      assertThat(out.resolve(file)).content().contains("[redacted]").doesNotContain(typed);
    }
  }

  @Test
  void hungTestsAreTimedOutAndTheRunGoesOn() {
    TestReport report = hanging(Patrol.at(app.url("suite=hangs"))).run();

    assertThat(report.tests())
        .map(TestResult::outcome)
        .containsExactly(TIMED_OUT, TIMED_OUT, PASSED);
    assertThat(report.tests().get(0).failures().get(0).steps())
        .containsExactly("1. count forever (not finished)");
    assertThat(report.tests().get(1).failures().get(0).message())
        .endsWith("(--timeout). It was waiting for: tap role=\"button\" text=\"Gone\"");
    assertThat(report.exitCode()).isEqualTo(1);
  }

  Patrol hanging(Patrol patrol) {
    return browser().lend(patrol).timeout(Duration.ofSeconds(2)).workers(2);
  }

  @Test
  void theLocaleIsEnglishUnlessAnotherIsGiven() {
    assertThat(surroundings(patrol("suite=surroundings"))).startsWith("en-US 1280x720 ");
    assertThat(surroundings(patrol("suite=surroundings").locale("de_CH").viewport(700, 500)))
        .startsWith("de-CH 700x500 ");
  }

  private static String surroundings(Patrol patrol) {
    return patrol.run().failed().get(0).failures().get(0).message();
  }

  private Patrol patrol(String query) {
    return browser().lend(Patrol.at(app.url(query))).progress(progress::add);
  }
}
