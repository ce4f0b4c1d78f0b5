package dev.gasoline.internal.drive.page;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.cdp.Message;
import dev.gasoline.internal.cdp.TabProbe;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** Knows the present document of every frame. Written on the connection's thread. */
public final class Worlds {
  private record PageWorld(String session, String uniqueId) {}

  private final Map<String, World> ours = new ConcurrentHashMap<>();
  private final Map<String, PageWorld> pages = new ConcurrentHashMap<>();

  public Optional<World> of(String frameId) {
    return Optional.ofNullable(ours.get(frameId));
  }

  /** The unique id of the world that a frame's own scripts run in. */
  Optional<String> pageWorldOf(String frameId) {
    return Optional.ofNullable(pages.get(frameId)).map(PageWorld::uniqueId);
  }

  void track(Message message) {
    JsonNode params = message.params();
    switch (message.method()) {
      case "Runtime.executionContextCreated" -> created(message.session(), params.path("context"));
      case "Runtime.executionContextDestroyed" -> {
        String id = params.path("executionContextUniqueId").asText();
        pages.values().removeIf(world -> world.uniqueId().equals(id));
        end(world -> world.uniqueId.equals(id));
      }
      case "Runtime.executionContextsCleared", "Inspector.targetCrashed" ->
          clear(message.session());
      case "Target.detachedFromTarget" -> clear(params.path("sessionId").asText());
      default -> {}
    }
  }

  private void created(String session, JsonNode context) {
    String frame = context.at("/auxData/frameId").asText();
    String id = context.path("uniqueId").asText();
    if (context.at("/auxData/isDefault").asBoolean()) {
      pages.put(frame, new PageWorld(session, id));
    } else if (context.path("name").asText().equals(TabProbe.WORLD)) {
      World before = ours.get(frame);
      if (before == null || !before.uniqueId.equals(id)) {
        end(world -> world == before);
        ours.put(frame, new World(session, frame, id));
      }
    }
  }

  private void clear(String session) {
    pages.values().removeIf(world -> world.session().equals(session));
    end(world -> world.session.equals(session));
  }

  private void end(Predicate<World> ended) {
    ours.values().stream().filter(ended).forEach(world -> world.gone = true);
    ours.values().removeIf(world -> world.gone);
  }
}
