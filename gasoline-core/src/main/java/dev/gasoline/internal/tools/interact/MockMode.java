package dev.gasoline.internal.tools.interact;

import dev.gasoline.browser.Mock;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.Param;
import java.time.Duration;
import java.util.Optional;

/** Answers requests in place of the server. */
final class MockMode extends ActionMode {
  private static final Param<String> PATTERN =
      Param.text("url", "A part of the address; * stands for any text.", 2000);
  private static final Param<String> METHOD = Param.text("method", "", 20);
  private static final Param<Long> STATUS = Param.integer("status", "", 200, 599).orElse(200L);
  private static final Param<String> BODY =
      Param.of(
              "body",
              "",
              Param.type("string"),
              "text or JSON of up to 1,000,000 characters",
              value ->
                  Optional.of(value.isTextual() ? value.asText() : value.toString())
                      .filter(text -> text.length() <= Mock.MAX_BODY))
          .orElse("");
  private static final Param<Long> DELAY =
      Param.integer("delay_ms", "", 0, Mock.MAX_DELAY.toMillis()).orElse(0L);
  private static final Param<Boolean> CLEAR =
      Param.flag("clear", "Remove the mocks with this url, or all.");

  MockMode() {
    super(
        "mock",
        "Answer requests to a part of a url with status and body.",
        BRIEFLY,
        PATTERN,
        METHOD,
        STATUS,
        BODY,
        DELAY,
        CLEAR);
  }

  @Override
  Command command(Call call) {
    if (call.get(CLEAR)) {
      return new Command.ClearMocks(given(call, PATTERN));
    }
    return new Command.AddMock(
        new Mock(
            call.get(PATTERN),
            given(call, METHOD),
            call.get(STATUS).intValue(),
            call.get(BODY),
            Duration.ofMillis(call.get(DELAY))));
  }
}
