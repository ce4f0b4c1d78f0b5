package dev.gasoline.internal.drive.commands;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.Deadline;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.cdp.Settling;
import dev.gasoline.internal.drive.page.Failures;
import dev.gasoline.internal.drive.page.Page;
import dev.gasoline.internal.drive.page.PageFrame;
import dev.gasoline.internal.drive.page.Polling;
import dev.gasoline.internal.drive.page.World;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Waits until the effects of a command are in: requests, timers, drawing and navigation. */
public final class Settler {
  /** An unanswered GET may be a long poll. From then on its endpoint gets one second. */
  public static final Duration READ_PATIENCE = Duration.ofSeconds(3);

  private static final Duration WRITE_PATIENCE = Duration.ofSeconds(8);

  /** The longest that one wait follows a chain of timers. */
  private static final long TIMER_BUDGET_MS = 3000;

  /** The longest that one wait is held up by sockets, one of which may send without a pause. */
  private static final long SOCKET_BUDGET_MS = 1000;

  private static final long CHECK_MS = 5;
  private static final int MAX_CLOCKS = 50;
  private static final int MAX_CLOCK_LENGTH = 300;

  private final Page page;
  private final Settling settling;
  private final Deadline deadline;
  private final Duration readPatience;
  private long timerBudget = TIMER_BUDGET_MS;
  private long activityBeforeTimers = -1;
  private long socketBudget = SOCKET_BUDGET_MS;

  public Settler(Page page, Settling settling, Deadline deadline, Duration readPatience) {
    this.readPatience = readPatience;
    this.page = page;
    this.settling = settling;
    this.deadline = deadline;
  }

  /**
   * Says whether the page came to rest with no request left unanswered.
   *
   * @param touched a frame that was acted on, which is watched as well as the top document
   * @throws Failures.Silent if the page has frozen
   */
  public boolean await(@Nullable PageFrame touched) {
    while (!deadline.hasPassed()) {
      page.requireAlive();
      long before = settling.activity();
      if (before < 0 || page.tab.isLeaving()) {
        settling.giveUpAfter(readPatience, Collections.max(List.of(readPatience, WRITE_PATIENCE)));
      } else if (awaitsSocket()) {
        socketBudget -= CHECK_MS;
      } else if (staysAtRest(touched, before)) {
        return !settling.hasUnanswered();
      }
      Polling.pause(CHECK_MS);
    }
    return false;
  }

  private boolean staysAtRest(@Nullable PageFrame touched, long activity) {
    try {
      List<PageFrame> frames = new ArrayList<>(List.of(page.mainFrame(deadline)));
      if (touched != null && touched.owner() != null) {
        // The frame may hold another document by now.
        Optional<World> world = page.connection.worlds.of(touched.world().frameId);
        world.ifPresent(now -> frames.add(new PageFrame(page, now, touched.owner(), deadline)));
      }
      frames.forEach(frame -> frame.call("watchChanges"));
      for (PageFrame frame : frames) {
        for (long wait = CHECK_MS; wait > 0; wait = frame.call("untilStill").asLong()) {
          Polling.pause(Math.min(wait, CHECK_MS));
          if (hasMovedOn(activity)) {
            return false;
          }
        }
      }
      long timer =
          frames.stream().mapToLong(frame -> untilLastTimer(frame, activity)).max().orElse(0);
      if (timer > 0 && timer <= timerBudget) {
        timerBudget -= timer;
        activityBeforeTimers = activityBeforeTimers < 0 ? activity : activityBeforeTimers;
        Polling.pause(Math.min(timer, deadline.remaining().toMillis()));
        return false;
      }
      return !hasMovedOn(activity);
    } catch (Failures.Gone e) {
      return false;
    } catch (Failures.Silent e) {
      if (page.tab.isLeaving()) {
        return false;
      }
      throw e;
    }
  }

  /** A clock that was waited for, and asked for nothing, is not waited for on other pages. */
  private long untilLastTimer(PageFrame frame, long activity) {
    Set<String> clocks = page.connection.clocks;
    JsonNode timers = frame.evaluateInPage(Settling.TIMERS);
    if (activity == activityBeforeTimers) {
      timers
          .path("clocks")
          .valueStream()
          .limit(Math.max(0, MAX_CLOCKS - clocks.size()))
          .forEach(clock -> clocks.add(Text.clip(clock.asText(), MAX_CLOCK_LENGTH)));
    }
    return timers
        .path("due")
        .valueStream()
        .filter(
            timer ->
                !(timer.path("unasked").asBoolean()
                    && clocks.contains(timer.path("kind").asText())))
        .mapToLong(timer -> timer.path("wait").asLong())
        .max()
        .orElse(0);
  }

  private boolean hasMovedOn(long activity) {
    return page.tab.isLeaving() || settling.activity() != activity || awaitsSocket();
  }

  private boolean awaitsSocket() {
    return socketBudget > 0 && settling.awaitsSocket();
  }
}
