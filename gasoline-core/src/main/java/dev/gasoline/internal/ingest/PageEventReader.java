package dev.gasoline.internal.ingest;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.capture.ActionEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.Metric;
import dev.gasoline.capture.NavigationEvent;
import dev.gasoline.capture.Selectors;
import dev.gasoline.capture.Stamp;
import dev.gasoline.capture.VitalEvent;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.redact.Credentials;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what was done to a page, and how fast it loaded. */
final class PageEventReader {
  private enum Type {
    CLICK,
    INPUT,
    KEYPRESS,
    NAVIGATE,
    SELECT,
    SCROLL,
    SUBMIT
  }

  private record Action(
      @Required Type type,
      String url,
      String toUrl,
      @Nullable JsonNode value,
      @Nullable JsonNode selectedValue,
      @Nullable JsonNode selectedText) {}

  private record Ways(
      @JsonProperty("testId") String testId,
      String id,
      @Nullable Role role,
      @JsonProperty("ariaLabel") String ariaLabel,
      String text,
      @JsonProperty("cssPath") String cssPath) {}

  private record Role(String role, String name) {}

  private record PageLoad(
      String url, @Nullable Timing timing, @Nullable Double cumulativeLayoutShift) {}

  private record Timing(
      double largestContentfulPaint,
      double firstContentfulPaint,
      double interactionToNextPaint,
      double timeToFirstByte,
      double load) {}

  private PageEventReader() {}

  static List<Event> action(Payload entry, Batch batch) {
    Action posted = entry.as(Action.class);
    if (posted.type() == Type.NAVIGATE) {
      Stamp arrival = batch.stamp(entry, posted.toUrl().isEmpty() ? posted.url() : posted.toUrl());
      return List.of(new NavigationEvent(arrival, false));
    }
    Selectors target = selectors(entry.field("selectors", Ways.class).orElse(null));
    String value =
        switch (posted.type()) {
          case INPUT -> Payload.textOf(posted.value());
          case KEYPRESS -> entry.field("key", String.class).orElse("");
          case SELECT ->
              Payload.textOf(
                  entry.json().hasNonNull("selected_value")
                      ? posted.selectedValue()
                      : posted.selectedText());
          case SCROLL ->
              String.valueOf(Payload.amount(entry.field("scroll_y", Double.class).orElse(0.0)));
          case CLICK, SUBMIT, NAVIGATE -> "";
        };
    boolean typed =
        posted.type() == Type.INPUT || (posted.type() == Type.KEYPRESS && value.length() == 1);
    if (typed && !value.isEmpty() && !value.equals(Text.MASK) && isSecret(entry, target)) {
      batch.learnTyped(value);
      value = Text.MASK;
    }
    ActionEvent.Kind kind = ActionEvent.Kind.valueOf(posted.type().name());
    return List.of(new ActionEvent(batch.stamp(entry, posted.url()), kind, target, value));
  }

  static List<Event> vitals(Payload entry, Batch batch) {
    PageLoad posted = entry.as(PageLoad.class);
    Map<Metric, Double> values = new EnumMap<>(Metric.class);
    Timing timing = posted.timing();
    if (timing != null) {
      values.put(Metric.LCP, timing.largestContentfulPaint());
      values.put(Metric.FCP, timing.firstContentfulPaint());
      values.put(Metric.INP, timing.interactionToNextPaint());
      values.put(Metric.TTFB, timing.timeToFirstByte());
      values.put(Metric.LOAD, timing.load());
      // A time of 0 is one that has not come yet.
      values.values().removeIf(time -> time <= 0);
    }
    if (posted.cumulativeLayoutShift() != null) {
      values.put(Metric.CLS, Math.max(0, posted.cumulativeLayoutShift()));
    }
    Stamp stamp = batch.stamp(entry, entry.required("url", posted.url()));
    return values.entrySet().stream()
        .<Event>map(vital -> new VitalEvent(stamp, vital.getKey(), vital.getValue()))
        .toList();
  }

  private static boolean isSecret(Payload entry, Selectors field) {
    return entry.field("input_type", String.class).orElse("").equalsIgnoreCase("password")
        || Stream.of(field.id(), field.testId(), field.name())
            .anyMatch(name -> !name.isEmpty() && Credentials.isSensitiveName(name));
  }

  private static Selectors selectors(@Nullable Ways ways) {
    if (ways == null) {
      return new Selectors("", "", "", "", "");
    }
    Role role = ways.role() == null ? new Role("", "") : ways.role();
    String name =
        Stream.of(role.name(), ways.ariaLabel(), ways.text())
            .filter(given -> !given.isEmpty())
            .findFirst()
            .orElse("");
    return new Selectors(ways.testId(), ways.id(), role.role(), name, ways.cssPath());
  }
}
