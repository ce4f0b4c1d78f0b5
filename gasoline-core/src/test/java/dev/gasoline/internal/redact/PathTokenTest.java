package dev.gasoline.internal.redact;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.keys.MessageKey;
import dev.gasoline.internal.keys.UrlTemplate;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the examples, « and » surround what must be masked; all else must stay. */
class PathTokenTest {
  private static final String ORIGIN = "https://shop.example";
  private static final List<String> MESSAGES =
      List.of("%s", "GET %s failed", "Could not load %s.", "Failed (%s)", "[%s]", "At '%s': 500");

  private final Redactor redactor = new Redactor(List.of(), List.of());

  static List<String> urls() {
    return List.of(
        "/reset-password/«rst0a1b2c3d4e5f60718293»",
        "https://shop.example/en/resetPassword/«rst0a1b2c3d4e5f60718293»/?lang=en",
        "https://shop.example/#/reset-password/«rst0a1b2c3d4e5f60718293»",
        "/login?next=/invite/«q7Zk2Lm9Xw4Rt8Bn»",
        "/login?next=%2Finvite%2F«q7Zk2Lm9Xw4Rt8Bn»",
        "/invite/«a3B9x7Qk»",
        "/invite/«123e4567-e89b-42d3-a456-426614174000»",
        "/invite/acme/«q7Zk2Lm9Xw4Rt8Bn3Vc6»",
        "/invitations/«q7Zk2Lm9Xw4Rt8Bn3Vc6»/accept",
        "/accounts/reset/MQ/«c3k2x1-8f7a9b0c1d2e3f405162738495a6b7c8»/",
        "/email/verify/42/«9f86d081884c7d659a2feaa0c55ad015a3bf4f1b»",
        "/verify/email/«q7Zk2Lm9Xw4Rt8Bn».json",
        "/auth/magic-link/«Im1lQGV4YW1wbGUi.Zk2Lm9.q7Xw4Rt8Bn3Vc6Hy1Pd5»",
        "/unsubscribe/«q7Zk2Lm9Xw4Rt8Bn3Vc6Hy==»",
        "https://hooks.chat.example/services/T01ABCDEFGH/B02IJKLMNOP/«q7Zk2Lm9Xw4Rt8Bn3Vc6Hy1P»",
        "https://chat.example/api/webhooks/123456789012345678/«q7Zk2Lm9Xw4Rt8-Bn3Vc6Hy1_Pd5Gs0JfA»",
        "https://chat.example/«bot123456789:AAq7Zk2Lm9Xw4Rt8Bn3Vc6Hy1Pd5Gs0JfA»/sendMessage");
  }

  @ParameterizedTest
  @MethodSource("urls")
  void masksATokenInAUrlAndInText(String example) {
    String url = example.replaceAll("[«»]", "");
    String masked = example.replaceAll("«[^»]*»", Text.MASK);

    assertThat(redactor.url(url)).isEqualTo(masked);
    assertThat(redactor.url(masked)).isEqualTo(masked);
    assertThat(MESSAGES)
        .allSatisfy(
            form ->
                assertThat(redactor.text(form.formatted(url))).isEqualTo(form.formatted(masked)));
    assertThat(redactor.body("application/json", "[\"" + url.replace("/", "\\/") + "\"]"))
        .isEqualTo("[\"" + masked.replace("/", "\\/") + "\"]");
  }

  @ParameterizedTest
  @MethodSource("urls")
  void maskingChangesNoKey(String example) {
    String url = example.replaceAll("[«»]", "");
    String masked = redactor.url(url);

    assertThat(UrlTemplate.page(masked)).isEqualTo(UrlTemplate.page(url));
    assertThat(UrlTemplate.resource(masked, ORIGIN)).isEqualTo(UrlTemplate.resource(url, ORIGIN));
    assertThat(MESSAGES)
        .allSatisfy(
            form ->
                assertThat(MessageKey.of(form.formatted(masked), ORIGIN))
                    .isEqualTo(MessageKey.of(form.formatted(url), ORIGIN)));
  }

  /** Users have accepted the ids that are made from these keys. */
  @ParameterizedTest
  @CsvSource({
    "GET /reset-password/[redacted] failed, GET /reset-password/{id} failed",
    "GET /files/[redacted] failed, GET /files/{n} failed",
    "GET /reset-password?token=[redacted] failed, GET /reset-password] failed",
  })
  void keysOfMaskedMessagesAreFixed(String message, String key) {
    assertThat(MessageKey.of(message, ORIGIN)).isEqualTo(key);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/orders/123e4567-e89b-42d3-a456-426614174000",
        "/api/invitations/123e4567-e89b-42d3-a456-426614174000",
        "/api/webhooks/507f1f77bcf86cd799439011/deliveries/q7Zk2Lm9Xw4Rt8Bn3Vc6",
        "/checkout/confirmation/01ARZ3NDEKTSV4RRFFQ69G5FAV",
        "/documents/q7Zk2Lm9Xw4Rt8Bn3Vc6Hy1Pd5Gs0JfA/edit",
        "/verify/order-12345678",
        "/invite/1234567890",
        "/invite/summer-party-2026",
        "/reset-password/confirmation-sent",
        "/auth/oauth2callback",
        "/blog/how-to-reset-your-password/9f86d081884c7d65",
        "/acme/token-service/commit/9f86d081884c7d659a2feaa0c55ad015a3bf4f1b",
        "/hooks/useSyncExternalStore",
        "/assets/reset-password/index-B7x9Qk2m.js",
        "/_next/static/chunks/app/verify/page-9f86d081884c7d65.js:10:5",
        "https://magic-shop.example/products/q7Zk2Lm9Xw4Rt8Bn3Vc6",
        "https://login.example/123e4567-e89b-42d3-a456-426614174000/authorize",
      })
  void leavesIdsSlugsAndHashesAlone(String url) {
    assertThat(redactor.url(url)).isEqualTo(url);
    assertThat(redactor.text("at " + url)).isEqualTo("at " + url);
  }

  @Test
  void masksRandomTokensOfTheUsualAlphabets() {
    String lower = "abcdefghijklmnopqrstuvwxyz0123456789";
    String mixed = lower + "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    Random random = new Random(1);
    for (String alphabet : List.of("0123456789abcdef", lower, mixed, mixed + "-_")) {
      for (int i = 0; i < 2000; i++) {
        String token =
            random
                .ints(20 + i % 24, 0, alphabet.length())
                .mapToObj(index -> alphabet.substring(index, index + 1))
                .collect(Collectors.joining());
        assertThat(redactor.url("/verify/" + token)).isEqualTo("/verify/[redacted]");
      }
    }
  }
}
