package dev.gasoline.preview;

import static java.util.Objects.requireNonNullElse;

import dev.gasoline.Gasoline;
import dev.gasoline.browser.Viewport;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.Transports;
import dev.gasoline.harness.internal.options.Endpoint;
import dev.gasoline.harness.internal.options.PreferHeadlessShell;
import dev.gasoline.harness.internal.remote.GridSession;
import dev.gasoline.internal.Ranges;
import dev.gasoline.internal.Terminal;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.UserPatterns;
import dev.gasoline.internal.cdp.Transport;
import dev.gasoline.internal.explore.Check;
import dev.gasoline.internal.explore.browser.BrowserSides;
import dev.gasoline.internal.explore.browser.Readiness;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.side.CheckProgress;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.explore.side.CutShort;
import dev.gasoline.internal.explore.side.SideCredentials;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.project.Baseline;
import dev.gasoline.internal.project.Baselines;
import dev.gasoline.internal.project.Deployments;
import dev.gasoline.internal.project.Journeys;
import dev.gasoline.internal.project.PathScope;
import dev.gasoline.internal.project.Permissions;
import dev.gasoline.internal.project.ProjectFileException;
import dev.gasoline.internal.project.Settings;
import dev.gasoline.internal.project.StartingPoints;
import dev.gasoline.internal.redact.Credentials;
import dev.gasoline.internal.redact.Redactor;
import dev.gasoline.internal.tools.Workspace;
import dev.gasoline.preview.internal.discovery.Discovery;
import dev.gasoline.preview.internal.discovery.Unavailable;
import dev.gasoline.preview.internal.discovery.WaitPolicy;
import dev.gasoline.report.Coverage;
import dev.gasoline.report.FailOn;
import dev.gasoline.report.Report;
import dev.gasoline.report.Verdict;
import dev.gasoline.store.Auth;
import dev.gasoline.store.Bounds;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A check of a preview deployment against its baseline, in a real browser.
 *
 * <pre>{@code
 * Report report = Preview.of("http://localhost:8082").against("http://localhost:8081").run();
 * Reports.write(report, Path.of("gasoline-report"), Path.of("."));
 * }</pre>
 *
 * <p>Not thread-safe.
 */
public final class Preview {
  private static final int MAX_URL = 2000;
  private static final int MAX_JOBS = 32;

  private final @Nullable String preview;
  private final int pullRequest;
  private @Nullable String baseline;
  private @Nullable String saveAs;
  private @Nullable Workspace workspace;
  private @Nullable Bounds bounds;
  private Permissions permissions = Permissions.NONE;
  private Deployments deployments = Deployments.DEFAULT;
  private Discovery discovery = Discovery.SYSTEM;
  private Auth baselineAuth = Auth.NONE;
  private Auth previewAuth = Auth.NONE;
  private Map<String, String> environment = System.getenv();
  private @Nullable String resetPath;
  private @Nullable String resetCommand;
  private PathScope scope = PathScope.ALL;
  private int jobs = 1;
  private @Nullable Endpoint grid;
  private FailOn failOn = FailOn.ERROR;
  private BrowserOptions browser = BrowserOptions.defaults();
  private @Nullable List<Viewport> viewports;
  private @Nullable Consumer<URI> reset;
  private Consumer<String> progress = line -> {};

  private Preview(@Nullable String preview, int pullRequest) {
    this.pullRequest = pullRequest;
    this.preview = preview;
  }

  /**
   * Checks the app whose first page is at this URL.
   *
   * @throws IllegalArgumentException if it is not an http or https URL
   */
  public static Preview of(String url) {
    return new Preview(checked(url), 0);
  }

  /**
   * Checks a pull request's preview, which is found by a URL template or through {@code gh}.
   *
   * @throws IllegalArgumentException if the number is not positive
   */
  public static Preview ofPullRequest(int number) {
    if (number < 1) {
      throw new IllegalArgumentException(number + " is not the number of a pull request.");
    }
    return new Preview(null, number);
  }

