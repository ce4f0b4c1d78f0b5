package dev.gasoline.internal.drive;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.BrowserException.Reason;
import dev.gasoline.browser.Dialog;
import dev.gasoline.browser.Emulation;
import dev.gasoline.browser.TabInfo;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.internal.Deadline;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Threads;
import dev.gasoline.internal.audit.Axe;
import dev.gasoline.internal.browser.Browser;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.browser.CommandLimits;
import dev.gasoline.internal.browser.ElementQuery;
import dev.gasoline.internal.browser.Matches;
import dev.gasoline.internal.browser.Outcome;
import dev.gasoline.internal.browser.Overrides;
import dev.gasoline.internal.browser.PageInfo;
import dev.gasoline.internal.capture.Recorder;
import dev.gasoline.internal.cdp.DevTools;
import dev.gasoline.internal.drive.commands.TabReader;
import dev.gasoline.internal.drive.page.CommandRun;
import dev.gasoline.internal.drive.page.Failures;
import dev.gasoline.internal.drive.page.Page;
import dev.gasoline.internal.drive.page.References;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The browser port over the DevTools protocol. */
public final class DevToolsBrowser implements Browser {
  private static final int READ_ATTEMPTS = 3;

  /**
   * How the browser behind a connector is used.
   *
   * @param freshContext whether tabs live in a new browser context, and nothing outside it is seen;
   *     otherwise every tab of the browser is
   * @param fixedViewport whether tabs get a viewport of 1280 by 720, unless another is emulated
   * @param closesConnector false where the connector is shared
   * @param adoptedOnly whether nothing is seen but the contexts given to {@link #adopt}
   * @param savesDownloads whether Gasoline decides where the browser puts downloads
   * @param emulation what it imitates from the start
   */
  public record Setup(
      boolean freshContext,
      boolean fixedViewport,
      boolean closesConnector,
      boolean adoptedOnly,
      boolean savesDownloads,
      Emulation emulation) {

    /** For the contexts of someone else's browser that are given to {@link #adopt}. */
    public static final Setup ADOPTING = new Setup(false, false, true, true, false, Emulation.NONE);

    /** For a context of its own, or the whole browser. */
    public Setup(boolean freshContext, boolean fixedViewport, boolean closesConnector) {
      this(freshContext, fixedViewport, closesConnector, false, false, Emulation.NONE);
    }

    /** The same, for a browser that is Gasoline's own and starts with this emulation. */
    public Setup launchedWith(Emulation first) {
      return new Setup(freshContext, fixedViewport, closesConnector, adoptedOnly, true, first);
    }
  }

  /** What lasts as long as one connection. */
  private record Link(Tabs tabs, CommandRunner performer) {}

  private final Connector connector;
  private final Setup setup;
  private final String session;
  private final Recorder recorder;
  private final References references = new References();
  private final ReentrantLock turns = new ReentrantLock(true);
  private final ReentrantLock linking = new ReentrantLock();
  private final ExecutorService commands =
      Executors.newSingleThreadExecutor(Threads.named("gasoline-drive"));
  private final ExecutorService reads =
      Executors.newCachedThreadPool(Threads.named("gasoline-drive"));
  private final List<String> adopted = new CopyOnWriteArrayList<>();
  private volatile @Nullable Link link;
  private volatile @Nullable Axe axe;
  private volatile String lastActive = "";

  /** They outlast a connection. */
  private volatile Overrides overrides;

  /** Connects to nothing yet. The last two arguments are those of {@link BrowserOpener#open}. */
  public DevToolsBrowser(Connector connector, Setup setup, String session, Recorder recorder) {
    this.connector = connector;
    this.setup = setup;
    this.session = session;
    this.recorder = recorder;
    overrides = new Overrides(setup.emulation(), List.of());
  }

  /**
   * Connects now, and not with the first command, so that capture begins and reads find tabs.
   *
   * @throws BrowserException if the browser cannot be started or reached
   */
  public void connect() {
    var unused = liveLink();
  }

  @Override
  public void launchEarly() {
    var unused = connector.connection(session);
  }

  /**
   * Also captures a browser context that someone else made, and will close. It sends the browser
   * nothing. Not to be called while {@link #connect()} runs.
   */
  public void adopt(String context) {
    adopted.add(context);
    present().ifPresent(tabs -> tabs.adopt(context));
  }

