package dev.gasoline.internal.sync;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.BrowserException.Reason;
import dev.gasoline.browser.TabInfo;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.browser.CommandLimits;
import dev.gasoline.internal.browser.ElementQuery;
import dev.gasoline.internal.browser.Matches;
import dev.gasoline.internal.browser.Outcome;
import dev.gasoline.internal.browser.PageInfo;
import dev.gasoline.internal.capture.BodyPolicy;
import dev.gasoline.internal.drive.Connector;
import dev.gasoline.internal.drive.DevToolsBrowser;
import dev.gasoline.internal.pilot.Session;
import dev.gasoline.internal.tools.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gasoline's own extension: the DevTools browser over a {@link Link}, with its failures named. */
final class TunnelBrowser implements Remote {
  /** The words of the extension's policy.js. */
  private static final String PILOT_OFF = "the extension's pilot switch is off";

  /** The words of the extension's targets.js, and the browser's own before the extension knows. */
  private static final List<String> KEPT_OUT =
      List.of("the browser keeps Gasoline out of the tab", "Cannot access a chrome-extension://");

  private static final String MAY_HAVE_RUN =
      "An action may have run in part, and will not be sent again. Look at the page before you repeat it.";

  private final String id;
  private final BodyPolicy bodies;
  private final Link link;
  private final DevToolsBrowser browser;
  private final String digest = ExtensionScripts.json().path("digest").asText();

  /** How often the active tab has been let go. */
  private final AtomicLong releases = new AtomicLong();

  TunnelBrowser(String id, Workspace workspace) {
    this.id = id;
    bodies = workspace.bodies();
    link =
        new Link(
            () -> workspace.sessions().find(id).filter(Session::isLive).isPresent(),
            this::released);
    browser =
        new DevToolsBrowser(
            new Connector(() -> link.open().orElseThrow(TunnelBrowser::notLinked)),
            new DevToolsBrowser.Setup(false, false, true),
            id,
            workspace.recorder().alsoKeepingBodies(() -> bodies.keepsAllOf(id)));
  }

  @Override
  public CompletableFuture<List<QueuedCommand>> sync(SyncReport report, Runnable setPilot) {
    link.hear(report.run());
    Optional.ofNullable(report.settings())
        .ifPresent(settings -> bodies.keepAllOf(id, settings.bodies()));
    setPilot.run();
    return link.poll(report.acknowledged(), report.hold());
  }

  DeliveryReceipt take(Delivery delivery) {
    long next = link.take(delivery, browser::connect).orElse(-1);
    return new DeliveryReceipt(next < 0, Math.max(next, 0), digest);
  }

  /** No action waits here, and the extension refuses the rest of one that has begun. */
  @Override
  public void review() {}

  @Override
  public void disconnect(String why) {
    link.end("the server that the extension talks to stopped");
  }

  private void released(String session) {
    if (browser.activeTab().filter(tab -> session.equals("tab-" + tab)).isPresent()) {
      releases.incrementAndGet();
    }
  }

  @Override
  public Outcome perform(Command command, CommandLimits terms) {
    if (command instanceof Command.NewTab tab && tab.isolated()) {
      throw new BrowserException(
          Reason.UNSUPPORTED,
          "The extension cannot give a tab cookies of its own.",
          "Leave out isolated, or start Gasoline with --pilot for a browser of its own.");
    }
    long before = releases.get();
    try {
      Outcome outcome = linked(() -> browser.perform(command, terms));
      if (releases.get() == before) {
        return outcome;
      }
    } catch (BrowserException e) {
      if (releases.get() == before) {
        throw e;
      }
    }
    throw new BrowserException(
        Reason.DISCONNECTED, "The tab stopped being tracked during the action.", MAY_HAVE_RUN);
  }

  private <T> T linked(Supplier<T> work) {
    Tunnel used = link.open().orElseThrow(TunnelBrowser::notLinked);
    try {
      return work.get();
    } catch (BrowserException e) {
      Optional<String> lost = used.endedBecause();
      if (lost.isPresent()) {
        throw new BrowserException(
            Reason.DISCONNECTED,
            "The link to the browser broke during the call: " + lost.get() + ".",
            MAY_HAVE_RUN);
      }
      throw explained(e);
    }
  }

  private static BrowserException explained(BrowserException failure) {
    String message = String.valueOf(failure.getMessage());
    if (failure.reason() != Reason.EXECUTION_ERROR && message.contains(PILOT_OFF)) {
      return new BrowserException(
          Reason.PILOT_DISABLED,
          "The extension refused, because its pilot switch is off.",
          "Only the browser's owner can turn it on, in the extension's popup. An action that had"
              + " begun may have run in part.");
    } else if (failure.reason() != Reason.EXECUTION_ERROR
        && KEPT_OUT.stream().anyMatch(message::contains)) {
      return new BrowserException(
          Reason.DISCONNECTED,
          "The browser keeps Gasoline out of this tab while it shows another extension's frame, such as a password manager's menu, or a protected page.",
          "Ask the user to close it, or to turn that extension off for this site. Gasoline then attaches again by itself. An action that had begun may have run in part.");
    } else if (message.equals("DOM.setFileInputFiles failed: Not allowed")) {
      return new BrowserException(
          Reason.UNSUPPORTED,
          "The browser does not let the extension upload files.",
          "Ask the user to turn on \"Allow access to file URLs\" in the extension's details.");
    }
    return failure;
  }

  private static BrowserException notLinked() {
    return new BrowserException(
        Reason.DISCONNECTED,
        "The extension is not connected.",
        "Nothing was done. Try again, or ask the user to look at the extension's popup.");
  }

  @Override
  public void resetOverrides() {
    browser.resetOverrides();
  }

  @Override
  public List<TabInfo> tabs() {
    return browser.tabs();
  }

  @Override
  public Optional<String> activeTab() {
    return browser.activeTab();
  }

  @Override
  public void drain() {
    browser.drain();
  }

  @Override
  public RequestEvent withBodies(RequestEvent hop) {
    return browser.withBodies(hop);
  }

  @Override
  public PageInfo page(@Nullable String tab) {
    return linked(() -> browser.page(tab));
  }

  @Override
  public List<String> outline(@Nullable String tab, @Nullable String selector) {
    return linked(() -> browser.outline(tab, selector));
  }

  @Override
  public Matches query(@Nullable String tab, ElementQuery query) {
    return linked(() -> browser.query(tab, query));
  }

  @Override
  public String screenshot(@Nullable String tab, @Nullable String selector, boolean fullPage) {
    return linked(() -> browser.screenshot(tab, selector, fullPage));
  }

  @Override
  public void auditAccessibility(@Nullable String tab) {
    linked(
        () -> {
          browser.auditAccessibility(tab);
          return true;
        });
  }

  @Override
  public void close() {
    browser.close();
    bodies.keepAllOf(id, false);
  }
}
