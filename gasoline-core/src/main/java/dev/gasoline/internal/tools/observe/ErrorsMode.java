package dev.gasoline.internal.tools.observe;

import static java.util.Objects.requireNonNullElse;

import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.ErrorContext;
import dev.gasoline.internal.tools.ErrorScreenshots;
import dev.gasoline.internal.tools.ListParams;
import dev.gasoline.internal.tools.ListReply;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.PageText;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.StoreRead;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionException;

/** {@code observe errors}. */
final class ErrorsMode extends Mode {
  private record Pictured(long sequence, long timestamp) {}

  ErrorsMode() {
    super(
        "errors",
        "Start here. Each with its source line and the action and request before it.",
        ListParams.ALL);
  }

  @Override
  protected Reply run(Call call) {
    StoreRead reading = StoreRead.of(call, name());
    ErrorContext leadUp = new ErrorContext(reading);
    List<ErrorEvent> errors = reading.select(reading.store().errors(), error -> true);
    ListReply list = leadUp.errorList();
    Optional<String> jpeg =
        call.workspace()
            .errorScreenshots()
            .newestOf(errors)
            .filter(shot -> reading.isFirstPage())
            .flatMap(shot -> await(shot, reading, list));
    Reply reply = list.events(errors, ListReply.Order.TROUBLE_FIRST, leadUp::explain);
    return jpeg.map(reply::withImage).orElse(reply);
  }

  /** Waits for a picture, which the browser's own deadline bounds, and says whose it is. */
  private static Optional<String> await(
      ErrorScreenshots.Shot shot, StoreRead reading, ListReply list) {
    try {
      String jpeg = shot.jpeg().join();
      list.with("screenshot", new Pictured(shot.error().sequence(), shot.error().time()));
      return Optional.of(jpeg);
    } catch (CompletionException e) {
      String reason = String.valueOf(requireNonNullElse(e.getCause(), e).getMessage());
      reading.note("No screenshot could be taken: " + new PageText(reading.call()).text(reason));
      return Optional.empty();
    }
  }
}
