package dev.gasoline.internal.drive;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.Viewport;
import dev.gasoline.internal.Deadline;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.browser.CommandLimits;
import dev.gasoline.internal.cdp.Settling;
import dev.gasoline.internal.cdp.TabProbe;
import dev.gasoline.internal.cdp.Watch;
import dev.gasoline.internal.drive.commands.Settler;
import dev.gasoline.internal.drive.page.CommandRun;
import dev.gasoline.internal.drive.page.ElementHandle;
import dev.gasoline.internal.drive.page.Failures;
import dev.gasoline.internal.drive.page.Page;
import dev.gasoline.internal.drive.page.PageFrame;
import dev.gasoline.internal.drive.page.Polling;
import dev.gasoline.internal.drive.page.References;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One tab in a fresh context, for a caller that waits for the effects of its input itself. */
public final class FreshTab implements AutoCloseable {
  private static final int ANIMATION_SPEED = 20;
  private static final Duration DEADLINE = Duration.ofSeconds(10);

  final boolean mayConfirm;
  final AtomicInteger opened = new AtomicInteger();

  /** The ids of the frames that its pages have had. For the connection's thread only. */
  final Set<String> childFrames = new HashSet<>();

  private final Tabs tabs;
  private final Page page;
  private final Settling settling;
  private final Consumer<String> forget;
  private @Nullable PageFrame touched;

  FreshTab(Tabs tabs, boolean mayConfirm, Consumer<String> forget) {
    this.tabs = tabs;
    this.mayConfirm = mayConfirm;
    this.forget = forget;
    page = tabs.open(false);
    settling = page.prepare(watch());
    page.tell("Page.setInterceptFileChooserDialog", Json.object().put("enabled", true));
    // Nobody watches, and drawing a transition takes longer than all else in a step.
    page.tell("Animation.enable", Json.object());
    // The page's process answers in order. What it has not answered would miss the first document.
    probe()
        .send(
            "Animation.setPlaybackRate",
            Json.object().put("playbackRate", ANIMATION_SPEED),
            DEADLINE);
  }

  /** The id of its browser context. */
  public String context() {
    return page.context;
  }

  /** The capture of its context. */
  public Watch watch() {
    return tabs.watchOf(page);
  }

  /** Reads the tab. */
  public TabProbe probe() {
    return watch().probe(page.tab);
  }

  /** Call this before a step, so that {@link #settle} waits for nothing older. */
  public void mark() {
    touched = null;
    settling.mark();
  }

  /**
   * Waits up to a limit for the page to come to rest. An endpoint that took the whole time is taken
   * for a long poll from then on.
   *
   * @return false if the page has frozen
   */
  public boolean settle(Duration limit) {
    try {
      if (!new Settler(page, settling, Deadline.after(limit), limit).await(touched)) {
        settling.giveUpAfter(limit.dividedBy(2), limit.dividedBy(2));
      }
      return true;
    } catch (Failures.Silent e) {
      return page.tab.isLoading();
    }
  }

  /** Gives the window another size. */
  public void resize(Viewport size) {
    probe().send("Emulation.setDeviceMetricsOverride", Tabs.metricsOf(size), DEADLINE);
  }

  /** Lets time pass in the page. */
  public void pause(Duration time) {
    Polling.pause(time.toMillis());
  }

  /** How many dialogs, windows, downloads and file choosers its pages have opened. */
  public int opened() {
    return opened.get();
  }

  /**
   * Gives real input.
   *
   * @param patience how long to wait for the element to be usable
   * @throws BrowserException if it is not
   */
  public void act(Command command, Duration patience) {
    CommandRun turn = new CommandRun(new CommandLimits(patience, List.of()), new References());
    turn.page = page;
    turn.isUnattended = true;
    new CommandRunner(tabs).act(command, turn);
    ElementHandle target = turn.target;
    touched = target == null ? touched : target.frame();
  }

  /** The address of another tab in its context, if one has loaded a page. */
  public Optional<String> popup() {
    return tabs.all().stream()
        .filter(other -> !other.equals(page))
        .map(other -> other.tab.url())
        .filter(url -> url.startsWith("http"))
        .findFirst();
  }

  /** Closes the context's other tabs. */
  public void closePopups() {
    tabs.all().stream().filter(other -> !other.equals(page)).forEach(tabs::close);
  }

  /** Returns once the context is gone, with all that its pages may still have sent. */
  @Override
  public void close() {
    try {
      tabs.closeAndWait();
    } finally {
      forget.accept(page.context);
    }
  }
}
