package dev.gasoline.internal.explore.search;

import dev.gasoline.capture.RequestEvent;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.diff.Endpoints;
import dev.gasoline.internal.diff.Sites;
import dev.gasoline.internal.explore.page.ControlWords;
import dev.gasoline.internal.explore.page.Item;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.Overview;
import dev.gasoline.internal.explore.page.PageControl;
import dev.gasoline.internal.explore.page.PageReading;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.page.Writes;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Step;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells when a check has compared so little of the app that its silence proves nothing. */
final class ShallowRunCheck {
  private static final int MAX_PATTERNS = 5;
  private static final Pattern PLACEHOLDER_TEXT =
      Pattern.compile(
          "(?i)(loading|please wait|one moment|lädt|wird geladen|chargement|cargando|caricamento)\\b.{0,30}");

  /** Pages that are public even in an app that is not. */
  private static final Pattern SMALL_PRINT =
      Pattern.compile("(?i)privacy|terms|legal|imprint|impressum|datenschutz|cookie");

  /** A page with more text than this is more than its canvas. */
  private static final int CAPTION_CHARACTERS = 100;

  private final CheckSetup setup;
  private final Sites sites;

  // Each of these holds a name for each control, or for the page that a link leads to.
  private final Set<String> effective = new HashSet<>();
  private final Set<String> blocked = new HashSet<>();
  private final Set<String> blockedCalls = new HashSet<>();
  private final Set<String> leadToSignIn = new HashSet<>();
  private final Set<String> linksLeftAlone = new HashSet<>();

  /** Sign-in pages, and those that only they lead to. */
  private final Set<String> signInPages = new HashSet<>();

  private final Set<String> otherPages = new HashSet<>();
  private final Set<String> firstPagesCalls = new HashSet<>();
  private final Set<String> readOnlyPatterns = new LinkedHashSet<>();
  private final Set<Side> covered = EnumSet.noneOf(Side.class);
  private final Set<Side> uncovered = EnumSet.noneOf(Side.class);
  private String firstPage = "";
  private boolean callAnswered;
  private boolean sawContent;
  private boolean sawCanvas;
  private boolean sawMoreThanACaption;

  ShallowRunCheck(CheckSetup setup) {
    this.setup = setup;
    sites = setup.sites();
  }

  /**
   * What became of one move.
   *
   * @param name the page that it was meant to open, or else its control
   * @param toSignIn whether a side asked for credentials in place of that page
   * @param spoilt whether a write was blocked that the page depended on
   */
  record Outcome(String name, Pair<Observation> observations, boolean toSignIn, boolean spoilt) {}

  void add(Outcome move) {
    move.observations()
        .sides()
        .forEach(
            side ->
                Optional.of(move.observations().get(side).after())
                    .filter(PageReading::wasRead)
                    .ifPresent(page -> saw(side, page)));
    Observation seen = move.observations().lead();
    String to = seen.after().name();
    boolean opens = seen.step() instanceof Step.Open;
    if (firstPage.isEmpty()) {
      firstPage = to;
    }
    if (opens && to.equals(firstPage) && !move.spoilt() && !move.toSignIn()) {
      answeredCalls(seen).forEach(firstPagesCalls::add);
    } else if (isAroundTheSignIn(move.name(), seen)) {
      noteSignInPage(to);
    } else if (move.toSignIn()) {
      leadToSignIn.add(move.name());
      noteSignInPage(to);
    } else if (move.spoilt()) {
      blocked.add(move.name());
      move.observations()
          .values()
          .flatMap(each -> Writes.blocked(each.events()))
          .filter(hop -> !hop.loadsPage())
          .forEach(hop -> blockedCall(move.name(), hop));
    } else {
      callAnswered |= answeredCalls(seen).anyMatch(call -> !firstPagesCalls.contains(call));
      boolean consents =
          seen.step() instanceof Step.Use use && ControlWords.consents(use.control());
      if (!consents && seen.reachedAPage() && (opens || seen.isPlainToSee())) {
        effective.add(move.name());
        if (!to.equals(firstPage) && !SMALL_PRINT.matcher(to).find()) {
          otherPages.add(to);
        }
      }
    }
  }

