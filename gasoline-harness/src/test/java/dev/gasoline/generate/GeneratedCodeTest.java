package dev.gasoline.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.capture.Metric;
import dev.gasoline.capture.Selectors;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.internal.plan.Control;
import dev.gasoline.internal.plan.Gesture;
import dev.gasoline.internal.plan.Move;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.internal.reproduce.RegressionTests;
import dev.gasoline.report.Evidence;
import dev.gasoline.report.Finding;
import dev.gasoline.report.GeneratedTest;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import dev.gasoline.report.Status;
import dev.gasoline.reproduce.Reproduction;
import dev.gasoline.testing.Driver;
import dev.gasoline.testing.GeneratedCode;
import dev.gasoline.testing.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class GeneratedCodeTest {
  private static final String PASSWORD = "c0rrect-horse-9";
  private static final String FORM =
      """
      <form onsubmit="event.preventDefault(); save(this)">
        <label>Password <input type=password name=word></label>
        <button>Sävé "it" \\u0022 */</button>
      </form>
      <script>
      const settings = fetch('/api/settings').then(reply => reply.json());
      async function save(form) {
        const reply = await fetch((await settings).to, {method: 'POST', body: form.word.value.length});
        (await reply.json()).items.forEach(String);
      }
      </script>
      """;

  @TempDir Path project;

  @Test
  void itFailsForTheRightReasonAndPassesOnceThePageIsMended() throws Exception {
    try (Site broken = app(500, "{}");
        Site mended = app(200, "{\"items\": []}")) {
      broken.json("/api/settings", 200, "{\"to\": \"/api/save\"}");
      try (Driver pilot = new Driver(project)) {
        pilot.call("configure", "capture", "bodies", List.of("/api/"));
        pilot.open(broken.url("/"));
        pilot.call("interact", "click", "selector", "text=Account");
        pilot.call("interact", "type", "selector", "label=Password", "text", PASSWORD);
        pilot.call("interact", "click", "selector", "button");
        pilot.call("generate", "reproduction", "save_to", "PlainTest.java");
        for (String file : List.of("FullTest.java", "full.spec.mjs")) {
          pilot.call(
              "generate",
              "reproduction",
              "save_to",
              file,
              "language",
              file.endsWith("java") ? "java" : "node",
              "screenshots",
              true,
              "fixtures",
              true,
              "visual_assertions",
              true);
        }
      }
      assertThat(project.resolve("FullTest.java")).content().doesNotContain(PASSWORD);
      code().compile();
      assertThat(code().check("full.spec.mjs")).isEqualTo(new GeneratedCode.Run(0, ""));

      assertThat(test("PlainTest", broken))
          .contains("It still occurs", "POST " + broken.url("/api/save") + " failed: status 500");
      // The mended site has no /api/settings, so only the fixture lets the page save.
      assertThat(test("FullTest", mended)).contains("expected.png, so it was written");
      assertThat(test("FullTest", mended)).contains("Passed");
      assertThat(mended.requests()).contains("POST /api/save").doesNotContain("GET /api/settings");
      assertThat(project.resolve("screenshots/FullTest/step-4.png")).isNotEmptyFile();
    }
  }

  @Test
  void everyKindOfStepAndProblemCompiles() throws IOException {
    Selectors field = new Selectors("", "", "textbox", "A", "#a");
    List<Move> moves =
        List.of(
            Move.of(Move.Kind.OPEN, "/?k=[redacted]"),
            new Move(Move.Kind.TYPE, field, "a" + Step.FRESH, ""),
            new Move(Move.Kind.CHOOSE, field, "B", ""),
            Move.of(Move.Kind.PRESS, "Enter"),
            new Move(Move.Kind.SUBMIT, field, "", ""),
            new Move(Move.Kind.DRAG, field, "Done", ""),
            new Move(Move.Kind.RIGHT_CLICK, field, "", ""),
            new Move(Move.Kind.MIDDLE_CLICK, field, "", ""),
            new Move(Move.Kind.UPLOAD, field, "a.txt", ""),
            Move.of(Move.Kind.SCROLL, "9"),
            Move.of(Move.Kind.WAIT, "1000"));
    List<Finding> findings =
        Stream.of(Claim.Failure.values())
            .map(failure -> finding(new Claim.Avoids(failure, "POST", "/graphql", "no")))
            .toList();
    String source =
        new Reproduction("http://localhost", moves, findings)
            .write(Reproduction.Options.JUNIT)
            .source();

    Files.writeString(project.resolve("ReproductionTest.java"), source);
    Control box =
        new Control(Control.Kind.TOGGLE, new Selectors("", "a", "checkbox", "A", "#a"), "", "", "");
    List<Claim> claims = new ArrayList<>(List.of(Claim.Effect.values()));
    Stream.of(Claim.Traffic.values()).forEach(kind -> claims.add(new Claim.Never(kind, "x")));
    Stream.of(Claim.Outcome.values())
        .forEach(outcome -> claims.add(new Claim.Page(Claim.Part.WORDS, List.of("\"*/"), outcome)));
    claims.addAll(
        List.of(
            new Claim.Offers(box),
            new Claim.Calls("POST /graphql (Me)"),
            new Claim.Answers("GET /a/{id}", 300),
            new Claim.Vital(Metric.CLS, 0.1)));
    List<Step> gestures =
        Stream.of(Gesture.values()).<Step>map(how -> new Step.Use(List.of(), box, how)).toList();
    for (int i = 0; i < claims.size(); i++) {
      Finding finding =
          new RegressionTests("http://localhost", true).addTo(finding(claims.get(i)), gestures);
      GeneratedTest test = finding.evidence().test();
      Files.writeString(
          project.resolve("Alone" + i + ".java"),
          Reproduction.of(finding, "http://localhost")
              .write(Reproduction.Options.JUNIT)
              .source()
              .replace("ReproductionTest", "Alone" + i));
      Files.writeString(project.resolve("GasolineSteps.java"), test.helpers());
      Files.writeString(
          project.resolve("Claim" + i + ".java"), test.source().replace("_idTest", "Test" + i));
    }

    assertThat(code().compile()).hasSize(2 * claims.size() + 1);
  }

  private static Finding finding(Claim claim) {
    return new Finding(
        "id",
        Status.NEW,
        Severity.ERROR,
        Rule.GRAPHQL_ERROR,
        "It fails",
        "/",
        List.of(),
        Evidence.of(""),
        null,
        claim);
  }

  private static Site app(int status, String reply) {
    return new Site()
        .page("/", "<a href=/account>Account</a>")
        .page("/account", FORM)
        .json("/api/save", status, reply);
  }

  private GeneratedCode code() {
    return new GeneratedCode(project, Map.of("TEST_PASSWORD", PASSWORD));
  }

  private String test(String name, Site site) throws Exception {
    return String.join("\n", code().test(site.url("/"), List.of(name)));
  }
}
