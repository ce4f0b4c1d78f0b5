package dev.gasoline.cli;

import dev.gasoline.browser.Device;
import dev.gasoline.browser.Emulation;
import dev.gasoline.browser.Viewport;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What the browser of {@code --pilot} imitates from its start. */
final class EmulationFlags {
  static final List<String> NAMES =
      List.of("--device", "--viewport", "--color-scheme", "--offline", "--network", "--cpu");

  @Option(
      names = "--device",
      paramLabel = "NAME",
      description = "Imitate a device, such as phone, tablet or iphone_15.")
  private @Nullable String device;

  @Option(names = "--viewport", paramLabel = "SIZE", description = "A size such as 390x844.")
  private @Nullable String viewport;

  @Option(names = "--color-scheme", paramLabel = "NAME", description = "light or dark.")
  private @Nullable String colorScheme;

  @Option(names = "--offline", description = "Start without a network.")
  private boolean offline;

  @Option(names = "--network", paramLabel = "NAME", description = "slow_3g, slow_4g or fast_4g.")
  private @Nullable String network;

  @Option(names = "--cpu", paramLabel = "N", description = "Run scripts this many times slower.")
  private @Nullable Integer cpu;

  /** Throws {@link IllegalArgumentException} for a value that is not known, or out of range. */
  Emulation emulation() {
    return new Emulation(
        device == null ? null : Device.parse(device),
        viewport == null ? null : Viewport.parse(viewport),
        colorScheme == null ? null : Emulation.ColorScheme.parse(colorScheme),
        offline ? true : null,
        network == null ? null : Emulation.Network.parse(network),
        cpu);
  }
}
