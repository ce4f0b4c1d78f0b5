package dev.gasoline;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.capture.Capacity;
import dev.gasoline.capture.CaptureStore;
import dev.gasoline.diff.Comparison;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.audit.Axe;
import dev.gasoline.internal.capture.BodyPolicy;
import dev.gasoline.internal.cdp.BrowserCapture;
import dev.gasoline.internal.cdp.DevTools;
import dev.gasoline.internal.cdp.Watch;
import dev.gasoline.internal.cdp.WebSocketTransport;
import dev.gasoline.internal.diff.Differ;
import dev.gasoline.internal.diff.Sites;
import dev.gasoline.internal.pilot.Pilot;
import dev.gasoline.internal.pilot.Sessions;
import dev.gasoline.internal.project.Settings;
import dev.gasoline.internal.tools.Toolbox;
import dev.gasoline.internal.tools.Workspace;
import dev.gasoline.pilot.PilotLimits;
import java.net.URI;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Captures what browsers do, and compares it with what they did before.
 *
 * <pre>{@code
 * try (Gasoline gasoline = Gasoline.builder().build()) {
 *   gasoline.watch(devToolsUrl);
 *   // ... use the old version ...
 *   Snapshot before = gasoline.snapshot();
 *   // ... use the new one ...
 *   Comparison result = gasoline.compare(before, gasoline.snapshot());
 * }
 * }</pre>
 *
 * <p>It starts no server and no browser. Thread-safe.
 */
public final class Gasoline implements AutoCloseable {
  private record Watched(DevTools devTools, Watch watch) {}

  private final Workspace workspace;
  private final @Nullable BrowserSource managed;
  private @Nullable Toolbox tools;
  private final List<Watched> browsers = new CopyOnWriteArrayList<>();

  private Gasoline(Builder builder) {
    managed = builder.browser;
    Settings settings = builder.settings == null ? Settings.of(builder.project) : builder.settings;
    List<String> secrets =
        Stream.concat(
                builder.secrets.stream(),
                settings.secretVariables().stream()
                    .flatMap(name -> Stream.ofNullable(System.getenv(name))))
            .filter(secret -> !secret.isBlank())
            .toList();
    workspace =
        Workspace.open(
            builder.project,
            settings,
            builder.capacity == null ? settings.capacity() : builder.capacity,
            secrets,
            new BodyPolicy(builder.bodies),
            builder.clock);
    if (builder.browser != null) {
      Sessions sessions = workspace.sessions();
      Pilot pilot = sessions.manage(builder.browser.open(Sessions.MANAGED, workspace.recorder()));
      Optional.ofNullable(builder.pilot).ifPresent(pilot::turnOn);
    }
  }

  /** Starts with the settings of the current folder. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Captures every tab of a running Chromium from now on.
   *
   * @param devToolsUrl the browser's {@code ws://…/devtools/browser/…} address
   * @throws BrowserException if it cannot be reached
   */
  public void watch(URI devToolsUrl) {
    DevTools devTools = DevTools.open(new WebSocketTransport(devToolsUrl));
    BrowserCapture capture = new BrowserCapture(devTools, "browser-" + (browsers.size() + 1));
    browsers.add(new Watched(devTools, capture.watchAll(workspace.recorder())));
    capture.start();
  }

  /** The captured events, brought up to this moment. */
  public CaptureStore captured() {
    browsers.forEach(browser -> browser.watch().drain());
    workspace.sessions().all().forEach(session -> session.view().drain());
    return workspace.store();
  }

  /**
   * Runs axe-core's WCAG A and AA rules on the web page in each open tab, and records the results.
   *
   * @throws BrowserException if a page does not answer, or moves on meanwhile
   */
  public void auditAccessibility() {
    Axe axe = new Axe();
    for (Watched browser : browsers) {
      browser.watch().drain();
      browser.watch().tabs().stream()
          .filter(tab -> !tab.isGone() && tab.url().startsWith("http"))
          .forEach(tab -> axe.run(browser.watch().probe(tab)));
    }
  }

