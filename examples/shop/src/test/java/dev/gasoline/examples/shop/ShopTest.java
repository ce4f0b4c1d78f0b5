package dev.gasoline.examples.shop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.UncheckedIOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ShopTest {
  private static final String ORDER =
      """
      {"name":"Ada","email":"ada@example.com","address":"1 Kiln Lane","delivery":"express"}""";

  private final HttpClient client =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .cookieHandler(new CookieManager())
          .build();
  private Shop shop;

  @AfterEach
  void stop() {
    shop.close();
  }

  @ParameterizedTest
  @EnumSource
  void servesEverythingThatItsPagesLinkTo(Release release) throws Exception {
    shop = Shop.start(release, 0);
    addToCart();
    var seen = new HashSet<>(Set.of("/"));
    var queue = new ArrayDeque<>(seen);
    while (!queue.isEmpty()) {
      var response = get(queue.remove());
      assertThat(response.statusCode()).as("%s", response.uri()).isEqualTo(200);
      Pattern.compile("(?:href=|src=|from )\"([^\"]+)\"")
          .matcher(response.body())
          .results()
          .map(link -> response.uri().resolve(link.group(1)).getPath())
          .filter(seen::add)
          .forEach(queue::add);
    }
    assertThat(seen).contains("/product/6", "/checkout").anyMatch(path -> path.endsWith("/api.js"));
    assertThat(get("/guide").statusCode()).isEqualTo(release == Release.V2 ? 200 : 404);
  }

  @Test
  void eachReleaseHasItsOwnCacheableAssetUrls() throws Exception {
    shop = Shop.start(Release.V1, 0);
    Matcher style = Pattern.compile("/assets/\\w+/shop.css").matcher(get("/").body());
    assertThat(style.find()).isTrue();
    assertThat(get(style.group()).headers().firstValue("Cache-Control").orElseThrow())
        .contains("immutable");
    try (Shop next = Shop.start(Release.V2, 0)) {
      assertThat(get(next.url().resolve(style.group()).toString()).statusCode()).isEqualTo(404);
    }
  }

  @ParameterizedTest
  @CsvSource({"V1, Path=/; HttpOnly; SameSite=Lax", "V2, Path=/; SameSite=Lax"})
  void onlyTheFirstReleaseHidesItsCookieFromScripts(Release release, String attributes)
      throws Exception {
    shop = Shop.start(release, 0);
    assertThat(get("/").headers().allValues("Set-Cookie"))
        .singleElement()
        .asString()
        .matches("session=[^;]+; " + attributes);
  }

  @ParameterizedTest
  @CsvSource({"V1, $102.00", "V2, $83.50"})
  void theSecondReleaseLeavesAPriceOutOfTheHomePagesTotal(Release release, String total)
      throws Exception {
    shop = Shop.start(release, 0);
    assertThat(get("/").body()).contains("$18.50", "one bag of each: <strong>" + total);
  }

  @Test
  void aSearchStaysText() throws Exception {
    shop = Shop.start(Release.V1, 0);
    assertThat(get("/?q=%22%3E%3Cb%3E").body())
        .contains("Nothing matches “&quot;&gt;&lt;b&gt;”")
        .doesNotContain("<b>");
  }

  @Test
  void onlyAKnownCouponLowersTheTotal() throws Exception {
    shop = Shop.start(Release.V1, 0);
    addToCart();
    assertThat(post("/api/cart/coupon", "{\"code\":\"nope\"}").body()).contains("\"total\":1850");
    assertThat(post("/api/cart/coupon", "{\"code\":\" welcome10\"}").body())
        .contains("\"total\":1665");
  }

  @Test
  void anOrderEmptiesTheCart() throws Exception {
    shop = Shop.start(Release.V1, 0);
    addToCart();
    assertThat(post("/api/orders", ORDER).body())
        .containsPattern("Order \\d{8} will reach you in 2 days");
    assertThat(get("/cart").body()).contains("Your cart is empty").doesNotContain("/checkout");
  }

  @Test
  void theSecondReleaseFailsToTakeAnOrder() throws Exception {
    shop = Shop.start(Release.V2, 0);
    addToCart();
    assertThat(post("/api/orders", ORDER).statusCode()).isEqualTo(500);
  }

  @Test
  void forgetsTheOldestCartWhenThereAreTooManyVisitors() throws Exception {
    shop = Shop.start(Release.V1, 0);
    addToCart();
    assertThat(get("/cart").body()).contains("Guji Highlands");
    var strangers = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    var visit = HttpRequest.newBuilder(shop.url().resolve("/cart")).build();
    for (int i = 0; i < Sessions.MAX_SESSIONS; i++) {
      strangers.send(visit, HttpResponse.BodyHandlers.discarding());
    }
    assertThat(get("/cart").body()).contains("Your cart is empty");
  }

  @Test
  void refusesBodiesThatItCannotUse() throws Exception {
    shop = Shop.start(Release.V1, 0);
    for (String body : List.of("", "null", "{", "{}", "{\"code\":null}")) {
      assertThat(post("/api/cart/coupon", body).body())
          .as(body)
          .contains("Send a JSON object with the fields [code]");
    }
    assertThat(post("/api/cart/items", "{\"productId\":99}").statusCode()).isEqualTo(404);
    assertThat(post("/api/cart/coupon", "x".repeat(9000)).statusCode()).isEqualTo(413);
  }

  @ParameterizedTest
  @EnumSource
  void servesReviews(Release release) throws Exception {
    shop = Shop.start(release, 0);
    assertThat(get("/api/products/3/reviews").body()).contains("Nyeri Peaberry");
  }

  @Test
  void stockFallsAsTheCartFills() throws Exception {
    shop = Shop.start(Release.V1, 0);
    get("/");
    BlockingQueue<String> heard = subscribe(1);
    assertThat(heard.poll(30, TimeUnit.SECONDS)).isEqualTo("{\"productId\":1,\"left\":42}");
    addToCart();
    assertThat(heard.poll(30, TimeUnit.SECONDS)).isEqualTo("{\"productId\":1,\"left\":41}");
  }

  @ParameterizedTest
  @CsvSource({"V2, 1, closed 1011", "V1, 99, closed 1008"})
  void theStockSocketClosesOnASubscriptionThatItCannotServe(
      Release release, int product, String expected) throws Exception {
    shop = Shop.start(release, 0);
    assertThat(subscribe(product).poll(30, TimeUnit.SECONDS)).isEqualTo(expected);
  }

  @Test
  void namesAPortThatIsTaken() {
    shop = Shop.start(Release.V1, 0);
    int port = shop.url().getPort();
    assertThatThrownBy(() -> Shop.start(Release.V2, port))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageContaining("port " + port);
  }

  private void addToCart() throws Exception {
    assertThat(post("/api/cart/items", "{\"productId\":1}").statusCode()).isEqualTo(200);
  }

  private HttpResponse<String> get(String path) throws Exception {
    return client.send(
        HttpRequest.newBuilder(shop.url().resolve(path)).build(),
        HttpResponse.BodyHandlers.ofString());
  }

  private HttpResponse<String> post(String path, String body) throws Exception {
    var request =
        HttpRequest.newBuilder(shop.url().resolve(path))
            .POST(HttpRequest.BodyPublishers.ofString(body));
    return client.send(request.build(), HttpResponse.BodyHandlers.ofString());
  }

  private BlockingQueue<String> subscribe(int product) {
    var heard = new LinkedBlockingQueue<String>();
    var listener =
        new WebSocket.Listener() {
          @Override
          public CompletionStage<?> onText(WebSocket socket, CharSequence text, boolean last) {
            heard.add(text.toString());
            return WebSocket.Listener.super.onText(socket, text, last);
          }

          @Override
          public CompletionStage<?> onClose(WebSocket socket, int code, String reason) {
            heard.add("closed " + code);
            return WebSocket.Listener.super.onClose(socket, code, reason);
          }
        };
    URI url = URI.create("ws://" + shop.url().getAuthority() + "/ws/stock");
    client
        .newWebSocketBuilder()
        .buildAsync(url, listener)
        .join()
        .sendText("{\"subscribe\":" + product + "}", true)
        .join();
    return heard;
  }
}
