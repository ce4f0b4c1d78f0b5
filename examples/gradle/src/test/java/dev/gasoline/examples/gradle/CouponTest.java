package dev.gasoline.examples.gradle;

import static dev.gasoline.assertions.BrowserAssert.assertThat;

import dev.gasoline.GasolineClient;
import dev.gasoline.examples.shop.Release;
import dev.gasoline.examples.shop.Shop;
import dev.gasoline.junit.BaseUrl;
import dev.gasoline.junit.GasolineTest;
import java.net.URI;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

@GasolineTest
class CouponTest {
  @AutoClose
  final Shop shop = Shop.start(Release.valueOf(System.getProperty("shop.release", "V1")), 0);

  @BaseUrl final URI baseUrl = shop.url();

  @Test
  void appliesACoupon(GasolineClient browser) {
    browser.navigate("/product/1");
    browser.click("#add-to-cart");
    browser.navigate("/cart");
    browser.type("label=Coupon code", "WELCOME10");
    browser.click("text=Apply");

    assertThat(browser).hasText("#coupon-status", "Coupon applied.");
  }
}
