package dev.gasoline.internal.drive.commands;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.BrowserException.Reason;
import dev.gasoline.internal.Deadline;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.drive.page.CommandRun;
import dev.gasoline.internal.drive.page.Failures;
import dev.gasoline.internal.drive.page.Page;
import dev.gasoline.internal.drive.page.Polling;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** Takes a tab to another document. */
public final class Navigator {
  private final CommandRun turn;
  private final Page page;

  public Navigator(CommandRun turn) {
    this.turn = turn;
    page = turn.page();
  }

  /** An address that turns out to be a download leaves the page as it is. */
  public void navigate(String url) {
    requireWebUrl(turn, url);
    makeWay();
    JsonNode reply;
    try {
      reply = page.send("Page.navigate", Json.object().put("url", url), turn.deadline.remaining());
    } catch (Failures.Silent e) {
      throw gaveUp(url);
    } catch (BrowserException e) {
      page.requireAlive();
      throw failed(url, String.valueOf(e.getMessage()), "");
    }
    String error = reply.path("errorText").asText();
    if (reply.path("isDownload").asBoolean()) {
      if (turn.isUnattended) {
        throw failed(url, "it is a download, not a page", "");
      }
      return;
    }
    // An error status without a body is an answer all the same, and capture has it.
    if (!error.isEmpty() && !error.equals("net::ERR_HTTP_RESPONSE_CODE_FAILURE")) {
      throw failed(
          url,
          error,
          error.contains("CONNECTION_REFUSED")
              ? "Check that the server is running, and on that port."
              : "");
    }
    awaitDocument(url);
  }

  public static void requireWebUrl(CommandRun turn, String url) {
    if (!url.equals("about:blank")) {
      if (!url.matches("(?is)https?://.+")) {
        throw failed(
            url,
            "only http and https can be loaded",
            "Give a whole URL, such as http://localhost:3000/.");
      }
      turn.requireAllowed(url);
    }
  }

  public void refresh() {
    turn.requireAllowed(page.tab.url());
    go("Page.reload", Json.object(), page.tab.url());
  }

  /** Moves through the history by -1 or 1. */
  public void traverse(int step) {
    JsonNode history =
        page.send("Page.getNavigationHistory", Json.object(), turn.deadline.patience());
    int index = history.path("currentIndex").asInt() + step;
    JsonNode entry = history.path("entries").path(index);
    String url = entry.path("url").asText();
    // The blank page that a tab begins with is nowhere to go back to.
    if (entry.isMissingNode() || (index == 0 && url.equals("about:blank"))) {
      throw new BrowserException(
          Reason.NAVIGATION_FAILED,
          "This tab has no page to go " + (step < 0 ? "back" : "forward") + " to.",
          "");
    }
    requireWebUrl(turn, url);
    go("Page.navigateToHistoryEntry", Json.object().set("entryId", entry.path("id")), url);
  }

  private void go(String method, JsonNode params, String url) {
    makeWay();
    CompletableFuture<JsonNode> arrival =
        page.connection.next(
            page.session,
            "Page.frameNavigated",
            "Page.navigatedWithinDocument",
            "Page.frameStoppedLoading");
    try {
      page.send(method, params, turn.deadline.patience());
      // An entry may belong to a cross-site frame, whose arrival the tab's session never hears of.
      Deadline start = Deadline.after(Duration.ofSeconds(1));
      while (!arrival.isDone() && !page.tab.isLeaving() && !start.hasPassed()) {
        Polling.pause(2);
      }
      awaitDocument(url);
      if (turn.mainFrame().call("address").asText().startsWith("chrome-error:")
          && turn.mainFrame().call("page").path("status").asInt() == 0) {
        throw failed(url, "the browser shows its error page", "Check that the server is running.");
      }
    } catch (Failures.Gone movedOn) {
      // The page has already gone on to another.
    } finally {
      arrival.cancel(false);
    }
  }

  /** A frozen page would hold up the next one, which may need its process. */
  private void makeWay() {
    if (page.tab.isLeaving()) {
      stopLoading();
    }
    page.thaw();
  }

  private void awaitDocument(String url) {
    while (page.tab.isLeaving() && !page.closed && !page.connection.isLost()) {
      if (turn.deadline.hasPassed()) {
        throw gaveUp(url);
      }
      Polling.pause(2);
    }
  }

  private void stopLoading() {
    try {
      page.send("Page.stopLoading", Json.object(), turn.deadline.patience());
    } catch (BrowserException e) {
      // So it is while the next document waits for a frozen page to let go.
      throw String.valueOf(e.getMessage()).contains("Not attached") ? new Failures.Silent() : e;
    }
  }

  private BrowserException gaveUp(String url) {
    stopLoading();
    return failed(
        url, "no page came " + turn.deadline.within(), "Allow more time, or check the server.");
  }

  private static BrowserException failed(String url, String why, String hint) {
    return new BrowserException(
        Reason.NAVIGATION_FAILED,
        "Could not load \"" + Text.clip(url, 300) + "\": " + why + ".",
        hint);
  }
}
