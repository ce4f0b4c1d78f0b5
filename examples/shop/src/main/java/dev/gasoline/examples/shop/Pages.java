package dev.gasoline.examples.shop;

import dev.gasoline.examples.shop.Templates.Html;
import io.undertow.server.HttpHandler;
import io.undertow.server.HttpServerExchange;
import io.undertow.util.StatusCodes;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** The pages, rendered on the server. */
final class Pages {
  private final Templates templates;
  private final String build;
  private final Sessions sessions;
  private final Settings settings;

  Pages(Templates templates, String build, Sessions sessions, Settings settings) {
    this.templates = templates;
    this.build = build;
    this.sessions = sessions;
    this.settings = settings;
  }

  void home(HttpServerExchange exchange) {
    Deque<String> queries = exchange.getQueryParameters().get("q");
    String query = queries == null ? "" : queries.getFirst().strip();
    List<Product> found = Catalog.search(query);
    String caption =
        query.isEmpty()
            ? "All our coffees, in 250 g bags."
            : found.isEmpty()
                ? "Nothing matches “"
                    + query
                    + "”. Try a country or a flavour, such as Kenya or cocoa."
                : "Coffees that match “" + query + "”.";
    Html cards = Html.join(found.stream().map(product -> templates.render("card", slots(product))));
    Html art = Html.join(Catalog.PRODUCTS.stream().limit(3).map(this::bag));
    int total =
        Catalog.PRODUCTS.stream().skip(settings.firstProduct()).mapToInt(Product::cents).sum();
    send(
        exchange,
        "Fresh coffee",
        "home",
        Map.of(
            "query", query, "caption", caption, "cards", cards, "art", art, "total", money(total)));
  }

  void product(HttpServerExchange exchange) {
    Catalog.find(Http.pathParameter(exchange, "id"))
        .ifPresentOrElse(
            product -> send(exchange, product.name(), "product", slots(product)),
            () -> notFound(exchange));
  }

  void cart(HttpServerExchange exchange) {
    sendWithCart(exchange, "Your cart", "cart");
  }

  void checkout(HttpServerExchange exchange) {
    sendWithCart(exchange, "Checkout", "checkout");
  }

  /** A page that needs no data. It is not found in a release that lacks its template. */
  HttpHandler plain(String template, String title) {
    return templates.has(template)
        ? exchange -> send(exchange, title, template, Map.of())
        : this::notFound;
  }

  void notFound(HttpServerExchange exchange) {
    send(exchange.setStatusCode(StatusCodes.NOT_FOUND), "Page not found", "not-found", Map.of());
  }

  private void sendWithCart(HttpServerExchange exchange, String title, String template) {
    Cart cart = sessions.cart(exchange);
    if (cart.count() == 0) {
      send(exchange, title, "empty-cart", Map.of());
      return;
    }
    Html lines =
        Html.join(
            cart.quantities().entrySet().stream()
                .map(line -> line(line.getKey(), line.getValue())));
    Html totals =
        templates.render(
            "totals",
            Map.of(
                "subtotal",
                money(cart.subtotal()),
                "discount",
                money(cart.discount()),
                "total",
                money(cart.total())));
    send(exchange, title, template, Map.of("lines", lines, "totals", totals));
  }

  private Html line(Product product, int quantity) {
    Html options =
        Html.join(
            IntStream.rangeClosed(1, Cart.MAX_QUANTITY)
                .mapToObj(
                    n ->
                        new Html(
                            "<option%s>%d</option>"
                                .formatted(n == quantity ? " selected" : "", n))));
    Map<String, Object> slots = new HashMap<>(slots(product));
    slots.put("options", options);
    return templates.render("cart-line", slots);
  }

  private Map<String, Object> slots(Product product) {
    return Map.of(
        "id", product.id(),
        "name", product.name(),
        "origin", product.origin(),
        "notes", product.notes(),
        "story", product.story(),
        "price", money(product.cents()),
        "bag", bag(product));
  }

  private Html bag(Product product) {
    return templates.render(
        "bag",
        Map.of("colour", product.colour(), "origin", product.origin().toUpperCase(Locale.ROOT)));
  }

  private void send(
      HttpServerExchange exchange, String title, String template, Map<String, ?> values) {
    Map<String, Object> slots = new HashMap<>(values);
    slots.put("title", title);
    slots.put("build", build);
    slots.put("count", sessions.cart(exchange).count());
    slots.put("navigation", templates.render("navigation", slots));
    slots.put("content", templates.render(template, slots));
    Http.send(exchange, "text/html", templates.render("layout", slots).markup());
  }

  private static String money(int cents) {
    return String.format(Locale.ROOT, "$%d.%02d", cents / 100, cents % 100);
  }
}
