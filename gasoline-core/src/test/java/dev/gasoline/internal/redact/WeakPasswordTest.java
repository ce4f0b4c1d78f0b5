package dev.gasoline.internal.redact;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.internal.Text;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A password that reads like ordinary text is masked as a value, and the text stays whole. */
class WeakPasswordTest {
  private final Redactor redactor = new Redactor(List.of(), List.of());

  private void typeKeyByKey(String password) {
    IntStream.rangeClosed(1, password.length())
        .forEach(length -> redactor.learnTyped(password.substring(0, length)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          password|Forgot your password?
          password|password
          password|Invalid password
          password|Error: password is too short
          password|Cannot read properties of undefined (reading 'password')
          password|<input type="password" name=password autocomplete="current-password">
          password|POST /reset-password?grant_type=password
          password1|Enter a password, not passwords
          Password|Password
          sunshine|Enjoy the sunshine at /sunshine or sunshine.example
          network-9x!|network error
          Welcome!2026|Welcome! Sign in
          Loading99|Loading…
          123456|Order 91234567
          summer24|Coupon summer2450
          """)
  void leavesOrdinaryTextAlone(String password, String text) {
    typeKeyByKey(password);

    assertThat(redactor.pageText(text)).isEqualTo(text);
    assertThat(redactor.text(text)).isEqualTo(text);
  }

  @Test
  void aWordIsAnEchoInAMessageButNotOnAPageOrInAPath() {
    typeKeyByKey("welcome");

    assertThat(redactor.text("signing in with welcome as ann"))
        .isEqualTo("signing in with [redacted] as ann");
    assertThat(redactor.pageText("You are welcome")).isEqualTo("You are welcome");
    assertThat(redactor.url("/welcome")).isEqualTo("/welcome");
  }

  @ParameterizedTest
  @ValueSource(strings = {"password", "sunshine", "Welcome!", "123456", "hunter2", "x9!kQ2-zz"})
  void masksItWhereItIsAValue(String password) {
    typeKeyByKey(password);

    for (String form : List.of("p=%s&n=1", "got {p: \"%s\"}", "You typed %s", "Password is %s")) {
      assertThat(redactor.pageText(form.formatted(password))).isEqualTo(form.formatted(Text.MASK));
    }
    assertThat(redactor.url("/in?p=" + password)).isEqualTo("/in?p=[redacted]");
    assertThat(redactor.value(password)).isEqualTo(Text.MASK);
    assertThat(redactor.field("again", "Repeat it", password)).isEqualTo(Text.MASK);
    assertThat(redactor.body("application/json", "[\"ann\",\"" + password + "\"]"))
        .isEqualTo("[\"ann\",\"[redacted]\"]");
  }

  @Test
  void lettersThatAreNoWordAreMaskedAnywhere() {
    typeKeyByKey("qzxkvbwm");

    assertThat(redactor.pageText("See qzxkvbwm here")).isEqualTo("See [redacted] here");
  }

  @Test
  void keepsTheKeysAndTypesOfJson() {
    typeKeyByKey("password");

    assertThat(
            redactor.body(
                "application/json",
                "{\"password\":\"x\",\"type\":\"password\",\"p\":\"password\"}"))
        .isEqualTo("{\"password\":\"[redacted]\",\"type\":\"password\",\"p\":\"[redacted]\"}");
  }

  @Test
  void masksALateEchoOfWhatTheFieldHeldOnTheWay() {
    typeKeyByKey("orchard-lantern");

    assertThat(redactor.text("/strength?p=orchar, /strength?p=orchard-l"))
        .isEqualTo("/strength?p=[redacted], /strength?p=[redacted]");
  }

  @Test
  void aLongSecretTypedKeyByKeyPushesOutNoOther() {
    redactor.learn("earlier-one");
    typeKeyByKey("k7".repeat(KnownSecrets.MAX_LEARNED));

    assertThat(redactor.text("earlier-one")).isEqualTo(Text.MASK);
  }

  @Test
  void aGivenWordIsMaskedWhereItStandsWholeUnlessEveryPageUsesIt() {
    Redactor given = new Redactor(List.of("admin", "password"), List.of());

    assertThat(given.pageText("The administrator admin forgot a password: p=password"))
        .startsWith("The administrator [redacted] forgot a password: ")
        .endsWith(Text.MASK);
  }
}
