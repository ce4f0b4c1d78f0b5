package dev.gasoline.examples.shop;

import io.undertow.Handlers;
import io.undertow.server.HttpHandler;
import io.undertow.server.RoutingHandler;
import io.undertow.util.HttpString;
import io.undertow.util.Methods;
import java.util.List;

/** Wires the parts of one release to their URLs. */
final class Routes {
  private Routes() {}

  static HttpHandler of(Release release) {
    var settings = Settings.of(release);
    var files = new ReleaseFiles(release);
    var assets = new Assets(files);
    var sessions = new Sessions(settings.cookieAttributes());
    var stock = new StockSocket(settings.stockFeed(), sessions);
    var pages = new Pages(new Templates(files), assets.build(), sessions, settings);
    var api = new Api(settings, sessions, stock);

    var routes =
        new RoutingHandler(false)
            .get("/ws/stock", Handlers.websocket(stock))
            .get("/api/products/{id}/reviews", api::reviews)
            .post("/api/cart/items", Http.json(Api.Addition.class, api::add))
            .put("/api/cart/items/{id}", Http.json(Api.Quantity.class, api::setQuantity))
            .post("/api/cart/coupon", Http.json(Api.Coupon.class, api::applyCoupon))
            .post("/api/orders", Http.json(Orders.Form.class, api::placeOrder))
            .post("/api/newsletter", Http.json(Api.Subscriber.class, api::subscribe))
            .setFallbackHandler(pages::notFound);
    for (HttpString method : List.of(Methods.GET, Methods.HEAD)) {
      routes
          .add(method, "/", pages::home)
          .add(method, "/product/{id}", pages::product)
          .add(method, "/cart", pages::cart)
          .add(method, "/checkout", pages::checkout)
          .add(method, "/stores", pages.plain("stores", "Our cafés"))
          .add(method, "/newsletter", pages.plain("newsletter", "Newsletter"))
          .add(method, "/guide", pages.plain("guide", "Brew guide"))
          .add(method, "/favicon.ico", assets::favicon)
          .add(method, "/assets/" + assets.build() + "/{name}", assets::serve);
    }
    return Http.guarded(routes);
  }
}
