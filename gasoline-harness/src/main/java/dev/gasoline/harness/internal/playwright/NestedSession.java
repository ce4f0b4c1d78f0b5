package dev.gasoline.harness.internal.playwright;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.PlaywrightException;
import dev.gasoline.browser.BrowserException;
import java.util.function.Consumer;

/**
 * A DevTools session with the whole browser, whose messages travel as text inside one of
 * Playwright's. The protocol deprecates this in favour of flat sessions, but Playwright can neither
 * send to a flat session that it did not make nor hear from one. For Playwright's thread only.
 */
public final class NestedSession {
  private static final String SEND = "Target.sendMessageToTarget";

  /** No command of a connection has this id, so the reply is ignored. */
  private static final String PROBE = "{\"id\":0,\"method\":\"Browser.getVersion\"}";

  private final CDPSession carrier;
  private final JsonElement id;

  private NestedSession(CDPSession carrier, JsonElement id) {
    this.carrier = carrier;
    this.id = id;
  }

  /**
   * Attaches, and sends one message to learn whether the browser takes any.
   *
   * @param advice what the user can do about a browser that does not
   * @throws BrowserException if the browser refuses
   * @throws PlaywrightException if it cannot be reached
   */
  public static NestedSession open(CDPSession carrier, String browserTarget, String advice) {
    JsonObject attach = new JsonObject();
    attach.addProperty("targetId", browserTarget);
    attach.addProperty("flatten", false);
    try {
      NestedSession session =
          new NestedSession(
              carrier, carrier.send("Target.attachToTarget", attach).get("sessionId"));
      session.send(PROBE);
      return session;
    } catch (PlaywrightException e) {
      String reason = PlaywrightErrors.reason(e);
      if (!reason.contains("Protocol error")) {
        throw e;
      }
      throw new BrowserException(
          "This browser does not support %s, which Gasoline needs to reach it through Playwright. %s The browser said: %s"
              .formatted(SEND, advice, reason));
    }
  }

  /** A field of the description of a Playwright session's own target. */
  public static String about(CDPSession session, String field) {
    return session
        .send("Target.getTargetInfo")
        .getAsJsonObject("targetInfo")
        .get(field)
        .getAsString();
  }

  /** The listener runs inside whichever call to Playwright is under way. */
  public void onMessage(Consumer<String> listener) {
    carrier.on(
        "Target.receivedMessageFromTarget",
        event -> listener.accept(event.get("message").getAsString()));
  }

  /** Returns once the browser has taken the message. */
  public void send(String message) {
    JsonObject envelope = new JsonObject();
    envelope.add("sessionId", id);
    envelope.addProperty("message", message);
    carrier.send(SEND, envelope);
  }
}
