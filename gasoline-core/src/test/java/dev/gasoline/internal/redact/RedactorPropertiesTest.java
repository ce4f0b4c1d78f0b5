package dev.gasoline.internal.redact;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class RedactorPropertiesTest {
  private static final List<String> TYPES =
      List.of(
          "application/json",
          "application/x-www-form-urlencoded",
          "multipart/form-data",
          "text/html",
          "");

  @Provide
  Arbitrary<String> fragments() {
    return Arbitraries.of(
            "password",
            "token",
            "cookie",
            "code",
            "value",
            "=",
            ":",
            "\"",
            "'",
            "\\",
            "\\\"",
            " ",
            "\n",
            "\r\n\r\n",
            "&",
            "?",
            "#",
            ";",
            ",",
            "{",
            "}",
            "[",
            "]",
            "<",
            ">",
            "@",
            "%",
            "%3D",
            "%22",
            "%F0%9F",
            "\\u00",
            "https://",
            "Bearer ",
            "Basic ",
            "abc123",
            "/invite/",
            "q7Zk2Lm9Xw4Rt8Bn",
            "7",
            "…",
            "\uD83D",
            "act",
            "[redacted]",
            "<input type=password ",
            "<token>",
            "--b",
            "\"token\":",
            "\"a\":",
            "Content-Disposition: form-data; name=\"token\"",
            Dummies.JWT,
            Dummies.PEM)
        .list()
        .ofMaxSize(25)
        .map(parts -> String.join("", parts));
  }

  @Provide
  Arbitrary<String> secrets() {
    return Arbitraries.strings()
        .withChars("abXY019 +/&=%\"\\<é€")
        .ofMinLength(6)
        .ofMaxLength(20)
        .map(middle -> "K" + middle + "z");
  }

  @Property(seed = "1", tries = 3000)
  void everyOperationIsIdempotent(@ForAll("fragments") String text) {
    Redactor redactor =
        new Redactor(List.of("act"), List.of(com.google.re2j.Pattern.compile("d]?7")));
    for (UnaryOperator<String> operation : operations(redactor)) {
      String once = operation.apply(text);
      assertThat(operation.apply(once)).isEqualTo(once);
    }
  }

  @Property(seed = "2", tries = 300)
  void aKnownSecretIsMaskedEverywhereInEveryEncoding(@ForAll("secrets") String secret) {
    Redactor redactor = new Redactor(List.of(), List.of());
    redactor.learn(secret);
    String json = Json.tree(secret).toString();
    List<String> forms =
        List.of(
            secret,
            URLEncoder.encode(secret, UTF_8),
            URLEncoder.encode(secret, UTF_8).replace("+", "%20"),
            json.substring(1, json.length() - 1),
            Base64.getEncoder().encodeToString(secret.getBytes(UTF_8)),
            Base64.getUrlEncoder().withoutPadding().encodeToString(secret.getBytes(UTF_8)));
    for (UnaryOperator<String> operation : operations(redactor)) {
      for (String form : forms) {
        assertThat(operation.apply("see " + form + " here"))
            .contains(Text.MASK)
            .doesNotContain(form);
      }
    }
  }

  @Property(seed = "3", tries = 200)
  void aKnownSecretIsMaskedAtAnyOffsetInBase64(@ForAll("secrets") String secret) {
    Redactor redactor = new Redactor(List.of(secret), List.of());
    for (String before : List.of("", "u", "u:")) {
      String encoded = Base64.getEncoder().encodeToString((before + secret + "!").getBytes(UTF_8));
      assertThat(redactor.text(encoded)).matches(".{0,3}\\[redacted].{0,6}");
    }
  }

  @Property(seed = "4", tries = 1000)
  void validJsonStaysValidAndKeepsItsOtherFields(@ForAll("fragments") String text) {
    ObjectNode body = Json.object().put("note", text).put("password", "x1" + text).put("n", 1);

    JsonNode redacted =
        Json.parseOrMissing(
            new Redactor(List.of(), List.of()).body("application/json", body.toString()));

    assertThat(redacted.path("password").asText()).isEqualTo(Text.MASK);
    assertThat(redacted.path("n").asInt()).isEqualTo(1);
  }

  @Property(seed = "5", tries = 1000)
  void findersReportNoEmptyValue(@ForAll("fragments") String text) {
    assertThat(
            Stream.of(
                    Credentials.inUrl(text),
                    Credentials.inResponseBody("application/json", text),
                    Credentials.inHeader("Authorization", text),
                    Credentials.inHeader("Set-Cookie", text))
                .flatMap(List::stream))
        .noneMatch(found -> found.value().isBlank());
  }

  private static List<UnaryOperator<String>> operations(Redactor redactor) {
    List<UnaryOperator<String>> operations =
        new ArrayList<>(
            List.of(redactor::text, redactor::pageText, redactor::value, redactor::url));
    for (String name : List.of("Cookie", "Set-Cookie", "Location", "Authorization", "X-Note")) {
      operations.add(value -> redactor.header(name, value));
    }
    TYPES.forEach(type -> operations.add(body -> redactor.body(type, body)));
    return operations;
  }
}
