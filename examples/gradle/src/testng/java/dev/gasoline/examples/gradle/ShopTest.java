package dev.gasoline.examples.gradle;

import static dev.gasoline.assertions.BrowserAssert.assertThat;

import org.testng.annotations.Test;

public class ShopTest extends BrowserTest {

  @Test
  public void appliesACoupon() {
    browser.navigate("/product/2");
    browser.click("#add-to-cart");
    browser.navigate("/cart");
    browser.type("#coupon", "WELCOME10");
    browser.press("Enter");

    assertThat(browser).madeRequest("POST /api/cart/coupon", 200);
  }

  @Test
  public void hasNoSuchProduct() {
    allowed.add("404 on /product/99");
    browser.navigate("/product/99");

    assertThat(browser).containsText("h1", "find that page");
  }

  /** The error of this page is in {@code .gasoline/known-errors.txt}. */
  @Test
  public void listsTheCafes() {
    browser.navigate("/stores");

    assertThat(browser).hasText("h1", "Our cafés");
  }
}
