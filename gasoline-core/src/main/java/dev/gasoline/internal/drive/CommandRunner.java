package dev.gasoline.internal.drive;

import static java.util.Objects.requireNonNullElse;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.BrowserException.Reason;
import dev.gasoline.browser.Dialog;
import dev.gasoline.internal.Deadline;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.cdp.Settling;
import dev.gasoline.internal.drive.commands.ConditionWaiter;
import dev.gasoline.internal.drive.commands.Navigator;
import dev.gasoline.internal.drive.commands.ScriptRunner;
import dev.gasoline.internal.drive.commands.Settler;
import dev.gasoline.internal.drive.commands.StateKeeper;
import dev.gasoline.internal.drive.input.Drag;
import dev.gasoline.internal.drive.input.Fields;
import dev.gasoline.internal.drive.input.Form;
import dev.gasoline.internal.drive.input.Keyboard;
import dev.gasoline.internal.drive.input.Mouse;
import dev.gasoline.internal.drive.page.CommandRun;
import dev.gasoline.internal.drive.page.ElementHandle;
import dev.gasoline.internal.drive.page.Failures;
import dev.gasoline.internal.drive.page.Page;
import dev.gasoline.internal.drive.page.Polling;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Carries out commands on the tabs of one connection, one at a time. */
final class CommandRunner {
  /** However late a command acted, its effects get this long. */
  private static final Duration LEAST_SETTLING = Duration.ofSeconds(2);

  private final Tabs tabs;
  private @Nullable ElementHandle highlighted;

  CommandRunner(Tabs tabs) {
    this.tabs = tabs;
  }

  /**
   * Does it and waits for its effects.
   *
   * @param isFirst whether the browser was started for this command
   */
  void perform(Command command, CommandRun turn, boolean isFirst) {
    turn.tabsBefore = tabs.all();
    if (command instanceof Command.SwitchTab to) {
      tabs.activate(tabs.require(to.tab()));
    } else if (command instanceof Command.CloseTab close) {
      Page page = tabs.require(close.tab());
      requireAllowedTab(page, turn);
      tabs.drain();
      tabs.close(page);
    } else if (command instanceof Command.NewTab tab) {
      String url = tab.url();
      Navigator.requireWebUrl(turn, requireNonNullElse(url, "about:blank"));
      Page page = open(tab.isolated(), turn);
      if (url != null) {
        inPage(page, new Command.Navigate(url), turn);
      }
    } else {
      boolean needsNoPage =
          command instanceof Command.Navigate
              || command instanceof Command.RestoreState
              || (isFirst && command instanceof Command.Execute);
      inPage(
          needsNoPage && tabs.active().isEmpty() ? open(false, turn) : tabs.require(null),
          command,
          turn);
    }
    tabs.drain();
  }

  /** Changes the emulation or the mocks, and waits for what the active page makes of that. */
  void reconfigure(CommandRun turn, Runnable change) {
    turn.tabsBefore = tabs.all();
    Optional<Page> active = tabs.active().filter(page -> !page.hasCrashed());
    if (active.isEmpty()) {
      change.run();
      return;
    }
    Page page = active.get();
    Optional<Dialog> dialog = tabs.dialogOver(page);
    if (dialog.isPresent()) {
      throw Failures.dialogOpen(dialog.get());
    }
    turn.page = page;
    page.prepare(tabs.watchOf(page)).mark();
    change.run();
    settle(turn);
    tabs.drain();
  }

  private static void requireAllowedTab(Page page, CommandRun turn) {
    if (!page.tab.url().isEmpty() && !page.tab.url().equals("about:blank")) {
      turn.requireAllowed(page.tab.url());
    }
  }

  private Page open(boolean isolated, CommandRun turn) {
    Page page = tabs.open(isolated);
    turn.tabsBefore = tabs.all();
    // A new process takes a while to come up, which is not the command's own time either.
    tabs.watchOf(page).probe(page.tab);
    turn.deadline = Deadline.after(turn.terms.timeout());
    return page;
  }

  private void inPage(Page page, Command command, CommandRun turn) {
    Optional<Dialog> dialog = tabs.dialogOver(page);
    if (dialog.isPresent() && !(command instanceof Command.AnswerDialog)) {
      throw Failures.dialogOpen(dialog.get());
    }
    turn.page = page;
    tabs.use(page);
    try {
      Settling settling = page.prepare(tabs.watchOf(page));
      if (!(command instanceof Command.Navigate || command instanceof Command.Refresh)) {
        page.requireAlive();
      }
      // An answer lets the command that opened the dialog have its effects.
      if (!(command instanceof Command.AnswerDialog)) {
        settling.mark();
        page.popupsDue.set(0);
      }
      act(command, turn);
      if (turn.hasEffects) {
        settle(turn);
      }
      if (!(command instanceof Command.Click)) {
        turn.describeAgain();
      }
    } catch (BrowserException e) {
      recover(page, turn, e);
    }
  }

