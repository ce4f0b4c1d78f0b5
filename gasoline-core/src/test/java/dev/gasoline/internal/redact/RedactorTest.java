package dev.gasoline.internal.redact;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.internal.Text;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the examples, « and » surround what must be masked; all else must stay. */
class RedactorTest {
  private final Redactor redactor = new Redactor(List.of(), List.of());

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SyntaxError: Unexpected token '<'",
        "SyntaxError: Unexpected token '<', \"<!DOCTYPE \"... is not valid JSON",
        "Unexpected token: 'identifier'",
        "Invalid token: expired",
        "Invalid token: ERR_JWT_EXPIRED",
        "Cannot read properties of undefined (reading 'token')",
        "Password: required",
        "Password: must be longer",
        "{password: \"Password must be at least 8 characters\"}",
        "Could not reset password: TypeError: Failed to fetch",
        "Could not reset password: 500",
        "Could not refresh token: 401 Unauthorized",
        "Could not fetch token: https://example.com/oauth2/v1",
        "max_tokens: 5",
        "getToken: 12.5ms",
        "token=undefined",
        "token: [object Object]",
        "const token = readToken2(user)",
        "if (token === other1234)",
        "Basic plan selected",
        "Basic authentication failed",
        "Bearer token is missing",
        "Bearer realm=\"shop\", error=\"invalid_token\"",
        "main.3f2a9c1b7d4e5f60a1b2.js 123e4567-e89b-42d3-a456-426614174000",
        "author=jane99 keyboard: \"qwerty1\" tokenType: \"opaque\" monkey=12345678",
        "{credentials: 'include', hasPassword: 'yes1234', code: 'E12345', key: 'row-123456'}",
        "at login (http://auth:8080/js/token:120:3456)",
        "class sk-fading-circle-container-large",
        "Expected a -----BEGIN PRIVATE KEY----- header",
        "Cookie: blocked by the browser",
        "100% of C:\\temp\\new at https://example.com/@jane?email=a@b.co",
      })
  void leavesOrdinaryTextAlone(String text) {
    assertThat(redactor.text(text)).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "password=«x»",
        "login password=«a&b!c» user=jane",
        "user=jane&password=«abc»&next=1",
        "password: «swordfish»",
        "password: «hunter2» was refused",
        "{\"api_key\":\"«x»\",\"page\":2}",
        "{token: \"«x»\"}",
        "{token: «abc123def», page: 2}",
        "{'clientSecret' => '«a b»'}",
        "{\"password\":\"«a\\\"b»\",\"n\":1}",
        "{\"password\": [\"«one»\", \"«two»\"]}",
        "body \"{\\\"password\\\":\\\"«x»\\\",\\\"n\\\":1}\"",
        "cut {\"password\":\"«correct horse ba»",
        "DB_PASSWORD=«abc» AWS_SECRET_ACCESS_KEY=«a/b+c»",
        "Server=db;Pwd=«abc»;Port=1",
        "Authorization: Bearer «abc123def456»",
        "Authorization: Token «abc123def456»",
        "sent Basic «dXNlcjpwYXNz» twice",
        "Cookie: sid=«abc»; theme=«dark»",
        "postgres://«app:p@ss»@db:5432/shop refused",
        "GET https://example.com/a?page=2&token=«abc» failed",
        "at run (https://example.com/a.js?token=«abc»:10:5)",
        "<input type=\"password\" value=\"«abc»\">",
      })
  void masksPairsAndUrlsInText(String example) {
    assertMasks(example, redactor::text);
  }

  static Stream<String> tokens() {
    return Stream.of(
        Dummies.JWT,
        Dummies.STRIPE,
        Dummies.PEM,
        Dummies.PEM.replace("\n", "\\n"),
        "AKIA" + "Q7ZK2LM9XW4RT8BN",
        "ghp_" + Dummies.RANDOM,
        "github_pat_" + Dummies.RANDOM,
        "xoxb-" + "1234567890-" + Dummies.RANDOM,
        "sk-proj-" + Dummies.RANDOM,
        "sk-ant-api03-" + Dummies.RANDOM);
  }

  @ParameterizedTest
  @MethodSource("tokens")
  void masksTokensByTheirShape(String token) {
    assertMasks("got «" + token + "». Next", redactor::text);
  }

  @Test
  void masksAPrivateKeyThatWasCut() {
    assertMasks("key «" + Dummies.PEM.substring(0, 60) + "»", redactor::text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://«jane:pw»@example.com/a%20b?q=%7e|{}",
        "https://example.com/?access_token=«a.b»&API_KEY=«c»&page=2#top",
        "https://example.com/#access_token=«abc»&token_type=bearer",
        "https://example.com/#/reset?token=«abc»",
        "https://example.com/cb?code=«abc»&state=xyz",
        "https://example.com/cb?code=«4%2F0AbCd9»",
        "https://example.com/cart;jsessionid=«A1B2»?step=2",
        "https://example.com/?sig=«a%2B»&X-Amz-Signature=«ab12»&X-Amz-Expires=60",
        "https://example.com/?x-vercel-protection-bypass=«abc»&x-vercel-set-bypass-cookie=true",
        "https://example.com/?user%5Bpassword%5D=«a%20b»&sid=«a1b2c3d4»",
        "https://example.com/?next=https%3A%2F%2Fb.example%2F%3Ftoken%3D«abc»%26n%3D1&page=2",
        "https://example.com/?a=%2F%3Fb%3D%252F%253Ftoken%253D«abc»%2526n%253D1",
        "https://example.com/?next=/a?token=«abc»&page=2",
        "https://example.com/?code=US&key=colour&code=SUMMER10&pageToken=a1b2c3d4&author=x",
        "https://example.com/?token=&password=undefined&broken=%zz%",
      })
  void masksOnlyTheSecretsOfAUrl(String example) {
    assertMasks(example, redactor::url);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Authorization|«Bearer abc»",
        "proxy-authorization|«Basic abc»",
        "X-API-Key|«abc»",
        "X-CSRFToken|«abc»",
        "X-XSRF-TOKEN|«abc»",
        "x-vercel-protection-bypass|«abc»",
        "Cookie|a=«1»; b=«x=y»; empty=; «nameless»",
        "Set-Cookie|'a=«1»; Path=/; HttpOnly\nb=«2»; Expires=Wed, 21 Oct 2026 07:28:00 GMT'",
        "set-cookie|a=«1»; Path=/, b=«2»; Secure",
        "Location|/cb?code=«abc»&state=1",
        "Link|<https://example.com/?token=«abc»>; rel=next",
        "Access-Control-Allow-Credentials|true",
        "Access-Control-Allow-Headers|authorization, x-api-key",
        "WWW-Authenticate|Basic realm=\"shop\"",
        "Permissions-Policy|otp-credentials=(self), camera=()",
        "Content-Security-Policy|script-src 'self' https: 'nonce-abc123'",
      })
  void masksHeadersByTheirName(String name, String example) {
    assertMasks(example, value -> redactor.header(name, value));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "application/json|{ \"user\": {\"Password\" : \"«a\\\"b»\"}, \"max_tokens\": 5 }",
        "application/json|{\"pass\\u0077ord\":\"«x»\",\"token\":null,\"secret\":false}",
        "application/json|{\"a\":1,\"refreshToken\":\"«cut her»",
        "application/json|{password: '«x»', n: 1",
        "application/json|[{\"name\":\"password\",\"value\":\"«x»\"},{\"name\":\"a\",\"value\":\"b\"}]",
        "application/json|{\"errors\":{\"password\":[\"is too short\"]}}",
        "application/json|{\"query\":\"mutation { login(password: \\\"«x»\\\") }\"}",
        "application/json|{\"url\":\"https:\\/\\/a.example\\/?n=1\\u0026token=«x»\"}",
        "text/plain|\uFEFF{\"data\":\"{\\\"token\\\":\\\"«x»\\\"}\"}",
        "application/x-www-form-urlencoded|password=«a+b%26»&user=jane&_csrf=«x»",
        "text/html|<INPUT value='«a>b»' TYPE=password><input name=q value=\"shoes\">",
        "text/html|<input type=hidden name=\"csrf_token\" value=«abc»><meta name=\"csrf-token\" content=\"«x»\">",
        "text/html|<label>Password: <input type=submit id=reset-password value=Reset></label>",
        "application/xml|<a><w:Password t=\"1\">«x»</w:Password><token><![CDATA[«y»]]></token><b>1</b></a>",
        "text/plain|token=«abc»",
      })
  void masksBodiesByTheirFormat(String type, String example) {
    assertMasks(example, body -> redactor.body(type, body));
  }

  @Test
  void keepsJsonValidWhenASecretIsNoString() {
    String body = "{\"pin\":1234,\"credentials\":{\"a\":[\"}\"]},\"in\":\"{\\\"otp\\\":99}\"}";

    assertThat(redactor.body("application/json", body))
        .isEqualTo(
            "{\"pin\":\"[redacted]\",\"credentials\":\"[redacted]\",\"in\":\"{\\\"otp\\\":\\\"[redacted]\\\"}\"}");
  }

  @Test
  void masksTheSensitivePartsOfAMultipartForm() {
    String part = "--b\r\nContent-Disposition: form-data; name=\"%s\"\r\n\r\n%s\r\n";
    String example =
        part.replaceFirst("%s", "user").replace("%s", "jane")
            + part.replaceFirst("%s", "password").replace("%s", "«two\r\n--lines»")
            + "--b--";

    assertMasks(example, body -> redactor.body("multipart/form-data; boundary=b", body));
  }

  @Test
  void masksGivenSecretsHoweverShortAndTheUsersPatterns() {
    Redactor custom =
        new Redactor(List.of("", "z9"), List.of(com.google.re2j.Pattern.compile("ACME-\\d*|q*")));

    assertMasks("a «z9» b «ACME-42»", custom::text);
  }

  @Test
  void saysWhereTheSecretsOfAPageAre() {
    assertThat(redactor.secretsInPageText("Key " + Dummies.STRIPE + " is yours"))
        .containsOnly(new Redactor.Range(4, 4 + Dummies.STRIPE.length()));
    assertThat(redactor.secretsInPageText("Forgot your password?")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "'', API token, [redacted]",
    "'', Your API key (read only), [redacted]",
    "client_secret, '', [redacted]",
    "q, Token name, words",
    "'', Signature, words"
  })
  void masksAFieldByItsNameOrLabel(String name, String label, String shown) {
    assertThat(redactor.field(name, label, "words")).isEqualTo(shown);
  }

  @Test
  void masksOverlappingSecretsAsOne() {
    assertMasks("«abcdefghij»!", new Redactor(List.of("abcdefg", "defghij"), List.of())::text);
  }

  @Test
  void masksTheStartOfASecretInClippedText() {
    redactor.learn("correct-horse-battery");

    assertMasks("typed «correct-hor»…", redactor::text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"abc12", "undefined", "Password", "[object Object]", "        "})
  void doesNotLearnWhatIsTooShortOrCommon(String value) {
    redactor.learn(value);

    assertThat(redactor.text("saw " + value)).isEqualTo("saw " + value);
  }

  @Test
  void forgetsTheLeastRecentlyLearnedSecretButNoGivenOne() {
    Redactor custom = new Redactor(List.of("given-one"), List.of());
    custom.learn("seen-once");
    for (int i = 0; i < KnownSecrets.MAX_LEARNED; i++) {
      custom.learn("seen-often");
      custom.learn("filler-" + i + "-x");
    }

    assertMasks("«given-one» seen-once «seen-often»", custom::text);
  }

  @Test
  void masksASecretAsSoonAsAnyThreadHasLearnedIt() {
    List<String> results =
        IntStream.range(0, 200)
            .parallel()
            .mapToObj(
                i -> {
                  redactor.learn("thread-" + i + "-x");
                  return redactor.text("thread-" + i + "-x");
                })
            .toList();

    assertThat(results).containsOnly(Text.MASK);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "token:",
        "?code=",
        "a://",
        "<input ",
        "\\\"",
        "%25",
        "[",
        "eyJa.",
        "sk-",
        "/invite/a1B2c3D4"
      })
  void findsASecretAfterAMegabyteOfRepeats(String unit) {
    String text = unit.repeat(1_000_000 / unit.length()) + "\n" + Dummies.STRIPE;

    assertThat(redactor.text(text)).doesNotContain(Dummies.RANDOM);
    assertThat(redactor.body("application/json", text)).doesNotContain(Dummies.RANDOM);
  }

  private static void assertMasks(String example, UnaryOperator<String> operation) {
    String expected = example.replaceAll("«[^»]*»", Text.MASK);

    assertThat(operation.apply(example.replaceAll("[«»]", ""))).isEqualTo(expected);
    assertThat(operation.apply(expected)).isEqualTo(expected);
  }
}
