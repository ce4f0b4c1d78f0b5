package dev.gasoline.internal.drive.commands;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.BrowserException.Reason;
import dev.gasoline.internal.Deadline;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.browser.PageState;
import dev.gasoline.internal.cdp.TabProbe;
import dev.gasoline.internal.drive.page.CommandRun;
import dev.gasoline.internal.drive.page.ElementHandle;
import dev.gasoline.internal.drive.page.Page;
import dev.gasoline.internal.drive.page.PageFrame;
import dev.gasoline.internal.drive.page.Polling;
import dev.gasoline.internal.keys.Urls;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Saves and restores what a page holds. */
public final class StateKeeper {
  /** How long a page gets to draw the fields that are to be restored. */
  private static final Duration FIELD_PATIENCE = Duration.ofMillis(500);

  private final CommandRun turn;
  private final Page page;

  public StateKeeper(CommandRun turn) {
    this.turn = turn;
    page = turn.page();
  }

  public void save() {
    PageFrame frame = turn.mainFrame();
    turn.requireAllowed(frame);
    if (!frame.call("address").asText().startsWith("http")) {
      throw new BrowserException(
          Reason.UNSUPPORTED,
          "The tab shows no web page, so it has no state to save.",
          "Navigate first.");
    }
    JsonNode saved = frame.call("saveState");
    String url = saved.path("url").asText();
    turn.hasEffects = false;
    turn.state =
        new PageState(
            url,
            cookies(url),
            ElementHandle.pairs(saved.path("local")),
            ElementHandle.pairs(saved.path("session")),
            ElementHandle.pairs(saved.path("fields")),
            saved.path("x").asInt(),
            saved.path("y").asInt());
  }

  private List<PageState.Cookie> cookies(String url) {
    return send("Network.getCookies", Json.object().set("urls", Json.tree(List.of(url))))
        .path("cookies")
        .valueStream()
        .map(
            cookie ->
                new PageState.Cookie(
                    cookie.path("name").asText(),
                    cookie.path("value").asText(),
                    cookie.path("domain").asText(),
                    cookie.path("path").asText(),
                    cookie.path("expires").asLong(),
                    cookie.path("httpOnly").asBoolean(),
                    cookie.path("secure").asBoolean(),
                    cookie.path("sameSite").textValue()))
        .toList();
  }

  /** Loads the page, lets it come to rest, and then puts back fields and scroll position. */
  public void restore(PageState state, Runnable settle) {
    Navigator.requireWebUrl(turn, state.url());
    page.thaw();
    restoreCookies(state);
    load(state);
    settle.run();
    PageFrame frame = turn.mainFrame();
    // Where the page has sent us elsewhere, as to a login, the values are not that page's.
    if (Urls.origin(page.tab.url()).equals(Urls.origin(state.url()))
        && Urls.path(page.tab.url()).equals(Urls.path(state.url()))) {
      turn.requireAllowed(frame);
      Deadline patience = Deadline.after(FIELD_PATIENCE);
      state.fields().forEach((selector, value) -> restoreField(frame, selector, value, patience));
      frame.call("restoreScroll", state.scrollX(), state.scrollY());
    }
  }

  private static void restoreField(
      PageFrame frame, String selector, String value, Deadline patience) {
    JsonNode found = frame.call("find", selector, 1);
    while (found.path("ids").isEmpty() && !patience.hasPassed()) {
      Polling.pause(25);
      found = frame.call("find", selector, 1);
    }
    found.path("ids").forEach(id -> frame.element(id).call("restoreField", value));
  }

  private void restoreCookies(PageState state) {
    cookies(state.url()).forEach(old -> send("Network.deleteCookies", identity(old)));
    String host = "." + Urls.host(state.url());
    for (PageState.Cookie cookie : state.cookies()) {
      // A state may have been edited, and must not plant cookies for other sites.
      if (host.endsWith(
          cookie.domain().startsWith(".") ? cookie.domain() : "." + cookie.domain())) {
        ObjectNode params =
            identity(cookie)
                .put("value", cookie.value())
                .put("httpOnly", cookie.httpOnly())
                .put("secure", cookie.secure())
                .put("sameSite", cookie.sameSite())
                .removeNulls();
        send(
            "Network.setCookie",
            cookie.expires() < 0 ? params : params.put("expires", cookie.expires()));
      }
    }
  }

  private static ObjectNode identity(PageState.Cookie cookie) {
    return Json.object()
        .put("name", cookie.name())
        .put("domain", cookie.domain())
        .put("path", cookie.path());
  }

  private void load(PageState state) {
    String script =
        "%s(%s, %s, %s)"
            .formatted(
                page.connection.agent.storage,
                Json.tree(state.url()),
                entries(state.localStorage()),
                entries(state.sessionStorage()));
    JsonNode added =
        send(
            "Page.addScriptToEvaluateOnNewDocument",
            Json.object().put("source", script).put("worldName", TabProbe.WORLD));
    try {
      long document = page.tab.navigation();
      Navigator navigator = new Navigator(turn);
      navigator.navigate(state.url());
      // A URL that differs only in its fragment loads nothing.
      if (page.tab.navigation() == document) {
        navigator.refresh();
      }
    } finally {
      page.tell("Page.removeScriptToEvaluateOnNewDocument", added);
    }
  }

  private static JsonNode entries(Map<String, String> storage) {
    return Json.tree(
        storage.entrySet().stream()
            .map(entry -> List.of(entry.getKey(), entry.getValue()))
            .toList());
  }

  private JsonNode send(String method, JsonNode params) {
    return page.send(method, params, turn.deadline.patience());
  }
}
