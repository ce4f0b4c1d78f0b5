package dev.gasoline.bench.accuracy;

import static java.util.Objects.requireNonNullElse;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.playwright.PlaywrightBrowser;
import dev.gasoline.internal.Text;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Makes scripted journeys in Playwright, with none of the explorer's code. */
final class Traveller implements AutoCloseable {
  private static final Duration DEADLINE = Duration.ofMinutes(10);
  private static final int PATIENCE_MS = 15_000;
  private static final int LINGER_MS = 2500;

  /** Follows a journey. */
  interface Companion {
    default void start(Page page) {}

    /** Called after the first load and each move. False ends the journey. */
    boolean goOn(Trace soFar);
  }

  private final PlaywrightBrowser browser =
      PlaywrightBrowser.open(
          BrowserOptions.defaults().withHeadless(true).withArguments(Stage.CONFINEMENT));

  Trace travel(App app, String journey, Stage.Side side, Companion companion) {
    Trace trace =
        browser.call(
            DEADLINE,
            chromium -> {
              try (BrowserContext context = chromium.newContext()) {
                signIn(context, side);
                Page page = context.newPage();
                page.setDefaultTimeout(PATIENCE_MS);
                page.setDefaultNavigationTimeout(PATIENCE_MS * 4);
                Onlooker onlooker = new Onlooker(page, Pattern.compile(app.noise()));
                companion.start(page);
                page.navigate(side.url());
                return follow(app.journey(journey), page, onlooker, companion);
              }
            });
    side.site().requireSound();
    return trace;
  }

  /** Signs in on a page of its own, so that the login is no part of the trace. */
  private static void signIn(BrowserContext context, Stage.Side side) {
    if (!side.login().steps().isEmpty()) {
      try (Page page = context.newPage()) {
        page.setDefaultTimeout(PATIENCE_MS * 4);
        side.login().perform(page, side.site().origin());
      }
    }
  }

  private static Trace follow(List<Move> moves, Page page, Onlooker onlooker, Companion companion) {
    List<Set<String>> steps = new ArrayList<>(List.of(onlooker.settle()));
    for (int next = 0; companion.goOn(new Trace(steps)) && next < moves.size(); next++) {
      Move move = moves.get(next);
      try {
        make(move, page);
      } catch (PlaywrightException e) {
        steps.add(Set.of(Trace.STUCK + "at " + Text.label(move.act()) + " " + move.on()));
        break;
      }
      steps.add(onlooker.settle());
    }
    return new Trace(steps);
  }

  private static void make(Move move, Page page) {
    String on = requireNonNullElse(move.on(), "body");
    String text = requireNonNullElse(move.text(), "");
    Locator control =
        (move.frame() == null
                ? page.locator(on)
                : page.frameLocator("[name=" + move.frame() + "]").locator(on))
            .first();
    switch (move.act()) {
      case CLICK -> control.click();
      case DOUBLE_CLICK -> control.dblclick();
      case HOVER -> control.hover();
      case TYPE -> type(control, text);
      case ENTER -> {
        type(control, text);
        page.keyboard().press("Enter");
      }
      case PRESS -> page.keyboard().press(text);
      case SELECT -> control.selectOption(text);
      case LINGER -> page.waitForTimeout(LINGER_MS);
    }
  }

  /** The last character is a real key press, for the apps that listen to keys. */
  private static void type(Locator field, String text) {
    field.click();
    field.fill(text.substring(0, text.length() - 1));
    field.pressSequentially(text.substring(text.length() - 1));
  }

  @Override
  public void close() {
    browser.close();
  }
}
