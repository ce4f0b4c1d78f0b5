package dev.gasoline.internal.drive;

import dev.gasoline.internal.audit.Axe;
import dev.gasoline.internal.cdp.Arming;
import dev.gasoline.internal.drive.commands.ScriptRunner;
import dev.gasoline.internal.drive.page.DriverScripts;
import java.util.List;
import java.util.stream.Stream;

/**
 * What Gasoline runs in a page without acting on it. The extension runs no other script while its
 * pilot is off, so a new read has to be named here.
 *
 * @param whole scripts that are known by their whole text
 * @param agent defines {@code gasolineDrive}, and may come before a call of it
 * @param functions what may be called through {@code gasolineDrive}
 */
public record ReadScripts(List<String> whole, String agent, List<String> functions) {

  /** Those of this build. */
  public static ReadScripts all() {
    return new ReadScripts(
        Stream.of(
                new Arming().reads(),
                new Axe().scripts(),
                List.of(ScriptRunner.announcement(false)))
            .flatMap(List::stream)
            .toList(),
        new DriverScripts().install,
        List.of(
            "address",
            "cover",
            "coverFrames",
            "describe",
            "element",
            "find",
            "frames",
            "inspect",
            "isVisible",
            "nearest",
            "outline",
            "outside",
            "page",
            "pixelRatio",
            "shows",
            "uncover",
            "viewportWidth",
            "untilStill",
            "watchChanges"));
  }
}
