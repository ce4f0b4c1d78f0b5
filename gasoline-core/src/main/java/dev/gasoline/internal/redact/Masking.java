package dev.gasoline.internal.redact;

import static dev.gasoline.internal.Text.MASK;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;

/** Replaces marked ranges by the mask. It leaves earlier masks whole, and so is idempotent. */
final class Masking {
  private static final int MAX_PASSES = 6;
  private static final Comparator<Span> OUTER_FIRST =
      Comparator.comparingInt(Span::start)
          .thenComparingInt(span -> -span.end())
          .thenComparingInt(span -> -span.quote().length());

  private record Span(int start, int end, String quote) {}

  private Masking() {}

  /** Masks until the finder has nothing to add. Text that never settles is masked whole. */
  static String apply(String text, BiConsumer<String, Marks> finder) {
    String current = text;
    for (int pass = 0; pass < MAX_PASSES; pass++) {
      List<Span> spans = spans(current, finder);
      if (spans.isEmpty()) {
        return current;
      }
      current = replace(current, spans);
    }
    return MASK;
  }

  /** The parts of a text that {@link #apply} masks. They may overlap. */
  static List<Redactor.Range> ranges(String text, BiConsumer<String, Marks> finder) {
    List<Span> spans = spans(text, finder);
    // What only a second pass finds has no place in the original, so the whole text counts.
    return spans.isEmpty() || spans(replace(text, spans), finder).isEmpty()
        ? spans.stream().map(span -> new Redactor.Range(span.start(), span.end())).toList()
        : List.of(new Redactor.Range(0, text.length()));
  }

  private static List<Span> spans(String text, BiConsumer<String, Marks> finder) {
    List<Span> spans = new ArrayList<>();
    finder.accept(
        text,
        (start, end, quote) -> {
          if (start >= end) {
            return;
          }
          int first = maskAround(text, start);
          int last = maskAround(text, end - 1);
          if (first < 0 || first != last) {
            spans.add(
                new Span(first < 0 ? start : first, last < 0 ? end : last + MASK.length(), quote));
          }
        });
    return spans;
  }

  /** Where the mask that covers a position starts, or -1. */
  private static int maskAround(String text, int position) {
    for (int i = position; i >= 0 && i > position - MASK.length(); i--) {
      if (text.startsWith(MASK, i)) {
        return i;
      }
    }
    return -1;
  }

  private static String replace(String text, List<Span> spans) {
    spans.sort(OUTER_FIRST);
    StringBuilder out = new StringBuilder(text.length());
    int done = 0;
    for (Span span : spans) {
      if (span.start() > done || out.isEmpty()) {
        out.append(text, done, span.start()).append(span.quote()).append(MASK).append(span.quote());
      }
      done = Math.max(done, span.end());
    }
    return out.append(text, done, text.length()).toString();
  }
}
