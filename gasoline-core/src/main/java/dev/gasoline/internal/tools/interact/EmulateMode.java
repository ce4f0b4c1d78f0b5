package dev.gasoline.internal.tools.interact;

import dev.gasoline.browser.Device;
import dev.gasoline.browser.Emulation;
import dev.gasoline.browser.Viewport;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.Param;
import dev.gasoline.internal.tools.ToolException;

/** Imitates a device, a color scheme, a network or a slow processor. */
final class EmulateMode extends ActionMode {
  private static final Param<Device> DEVICE = Param.choice("device", "", Device.class);
  private static final Param<Long> WIDTH = Param.integer("width", "", Viewport.MIN, Viewport.MAX);
  private static final Param<Long> HEIGHT = Param.integer("height", "", Viewport.MIN, Viewport.MAX);
  private static final Param<Emulation.ColorScheme> COLOR_SCHEME =
      Param.choice("color_scheme", "", Emulation.ColorScheme.class);
  private static final Param<Boolean> OFFLINE = Param.toggle("offline", "");
  private static final Param<Emulation.Network> NETWORK =
      Param.choice("network", "", Emulation.Network.class);
  private static final Param<Long> CPU =
      Param.integer("cpu", "How many times slower.", 1, Emulation.MAX_CPU);
  private static final Param<Boolean> CLEAR =
      Param.flag("clear", "First go back to the emulation that the browser was launched with.");

  EmulateMode() {
    super(
        "emulate",
        "Imitate a device, size, color scheme, network or slow cpu.",
        BRIEFLY,
        DEVICE,
        WIDTH,
        HEIGHT,
        COLOR_SCHEME,
        OFFLINE,
        NETWORK,
        CPU,
        CLEAR);
  }

  @Override
  Command command(Call call) {
    Emulation emulation =
        new Emulation(
            call.find(DEVICE).orElse(null),
            null,
            call.find(COLOR_SCHEME).orElse(null),
            call.find(OFFLINE).orElse(null),
            call.find(NETWORK).orElse(null),
            call.find(CPU).map(Long::intValue).orElse(null));
    Command command =
        new Command.Emulate(
            emulation,
            call.find(WIDTH).map(Long::intValue).orElse(null),
            call.find(HEIGHT).map(Long::intValue).orElse(null),
            call.get(CLEAR));
    if (command.equals(new Command.Emulate(Emulation.NONE, false))) {
      throw ToolException.invalid("There is nothing to emulate. Give device, for example.");
    }
    return command;
  }
}