  /**
   * Compares with a running baseline at this URL, or a stored one of this name.
   *
   * @throws IllegalArgumentException if it is neither a URL nor a name
   */
  public Preview against(String urlOrName) {
    baseline =
        Baselines.isUrl(urlOrName) ? checked(urlOrName) : Baselines.checkName(urlOrName.strip());
    return this;
  }

  /** Stores the preview under this name for later checks, unless the check is cut short. */
  public Preview saveAs(String name) {
    saveAs = Baselines.checkName(name);
    return this;
  }

  /** Takes settings, secrets and stored baselines from here, not from the current folder. */
  public Preview using(Gasoline gasoline) {
    return using(gasoline.workspace());
  }

  /** The same, for Gasoline's own tools. */
  public Preview using(Workspace project) {
    workspace = project;
    return this;
  }

  /** Explores this far, whatever the settings say. */
  public Preview within(Bounds bounds) {
    this.bounds = bounds;
    return this;
  }

  /**
   * Explores in the first of these window sizes and checks the layout in all, whatever the settings
   * say.
   *
   * @throws IllegalArgumentException unless there are 1 to 5
   */
  public Preview viewports(List<Viewport> sizes) {
    viewports = Viewport.checked(sizes);
    return this;
  }

  /** Explores only this path with all below it, and any others that are included. */
  public Preview include(String path) {
    scope = scope.and(new PathScope(List.of(path), List.of()));
    return this;
  }

  /** Does not explore this path or anything below it. */
  public Preview exclude(String path) {
    scope = scope.and(new PathScope(List.of(), List.of(path)));
    return this;
  }

  /**
   * Spreads the work over this many browsers, each of which has both sides. The default is 1.
   *
   * @throws IllegalArgumentException unless it is from 1 to 32
   */
  public Preview jobs(int count) {
    Ranges.check("The number of jobs", count, 1, MAX_JOBS);
    jobs = count;
    return this;
  }

  /**
   * Opens a Chrome session on this Selenium Grid for each job, in place of any other browser. The
   * sessions get the flags of {@link #browser}.
   *
   * @param url as {@code http://host:4444}. No message shows more than its host and port.
   * @throws IllegalArgumentException if it is no such address
   */
  public Preview grid(String url) {
    grid = Endpoint.Kind.GRID.at(url);
    return this;
  }

  /** Lets writes be sent to this origin, as well as to loopback and those of the settings. */
  public Preview allowWrites(String origin) {
    permissions = permissions.and(new Permissions(List.of(origin), List.of(), List.of()));
    return this;
  }

  /** Lets through the POSTs and GETs whose URL has a match for this RE2 pattern. */
  public Preview readOnly(String pattern) {
    permissions =
        permissions.and(
            new Permissions(List.of(), List.of(UserPatterns.compile(pattern)), List.of()));
    return this;
  }

  /** Uses the risky controls and doubtful links whose name has a match for this RE2 pattern. */
  public Preview allowControl(String pattern) {
    permissions =
        permissions.and(
            new Permissions(List.of(), List.of(), List.of(UserPatterns.compile(pattern))));
    return this;
  }

  /** Finds a pull request's preview at this URL, in which <code>{pr}</code> is its number. */
  public Preview urlTemplate(String template) {
    deployments = deployments.and(new Deployments(template, null, List.of(), null));
    return this;
  }

  /** Takes this environment on GitHub, where a commit is deployed to several. */
  public Preview environment(String name) {
    deployments =
        deployments.and(new Deployments(deployments.urlTemplate(), name, List.of(), null));
    return this;
  }

  /** Lets a discovered URL have this host, such as {@code *.preview.example.com}. */
  public Preview allowHost(String host) {
    deployments = deployments.and(new Deployments(null, null, List.of(host), null));
    return this;
  }

  /** Waits this long at most for a side that is not ready, whatever the settings say. */
  public Preview waitUpTo(Duration limit) {
    deployments = deployments.and(new Deployments(null, null, List.of(), limit));
    return this;
  }

