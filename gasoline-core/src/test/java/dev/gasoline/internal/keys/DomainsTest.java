package dev.gasoline.internal.keys;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DomainsTest {
  @ParameterizedTest
  @CsvSource({
    "www.shop.com, shop.com",
    "www.shop.com., shop.com",
    "a.b.shop.co.uk, shop.co.uk",
    "www.school.k12.ca.us, school.k12.ca.us",
    "www.shop.xn--55qx5d.cn, shop.xn--55qx5d.cn",
    "api.shop.unlisted, shop.unlisted",
    "co.uk, co.uk",
  })
  void takesOneLabelMoreThanTheLongestRule(String host, String domain) {
    assertThat(Domains.of(host)).isEqualTo(domain);
  }

  @ParameterizedTest
  @CsvSource({
    "www.shop.any.ck, shop.any.ck",
    "www.shop.any.kobe.jp, shop.any.kobe.jp",
    "a.www.ck, www.ck",
    "www.city.kobe.jp, city.kobe.jp",
  })
  void followsWildcardsAndTheirExceptions(String host, String domain) {
    assertThat(Domains.of(host)).isEqualTo(domain);
  }

  @ParameterizedTest
  @CsvSource({
    "10.0.0.1, 10.0.0.1",
    "[::ffff:10.0.0.1], [::ffff:10.0.0.1]",
    "localhost, localhost",
    "api.shop.localhost, shop.localhost",
    "'', ''",
  })
  void keepsAddressesAndLocalNamesApart(String host, String domain) {
    assertThat(Domains.of(host)).isEqualTo(domain);
  }

  @ParameterizedTest
  @CsvSource({
    "shop-git-cart.vercel.app, shop-git-cart.vercel.app, true",
    "1a2b3c4d.shop.pages.dev, shop.pages.dev, true",
    "shop-pr-4.up.railway.app, shop-pr-4.up.railway.app, true",
    "shop-123.us-central1.run.app, shop-123.us-central1.run.app, true",
    "preview.shop.app, shop.app, false",
    "preview.shop.co.uk, shop.co.uk, false",
  })
  void knowsTheCustomersOfPreviewHosts(String host, String domain, boolean isPrivate) {
    assertThat(Domains.of(host)).isEqualTo(domain);
    assertThat(Domains.domainStart(host, true) != Domains.domainStart(host, false))
        .isEqualTo(isPrivate);
  }

  /** Files of known errors hold these keys, so the list's private section must not change them. */
  @Test
  void aKeyMasksTheNumbersInAllSubdomainsOfAHostingCompany() {
    assertThat(UrlTemplate.resource("https://shop-12.s3.us-east-1.amazonaws.com/a", ""))
        .isEqualTo("shop-{id}.s3.us-east-{id}.amazonaws.com/a");
  }
}
