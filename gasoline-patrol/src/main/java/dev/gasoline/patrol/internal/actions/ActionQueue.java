package dev.gasoline.patrol.internal.actions;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.harness.internal.playwright.PlaywrightErrors;
import dev.gasoline.internal.Json;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/**
 * Takes the actions that a test asks of the browser, and does them in order. A call only queues its
 * action, since Playwright nests its callbacks: one that waited would hold up all before it. For
 * Playwright's thread only.
 */
public final class ActionQueue {
  private static final int MAX_PENDING = 1000;
  private static final int LOG_LINES = 6;

  /** One request of the app. */
  static final class Call {
    final String action;
    final JsonNode params;
    private final CompletableFuture<JsonNode> outcome = new CompletableFuture<>();

    private Call(String action, JsonNode params) {
      this.action = action;
      this.params = params;
    }

    /** The named parameter, which has to be a string. */
    String text(String name) {
      if (!params.path(name).isTextual()) {
        throw new IllegalArgumentException("\"" + name + "\" must be a string.");
      }
      return params.path(name).asText();
    }

    /** The named parameter, which has to be a list. */
    List<JsonNode> list(String name) {
      if (!params.path(name).isArray()) {
        throw new IllegalArgumentException("\"" + name + "\" must be a list.");
      }
      return params.path(name).valueStream().toList();
    }

    void done() {
      outcome.complete(MissingNode.getInstance());
    }

    void done(Object result) {
      outcome.complete(result instanceof JsonNode json ? json : Json.tree(result));
    }

    /** Runs some of the action's work. A failure in it rejects this call, and nothing else. */
    void guard(Runnable work) {
      try {
        work.run();
      } catch (PlaywrightException e) {
        // The log would repeat what is typed.
        reject(
            Stream.concat(
                    Stream.of(PlaywrightErrors.reason(e)),
                    PlaywrightErrors.callLog(e).stream()
                        .filter(line -> !line.contains("fill("))
                        .limit(LOG_LINES))
                .collect(joining("\n  ")));
      } catch (IllegalArgumentException e) {
        reject(String.valueOf(e.getMessage()));
      }
    }

    private void reject(String reason) {
      outcome.completeExceptionally(new BrowserException(action + " failed: " + reason));
    }
  }

  private final TestPages pages;
  private final Waits waits;
  private final Actions actions;
  private final Queue<Runnable> queue = new ArrayDeque<>();
  private final List<Call> pending = new CopyOnWriteArrayList<>();

  public ActionQueue(Page initial, BrowserQuirks dialect, TypedText typed) {
    pages = new TestPages(initial);
    waits = new Waits(pages, queue::add);
    actions = new Actions(pages, dialect, typed, queue::add);
  }

  /** The outcome holds the missing node where an action has no result. */
  public CompletableFuture<JsonNode> call(String action, JsonNode params) {
    Call call = new Call(action, params);
    pending.removeIf(earlier -> earlier.outcome.isDone());
    if (pending.size() == MAX_PENDING) {
      call.reject(MAX_PENDING + " other actions have not ended.");
      return call.outcome;
    }
    pending.add(call);
    // What a waiting action waits for may be the page's very next move.
    call.guard(
        () -> {
          if (!waits.arm(call)) {
            queue.add(() -> call.guard(() -> actions.perform(call)));
          }
        });
    return call.outcome;
  }

  public boolean hasWork() {
    return !queue.isEmpty();
  }

  /** Does the next piece of work, if there is one. */
  public void serve() {
    Optional.ofNullable(queue.poll()).ifPresent(Runnable::run);
  }

  public Page activePage() {
    return pages.active();
  }

  /** The actions that have not ended, each with its selector. For any thread. */
  public List<String> unfinished() {
    return pending.stream()
        .filter(call -> !call.outcome.isDone())
        .map(
            call ->
                (call.action + " " + PatrolSelectors.describe(call.params.path("selector")))
                    .strip())
        .distinct()
        .toList();
  }
}
