package dev.gasoline.examples.shop;

import java.time.Duration;

/**
 * The server's configuration for one release. Five of the second release's regressions are here.
 *
 * @param cookieAttributes what follows the session cookie's value
 * @param carrier the carrier that takes parcels
 * @param stockFeed the site whose stock the product page shows
 * @param reviewLatency stands in for the time that a review database would take
 * @param loyaltyPoints whether a cart reports the points that it earns
 * @param firstProduct the index from which the home page adds up the prices
 */
record Settings(
    String cookieAttributes,
    String carrier,
    String stockFeed,
    Duration reviewLatency,
    boolean loyaltyPoints,
    int firstProduct) {

  static Settings of(Release release) {
    return switch (release) {
      case V1 ->
          new Settings(
              "Path=/; HttpOnly; SameSite=Lax", "post", "roastery", Duration.ZERO, false, 0);
      case V2 ->
          new Settings(
              "Path=/; SameSite=Lax", "courier", "warehouse", Duration.ofMillis(600), true, 1);
    };
  }
}
