package dev.gasoline.patrol.internal.actions;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.gasoline.internal.Nearest;
import dev.gasoline.internal.Text;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Patrol's selectors, as Playwright's locators. */
final class PatrolSelectors {
  private static final List<String> FIELDS =
      List.of("role", "label", "placeholder", "text", "altText", "title", "testId", "cssOrXpath");

  private PatrolSelectors() {}

  /**
   * The element of an action's {@code selector}, within its {@code iframeSelector} if it has one.
   */
  static Locator find(Page page, JsonNode params) {
    Locator element = locator(page, params.path("selector"));
    return params.hasNonNull("iframeSelector")
        ? locator(page, params.path("iframeSelector")).contentFrame().locator(element)
        : element;
  }

  /** Such as {@code role="button" text="Pay"}. */
  static String describe(JsonNode selector) {
    return given(selector).map(field -> field + "=" + selector.path(field)).collect(joining(" "));
  }

  private static Locator locator(Page page, JsonNode selector) {
    return given(selector)
        .map(field -> by(page, field, selector.path(field).asText()))
        .reduce(Locator::and)
        .orElseThrow(
            () -> new IllegalArgumentException("a selector needs at least one of " + FIELDS + "."));
  }

  private static Stream<String> given(JsonNode selector) {
    return FIELDS.stream().filter(selector::hasNonNull);
  }

  private static Locator by(Page page, String field, String value) {
    return switch (field) {
      case "role" -> page.getByRole(role(value));
      case "label" -> page.getByLabel(value);
      case "placeholder" -> page.getByPlaceholder(value);
      case "text" -> page.getByText(value);
      case "altText" -> page.getByAltText(value);
      case "title" -> page.getByTitle(value);
      case "testId" -> page.getByTestId(value);
      default -> page.locator(value);
    };
  }

  private static AriaRole role(String name) {
    List<String> roles = Stream.of(AriaRole.values()).map(Text::label).toList();
    if (!roles.contains(name.toLowerCase(Locale.ROOT))) {
      throw new IllegalArgumentException(
          "\"%s\" is not an ARIA role.%s"
              .formatted(
                  name,
                  Nearest.to(name, roles)
                      .map(near -> " Did you mean \"" + near + "\"?")
                      .orElse("")));
    }
    return AriaRole.valueOf(name.toUpperCase(Locale.ROOT));
  }
}
