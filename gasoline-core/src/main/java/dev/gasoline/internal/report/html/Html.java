package dev.gasoline.internal.report.html;

import dev.gasoline.internal.Terminal;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.report.document.Wording;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Markup that is safe to put in a page. A template escapes every value that is not {@code Html}
 * itself, so no writer has to remember to.
 */
record Html(String markup) {
  static final Html NONE = new Html("");

  private static final String SLOT = "{}";
  private static final int MAX_VALUE = 1000;

  /** Fills each {@code {}} of a template with the next value, as one line of bounded text. */
  static Html of(String template, Object... values) {
    StringBuilder out = new StringBuilder();
    int from = 0;
    for (Object value : values) {
      int slot = template.indexOf(SLOT, from);
      out.append(template, from, slot);
      out.append(
          value instanceof Html html
              ? html.markup()
              : escape(Text.clip(value.toString(), MAX_VALUE)));
      from = slot + SLOT.length();
    }
    return new Html(out.append(template, from, template.length()).toString());
  }

  /** A template with one slot, or nothing if the value is absent or empty. */
  static Html optional(String template, @Nullable Object value) {
    return value == null || value.equals("") || value.equals(NONE) ? NONE : of(template, value);
  }

  static <T> Html each(List<T> items, Function<T, Html> format) {
    return new Html(items.stream().map(format).map(Html::markup).collect(Collectors.joining()));
  }

  /** List items for the first of some items, and one that counts the rest. */
  static <T> Html items(int limit, List<T> items, Function<T, Object> content) {
    return of(
        "{}{}",
        each(items.stream().limit(limit).toList(), item -> of("<li>{}</li>", content.apply(item))),
        items.size() > limit
            ? of("<li class=\"muted\">{}</li>", Wording.more(items.size() - limit))
            : NONE);
  }

  /** Text that keeps its line breaks. */
  static Html lines(List<String> lines) {
    return new Html(lines.stream().map(Html::escape).collect(Collectors.joining("\n")));
  }

  private static String escape(String text) {
    return Terminal.printable(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replace("'", "&#39;");
  }
}
