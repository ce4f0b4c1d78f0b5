package dev.gasoline.internal.tools.interact;

import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.Param;

/** Answers an alert, confirm, prompt or leave-page dialog. */
final class DialogMode extends ActionMode {
  private static final Param<Boolean> ACCEPT =
      Param.flag("accept", "False dismisses the dialog.").required();

  DialogMode() {
    super("dialog", "Answer the open dialog; text for a prompt.", BRIEFLY, ACCEPT, TEXT);
  }

  @Override
  Command command(Call call) {
    return new Command.AnswerDialog(call.get(ACCEPT), call.find(TEXT).orElse(null));
  }
}
