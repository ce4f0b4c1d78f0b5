package dev.gasoline.assertions;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.GasolineClient;
import dev.gasoline.browser.Element;
import dev.gasoline.browser.Element.State;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.keys.Wildcards;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Something that a page should come to show. It is judged on true values, and worded from masked
 * ones.
 *
 * @param wanted completes "Expected …"
 * @param holds reads the page, and throws if it cannot
 * @param found reads the page again, and words what is there
 */
record PageCondition(String wanted, BooleanSupplier holds, Supplier<Found> found) {
  private static final int MAX_QUOTED = 200;
  private static final int MAX_LISTED = 5;

  /**
   * What is there.
   *
   * @param summary completes "but …"
   */
  record Found(String summary, List<String> items) {}

  static PageCondition url(GasolineClient client, String pattern) {
    String address = client.resolve(pattern);
    if (!address.matches("(?is)([/*]|[a-z]+:).*")) {
      throw new IllegalArgumentException(
          "\"%s\" names no address. Write it like \"/cart\" or \"http://localhost:8080/orders/*\"."
              .formatted(Text.clip(pattern, 100)));
    }
    return new PageCondition(
        "the URL " + client.masked(address),
        () -> Wildcards.matches(address, comparable(address, client.url())),
        () ->
            new Found(
                "it is " + client.mcp("observe", Map.of("what", "page")).path("url").asText(),
                List.of()));
  }

  /** As much of a URL as a pattern is about. */
  private static String comparable(String pattern, String url) {
    String part = pattern.startsWith("/") ? Urls.path(url) : url;
    part = pattern.contains("#") ? part : part.replaceFirst("(?s)#.*", "");
    return pattern.contains("?") ? part : part.replaceAll("\\?[^#]*", "");
  }

  static PageCondition count(GasolineClient client, String selector, int count) {
    if (count < 0) {
      throw new IllegalArgumentException(count + " cannot be a count. Give one from zero.");
    }
    return new PageCondition(
        "%s for %s".formatted(Text.count(count, "element"), quoted(client.masked(selector))),
        () -> client.count(selector) == count,
        () -> {
          JsonNode reply =
              client.mcp(
                  "analyze", Map.of("what", "dom", "selector", selector, "limit", MAX_LISTED));
          return new Found(
              "found " + reply.path("total").asInt(),
              reply.path("elements").valueStream().map(PageCondition::sketch).toList());
        });
  }

  /** An element that is not drawn shows no text. */
  static PageCondition text(
      GasolineClient client,
      String selector,
      String verb,
      String text,
      BiPredicate<String, String> test) {
    return about(
        client,
        selector,
        "to " + verb + " the text " + quoted(client.masked(text)),
        () -> {
          Element element = client.element(selector);
          return test.test(tidy(element.visible() ? element.text() : ""), tidy(text));
        },
        element ->
            (element.path("visible").asBoolean() ? "its text is " : "it is hidden, with the text ")
                + quoted(tidy(element.path("text").asText())));
  }

  static PageCondition value(GasolineClient client, String selector, String value) {
    // What is expected may be a password, so it is quoted only beside a field that is no secret.
    return about(
        client,
        selector,
        "to have the given value",
        () -> client.value(selector).equals(value),
        field -> {
          String held =
              field.has("selected")
                  ? joined(field.get("selected").valueStream().map(JsonNode::asText))
                  : field.path("value").asText();
          boolean isSecret =
              held.equals(Text.MASK) || field.at("/attributes/type").asText().equals("password");
          return "it holds "
              + quoted(held)
              + (isSecret ? "" : ", not " + quoted(client.masked(value)));
        });
  }

  static PageCondition attribute(
      GasolineClient client, String selector, String name, String value) {
    return about(
        client,
        selector,
        "to have " + name + "=" + quoted(client.masked(value)),
        () -> client.attribute(selector, name).filter(value::equals).isPresent(),
        element ->
            element
                .path("attributes")
                .propertyStream()
                .filter(one -> one.getKey().equalsIgnoreCase(name))
                .map(one -> "it has " + name + "=" + quoted(one.getValue().asText()))
                .findFirst()
                .orElse("it has no such attribute"));
  }

  static PageCondition state(GasolineClient client, String selector, State state) {
    return about(
        client,
        selector,
        "to be " + Text.label(state),
        () ->
            state == State.HIDDEN
                ? !client.isVisible(selector)
                : client.element(selector).is(state),
        element -> "it is " + sketch(element));
  }

  private static PageCondition about(
      GasolineClient client,
      String selector,
      String wanted,
      BooleanSupplier holds,
      Function<JsonNode, String> found) {
    return new PageCondition(
        quoted(client.masked(selector)) + " " + wanted,
        holds,
        () -> {
          JsonNode element = best(client, selector);
          return new Found(
              element.isMissingNode() ? "nothing matches it" : found.apply(element), List.of());
        });
  }

  private static JsonNode best(GasolineClient client, String selector) {
    Map<String, ?> query =
        Map.of(
            "what",
            "dom",
            "selector",
            selector,
            "best",
            true,
            "detail",
            "full",
            "max_chars",
            500_000);
    return client.mcp("analyze", query).at("/elements/0");
  }

  /** Such as {@code button "Save" (visible, disabled)}. */
  private static String sketch(JsonNode element) {
    String role = element.path("role").asText();
    String name = element.path("name").asText();
    String label = name.isEmpty() ? tidy(element.path("text").asText()) : name;
    return "%s%s (%s)"
        .formatted(
            role.isEmpty() ? element.path("tag").asText() : role,
            label.isEmpty() ? "" : " " + quoted(label),
            joined(
                Stream.concat(
                    Stream.of(element.path("visible").asBoolean() ? "visible" : "hidden"),
                    element.path("states").valueStream().map(JsonNode::asText))));
  }

  private static String joined(Stream<String> parts) {
    return parts.collect(Collectors.joining(", "));
  }

  private static String tidy(String text) {
    return text.replaceAll("[\\h\\v]+", " ").strip();
  }

  private static String quoted(String text) {
    return "\"" + Text.clip(text, MAX_QUOTED) + "\"";
  }
}
