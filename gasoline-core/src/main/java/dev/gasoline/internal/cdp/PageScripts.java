package dev.gasoline.internal.cdp;

import dev.gasoline.internal.Resources;

/** The scripts that capture runs in pages. Each file holds one function, which is called here. */
final class PageScripts {
  /** The isolated world that our scripts run in, out of the page's reach. */
  static final String WORLD = TabProbe.WORLD;

  /** Exists in the isolated world only. */
  static final String REPORT_BINDING = "gasolineReport";

  /** Exists in the page's world until sockets.js takes it away, before the page's first script. */
  static final String SOCKET_BINDING = "gasolineSocketClosed";

  final String describe = function("describe.js");
  final String timers = function("timers.js");

  /** For the page's own world and for workers. */
  final String main =
      "(%s)(%s);(%s)('%s');"
          .formatted(function("formatter.js"), describe, function("sockets.js"), SOCKET_BINDING);

  /** Runs once in a document, however many connections watch it: they all hear its reports. */
  final String isolated =
      """
      if (!Object.hasOwn(globalThis, 'gasolineElements')) {
        globalThis.gasolineElements = %s;
        (%s)(%s, gasolineElements);
        (%s)(%s);
        if (window === top) {
          %s
          ;(%s)(%s, webVitals);
        }
      }
      """
          .formatted(
              elements(),
              function("actions.js"),
              REPORT_BINDING,
              function("scripts.js"),
              REPORT_BINDING,
              Resources.text(
                  PageScripts.class, "/dev/gasoline/lib/web-vitals/dist/web-vitals.iife.js"),
              function("vitals.js"),
              REPORT_BINDING);

  /** An expression that gives what elements.js returns. */
  static String elements() {
    return function("elements.js")
        + "("
        + function("/dev/gasoline/internal/dom/semantics.js")
        + "())";
  }

  private static String function(String name) {
    return Resources.function(PageScripts.class, name);
  }
}
