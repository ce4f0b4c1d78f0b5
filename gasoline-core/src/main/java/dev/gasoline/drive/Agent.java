package dev.gasoline.drive;

import dev.gasoline.cdp.Covers;
import dev.gasoline.internal.Resources;
import java.util.stream.Stream;

/** The scripts that driving runs in pages. Each file holds one function, which is called here. */
final class Agent {
  /** Defines {@code gasolineDrive} in the isolated world, unless it is there. */
  final String install =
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
                          .map(Agent::function),
                      Stream.of(Covers.script()))
                  .toArray());

  final String execute = function("execute");
  final String result = function("result");
  final String storage = function("storage");

  private static String function(String name) {
    return Resources.function(Agent.class, name + ".js");
  }
}
