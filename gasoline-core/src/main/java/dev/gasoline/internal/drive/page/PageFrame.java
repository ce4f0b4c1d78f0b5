package dev.gasoline.internal.drive.page;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.internal.Deadline;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One document of a tab, in which our scripts can be called.
 *
 * @param owner the frame element that holds it; null for the top document
 * @param deadline of the command or read that it serves
 */
public record PageFrame(Page page, World world, @Nullable ElementHandle owner, Deadline deadline) {
  /** A frame that has frozen must not hold up work on the rest of the page for long. */
  private static final Duration FRAME_PATIENCE = Duration.ofSeconds(3);

  /**
   * Calls a function of the scripts that {@link DriverScripts} installs. A {@link ElementHandle}
   * arrives there as its element.
   *
   * @throws Failures.Gone if the document or such an element is no more
   */
  public JsonNode call(String function, @Nullable Object... arguments) {
    JsonNode value = evaluate(function, arguments, true).path("value");
    if (value.path("gone").asBoolean()) {
      throw new Failures.Gone();
    }
    return value;
  }

  /** Calls a function that takes nothing, where the scripts are installed, and does not wait. */
  public void tell(String function) {
    page.connection.devTools.tell(
        world.session,
        "Runtime.evaluate",
        Json.object()
            .put("expression", "gasolineDrive('" + function + "', '[]')")
            .put("uniqueContextId", world.uniqueId));
  }

  /** Sends a command that takes an element as {@code objectId}. */
  public JsonNode sendAbout(ElementHandle element, String method, ObjectNode params) {
    JsonNode object = evaluate("element", new Object[] {element}, false);
    if (!object.path("subtype").asText().equals("node")) {
      throw new Failures.Gone();
    }
    ObjectNode id = Json.object().put("objectId", object.path("objectId").asText());
    try {
      return send(method, params.setAll(id));
    } finally {
      page.connection.devTools.tell(world.session, "Runtime.releaseObject", id);
    }
  }

  private JsonNode evaluate(String function, @Nullable Object[] arguments, boolean byValue) {
    List<@Nullable Object> values = new ArrayList<>();
    for (Object argument : arguments) {
      values.add(
          argument instanceof ElementHandle handle ? Map.of("element", handle.id()) : argument);
    }
    String call =
        "gasolineDrive('%s', %s)".formatted(function, Json.tree(Json.tree(values).toString()));
    JsonNode reply =
        evaluateIn(
            world.uniqueId, (world.hasAgent ? "" : page.connection.agent.install) + call, byValue);
    if (reply.has("exceptionDetails")) {
      String thrown = Text.firstLine(reply.at("/exceptionDetails/exception/description").asText());
      // A world exists a moment before capture's scripts have run in it.
      throw thrown.contains("gasolineElements")
          ? new Failures.Gone()
          : new BrowserException("A script of Gasoline's failed in the page: " + thrown);
    }
    world.hasAgent = true;
    return reply.path("result");
  }

  /** The value of an expression in the page's own world. */
  public JsonNode evaluateInPage(String expression) {
    return evaluateIn(pageWorld(), expression, true).at("/result/value");
  }

  /** The unique id of the world that the document's own scripts run in. */
  public String pageWorld() {
    return page.connection
        .worlds
        .pageWorldOf(world.frameId)
        .filter(id -> !world.gone)
        .orElseThrow(Failures.Gone::new);
  }

  private JsonNode evaluateIn(String worldId, String expression, boolean byValue) {
    return send(
        "Runtime.evaluate",
        Json.object()
            .put("expression", expression)
            .put("uniqueContextId", worldId)
            .put("returnByValue", byValue));
  }

  /** Sends a command to the session that holds this document. */
  public JsonNode send(String method, JsonNode params) {
    page.requireAlive();
    Duration patience = world.session.equals(page.session) ? deadline.patience() : FRAME_PATIENCE;
    try {
      return page.await(page.start(world.session, method, params, patience), patience);
    } catch (Failures.Silent e) {
      throw e;
    } catch (BrowserException e) {
      page.requireAlive();
      if (world.gone
          || String.valueOf(e.getMessage())
              .matches("(?is).*(context|navigated|is gone|crashed).*")) {
        throw new Failures.Gone();
      }
      throw e;
    }
  }

  public ElementHandle element(JsonNode id) {
    return new ElementHandle(this, id.asInt());
  }

  /** The document in one of this one's frame elements, if it has one by now. */
  public Optional<PageFrame> child(ElementHandle element) {
    Worlds worlds = page.connection.worlds;
    return Optional.ofNullable(world.childFrames.get(element.id()))
        .flatMap(worlds::of)
        .or(
            () -> {
              String id =
                  sendAbout(element, "DOM.describeNode", Json.object())
                      .at("/node/frameId")
                      .asText();
              world.childFrames.put(element.id(), id);
              return worlds.of(id);
            })
        .map(inner -> new PageFrame(page, inner, element, deadline));
  }

  /** What some work gives in a child frame; nothing if that frame is gone or frozen. */
  public <T> Optional<T> inChild(ElementHandle element, Function<PageFrame, T> work) {
    try {
      return child(element).map(work);
    } catch (Failures.Gone | Failures.Silent e) {
      return Optional.empty();
    }
  }

  /** This document's frame elements. */
  public List<ElementHandle> frameElements() {
    return call("frames").valueStream().map(this::element).toList();
  }

  /** What some work gives in this document and in each visible frame under it. */
  public <T> List<T> everywhere(Function<PageFrame, T> work) {
    List<T> results = new ArrayList<>(List.of(work.apply(this)));
    for (ElementHandle element : frameElements()) {
      inChild(element, inner -> element.isVisible() ? inner.everywhere(work) : List.<T>of())
          .ifPresent(results::addAll);
    }
    return results;
  }

  /** The same document, for another command. */
  PageFrame until(Deadline other) {
    return new PageFrame(page, world, owner == null ? null : owner.until(other), other);
  }
}
