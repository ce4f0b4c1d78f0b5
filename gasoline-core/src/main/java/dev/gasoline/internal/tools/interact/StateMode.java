package dev.gasoline.internal.tools.interact;

import static java.util.Objects.requireNonNull;

import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.browser.PageState;
import dev.gasoline.internal.project.PageStates;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.Param;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.ToolException;
import java.util.List;

/** Saves and restores a page's cookies, storage and form values. No reply shows them. */
final class StateMode extends ActionMode {
  enum Operation {
    SAVE,
    LOAD,
    LIST,
    DELETE
  }

  private record Saved(
      boolean success, String name, String url, int cookies, int storageKeys, int fields) {}

  private record Listed(boolean success, List<String> states) {}

  private static final Param<Operation> OPERATION =
      Param.choice("state_action", "", Operation.class).required();
  private static final Param<String> NAME = Param.text("name", "The state's name.", 100);

  StateMode() {
    super("state", "Keep cookies, storage and form values by name.", FOR_A_PAGE, OPERATION, NAME);
  }

  @Override
  protected Reply run(Call call) {
    PageStates states = states(call);
    return switch (call.get(OPERATION)) {
      case SAVE -> save(call, states);
      case LOAD -> super.run(call);
      case LIST -> Reply.of(new Listed(true, states.names()));
      case DELETE -> {
        states.delete(known(call));
        yield Reply.of(new Listed(true, states.names()));
      }
    };
  }

  @Override
  Command command(Call call) {
    return new Command.RestoreState(states(call).load(known(call)));
  }

  private Reply save(Call call, PageStates states) {
    String name = call.get(NAME);
    states.requireRoomFor(name);
    PageState state = requireNonNull(perform(call, new Command.SaveState()).state());
    states.save(name, state);
    return Reply.of(
        new Saved(
            true,
            name,
            call.workspace().redactor().url(state.url()),
            state.cookies().size(),
            state.localStorage().size() + state.sessionStorage().size(),
            state.fields().size()));
  }

  private static String known(Call call) {
    PageStates states = states(call);
    String name = call.get(NAME);
    if (!states.has(name)) {
      List<String> names = states.names();
      throw new ToolException(
          "state_not_found",
          "There is no state named \"" + name + "\".",
          names.isEmpty()
              ? "Save one first, with state_action \"save\"."
              : "There are: " + String.join(", ", names) + ".");
    }
    return name;
  }

  private static PageStates states(Call call) {
    return new PageStates(call.workspace().project());
  }
}
