package dev.gasoline.preview.internal.discovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gasoline.report.Verdict;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Addresses here are only parsed: nothing is looked up, and nothing is connected to. */
class UrlGuardTest {
  private static final List<String> ALLOWED =
      List.of("*.previews.test", "shop-*-acme.host.test", "*.app.localhost");
  private static final String URL = "https://pr-1.previews.test/";
  private static final String PUBLIC = "11.0.0.1";

  @ParameterizedTest
  @ValueSource(
      strings = {URL, "HTTPS://A.B.Previews.Test:8443/a?b#c", "https://shop-git-x-acme.host.test"})
  void admitsAnAllowedHostOverHttps(String url) {
    assertThatCode(() -> resolvingTo(PUBLIC).check(url)).doesNotThrowAnyException();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "http://pr-1.previews.test/",
        "javascript:alert(1)",
        "file:///index.html",
        "https://ann:hunter2@pr-1.previews.test/",
        "https://pr-1.previews.test@other.test/",
        "https://other.test\\.previews.test/",
        "https://other.test#.previews.test/",
        "https://other.test/.previews.test",
        "https://pr-1.previews.test.other.test/",
        "https://notpreviews.test/",
        "https://previews.test/",
        "https://shop-a.b-acme.host.test/",
        "https://pr-1.previews.test/\nb",
        "https://127.0.0.1/",
        "https://2130706433/",
        "https://[::1]/",
        "https://pr.app.localhost/",
        "https://other.test/?token=hunter2"
      })
  void refusesAnyOtherUrlWithoutLookingItUp(String url) {
    UrlGuard guard =
        new UrlGuard(
            ALLOWED,
            host -> {
              throw new AssertionError("Looked up " + host);
            });

    assertRefused(guard, url, "--preview");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0.0.0.0",
        "10.1.2.3",
        "100.64.0.1",
        "127.0.0.2",
        "169.254.1.1",
        "172.31.255.255",
        "192.168.0.1",
        "198.19.0.1",
        "203.0.113.9",
        "224.0.0.1",
        "255.255.255.255",
        "::",
        "::1",
        "fe80::1",
        "fd00::1",
        "ff02::1",
        "::ffff:10.0.0.1",
        "::10.0.0.1",
        "64:ff9b::10.0.0.1",
        "2002:c0a8:1::",
        "2001::1",
        "2001:db8::1"
      })
  void refusesAHostIfAnyOfItsAddressesIsNotPublic(String address) {
    assertRefused(resolvingTo(PUBLIC, address), URL, "is not public");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "100.128.0.0",
        "172.15.255.255",
        "172.32.0.0",
        "223.255.255.255",
        "2600::1",
        "64:ff9b::11.0.0.1"
      })
  void admitsAddressesJustOutsideThoseRanges(String address) {
    assertThatCode(() -> resolvingTo(address).check(URL)).doesNotThrowAnyException();
  }

  private static void assertRefused(UrlGuard guard, String url, String reason) {
    assertThatThrownBy(() -> guard.check(url))
        .hasMessageContaining(reason)
        .hasMessageNotContaining("hunter2")
        .isInstanceOfSatisfying(
            Unavailable.class,
            refusal -> {
              assertThat(refusal.verdict()).isEqualTo(Verdict.BROKEN);
              assertThat(refusal.worthWaiting()).isZero();
            });
  }

  private static UrlGuard resolvingTo(String... literals) {
    return new UrlGuard(ALLOWED, host -> parsed(literals));
  }

  static InetAddress[] parsed(String... literals) throws UnknownHostException {
    InetAddress[] addresses = new InetAddress[literals.length];
    for (int i = 0; i < literals.length; i++) {
      addresses[i] = InetAddress.getAllByName(literals[i])[0];
    }
    return addresses;
  }
}