  /** Does it in the turn's page, and waits for nothing that follows. */
  void act(Command command, CommandRun turn) {
    if (command instanceof Command.Navigate navigate) {
      new Navigator(turn).navigate(navigate.url());
    } else if (command instanceof Command.Refresh) {
      new Navigator(turn).refresh();
    } else if (command instanceof Command.Back || command instanceof Command.Forward) {
      new Navigator(turn).traverse(command instanceof Command.Back ? -1 : 1);
    } else if (command instanceof Command.Click click) {
      new Mouse(turn).click(click);
    } else if (command instanceof Command.Hover hover) {
      new Mouse(turn).hover(hover.selector());
    } else if (command instanceof Command.Drag drag) {
      new Drag(turn).run(drag);
    } else if (command instanceof Command.Scroll scroll) {
      new Mouse(turn).scroll(scroll);
    } else if (command instanceof Command.KeyPress press) {
      new Keyboard(turn).press(press);
    } else if (command instanceof Command.Type type) {
      new Fields(turn).type(type);
    } else if (command instanceof Command.Select select) {
      new Fields(turn).select(select);
    } else if (command instanceof Command.FillForm form) {
      new Form(turn, () -> settle(turn)).fill(form.fields());
    } else if (command instanceof Command.Upload upload) {
      new Fields(turn).upload(upload);
    } else if (command instanceof Command.WaitFor condition) {
      new ConditionWaiter(turn, condition).run();
    } else if (command instanceof Command.WaitForDownload) {
      awaitDownload(turn);
    } else if (command instanceof Command.Highlight highlight) {
      highlight(highlight, turn);
    } else if (command instanceof Command.Execute execute) {
      new ScriptRunner(turn).run(execute);
    } else if (command instanceof Command.SaveState) {
      new StateKeeper(turn).save();
    } else if (command instanceof Command.RestoreState restore) {
      new StateKeeper(turn).restore(restore.state(), () -> settle(turn));
    }
  }

  private void awaitDownload(CommandRun turn) {
    Polling.waitWhile(turn.deadline, () -> !tabs.downloads.hasEnded());
    if (!tabs.downloads.hasEnded()) {
      throw new BrowserException(
          Reason.TIMEOUT,
          "No download ended " + turn.deadline.within() + ".",
          "One that an earlier reply gave with its path is not waited for again.");
    }
  }

  private void highlight(Command.Highlight highlight, CommandRun turn) {
    turn.on(
        highlight.selector(),
        element -> {
          element.call("reveal", false);
          ElementHandle before = highlighted;
          if (before != null
              && !before.frame().world().gone
              && !before.frame().page().tab.isGone()) {
            before.frame().tell("unhighlight");
          }
          highlighted = element;
          return element.call("highlight", highlight.duration().toMillis());
        });
  }

  private void settle(CommandRun turn) {
    Page page = turn.page();
    Duration left = turn.deadline.remaining();
    Deadline deadline = Deadline.after(left.compareTo(LEAST_SETTLING) > 0 ? left : LEAST_SETTLING);
    ElementHandle target = turn.target;
    turn.settled = settler(page, deadline).await(target == null ? null : target.frame());
    if (page.connection.capture.isRelayed() || turn.mayOpenLate) {
      // A relay tells of a new tab some time after it has opened, and of a blocked one never.
      Polling.waitWhile(Deadline.after(LEAST_SETTLING), () -> page.popupsDue.get() > 0);
    }
    for (Page popup : tabs.all()) {
      if (!turn.tabsBefore.contains(popup) && (popup.isRelatedTo(page) || turn.mayOpenLate)) {
        turn.settled &= awaitPopup(popup, page.lastOpened.startsWith("http"), deadline);
      }
    }
    Polling.waitWhile(deadline, tabs.downloads::isBusy);
    turn.settled &= !tabs.downloads.isBusy();
  }

  private boolean awaitPopup(Page popup, boolean hasUrl, Deadline deadline) {
    BooleanSupplier isBlank = () -> hasUrl && popup.tab.navigation() == 0 && !popup.closed;
    Polling.waitWhile(
        Deadline.after(LEAST_SETTLING),
        () -> isBlank.getAsBoolean() && !tabs.downloads.cameFrom(popup));
    try {
      if (isBlank.getAsBoolean() && tabs.downloads.cameFrom(popup)) {
        // A browser with windows closes a tab that was opened only for a download.
        tabs.close(popup);
      }
      return popup.closed || settler(popup, deadline).await(null);
    } catch (BrowserException e) {
      return popup.turnsOutClosed();
    }
  }

  private Settler settler(Page page, Deadline deadline) {
    return new Settler(page, page.prepare(tabs.watchOf(page)), deadline, Settler.READ_PATIENCE);
  }

  /** Leaves the page fit for the next command, and throws what this one should fail with. */
  private void recover(Page page, CommandRun turn, BrowserException failure) {
    if (Thread.currentThread().isInterrupted() || page.connection.isLost()) {
      throw failure;
    } else if (!turn.isWaiting && page.turnsOutClosed()) {
      // The page closed itself, as a popup does when its work is done.
      return;
    }
    BrowserException reported = failure;
    if (page.hasCrashed()) {
      reported = revive(page, turn);
    } else if (failure instanceof Failures.Silent && page.thaw()) {
      reported =
          new BrowserException(
              Reason.BROWSER_ERROR,
              "The page froze: one of its scripts ran without end, and has been stopped.",
              "The page answers again. Refresh it if it misbehaves.");
    } else if (failure.reason() == Reason.NAVIGATION_FAILED) {
      // The browser's error page is still on its way.
      Polling.waitWhile(Deadline.after(LEAST_SETTLING), page.tab::isLeaving);
    }
    tabs.drain();
    throw reported;
  }

  private BrowserException revive(Page page, CommandRun turn) {
    turn.deadline = Deadline.after(Duration.ofSeconds(10));
    String hint = "It has been loaded again, without what it held.";
    try {
      new Navigator(turn).navigate(page.tab.url());
      settler(page, turn.deadline).await(null);
    } catch (BrowserException again) {
      hint = "It could not be loaded again. Navigate to go on.";
    }
    return new BrowserException(Reason.BROWSER_ERROR, "The page crashed.", hint);
  }
}
