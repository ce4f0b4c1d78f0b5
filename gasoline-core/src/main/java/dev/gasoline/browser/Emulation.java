package dev.gasoline.browser;

import dev.gasoline.internal.Text;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The device and the conditions that a browser imitates. A part that is null is left as it is.
 * Immutable.
 *
 * <pre>{@code
 * browser.emulate(Emulation.NONE.withDevice(Device.PHONE).withColorScheme(ColorScheme.DARK));
 * }</pre>
 *
 * @param device its size, pixel ratio, touch screen and user agent
 * @param viewport a size in place of the device's own
 * @param colorScheme what {@code prefers-color-scheme} matches
 * @param offline whether every request fails
 * @param network the speed of the connection
 * @param cpu how many times slower scripts run, from 1 to 20
 */
public record Emulation(
    @Nullable Device device,
    @Nullable Viewport viewport,
    @Nullable ColorScheme colorScheme,
    @Nullable Boolean offline,
    @Nullable Network network,
    @Nullable Integer cpu) {

  /** Imitates nothing. */
  public static final Emulation NONE = new Emulation(null, null, null, null, null, null);

  /** The largest value of {@link #cpu}. */
  public static final int MAX_CPU = 20;

  /** The values of {@code prefers-color-scheme}. */
  public enum ColorScheme {
    /** A light theme. */
    LIGHT,
    /** A dark theme. */
    DARK;

    /**
     * Reads a name in any letter case.
     *
     * @throws IllegalArgumentException if there is none of that name
     */
    public static ColorScheme parse(String name) {
      return named(ColorScheme.class, name, "a color scheme");
    }
  }

  /** The speeds of a connection. */
  public enum Network {
    /** 400 kbit/s, and 2 s for each request. */
    SLOW_3G,
    /** 1.4 Mbit/s, and 560 ms for each request. */
    SLOW_4G,
    /** 8 Mbit/s, and 165 ms for each request. */
    FAST_4G,
    /** The real speed. */
    FULL;

    /**
     * Reads a name such as {@code slow_3g} or {@code Slow 3G}.
     *
     * @throws IllegalArgumentException if there is none of that name
     */
    public static Network parse(String name) {
      return named(Network.class, name, "a network");
    }
  }

  /** Checks the range. */
  public Emulation {
    if (cpu != null && (cpu < 1 || cpu > MAX_CPU)) {
      throw new IllegalArgumentException(
          "The CPU slowdown is " + cpu + "; give from 1 to " + MAX_CPU + ".");
    }
  }

  /** The same, as this device. */
  public Emulation withDevice(Device imitated) {
    return new Emulation(imitated, viewport, colorScheme, offline, network, cpu);
  }

  /** The same, with this size in CSS pixels. */
  public Emulation withViewport(int width, int height) {
    return new Emulation(device, new Viewport(width, height), colorScheme, offline, network, cpu);
  }

  /** The same, with this color scheme. */
  public Emulation withColorScheme(ColorScheme scheme) {
    return new Emulation(device, viewport, scheme, offline, network, cpu);
  }

  /** The same, offline or online. */
  public Emulation withOffline(boolean isOffline) {
    return new Emulation(device, viewport, colorScheme, isOffline, network, cpu);
  }

  /** The same, on this network. */
  public Emulation withNetwork(Network speed) {
    return new Emulation(device, viewport, colorScheme, offline, speed, cpu);
  }

  /** The same, with scripts that run this many times slower. */
  public Emulation withCpu(int slowdown) {
    return new Emulation(device, viewport, colorScheme, offline, network, slowdown);
  }

  /** The viewport that it gives, or else that of its device or of the desktop. */
  public Viewport size() {
    return viewport != null ? viewport : (device != null ? device : Device.DESKTOP).viewport();
  }

  /** This with the parts that a later one gives. A device brings its own size. */
  public Emulation then(Emulation later) {
    return new Emulation(
        later.device != null ? later.device : device,
        later.viewport != null || later.device != null ? later.viewport : viewport,
        later.colorScheme != null ? later.colorScheme : colorScheme,
        later.offline != null ? later.offline : offline,
        later.network != null ? later.network : network,
        later.cpu != null ? later.cpu : cpu);
  }

  static <E extends Enum<E>> E named(Class<E> type, String name, String kind) {
    return Text.constant(type, name)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "\"%s\" is not %s. Give one of %s."
                        .formatted(
                            Text.clip(name, 60),
                            kind,
                            Arrays.stream(type.getEnumConstants())
                                .map(Text::label)
                                .collect(Collectors.joining(", ")))));
  }
}
