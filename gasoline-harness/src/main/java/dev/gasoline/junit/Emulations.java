package dev.gasoline.junit;

import dev.gasoline.browser.Device;
import dev.gasoline.browser.Emulation;
import dev.gasoline.browser.Viewport;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;

/** Reads what {@link GasolineTest} asks a browser to imitate. */
final class Emulations {
  private Emulations() {}

  /** The annotations come innermost first, and an inner one's attributes win. */
  static Emulation of(List<GasolineTest> annotations) {
    Emulation all = Emulation.NONE;
    try {
      for (int i = annotations.size() - 1; i >= 0; i--) {
        all = with(all, annotations.get(i));
      }
    } catch (IllegalArgumentException e) {
      throw new ExtensionConfigurationException("@GasolineTest is wrong: " + e.getMessage(), e);
    }
    return all;
  }

  private static Emulation with(Emulation outer, GasolineTest test) {
    Emulation all =
        outer.then(
            new Emulation(
                parsed(test.device(), Device::parse),
                null,
                parsed(test.colorScheme(), Emulation.ColorScheme::parse),
                test.offline() ? Boolean.TRUE : null,
                parsed(test.network(), Emulation.Network::parse),
                test.cpu() == 0 ? null : test.cpu()));
    if (test.width() == 0 && test.height() == 0) {
      return all;
    }
    Viewport size = all.size();
    return all.withViewport(
        test.width() == 0 ? size.width() : test.width(),
        test.height() == 0 ? size.height() : test.height());
  }

  private static <T> @Nullable T parsed(String name, Function<String, T> parse) {
    return name.isEmpty() ? null : parse.apply(name);
  }
}
