package dev.gasoline.internal.sync;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The browser repeats a page's console to whoever attaches. This tells the lines that an earlier
 * attachment has brought already from those that it missed. Not thread-safe.
 */
final class RepeatedConsole {
  private static final int MAX_TARGETS = 1000;

  /** The time of a target's newest line in each of the protocol's domains. */
  private final Map<String, Map<String, Double>> newest = new LinkedHashMap<>();

  private record Attachment(Map<String, Double> before, Map<String, Double> newest) {}

  private final Map<String, Attachment> sessions = new HashMap<>();

  /** Forgets the sessions of a tunnel that has ended. */
  void detachAll() {
    sessions.clear();
  }

  /** Every event has to pass here, in order. */
  boolean isRepeat(JsonNode event) {
    JsonNode params = event.path("params");
    switch (event.path("method").asText()) {
      case "Target.attachedToTarget" -> attach(params);
      case "Target.detachedFromTarget" -> sessions.remove(params.path("sessionId").asText());
      case "Runtime.consoleAPICalled", "Runtime.exceptionThrown" -> {
        return isOld(event, "Runtime", params.path("timestamp").asDouble());
      }
      case "Log.entryAdded" -> {
        return isOld(event, "Log", params.at("/entry/timestamp").asDouble());
      }
      default -> {}
    }
    return false;
  }

  private void attach(JsonNode params) {
    String target = params.at("/targetInfo/targetId").asText();
    Map<String, Double> times = new HashMap<>(newest.getOrDefault(target, Map.of()));
    newest.remove(target);
    newest.put(target, times);
    if (newest.size() > MAX_TARGETS) {
      newest.remove(newest.keySet().iterator().next());
    }
    sessions.put(params.path("sessionId").asText(), new Attachment(Map.copyOf(times), times));
  }

  private boolean isOld(JsonNode event, String domain, double time) {
    Attachment attachment = sessions.get(event.path("sessionId").asText());
    if (attachment == null) {
      return false;
    }
    attachment.newest().merge(domain, time, Math::max);
    return time <= attachment.before().getOrDefault(domain, -1.0);
  }
}