  private Link liveLink() {
    linking.lock();
    try {
      Link present = link;
      if (present == null || present.tabs().connection.isLost()) {
        Tabs tabs =
            new Tabs(
                connector.connection(session), setup, recorder, lastActive, adopted, overrides);
        present = new Link(tabs, new CommandRunner(tabs));
        link = present;
        if (commands.isShutdown()) {
          tabs.close();
          throw Failures.closed();
        }
      }
      return present;
    } finally {
      linking.unlock();
    }
  }

  @Override
  public Outcome perform(Command command, CommandLimits terms) {
    CommandRun turn = new CommandRun(terms, references);
    if (command instanceof Command.AnswerDialog answer) {
      answer(answer, turn);
      if (!turns.tryLock()) {
        turn.settled = false;
        turn.tabsBefore = requireTabs().all();
        return outcome(turn);
      }
    } else {
      try {
        turns.lockInterruptibly();
      } catch (InterruptedException e) {
        throw Failures.interrupted();
      }
    }
    try {
      return supervise(command, turn);
    } finally {
      turns.unlock();
    }
  }

  private Outcome supervise(Command command, CommandRun turn) {
    try {
      if (CancellableWork.run(commands, () -> carryOut(command, turn), () -> isBlocked(turn.page))
          .isEmpty()) {
        turn.settled = false;
        drain();
        String workLeft = turn.workLeft;
        if (turn.isWaiting || workLeft != null) {
          BrowserException blocked =
              requireTabs()
                  .dialogOver(turn.page())
                  .map(Failures::dialogOpen)
                  .orElseGet(Failures.Gone::new);
          throw workLeft == null
              ? blocked
              : new BrowserException(
                  blocked.reason(), blocked.getMessage() + " " + workLeft, blocked.hint());
        }
      }
      return outcome(turn);
    } catch (BrowserException e) {
      Page page = turn.page;
      if (Thread.currentThread().isInterrupted() && page != null && !commands.isShutdown()) {
        commands.execute(() -> callOff(page));
      }
      throw e;
    }
  }

  private boolean carryOut(Command command, CommandRun turn) {
    Link before = link;
    boolean startsAnew =
        command instanceof Command.Navigate
            || command instanceof Command.NewTab
            || command instanceof Command.RestoreState
            || command instanceof Command.Reconfigure;
    if (before != null && !startsAnew) {
      requireNotLost(before);
    }
    Link present = liveLink();
    turn.deadline = Deadline.after(turn.terms.timeout());
    try {
      if (command instanceof Command.Reconfigure change) {
        Overrides next = overrides.after(change, turn.terms, setup.emulation());
        present.performer().reconfigure(turn, () -> putInForce(next, present.tabs()));
      } else {
        present.performer().perform(command, turn, !present.equals(before));
      }
    } catch (BrowserException e) {
      requireNotLost(present);
      throw e;
    }
    return true;
  }

  private void putInForce(Overrides next, Tabs tabs) {
    Overrides before = overrides;
    overrides = next;
    try {
      DevTools.await(tabs.override(next));
    } catch (BrowserException e) {
      overrides = before;
      var unused = tabs.override(before);
      throw e;
    }
  }

  @Override
  public void resetOverrides() {
    Overrides launched = new Overrides(setup.emulation(), List.of());
    if (!overrides.equals(launched)) {
      overrides = launched;
      var unused = present().map(tabs -> tabs.override(launched));
    }
  }

  /** Tells of a loss once; the next command connects again. */
  private void requireNotLost(Link used) {
    Optional<String> reason = used.tabs().connection.devTools.closedBecause();
    if (reason.isPresent()) {
      forget(used);
      throw Failures.browserGone(reason.get());
    }
  }

  /** Leaves alone a link that {@link #connect()} has made since. */
  private void forget(Link lost) {
    linking.lock();
    try {
      if (lost.equals(link)) {
        link = null;
        lost.tabs().downloads.close();
      }
    } finally {
      linking.unlock();
    }
  }

  private static void callOff(Page page) {
    try {
      if (page.tab.isLeaving()) {
        page.tell("Page.stopLoading", Json.object());
      }
      page.thaw();
    } catch (BrowserException closing) {
      // Nobody is waiting for this.
    }
  }

