package dev.gasoline.internal.explore.side;

import dev.gasoline.browser.Viewport;
import dev.gasoline.internal.Terminal;
import dev.gasoline.internal.diff.Sites;
import dev.gasoline.internal.explore.page.ActionWords;
import dev.gasoline.internal.explore.page.ControlWords;
import dev.gasoline.internal.explore.page.Links;
import dev.gasoline.internal.explore.page.Obstacle;
import dev.gasoline.internal.explore.page.PageControl;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Instruction;
import dev.gasoline.internal.project.Baseline;
import dev.gasoline.internal.project.PathScope;
import dev.gasoline.internal.project.Permissions;
import dev.gasoline.internal.project.Settings;
import dev.gasoline.internal.project.StartingPoints;
import dev.gasoline.internal.redact.Redactor;
import dev.gasoline.store.Bounds;
import java.net.URI;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one check works with.
 *
 * @param starts the first page of each side that is visited live
 * @param credentials those of each of these sides
 * @param stored the baseline, if it is a stored one
 * @param project the folder whose files a flow may upload
 * @param leads those of the settings, with the project's journeys
 * @param viewports the app is explored in the first, and its layout is checked in all
 * @param reset puts a side's server back into a known state, given its origin
 * @param clock tells how much of the check's time is left
 */
public record CheckSetup(
    Pair<String> starts,
    Pair<SideCredentials> credentials,
    @Nullable Baseline stored,
    Path project,
    Settings settings,
    StartingPoints leads,
    Bounds bounds,
    List<Viewport> viewports,
    Permissions permissions,
    Redactor redactor,
    @Nullable BiConsumer<Side, URI> reset,
    CheckProgress progress,
    InstantSource clock) {

  public boolean hasBaseline() {
    return stored != null || starts.has(Side.BASELINE);
  }

  public Sites sites() {
    return Sites.startingAt(
        Stream.concat(starts.values(), Stream.ofNullable(stored).map(Baseline::url)).toList());
  }

  /** A path below the app's root, on each side. Sides may be served from different folders. */
  public Pair<String> pathOnEach(String path) {
    return starts.map((side, start) -> sites().pathOn(start, Urls.origin(start) + path));
  }

  public CheckSetup startingAt(Pair<String> urls) {
    return new CheckSetup(
        urls,
        credentials,
        stored,
        project,
        settings,
        leads,
        bounds,
        viewports,
        permissions,
        redactor,
        reset,
        progress,
        clock);
  }

  /** Whether the check has signed in to the app on any side. */
  public boolean isSignedIn() {
    return credentials.values().anyMatch(SideCredentials::isTheApps);
  }

  /** A sign-out is risky on loopback too, if it would end the session that all contexts share. */
  private boolean avoidsRisks(String start, boolean signsOut) {
    return !Urls.isLoopback(start) || (signsOut && isSignedIn());
  }

  /** Why a control is left alone on the side that starts here, if it is. */
  public Optional<Obstacle> refusal(String start, PageControl found) {
    if (isAllowedByName(found)) {
      return Optional.empty();
    } else if (avoidsRisks(start, ControlWords.signsOut(found)) && ControlWords.isRisky(found)) {
      return Optional.of(Obstacle.RISKY);
    }
    boolean doubtful =
        !found.url().isEmpty()
            && !permissions.allowsWritesTo(start)
            && !Links.plainlyNavigates(found);
    return doubtful ? Optional.of(Obstacle.DOUBTFUL_LINK) : Optional.empty();
  }

  /** The same for something that is known only by its name. */
  public boolean isTooRisky(String start, String name) {
    return avoidsRisks(start, ControlWords.signsOut(name))
        && (ControlWords.isRisky(name) || ActionWords.destroys(name))
        && !isAllowedByName(name);
  }

  /** Why any side refuses a control, under either side's wording. */
  public Optional<Obstacle> refusal(Pair<PageControl> found) {
    return starts
        .only(found.sides())
        .values()
        .flatMap(start -> found.values().flatMap(each -> refusal(start, each).stream()))
        .findFirst();
  }

  public boolean isAllowedByName(PageControl found) {
    return isAllowedByName(found.control().selectors().name());
  }

  private boolean isAllowedByName(String name) {
    return permissions.controls().stream().anyMatch(pattern -> pattern.matcher(name).find());
  }

  /**
   * Whether a path that is known without its link, as from a sitemap, may be opened on each side.
   */
  public boolean mayOpen(String path) {
    return starts
        .values()
        .allMatch(
            start ->
                isNamed(start, path)
                    || ((Urls.isLoopback(start) || !ControlWords.isRisky(path))
                        && (permissions.allowsWritesTo(start) || Links.plainlyNavigates(path))));
  }

  /**
   * Whether a path may be read on one side alone. Even where writes are allowed, that must change
   * nothing, and must not take a secret to the other side's server.
   */
  public boolean mayReadOnOneSide(String path) {
    return Links.plainlyNavigates(path) && !ControlWords.isRisky(path) && redact(path).equals(path);
  }

  /** Whether --include and --exclude leave a page to be explored. The first one always is. */
  public boolean isInScope(String url) {
    if (leads.scope().equals(PathScope.ALL)) {
      return true;
    }
    Sites sites = sites();
    return leads.scope().admits(sites.pathInApp(url))
        || sites.page(url).equals(sites.page(starts.lead()));
  }

  /** Whether the user gave this path: as the first page, or in the settings. */
  public boolean isNamed(String start, String path) {
    Stream<String> ofFlows =
        leads.flows().stream()
            // A test may open an address that changes something, since its server is its own.
            .filter(flow -> !flow.isJourney())
            .flatMap(flow -> Stream.concat(flow.signIn().stream(), flow.steps().stream()))
            .flatMap(
                step ->
                    step instanceof Instruction.Open open
                        ? Stream.of(open.path())
                        : Stream.empty());
    return path.equals(Urls.path(start))
        || Stream.concat(leads.paths().stream(), ofFlows)
            .anyMatch(named -> sites().pathOn(start, Urls.origin(start) + named).equals(path));
  }

  /** Every reset ends before any visit begins, since the sides may share a database. */
  public void resetServers(Set<Side> sides) {
    if (reset != null) {
      for (Side side : starts.only(sides).sides()) {
        reset.accept(side, URI.create(Urls.origin(starts.get(side))));
      }
    }
  }

  /** Makes a URL, a path or text from a page fit for any output. */
  public String redact(String text) {
    return text.startsWith("/") || text.startsWith("http")
        ? redactor.url(text)
        : redactor.pageText(text);
  }

  public void tell(String line) {
    progress.tell(Terminal.safe(redactor.text(line)) + progress.done());
  }

  /** Tells of a new phase, which is named again after any silence. */
  public void enter(String phase) {
    progress.enter(Terminal.safe(redactor.text(phase)));
    tell(phase);
  }
}
