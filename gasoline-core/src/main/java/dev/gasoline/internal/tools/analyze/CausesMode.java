package dev.gasoline.internal.tools.analyze;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.capture.ActionEvent;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Selectors;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.capture.Detail;
import dev.gasoline.internal.capture.Occurrences;
import dev.gasoline.internal.keys.MessageKey;
import dev.gasoline.internal.keys.UrlTemplate;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.ErrorContext;
import dev.gasoline.internal.tools.ListReply;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.StoreRead;
import dev.gasoline.results.PageError;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** {@code analyze errors}: errors that differ only in their values count as one. */
final class CausesMode extends Mode {
  private static final int STEPS = 5;
  private static final int PAGES = 5;

  CausesMode() {
    super("errors", "Errors grouped by cause, with steps.", AnalyzeTool.LIST_PARAMS);
  }

  @Override
  protected Reply run(Call call) {
    StoreRead reading = StoreRead.of(call, "analyze errors");
    ErrorContext leadUp = new ErrorContext(reading);
    List<ErrorEvent> all = reading.select(reading.store().errors(), error -> true);
    Map<String, List<ErrorEvent>> causes =
        all.stream()
            .collect(
                Collectors.groupingBy(
                    CausesMode::causeOf, LinkedHashMap::new, Collectors.toList()));
    List<List<ErrorEvent>> ranked =
        causes.values().stream()
            .sorted(
                Comparator.<List<ErrorEvent>, Boolean>comparing(errors -> isOver(errors, reading))
                    .thenComparingInt(errors -> -errors.size()))
            .toList();
    ListReply reply = leadUp.errorList().countOutdated(all);
    return reply.entries(
        ranked.stream()
            .limit((long) reply.offset() + reading.limit())
            .map(errors -> entry(errors, leadUp, reading))
            .toList(),
        ranked.size(),
        reading.limit());
  }

  /** What stays the same when an error happens again with other values. */
  static String causeOf(ErrorEvent error) {
    PageError entry = PageError.of(error, Detail.BRIEF);
    String own = Urls.origin(entry.url());
    return MessageKey.of(entry.message(), own)
        + " "
        + UrlTemplate.resource(requireNonNullElse(entry.source(), ""), own)
        + ":"
        + entry.line();
  }

  private static boolean isOver(List<ErrorEvent> errors, StoreRead reading) {
    return errors.stream().allMatch(reading.documents()::isOutdated);
  }

  private static ObjectNode entry(List<ErrorEvent> errors, ErrorContext leadUp, StoreRead reading) {
    ErrorEvent newest = errors.get(errors.size() - 1);
    ObjectNode entry =
        (ObjectNode)
            Json.tree(
                leadUp.explain(newest, new Occurrences(errors.size(), 0, isOver(errors, reading))));
    entry.put("first_seen", errors.get(0).stamp().time());
    entry.put(
        "variants", errors.stream().map(error -> error.error().headline()).distinct().count());
    entry.set(
        "pages",
        Json.tree(
            errors.stream()
                .map(error -> Detail.BRIEF.url(UrlTemplate.page(error.stamp().page())))
                .distinct()
                .limit(PAGES)
                .toList()));
    entry.set(
        "steps",
        Json.tree(
            leadUp.actionsBefore(newest.stamp(), STEPS).stream().map(CausesMode::step).toList()));
    return entry;
  }

  /** Such as {@code input textbox "Name": Ada}. */
  private static String step(ActionEvent action) {
    Selectors target = action.target();
    String element =
        target.name().isEmpty()
            ? requireNonNullElse(target.description(), target.css())
            : (target.role() + " \"" + target.name() + "\"").strip();
    return Text.clip(
        Text.label(action.kind())
            + " "
            + element
            + (action.value().isEmpty() ? "" : ": " + action.value()),
        200);
  }
}
