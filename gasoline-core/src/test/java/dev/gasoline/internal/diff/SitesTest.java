package dev.gasoline.internal.diff;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SitesTest {
  private static final String HOST = "https://acme.example";

  @ParameterizedTest
  @CsvSource({
    "/, /pr-42/, /product/1, /pr-42/product/2",
    "/, /pr-42, /, /pr-42",
    "/main/index.html, /pr-42/index.html?a=b, /main/cart.html, /pr-42/cart.html",
    "/cart, /pr-42/cart, /stores, /pr-42/stores",
    "/main/shop/cart/, /pr-42/shop/cart, /main/shop/cart, /pr-42/shop/cart",
    "/cart, /cart, /stores, /stores"
  })
  void aPageHasOneNameOnBothSides(String first, String second, String onFirst, String onSecond) {
    Sites sites = Sites.startingAt(List.of(HOST + first, HOST + second));

    assertThat(sites.page(HOST + onSecond)).isEqualTo(sites.page(HOST + onFirst));
    assertThat(sites.staysOnSide(HOST + second, HOST + onSecond)).isTrue();
  }

  @Test
  void sidesInFoldersOfOneOriginAreKeptApart() {
    Sites sites = Sites.startingAt(List.of(HOST + "/", HOST + "/pr-4/"));

    assertThat(sites.staysOnSide(HOST + "/", HOST + "/pr-4/cart")).isFalse();
    assertThat(sites.staysOnSide(HOST + "/pr-4/", HOST + "/pr-42/cart")).isFalse();
    assertThat(sites.pathOn(HOST + "/pr-4/", HOST + "/cart?a=b")).isEqualTo("/pr-4/cart?a=b");
  }
}
