package dev.gasoline.internal.reproduce;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.browser.Viewport;
import dev.gasoline.capture.Metric;
import dev.gasoline.capture.Selectors;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.internal.plan.Move;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.report.Evidence;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import dev.gasoline.report.Status;
import dev.gasoline.reproduce.Reproduction;
import dev.gasoline.store.Auth;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class ReproductionTest {
  private static final Claim.Avoids TYPE_ERROR =
      new Claim.Avoids(Claim.Failure.UNCAUGHT, "", "", "TypeError: x");
  private static final List<Move> MOVES =
      List.of(
          Move.of(Move.Kind.OPEN, "/cart?token=[redacted]"),
          move(Move.Kind.TYPE, "textbox", "Your password", "[redacted]"),
          move(Move.Kind.TYPE, "textbox", "Email", ""),
          move(Move.Kind.CHOOSE, "combobox", "Size", "Large"),
          Move.of(Move.Kind.PRESS, "Enter"),
          new Move(
              Move.Kind.CLICK, new Selectors("", "", "", "", "div > span:nth-of-type(2)"), "", ""),
          Move.of(Move.Kind.WAIT, "2000"));

  @Test
  void aTestTakesTheNameThatItIsGiven() {
    Reproduction.Written test =
        new Reproduction("http://shop.test", MOVES, List.of())
            .write(Reproduction.Options.JUNIT.named("shop.CouponTest"));

    assertThat(test.source()).contains("package shop;", "class CouponTest");
  }

  @Test
  void aFindingAloneGivesATest() {
    Reproduction test = Reproduction.of(finding(TYPE_ERROR, MOVES), "https://shop.test/a");

    Reproduction.Written written = test.write(Reproduction.Options.JUNIT);

    assertThat(written.secrets()).containsExactly("TEST_URL_SECRET", "TEST_YOUR_PASSWORD");
    assertThat(written.source())
        .contains(
            "open(\"/cart?token=\" + secret(\"TEST_URL_SECRET\"));",
            "fill(find(\"role=textbox[name=\\\"Email\\\" i]\"), \"\");",
            "press(find(\":focus\"), \"Enter\");",
            "click(find(\"div > span:nth-of-type(2)\"));",
            "pause(2000);");
  }

  @Test
  void aFindingIsTheSameAfterItWasWrittenAsJson() throws JsonProcessingException {
    Finding finding = finding(TYPE_ERROR, MOVES);

    JsonNode json = Json.tree(finding);

    assertThat(json.get("steps").valueStream().map(JsonNode::asText))
        .startsWith(
            "Open /cart?token=[redacted]",
            "Type \"[redacted]\" into textbox \"Your password\"",
            "Clear textbox \"Email\"",
            "Choose \"Large\" in combobox \"Size\"",
            "Press Enter")
        .endsWith("Wait 2 seconds");
    assertThat(Json.bindKnown(json, Finding.class)).isEqualTo(finding);
  }

  static List<Claim> claims() {
    return List.of(
        Claim.Effect.CHANGES_MARKUP,
        new Claim.Field("GET /a", "$.b", Set.of("string", "number")),
        new Claim.Vital(Metric.CLS, 0.1),
        new Claim.Weighs(9),
        new Claim.Answers("GET /a", 300),
        new Claim.Accessible("image-alt", "img", 1),
        new Claim.Uncut("Motto", Viewport.PHONE),
        new Claim.Never(Claim.Traffic.COOKIE, "^id="));
  }

  /** The Java client gets a comparison's findings as JSON. */
  @ParameterizedTest
  @MethodSource("claims")
  void whatATestAssertsSurvivesJson(Claim claim) throws JsonProcessingException {
    JsonNode json = Json.tree(finding(claim, MOVES));

    assertThat(Json.bindKnown(json, Finding.class).watchFor()).isEqualTo(claim);
  }

  @ParameterizedTest
  @EnumSource
  void aTestHoldsOnlyTheHelpersThatItUses(Reproduction.Language language) {
    String source =
        Reproduction.of(finding(TYPE_ERROR, MOVES), "https://shop.test")
            .write(new Reproduction.Options(language, "CartTest", false, false, List.of()))
            .source();

    assertThat(source)
        .contains("findInFrame(", "settle(")
        .doesNotContain("drag(", "screenshot", "PAGE_SCRIPTS", "Gson", "export ");
  }

  @Test
  void nodeIsRefusedForWhatOnlyJavaCanAssert() {
    Reproduction test = Reproduction.of(finding(new Claim.Weighs(9), MOVES), "https://shop.test");
    Reproduction.Options node =
        new Reproduction.Options(Reproduction.Language.NODE, "", false, false, List.of());

    assertThat(test.write(Reproduction.Options.JUNIT).source()).contains("expectFewerBytes(9);");
    assertThatThrownBy(() -> test.write(node)).hasMessageContaining("Use the language java");
  }

  @Test
  void aRegressionTestMakesItsStepsInTheWindowOfTheCheck() {
    String source =
        new RegressionTests("https://shop.test", false, Viewport.PHONE, SignIn.NONE)
            .addTo(finding(TYPE_ERROR, MOVES), List.of(new Step.Open("/")))
            .evidence()
            .test()
            .source();

    assertThat(source).containsSubsequence("resize(390, 844);", "open(\"/\");");
  }

  @Test
  void onlyTheUsersOwnValuesReadVariables() {
    SignIn flows = new SignIn(Auth.NONE, null, List.of(), Set.of("${PIN}"));
    List<Step> steps =
        List.of(
            new Step.Open("/?leak=${TOKEN}"),
            new Step.Act(move(Move.Kind.TYPE, "textbox", "Pin", "${PIN}")));

    assertThat(
            new RegressionTests("https://shop.test", false, Viewport.DESKTOP, flows)
                .addTo(finding(TYPE_ERROR, MOVES), steps)
                .evidence()
                .test()
                .source())
        .contains("secret(\"PIN\")", "open(\"/?leak=${TOKEN}\")");
  }

  @Test
  void pageTextStaysInsideItsLiteral() {
    String hostile = "\"); exit(); //\n\\u0022 */ @@steps@@ \u2028";
    Finding finding =
        finding(
            new Claim.Avoids(Claim.Failure.LOGGED, "", "", hostile),
            List.of(move(Move.Kind.CLICK, "button", hostile, "")));

    String source =
        Reproduction.of(finding, "https://shop.test").write(Reproduction.Options.JUNIT).source();

    assertThat(source).isASCII();
    assertThat(source.replaceAll("\"(\\\\.|[^\"\\\\\n])*\"", "")).doesNotContain("exit", "u0022");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          UNCAUGHT | '' | '' | TypeError: no item 17 (cart) | Uncaught TypeError: no item 4 (cart) at x | Uncaught TypeError: no user 4
          UNCAUGHT | '' | '' | "nope" | Uncaught nope | Logged nope
          LOGGED | '' | '' | Save failed {code: 1} | Logged Save failed Object | Logged Load failed
          REQUEST | POST | /api/orders/4711 | '' | POST http://a:1/api/orders/9?x failed: status 502 | POST http://a/api/orders failed: x
          GRAPHQL | POST | /graphql | No user | POST http://a/graphql errors: {No user} | POST http://a/graphql errors: {Other}
          SOCKET_FAILED | '' | /live | '' | WebSocket ws://a/live failed: 404 | WebSocket ws://a/live closed
          """)
  void aTestWatchesForItsFindingAndNoOther(
      Claim.Failure failure, String method, String url, String message, String same, String other) {
    String pattern = Expectations.of(new Claim.Avoids(failure, method, url, message));

    assertThat(same).containsPattern(pattern);
    assertThat(other).doesNotContainPattern(pattern);
  }

  @Test
  void aFindingThatNoTestCouldSeeIsRefused() {
    Finding finding =
        new Finding(
            "id",
            Status.NEW,
            Severity.WARNING,
            Rule.SCROLL_JUMP,
            "It scrolls",
            "/",
            List.of(),
            Evidence.of(""));

    assertThatThrownBy(() -> Reproduction.of(finding, "https://shop.test"))
        .hasMessageContaining("scroll_jump");
  }

  private static Move move(Move.Kind kind, String role, String name, String value) {
    return new Move(kind, new Selectors("", "", role, name, ""), value, "");
  }

  private static Finding finding(Claim claim, List<Move> moves) {
    return new Finding(
        "id",
        Status.NEW,
        Severity.ERROR,
        Rule.UNCAUGHT_ERROR,
        claim.toString(),
        "/",
        moves,
        Evidence.of(""),
        null,
        claim);
  }
}