  /** Ends the present window of events, starts the next, and returns the one that ended. */
  public Snapshot snapshot() {
    captured();
    return workspace.windows().cutAll();
  }

  /** What is new, fixed or unchanged from one snapshot to another. */
  public Comparison compare(Snapshot baseline, Snapshot current) {
    return new Differ(
            Sites.seenIn(baseline, current).matchingApis(baseline, current), workspace.noise())
        .compare(baseline, current);
  }

  /** What is wrong in one snapshot, with nothing to compare it with. */
  public Comparison judge(Snapshot current) {
    return new Differ(Sites.seenIn(current), workspace.noise()).judge(current);
  }

  /** A typed way to the tools, in this JVM. */
  public GasolineClient client() {
    return new GasolineClient(new LocalChannel(this));
  }

  /** The five tools, for a transport to serve. */
  public synchronized Toolbox tools() {
    if (tools == null) {
      tools = Tools.on(this, managed);
    }
    return tools;
  }

  /** What the tools work on. For Gasoline's own adapters. */
  public Workspace workspace() {
    return workspace;
  }

  /** Stops capturing. A browser that Gasoline launched ends; any other is left running. */
  @Override
  public void close() {
    workspace.sessions().close();
    for (Watched browser : browsers) {
      browser.watch().close();
      browser.devTools().close();
    }
    browsers.clear();
  }

  /** Sets up a {@link Gasoline}. */
  public static final class Builder {
    private Path project = Path.of("");
    private @Nullable Settings settings;
    private @Nullable Capacity capacity;
    private final List<String> secrets = new ArrayList<>();
    private BodyPolicy.Owner bodies = BodyPolicy.Owner.ON_REQUEST;
    private @Nullable BrowserSource browser;
    private @Nullable PilotLimits pilot;
    private Clock clock = Clock.systemUTC();

    private Builder() {}

    /** The folder that holds {@code gasoline.json} and {@code .gasoline}. */
    public Builder project(Path folder) {
      project = folder;
      return this;
    }

    /** Uses these settings and does not read {@code gasoline.json}. */
    public Builder settings(Settings settings) {
      this.settings = settings;
      return this;
    }

    /** How many events to keep, whatever the settings say. */
    public Builder capacity(Capacity capacity) {
      this.capacity = capacity;
      return this;
    }

    /** Masks a value wherever it appears, before anything is stored. */
    public Builder secret(String value) {
      secrets.add(value);
      return this;
    }

    /** Keeps the redacted bodies of documents and API calls. Off by default. */
    public Builder captureBodies(boolean capture) {
      bodies = capture ? BodyPolicy.Owner.ALL : BodyPolicy.Owner.ON_REQUEST;
      return this;
    }

    /** Keeps no bodies, even where an agent asks for them through {@code configure capture}. */
    public Builder forbidBodies() {
      bodies = BodyPolicy.Owner.NEVER;
      return this;
    }

    /** Gives Gasoline a browser of its own, which starts when it is first needed. */
    public Builder browser(BrowserSource source) {
      browser = source;
      return this;
    }

    /** Lets the tools drive that browser. */
    public Builder pilot() {
      return pilot(PilotLimits.NONE);
    }

    /** Lets the tools drive that browser within limits. */
    public Builder pilot(PilotLimits limits) {
      pilot = limits;
      return this;
    }

    /** The time that expiries and the audit log go by. */
    public Builder clock(Clock clock) {
      this.clock = clock;
      return this;
    }

    /**
     * Reads the settings and returns the instance.
     *
     * @throws RuntimeException naming the key, if {@code gasoline.json} is not valid
     */
    public Gasoline build() {
      if (pilot != null && browser == null) {
        throw new IllegalStateException(
            "The pilot has no browser to drive. Also call browser(BrowserOptions.defaults()).");
      }
      return new Gasoline(this);
    }
  }
}
