package dev.gasoline.internal.diff;

import static dev.gasoline.internal.diff.Visit.baseline;
import static dev.gasoline.internal.diff.Visit.compare;
import static dev.gasoline.internal.diff.Visit.preview;
import static dev.gasoline.internal.diff.Visit.regressions;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gasoline.capture.SocketEvent;
import dev.gasoline.diff.Comparison;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import dev.gasoline.report.Status;
import dev.gasoline.report.Verdict;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SecurityDetectorTest {
  private static final String SECRET = "q7Zk2Lm9Xw4Rt8Bn3Vc6Hy1Pd5Gs0JfA";
  private static final String POLICY = "content-security-policy: ";
  private static final String NO_HSTS = "strict-transport-security:";
  private static final String LOOPBACK = "http://localhost:3000";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      content-security-policy:                                    | no Content-Security-Policy
      content-security-policy: img-src 'self'                     | no Content-Security-Policy
      content-security-policy: script-src 'self' 'unsafe-inline'  | from 'unsafe-inline'
      content-security-policy: default-src 'none'; script-src https: | from any host
      content-security-policy: default-src 'unsafe-eval'          | from 'unsafe-eval'
      x-frame-options:                                            | may frame
      x-content-type-options:                                     | nosniff
      referrer-policy: unsafe-url                                 | Referrer-Policy
      strict-transport-security: max-age=0                        | Strict-Transport-Security
      set-cookie: session=abc; Secure; SameSite=Lax               | not HttpOnly
      set-cookie: session=abc; HttpOnly; SameSite=Lax             | not Secure
      set-cookie: session=abc; HttpOnly; Secure; SameSite=None    | no SameSite
      """)
  void aWeakerHeaderOrCookieOnEveryPageIsOneWarning(String header, String title) {
    List<Finding> found =
        regressions(baseline(), new Visit(Visit.PREVIEW).open("/", header).open("/cart", header));

    assertThat(found).extracting(Finding::severity).containsExactly(Severity.WARNING);
    assertThat(found.get(0).title()).contains(title);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        POLICY + "script-src 'nonce-" + SECRET + "' 'unsafe-inline'",
        POLICY + "script-src 'nonce-" + SECRET + "' 'strict-dynamic' https: 'unsafe-inline'",
        POLICY + "script-src * 'unsafe-eval'\ndefault-src 'self'",
        "set-cookie: theme=dark; Secure",
        "set-cookie: session=; Max-Age=0",
        "set-cookie: session=abc; secure; httponly; samesite=strict"
      })
  void soundHeadersAndCookiesAreSilent(String header) {
    assertThat(compare(baseline(), preview().open("/", header)).findings()).isEmpty();
  }

  @Test
  void frameAncestorsProtectsUnlessItAllowsEverySite() {
    String policy = POLICY + "default-src 'self'; frame-ancestors ";

    assertThat(regressions(baseline(), preview().open("/", "x-frame-options:", policy + "'self'")))
        .isEmpty();
    assertThat(regressions(baseline(), preview().open("/", "x-frame-options:", policy + "*")))
        .hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "frame-ancestors 'none'", "script-src 'unsafe-inline' 'unsafe-eval'"})
  void aStricterPolicyIsNoRegressionThoughItIsStillLoose(String before) {
    Visit after = new Visit(Visit.PREVIEW).open("/", POLICY + "script-src 'unsafe-inline'");

    assertThat(regressions(new Visit(Visit.PRODUCTION).open("/", POLICY + before), after))
        .isEmpty();
  }

  @Test
  void aHeaderThatAnotherPageAlwaysLackedIsStillMissedWhereItWasSent() {
    Visit before = baseline().open("/legacy", POLICY);

    assertThat(regressions(before, preview().open("/legacy", POLICY).open("/guide", POLICY)))
        .isEmpty();
    assertThat(regressions(before, preview().open("/", POLICY))).hasSize(1);
  }

  @Test
  void whatOnlyHttpsCanShowIsUncomparedAgainstLoopbackInBothDirections() {
    String cookie = "set-cookie: session=abc; HttpOnly; SameSite=Lax";
    Visit local = new Visit(LOOPBACK).open("/", NO_HSTS, cookie);
    Visit deployed = new Visit(Visit.PREVIEW).open("/", NO_HSTS, cookie);

    for (Comparison result : List.of(compare(local, deployed), compare(deployed, local))) {
      assertThat(result.verdict()).isEqualTo(Verdict.CLEAN);
      assertThat(result.findings())
          .extracting(Finding::status)
          .containsExactly(Status.UNCOMPARED, Status.UNCOMPARED);
    }
  }

  @Test
  void whatLoopbackCanShowIsStillCompared() {
    Visit after =
        preview()
            .open("/", "set-cookie: session=abc; Secure; SameSite=Lax")
            .get("http://api.example.net/a")
            .answers(200);

    assertThat(regressions(new Visit(LOOPBACK).open("/"), after))
        .extracting(Finding::rule)
        .containsExactlyInAnyOrder(Rule.WEAK_COOKIE, Rule.INSECURE_TRANSPORT);
  }

  @Test
  void plainHttpIsARegressionFromHttpsButNotFromLoopback() {
    Visit plain =
        new Visit("http://staging.example.com").open("/").socket("/ws", SocketEvent.Kind.OPENED, 0);

    assertThat(regressions(baseline(), plain))
        .extracting(Finding::rule)
        .containsExactly(Rule.INSECURE_TRANSPORT);
    assertThat(regressions(new Visit(LOOPBACK).open("/"), plain)).isEmpty();
  }

  @Test
  void headersAreUncomparedIfTheBaselinesPageLoadedBeforeCaptureBegan() {
    Visit late = new Visit(Visit.PRODUCTION).get("/api/cart").answers(200);

    assertThat(compare(late, new Visit(Visit.PREVIEW).open("/", POLICY)).findings())
        .extracting(Finding::status)
        .containsExactly(Status.UNCOMPARED);
  }

  @Test
  void aCredentialInAUrlOrAReplyIsAnErrorThatDoesNotShowIt() {
    Visit after =
        preview()
            .get("/api/me?access_token=" + SECRET)
            .answers(200)
            .get("/api/config")
            .json("{'key':'sk_" + "live_" + SECRET + "'}")
            .get("/api/items?page_token=" + SECRET.toLowerCase(Locale.ROOT))
            .answers(200);
    List<Finding> found = regressions(baseline(), after);

    assertThat(found)
        .hasSize(2)
        .extracting(Finding::rule, Finding::severity)
        .containsOnly(tuple(Rule.EXPOSED_CREDENTIAL, Severity.ERROR));
    assertThat(found + " " + after.snapshot()).doesNotContain(SECRET);
  }

  @Test
  void onlyANewForeignScriptWithoutIntegrityIsAWarning() {
    Visit after =
        preview()
            .script("https://cdn.example.net/charts@2.1.0/charts.js", false)
            .script("https://cdn.example.net/pinned.js", true)
            .script("https://static.example.com/app.js", false)
            .script("https://cdn.example.net/chat.js", false);

    assertThat(
            regressions(
                baseline().script("https://cdn.example.net/charts@2.0.3/charts.js", false), after))
        .extracting(Finding::title)
        .containsExactly("The script cdn.example.net/chat.js has no integrity hash");
  }

  @Test
  void aThirdPartysCookiesAndFramesAreNotJudged() {
    Visit after =
        preview()
            .get("https://chat.example.net/hello")
            .headers("set-cookie: session=abc")
            .answers(200)
            .inFrame("https://chat.example.net/")
            .script("https://cdn.example.org/a.js", false);

    assertThat(compare(baseline(), after).findings()).isEmpty();
  }
}