  /** Gets into the preview with these credentials, as well as those of the settings. */
  public Preview previewAuth(Auth auth) {
    previewAuth = auth;
    return this;
  }

  /** Gets into a running baseline with these credentials, as well as those of the settings. */
  public Preview baselineAuth(Auth auth) {
    baselineAuth = auth;
    return this;
  }

  /** Reads the secrets that credentials name from here, not from this process's environment. */
  public Preview secretsFrom(Map<String, String> variables) {
    environment = Map.copyOf(variables);
    return this;
  }

  Preview discoveringBy(Discovery discovery) {
    this.discovery = discovery;
    return this;
  }

  /** POSTs to this path before every fresh visit, on the sides that may be written to. */
  public Preview resetAt(String path) {
    resetPath = ResetRequest.checked(path);
    return this;
  }

  /** Runs this shell command before every fresh visit, for each side that may be written to. */
  public Preview resetBy(String command) {
    resetCommand = ResetCommand.checked(command);
    return this;
  }

  /** The least severity that gives exit code 1. The default is {@link FailOn#ERROR}. */
  public Preview failOn(FailOn failOn) {
    this.failOn = failOn;
    return this;
  }

  /** How to launch the browser. */
  public Preview browser(BrowserOptions browser) {
    this.browser = browser;
    return this;
  }

  /**
   * Calls this with a side's origin before every fresh visit, so that it can put the server back
   * into a known state.
   */
  public Preview resetWith(Consumer<URI> reset) {
    this.reset = reset;
    return this;
  }

  /** Sends lines on the check's progress here. They are redacted and safe for a terminal. */
  public Preview progress(Consumer<String> progress) {
    this.progress = progress;
    return this;
  }

  /**
   * Runs the check. A side that cannot be checked, a lost browser and an interrupt of this thread
   * all give a report that says so.
   *
   * @throws ProjectFileException if the settings, a journey, the stored baseline or a saved state
   *     cannot be read
   */
  public Report run() {
    try (CheckProgress lines = new CheckProgress(progress)) {
      return run(lines);
    }
  }

  private Report run(CheckProgress lines) {
    Instant started = Instant.now();
    Workspace project = workspace == null ? Gasoline.builder().build().workspace() : workspace;
    Settings settings = project.settings();
    Path folder = project.project();
    StartingPoints leads = settings.leads().and(new Journeys(folder).all(), scope);
    boolean live = baseline != null && baseline.contains(":");
    Baseline stored = baseline == null || live ? null : project.baselines().load(baseline);
    Pair<String> typed = new Pair<>(live ? baseline : null, preview);
    List<String> secrets = new ArrayList<>(project.secrets());
    typed.values().flatMap(Preview::secretsIn).forEach(secrets::add);
    Supplier<Redactor> redactor = () -> new Redactor(secrets, settings.redact());
    try {
      Pair<SideCredentials> credentials =
          new Pair<>(
                  live ? settings.baselineAuth().and(baselineAuth) : null,
                  settings.previewAuth().and(previewAuth))
              .map((side, auth) -> new SideCredentials(side, auth, environment, folder));
      credentials.values().forEach(each -> each.allow(leads.flows()));
      credentials.values().forEach(each -> secrets.addAll(each.secrets()));
      Deployments where = settings.deployments().and(deployments);
      WaitPolicy patience =
          new WaitPolicy(
              where.patience(), line -> lines.tell(Terminal.safe(redactor.get().text(line))));
      Discovery.Found found =
          preview == null ? discovery.find(pullRequest, where, folder, patience) : null;
      Pair<String> starts = found == null ? typed : new Pair<>(typed.baseline(), found.url());
      secretsIn(starts.lead()).forEach(secrets::add);
      starts.sides().forEach(side -> credentials.get(side).requireStateFor(starts.get(side)));
      Permissions allowed = settings.permissions().and(permissions);
      CheckSetup setup =
          new CheckSetup(
              starts,
              credentials,
              stored,
              folder,
              settings,
              leads,
              requireNonNullElse(bounds, settings.bounds()),
              requireNonNullElse(viewports, settings.viewports()),
              allowed,
              redactor.get(),
              resetOf(starts, credentials, allowed, folder, redactor.get()),
              lines,
              InstantSource.system());
      if (found != null) {
        setup.tell("Pull request " + pullRequest + " is at " + setup.redact(found.url()));
      }
      Readiness readiness = new DeploymentWait(patience, found == null ? null : found.guard());
      return new Check(setup, started, failOn, project.baselines(), saveAs)
          .run(
              () ->
                  BrowserSides.in(
                      connect(browser.withProgress(lines::tell)),
                      setup,
                      readiness,
                      new XmlSitemaps()),
              jobs);
    } catch (CutShort e) {
      return unchecked(e.verdict, e, started, redactor.get());
    } catch (Unavailable e) {
      return unchecked(e.verdict(), e, started, redactor.get());
    }
  }

