package dev.gasoline.ingest;

import dev.gasoline.capture.ActionEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.Metric;
import dev.gasoline.capture.NavigationEvent;
import dev.gasoline.capture.Selectors;
import dev.gasoline.capture.Stamp;
import dev.gasoline.capture.VitalEvent;
import dev.gasoline.internal.redact.Credentials;
import dev.gasoline.internal.redact.Redactor;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Reads what was done to a page, and how fast it loaded. */
final class PageReader {
  private static final List<String> ACTIONS =
      List.of("click", "input", "keypress", "navigate", "select", "scroll", "submit");
  private static final Map<String, Metric> TIMINGS =
      Map.of(
          "largest_contentful_paint", Metric.LCP,
          "first_contentful_paint", Metric.FCP,
          "interaction_to_next_paint", Metric.INP,
          "time_to_first_byte", Metric.TTFB,
          "load", Metric.LOAD);

  private PageReader() {}

  static List<Event> action(Payload entry, Batch batch) {
    String type = entry.choice("type", ACTIONS);
    if (type.equals("navigate")) {
      Stamp arrival = batch.stamp(entry, entry.text(entry.either("to_url", "url")));
      return List.of(new NavigationEvent(arrival, false));
    }
    ActionEvent.Kind kind = ActionEvent.Kind.valueOf(type.toUpperCase(Locale.ROOT));
    Selectors target = selectors(entry.object("selectors"));
    String value =
        switch (kind) {
          case INPUT -> entry.any("value").asText();
          case KEYPRESS -> entry.text("key");
          case SELECT -> entry.any(entry.either("selected_value", "selected_text")).asText();
          case SCROLL -> String.valueOf(entry.amount("scroll_y"));
          case CLICK, SUBMIT, DOUBLE_CLICK, RIGHT_CLICK, MIDDLE_CLICK, DRAG_START, DRAG, UPLOAD ->
              "";
        };
    boolean typed =
        kind == ActionEvent.Kind.INPUT
            || (kind == ActionEvent.Kind.KEYPRESS && value.length() == 1);
    if (typed && !value.isEmpty() && !value.equals(Redactor.MASK) && isSecret(entry, target)) {
      batch.learnTyped(value);
      value = Redactor.MASK;
    }
    return List.of(new ActionEvent(batch.stamp(entry, entry.text("url")), kind, target, value));
  }

  static List<Event> vitals(Payload entry, Batch batch) {
    Payload timing = entry.object("timing");
    Map<Metric, Double> values = new EnumMap<>(Metric.class);
    TIMINGS.forEach(
        (name, metric) -> {
          // A time of 0 is one that has not come yet.
          if (timing.number(name) > 0) {
            values.put(metric, timing.number(name));
          }
        });
    if (entry.has("cumulative_layout_shift")) {
      values.put(Metric.CLS, Math.max(0, entry.number("cumulative_layout_shift")));
    }
    Stamp stamp = batch.stamp(entry, entry.required("url"));
    return values.entrySet().stream()
        .<Event>map(vital -> new VitalEvent(stamp, vital.getKey(), vital.getValue()))
        .toList();
  }

  private static boolean isSecret(Payload entry, Selectors field) {
    return entry.text("input_type").equalsIgnoreCase("password")
        || Stream.of(field.id(), field.testId(), field.name())
            .anyMatch(name -> !name.isEmpty() && Credentials.isSensitiveName(name));
  }

  private static Selectors selectors(Payload ways) {
    Payload role = ways.object("role");
    String name =
        Stream.of(role.text("name"), ways.text("ariaLabel"), ways.text("text"))
            .filter(given -> !given.isEmpty())
            .findFirst()
            .orElse("");
    return new Selectors(
        ways.text("testId"), ways.text("id"), role.text("role"), name, ways.text("cssPath"));
  }
}
