package dev.gasoline.internal.explore.browser;

import dev.gasoline.capture.RequestEvent;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.explore.page.ControlWords;
import dev.gasoline.internal.explore.page.Obstacle;
import dev.gasoline.internal.explore.page.PageReading;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.explore.side.CutShort;
import dev.gasoline.internal.explore.side.SideCredentials;
import dev.gasoline.internal.explore.side.SideFailures;
import dev.gasoline.internal.keys.UrlTemplate;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.report.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Judges a side by its first page: is it there, does it work, and does it let us in? */
final class FirstPageCheck {
  private static final int MAX_MOVES = 2;
  private static final int TRIES_BEFORE_LOST = 3;

  private final BrowserSides browser;
  private final CheckSetup setup;

  FirstPageCheck(BrowserSides browser, CheckSetup setup) {
    this.browser = browser;
    this.setup = setup;
  }

  /**
   * Returns where the side really starts, after a redirect to HTTPS or to or from "www". The guard
   * is asked before each is followed.
   */
  String check(Side side, String given, Consumer<String> guard) {
    String start = given;
    for (int moves = 0; ; moves++) {
      try (BrowserVisit visit = new BrowserVisit(browser, setup, side, start)) {
        Optional<Obstacle> problem = visit.take(new Step.Open(Urls.path(start)));
        Optional<String> elsewhere = visit.guarded().turnedBackFrom();
        if (elsewhere.isEmpty()) {
          judge(side, start, visit, problem);
          return start;
        }
        if (moves == MAX_MOVES || !isSameAddress(start, elsewhere.get())) {
          throw redirected(side, start, elsewhere.get());
        }
        start = Urls.origin(elsewhere.get()) + Urls.path(start);
        guard.accept(start);
        if (!setup.credentials().get(side).isEmpty()) {
          throw new CutShort(
              Verdict.BROKEN,
              subject(side, given)
                  + " redirects to "
                  + Urls.origin(start)
                  + ", and credentials go only to the origin that was given. Give that URL.");
        }
      }
    }
  }

  /** Ends the check if a side has gone away, since its failures then say nothing of the change. */
  void requireStillUp(Side side, Step last) {
    for (int tries = 1; ; tries++) {
      try {
        check(
            side,
            setup.starts().get(side),
            url -> {
              throw new CutShort(Verdict.BROKEN, "It redirects elsewhere now.");
            });
        return;
      } catch (CutShort gone) {
        if (tries == TRIES_BEFORE_LOST) {
          String step = String.join(", ", last.map(setup::redact).describe());
          throw new CutShort(
              Verdict.PARTIAL,
              "The "
                  + side
                  + " was lost during the check, at the step: "
                  + step
                  + ". "
                  + gone.getMessage());
        }
      }
    }
  }

  /** Ends the check unless a page came, if only one that refuses us. */
  void requireUp(Side side, String url, Snapshot window, Optional<Obstacle> problem) {
    int status = SideFailures.pageStatus(window);
    String subject = subject(side, url);
    if (refusesUs(window, problem)) {
      return;
    } else if (SideFailures.isNotUp(status)) {
      throw new CutShort(
          Verdict.NOT_READY,
          subject + " answered " + status + ". It may still be starting.",
          status);
    } else if (status >= 400) {
      throw new CutShort(Verdict.BROKEN, subject + " answered " + status + ".", status);
    } else if (problem.isPresent() && status > 0) {
      throw new CutShort(
          Verdict.BROKEN,
          subject + " answered " + status + " but gave no page (" + problem.get() + ").");
    } else if (problem.isPresent()) {
      throw new CutShort(
          Verdict.NOT_READY,
          subject
              + " could not be reached ("
              + problem.get()
              + "). Check the URL, and that it is running.");
    }
  }

  private static boolean refusesUs(Snapshot window, Optional<Obstacle> problem) {
    return SideFailures.wasRefused(window)
        || problem.filter(error -> error.reason().contains("AUTH_CREDENTIALS")).isPresent();
  }

  private void judge(Side side, String start, BrowserVisit visit, Optional<Obstacle> problem) {
    Snapshot window = visit.cut();
    requireUp(side, start, window, problem);
    int status = SideFailures.pageStatus(window);
    String subject = subject(side, start);
    if (refusesUs(window, problem)) {
      throw signedOut(
          side, start, "asks for credentials" + (status > 0 ? " (status " + status + ")" : ""));
    }
    PageReading page = visit.page();
    if (!page.wasRead()) {
      throw new CutShort(Verdict.BROKEN, subject + " crashed, froze or could not be read.");
    } else if (!page.isPage()) {
      throw new CutShort(
          Verdict.BROKEN, subject + " is not an HTML page. Give the URL that a person would open.");
    }
    SideCredentials credentials = setup.credentials().get(side);
    String expected = credentials.auth.expect();
    if (expected != null) {
      if (!InstructionRunner.sees(visit, expected)) {
        throw signedOut(side, start, "does not show \"" + setup.redact(expected) + "\"");
      }
    } else if (page.isLoginWall(!UrlTemplate.page(page.url()).equals(UrlTemplate.page(start)))) {
      throw signedOut(side, start, "shows only a sign-in form");
    } else if (credentials.isTheApps()) {
      requireNoRefusal(side, start, window);
    }
  }

  /** A 401 that a second try overcomes, as after a token's renewal, is no refusal. */
  private void requireNoRefusal(Side side, String start, Snapshot window) {
    List<RequestEvent> own =
        window
            .events(RequestEvent.class)
            .filter(hop -> !setup.sites().isThirdParty(hop.request().url()))
            .toList();
    for (RequestEvent hop : own) {
      String url = hop.request().url();
      if (hop.status() == 401
          && own.stream()
              .noneMatch(
                  other ->
                      other.request().url().equals(url)
                          && other.request().method().equals(hop.request().method())
                          && !other.failed())) {
        throw signedOut(
            side,
            start,
            "gets 401 for " + Urls.path(url) + " (if that is as it should be, give \"expect\")");
      }
    }
  }

  private CutShort signedOut(Side side, String start, String sign) {
    String advice =
        setup.credentials().get(side).isEmpty()
            ? "Give credentials under preview.auth in gasoline.json, or with --"
                + side
                + "-header, -cookie, -basic or -state."
            : "The credentials that were given do not let us in.";
    return new CutShort(Verdict.AUTH_REQUIRED, subject(side, start) + " " + sign + ". " + advice);
  }

  private CutShort redirected(Side side, String start, String elsewhere) {
    String target = Urls.origin(elsewhere);
    return ControlWords.isSignIn(elsewhere)
        ? signedOut(side, start, "redirects to a sign-in at " + target)
        : new CutShort(
            Verdict.BROKEN,
            subject(side, start)
                + " redirects to another origin, "
                + target
                + ". If the app is there, give that URL.");
  }

  private String subject(Side side, String start) {
    return "The " + side + " " + setup.redact(start);
  }

  private static boolean isSameAddress(String from, String to) {
    boolean upgrades = from.startsWith("http:") && to.startsWith("https:");
    boolean sameHost =
        Urls.host(from)
            .replaceFirst("^www\\.", "")
            .equals(Urls.host(to).replaceFirst("^www\\.", ""));
    return sameHost && (upgrades || !Urls.host(from).equals(Urls.host(to)));
  }
}
