package dev.gasoline.internal.explore.browser;

import dev.gasoline.internal.Json;
import dev.gasoline.internal.cdp.BrowserCapture;
import dev.gasoline.internal.cdp.DevTools;
import dev.gasoline.internal.cdp.TabProbe;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** Reads the source of the scripts that a page has run. It is kept in memory only. */
final class ScriptSources {
  private static final Duration DEADLINE = Duration.ofSeconds(10);

  /** By browser context, the ids of its scripts, while they are being listed. */
  private final Map<String, List<String>> listing = new ConcurrentHashMap<>();

  ScriptSources(DevTools devTools, BrowserCapture capture) {
    devTools.listen(
        message -> {
          // Our own scripts have no URL.
          if (message.method().equals("Debugger.scriptParsed")
              && !message.params().path("url").asText().isEmpty()) {
            capture
                .contextOf(message.session())
                .map(listing::get)
                .ifPresent(ids -> ids.add(message.params().path("scriptId").asText()));
          }
        });
  }

  /** The page's markup, which may hold handlers and templates, and then each script. */
  String textIn(String context, TabProbe tab) {
    StringBuilder text =
        new StringBuilder(tab.evaluate("document.documentElement.outerHTML", DEADLINE).asText());
    List<String> ids = new CopyOnWriteArrayList<>();
    listing.put(context, ids);
    try {
      // The browser tells of every script before it answers.
      tab.send("Debugger.enable", Json.object(), DEADLINE);
      for (String id : ids) {
        text.append('\n')
            .append(
                tab.send("Debugger.getScriptSource", Json.object().put("scriptId", id), DEADLINE)
                    .path("scriptSource")
                    .asText());
      }
      return text.toString();
    } finally {
      listing.remove(context);
      tab.send("Debugger.disable", Json.object(), DEADLINE);
    }
  }
}