  private void answer(Command.AnswerDialog answer, CommandRun turn) {
    Page page =
        present()
            .flatMap(tabs -> tabs.active().flatMap(tabs::blocking))
            .orElseThrow(
                () ->
                    new BrowserException(Reason.NO_DIALOG, "The active tab shows no dialog.", ""));
    // Dismissing does nothing in the page's name, and is the only way off a page that is not
    // allowed.
    if (answer.accept()) {
      turn.requireAllowed(page.tab.dialogUrl());
    }
    CompletableFuture<JsonNode> closed =
        page.connection.next(page.session, "Page.javascriptDialogClosed");
    try {
      page.send(
          "Page.handleJavaScriptDialog",
          Json.object()
              .put("accept", answer.accept())
              .put("promptText", requireNonNullElse(answer.text(), page.tab.dialogDefault())),
          turn.deadline.patience());
      page.await(closed, turn.deadline.patience());
    } finally {
      closed.cancel(false);
    }
  }

  private boolean isBlocked(@Nullable Page page) {
    return page != null && present().flatMap(tabs -> tabs.dialogOver(page)).isPresent();
  }

  private Outcome outcome(CommandRun turn) {
    Tabs tabs = requireTabs();
    Optional<Page> active = tabs.active();
    active.ifPresent(page -> lastActive = page.tab.id());
    return new Outcome(
        active.map(tabs::info).orElse(null),
        turn.settled,
        active.flatMap(tabs::dialogOver).orElse(null),
        tabs.all().stream()
            .filter(page -> !turn.tabsBefore.contains(page))
            .map(tabs::info)
            .toList(),
        turn.element,
        turn.value,
        turn.state,
        turn.ambiguous(),
        turn.layer,
        tabs.downloads.report(),
        overrides);
  }

  private Optional<Tabs> present() {
    return Optional.ofNullable(link).map(Link::tabs);
  }

  private Tabs requireTabs() {
    return present().orElseThrow(Tabs::noTab);
  }

  @Override
  public List<TabInfo> tabs() {
    return present().map(tabs -> tabs.all().stream().map(tabs::info).toList()).orElse(List.of());
  }

  @Override
  public Optional<String> activeTab() {
    return present().flatMap(Tabs::active).map(page -> page.tab.id());
  }

  @Override
  public void drain() {
    present().ifPresent(Tabs::drain);
  }

  @Override
  public int pendingRequests() {
    return present().map(Tabs::pendingRequests).orElse(0);
  }

  @Override
  public RequestEvent withBodies(RequestEvent hop) {
    return present()
        .flatMap(
            tabs ->
                tabs.all().stream()
                    .filter(page -> page.tab.id().equals(hop.stamp().tab()))
                    .findAny()
                    .map(page -> tabs.watchOf(page).withBodies(hop)))
        .orElse(hop);
  }

  @Override
  public PageInfo page(@Nullable String tab) {
    Tabs tabs = requireTabs();
    Page page = tabs.require(tab);
    Supplier<PageInfo> info =
        () ->
            new TabReader(page, references)
                .info(tabs.info(page), tabs.dialogOver(page).orElse(null));
    return CancellableWork.run(reads, info, () -> isBlocked(page)).orElseGet(info);
  }

  @Override
  public List<String> outline(@Nullable String tab, @Nullable String selector) {
    return read(tab, page -> new TabReader(page, references).outline(selector));
  }

  @Override
  public Matches query(@Nullable String tab, ElementQuery query) {
    return read(tab, page -> new TabReader(page, references).query(query));
  }

  @Override
  public String screenshot(@Nullable String tab, @Nullable String selector, boolean fullPage) {
    return read(
        tab,
        page ->
            new TabReader(page, references).screenshot(selector, fullPage, recorder.redactor()));
  }

  @Override
  public void auditAccessibility(@Nullable String tab) {
    Axe audit = Objects.requireNonNullElseGet(axe, Axe::new);
    axe = audit;
    read(
        tab,
        page -> {
          page.requireAlive();
          audit.run(requireTabs().watchOf(page).probe(page.tab));
          return true;
        });
  }

  private <T> T read(@Nullable String tab, Function<Page, T> work) {
    Tabs tabs = requireTabs();
    Page page = tabs.require(tab);
    for (int attempt = 1; ; attempt++) {
      Optional<Dialog> dialog = tabs.dialogOver(page);
      if (dialog.isPresent()) {
        throw Failures.dialogOpen(dialog.get());
      }
      try {
        Optional<T> result =
            CancellableWork.run(reads, () -> work.apply(page), () -> isBlocked(page));
        if (result.isPresent()) {
          return result.get();
        }
      } catch (Failures.Gone e) {
        if (attempt >= READ_ATTEMPTS) {
          throw e;
        }
      }
    }
  }

  @Override
  public void close() {
    commands.shutdownNow();
    reads.shutdownNow();
    present().ifPresent(Tabs::close);
    link = null;
    if (setup.closesConnector()) {
      connector.close();
    }
  }
}
