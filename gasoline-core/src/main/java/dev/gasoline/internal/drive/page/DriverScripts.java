package dev.gasoline.internal.drive.page;

import dev.gasoline.internal.Resources;
import dev.gasoline.internal.cdp.ScreenshotMasks;
import java.util.stream.Stream;

/** The scripts that driving runs in pages. Each file holds one function, which is called here. */
public final class DriverScripts {
  /** Defines {@code gasolineDrive} in the isolated world, unless it is there. */
  public final String install =
      """
      if (!Object.hasOwn(globalThis, 'gasolineDrive')) {
        const elements = gasolineElements, dom = %s(elements), aria = %s(elements, dom);
        globalThis.gasolineDrive = %s(dom, {
          ...%s(elements, dom, aria), ...%s(elements, dom, aria), ...%s(elements, dom, aria),
          ...%s(dom, aria), ...%s(dom, aria), ...%s(dom), ...%s(dom), ...%s(elements)});
      }
      """
          .formatted(
              Stream.concat(
                      Stream.of(
                              "dom",
                              "aria",
                              "calls",
                              "select",
                              "fields",
                              "inspect",
                              "read",
                              "aim",
                              "highlight",
                              "still")
                          .map(DriverScripts::function),
                      Stream.of(ScreenshotMasks.script()))
                  .toArray());

  public final String execute = function("execute");
  public final String result = function("result");
  public final String storage = function("storage");

  private static String function(String name) {
    return Resources.function(DriverScripts.class, name + ".js");
  }
}
