package dev.gasoline.assertions;

import dev.gasoline.internal.Nearest;
import dev.gasoline.internal.Terminal;
import dev.gasoline.internal.Text;
import dev.gasoline.report.Finding;
import dev.gasoline.results.PageError;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Words what was found in place of what was expected. Every line is safe to print. */
final class MismatchWording {
  private static final int MAX_ITEMS = 10;
  private static final int MAX_LINE = 800;
  private static final int MAX_COMPARED = 200;

  private MismatchWording() {}

  /** A line of a list, and perhaps one below it. */
  record Item(String line, Optional<String> detail) {
    Item(String line) {
      this(line, Optional.empty());
    }
  }

  static String lines(String headline, List<String> items) {
    return lines(headline, items.stream().distinct().toList(), Item::new);
  }

  /** Only the items that are shown are worded. */
  static <T> String lines(String headline, List<T> items, Function<T, Item> wording) {
    List<String> lines = new ArrayList<>(List.of(headline));
    for (Item item : items.stream().limit(MAX_ITEMS).map(wording).toList()) {
      lines.add("  " + item.line());
      item.detail().ifPresent(detail -> lines.add("    " + detail));
    }
    if (items.size() > MAX_ITEMS) {
      lines.add("  and " + (items.size() - MAX_ITEMS) + " more");
    }
    return lines.stream()
        .map(line -> Terminal.safe(Text.clip(line, MAX_LINE)))
        .collect(Collectors.joining("\n"));
  }

  /** Of several that are equally near, the last. */
  static <T> Optional<T> nearest(String wanted, List<T> seen, Function<T, String> text) {
    Map<String, T> byText = new LinkedHashMap<>();
    seen.forEach(one -> byText.put(Text.clip(text.apply(one), MAX_COMPARED), one));
    return Nearest.closest(Text.clip(wanted, MAX_COMPARED), byText.keySet()).map(byText::get);
  }

  static String of(PageError error) {
    return Text.clip(Text.firstLine(error.message()), 200)
        + (error.source() == null
            ? " (on " + error.url() + ")"
            : " (at " + error.source() + ":" + error.line() + ":" + error.column() + ")");
  }

  static String of(Finding finding) {
    return finding.title() + " (on " + finding.page() + ")";
  }
}