  void add(Overview screen) {
    sawCanvas |= screen.canvas();
  }

  void leftAlone(PageControl link) {
    linksLeftAlone.add(link.control().href());
  }

  /** Whether a move goes back to a sign-in page or is made on one. */
  private boolean isAroundTheSignIn(String name, Observation seen) {
    return signInPages.contains(seen.before().wasRead() ? seen.before().name() : name);
  }

  private void noteSignInPage(String page) {
    if (!page.equals(firstPage) && !otherPages.contains(page)) {
      signInPages.add(page);
    }
  }

  private void saw(Side side, PageReading page) {
    (page.isAllCovered() ? covered : uncovered).add(side);
    sawMoreThanACaption |=
        page.content().items().stream()
                .filter(Item::isWords)
                .mapToInt(item -> item.text().length())
                .sum()
            > CAPTION_CHARACTERS;
    sawContent |=
        page.offersAnything()
            || page.content().items().stream()
                .anyMatch(
                    item -> item.isWords() && !PLACEHOLDER_TEXT.matcher(item.text()).matches());
  }

  private Stream<String> answeredCalls(Observation seen) {
    return seen.events()
        .events(RequestEvent.class)
        .filter(
            hop ->
                hop.request().type().isApi()
                    && hop.status() > 0
                    && !sites.isThirdParty(hop.request().url()))
        .map(hop -> Endpoints.key(hop, sites));
  }

  private void blockedCall(String name, RequestEvent hop) {
    blockedCalls.add(name);
    String url = hop.request().url();
    if (hop.request().method().equals("POST")) {
      // Nothing of the page's choosing may end the quotes around it in a shell.
      String path =
          Urls.path(url)
              .replaceFirst("(?s)[?#].*", "")
              .replace(Text.MASK, "0")
              .replaceAll("[^\\w/-]", ".")
              .replaceAll("(?<=/)\\d+(?=/|$)", "[^/]+");
      readOnlyPatterns.add("--read-only '" + path + (url.contains("?") ? "[?]" : "$") + "'");
    }
  }

  /** Why next to nothing was compared and what would help, if that is so. */
  Optional<String> reason() {
    return Optional.ofNullable(cause()).map(cause -> "Next to nothing was compared: " + cause);
  }

  private @Nullable String cause() {
    Side reference = setup.starts().has(Side.BASELINE) ? Side.BASELINE : Side.PREVIEW;
    if (covered.contains(reference) && !uncovered.contains(reference)) {
      return "something covers every control of the "
          + reference
          + ". If it is a notice, give the cookie or saved state that dismisses it.";
    } else if (sawCanvas && !sawMoreThanACaption && effective.isEmpty()) {
      return "the app is drawn on a canvas, which the check cannot read or use. Name its ordinary pages under preview.paths in gasoline.json, turn on its accessibility tree, or test it with gasoline patrol.";
    } else if (!sawContent) {
      return "the page shows no text and no control. Open it in a browser to see why it is empty, or give the URL of a page with content.";
    } else if (otherPages.isEmpty() && leadToSignIn.size() > effective.size()) {
      return "every link leads to a sign-in. Give login steps or other credentials under preview.auth in gasoline.json.";
    } else if (otherPages.isEmpty() && linksLeftAlone.size() > Math.max(1, effective.size())) {
      return "every link was left alone, since it might change something. Allow the harmless ones with --allow-control PATTERN, or name their pages under preview.paths in gasoline.json.";
    } else if (!callAnswered
        && (effective.isEmpty()
            ? !blocked.isEmpty()
            : blockedCalls.size() >= Math.max(2, effective.size()))) {
      return "every call that an action caused was blocked, since it might change something. "
          + (readOnlyPatterns.isEmpty()
              ? ""
              : readOnlyPatterns.stream()
                  .limit(MAX_PATTERNS)
                  .collect(Collectors.joining(" ", "If those calls only read, add ", ". ")))
          + "For a side that may be changed, add --allow-writes ORIGIN.";
    }
    return null;
  }
}
