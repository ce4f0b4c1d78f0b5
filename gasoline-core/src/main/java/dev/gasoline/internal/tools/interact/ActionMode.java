package dev.gasoline.internal.tools.interact;

import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.browser.Outcome;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.Param;
import dev.gasoline.internal.tools.Reply;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A mode that sends one command to the browser, and replies with what that caused. */
abstract class ActionMode extends Mode {
  static final Param<String> SELECTOR =
      Param.text(
          "selector",
          "CSS, text=Save, role=button[name=\"Save\"], label=Email, or a ref from observe snapshot such as e12.",
          2000);
  static final Param<String> TARGET = SELECTOR.required();
  static final Param<String> URL = Param.text("url", "An http or https address.", 100_000);
  static final Param<String> TEXT = Param.text("text", "", 100_000);

  /** How long a command waits for an element or a script, unless the call says otherwise. */
  static final Duration BRIEFLY = Duration.ofSeconds(5);

  /** How long it waits for a page. */
  static final Duration FOR_A_PAGE = Duration.ofSeconds(30);

  private final Param<Long> timeout;

  ActionMode(String name, String description, Duration patience, Param<?>... params) {
    super(name, description, List.of(timeout(patience)), params);
    timeout = timeout(patience);
  }

  private static Param<Long> timeout(Duration usual) {
    return Param.integer("timeout_ms", "Default 5000; 30000 for a page.", 1, 300_000)
        .orElse(usual.toMillis());
  }

  /** A text argument, unless it is absent or blank. */
  static @Nullable String given(Call call, Param<String> param) {
    return call.find(param).filter(value -> !value.isBlank()).orElse(null);
  }

  /** The command that a call asks for. */
  abstract Command command(Call call);

  @Override
  protected Reply run(Call call) {
    Command command = command(call);
    Effects effects = Effects.before(call);
    return Reply.fromPage(effects.of(name(), perform(call, command)));
  }

  final Outcome perform(Call call, Command command) {
    call.progress(
        call.session().view().activeTab().isEmpty() ? "Opening a tab" : "Doing " + name());
    return call.session().perform(command, Duration.ofMillis(call.get(timeout)));
  }
}
