package dev.gasoline.internal.assertions;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.GasolineClient;
import dev.gasoline.internal.Json;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A whole list of {@code observe}, with what it says of capture itself. */
public record ObservedList(List<JsonNode> pages) {

  /** Every event of every tab. */
  public static ObservedList everywhere(GasolineClient client, String what) {
    return of(client, Map.of("what", what, "tab_id", "all"));
  }

  public static ObservedList of(GasolineClient client, Map<String, ?> asked) {
    Map<String, Object> arguments = new HashMap<>(asked);
    arguments.putAll(Map.of("detail", "full", "limit", 1000, "max_chars", 500_000));
    List<JsonNode> pages = new ArrayList<>();
    while (true) {
      JsonNode page = client.mcp("observe", arguments);
      pages.add(page);
      if (!page.path("truncated").asBoolean() || !page.has("cursor")) {
        return new ObservedList(pages);
      }
      arguments.put("cursor", page.get("cursor").asText());
    }
  }

  public List<JsonNode> entries(String key) {
    return pages.stream().flatMap(page -> page.path(key).valueStream()).toList();
  }

  /** Oldest first. */
  public <T> List<T> entries(String key, Class<T> type) {
    List<T> bound = new ArrayList<>();
    List<JsonNode> entries = new ArrayList<>(entries(key));
    entries.sort(Comparator.comparingLong(entry -> entry.path("sequence").asLong()));
    for (JsonNode entry : entries) {
      try {
        bound.add(Json.bindKnown(entry, type));
      } catch (JsonProcessingException e) {
        throw new IllegalStateException("Use a client of the server's version.", e);
      }
    }
    return bound;
  }

  /** Why an empty list would prove nothing, if that is so. */
  public Optional<String> doubt() {
    JsonNode first = pages.get(0);
    if (first.at("/metadata/is_stale").asBoolean()) {
      return Optional.of("no page is being captured");
    } else if (first.has("gaps")) {
      return Optional.of("events are missing: " + first.at("/gaps/0/reason").asText());
    }
    long dropped = first.at("/omitted/dropped").asLong();
    return dropped == 0
        ? Optional.empty()
        : Optional.of(dropped + " older events were dropped; raise \"capacity\" in gasoline.json");
  }
}