  private Transport connect(BrowserOptions options) {
    return grid == null
        ? Transports.open(new PreferHeadlessShell(options))
        : GridSession.open(grid, options);
  }

  private @Nullable BiConsumer<Side, URI> resetOf(
      Pair<String> starts,
      Pair<SideCredentials> credentials,
      Permissions allowed,
      Path folder,
      Redactor redactor) {
    Map<String, Map<String, String>> headers = new HashMap<>();
    starts
        .sides()
        .forEach(
            side -> headers.put(Urls.origin(starts.get(side)), credentials.get(side).asHeaders()));
    List<BiConsumer<Side, URI>> resets = new ArrayList<>();
    if (resetCommand != null) {
      resets.add(new ResetCommand(resetCommand, allowed, folder, redactor));
    }
    Stream.of(reset, resetPath == null ? null : new ResetRequest(resetPath, allowed, headers))
        .filter(Objects::nonNull)
        .forEach(each -> resets.add((side, origin) -> each.accept(origin)));
    return resets.stream().reduce(BiConsumer::andThen).orElse(null);
  }

  /** The report of a check that ended before it needed a browser. */
  private Report unchecked(
      Verdict verdict, RuntimeException cause, Instant started, Redactor redactor) {
    return new Report(
        verdict,
        baseline == null ? null : redactor.url(baseline),
        preview == null ? "pull request " + pullRequest : redactor.url(preview),
        failOn,
        started.toEpochMilli(),
        Duration.between(started, Instant.now()).toMillis(),
        redactor.text(String.valueOf(cause.getMessage())),
        List.of(),
        List.of(),
        Coverage.NONE,
        List.of());
  }

  private static Stream<String> secretsIn(String url) {
    return Pattern.compile("[?&#]([^=&#]+)=([^&#]{6,})")
        .matcher(url)
        .results()
        .filter(parameter -> Credentials.isSensitiveName(parameter.group(1)))
        .map(parameter -> parameter.group(2));
  }

  private static String checked(String given) {
    String url = given.strip();
    String shown =
        "\"" + Terminal.safe(Text.clip(new Redactor(List.of(), List.of()).url(url), 100)) + "\"";
    if (url.length() > MAX_URL) {
      throw new IllegalArgumentException(
          shown + " has " + url.length() + " characters; the limit for a URL is " + MAX_URL + ".");
    }
    if (url.matches("(?is)https?://[^/?#]*@.*")) {
      throw new IllegalArgumentException(
          shown
              + " holds a user name or password, which belongs in --preview-basic or --baseline-basic. Give the URL without it.");
    }
    if (!url.matches(
        "(?i)https?://([\\w.-]+|\\[[0-9a-f:.]+])(:(\\d{1,4}|[1-5]\\d{4}|6[0-5]\\d{3}))?([/?#]\\P{Cntrl}*)?")) {
      throw new IllegalArgumentException(
          shown
              + " is not an http or https URL. Write it like http://localhost:3000 or https://preview.example.com.");
    }
    return Urls.origin(url) + Urls.path(url);
  }
}
