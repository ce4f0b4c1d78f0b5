package dev.gasoline.patrol.internal.actions;

import static com.microsoft.playwright.options.WaitForSelectorState.ATTACHED;
import static com.microsoft.playwright.options.WaitForSelectorState.VISIBLE;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.TimeoutError;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.WaitForSelectorState;
import dev.gasoline.harness.internal.playwright.PlaywrightErrors;
import dev.gasoline.internal.Ranges;
import dev.gasoline.internal.Resources;
import dev.gasoline.internal.Text;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The actions of Patrol's bridge, but for the {@link Waits}. For Playwright's thread only. */
public final class Actions {
  /** An element is looked for this long at a time, so that other work goes on meanwhile. */
  private static final double SLICE_MILLIS = 1000;

  private static final int MAX_SIDE = 10_000;

  private final TestPages pages;
  private final BrowserQuirks dialect;
  private final TypedText typed;
  private final Consumer<Runnable> later;

  Actions(TestPages pages, BrowserQuirks dialect, TypedText typed, Consumer<Runnable> later) {
    this.pages = pages;
    this.dialect = dialect;
    this.typed = typed;
    this.later = later;
  }

  void perform(ActionQueue.Call call) {
    Page page = pages.active();
    switch (call.action) {
      case "tap" -> onElement(call, VISIBLE, Locator::click);
      case "scrollTo" -> onElement(call, ATTACHED, Locator::scrollIntoViewIfNeeded);
      case "enterText" -> {
        String text = call.text("text");
        typed.add(text, false);
        onElement(call, VISIBLE, field -> enter(field, text));
      }
      case "verifyFileDownloads" -> call.done(pages.downloads());
      case "getCookies" -> call.done(PatrolCookies.describe(pages.context().cookies()));
      case "getClipboard" -> call.done(clipboard(page, null));
      case "openNewPage" -> call.done(pages.open(call.text("url")));
      case "getPages" -> call.done(pages.ids());
      case "getCurrentPage" -> call.done(pages.idOf(page));
      case "getCurrentPageUrl" -> call.done(dialect.url(page));
      default -> {
        command(call, page);
        call.done();
      }
    }
  }

  /** Those that have no result, and need not wait for an element. */
  private void command(ActionQueue.Call call, Page page) {
    BrowserContext context = pages.context();
    switch (call.action) {
      case "startTest" -> pages.downloads().clear();
      case "pressKey" -> page.keyboard().press(call.text("key"));
      case "pressKeyCombo" -> page.keyboard().press(String.join("+", texts(call, "keys")));
      case "enableDarkMode" -> dialect.setColorScheme(page, ColorScheme.DARK);
      case "disableDarkMode" -> dialect.setColorScheme(page, ColorScheme.LIGHT);
      case "resizeWindow" -> page.setViewportSize(side(call, "width"), side(call, "height"));
      case "goBack" -> dialect.traverse(page, page::goBack);
      case "goForward" -> dialect.traverse(page, page::goForward);
      case "grantPermissions" -> grant(call, page);
      case "clearPermissions" -> context.clearPermissions();
      case "addCookie" -> context.addCookies(List.of(PatrolCookies.read(call, page.url())));
      case "clearCookies" -> context.clearCookies();
      case "setClipboard" -> clipboard(page, call.text("text"));
      case "switchToPage" -> pages.switchTo(call.text("pageId"));
      case "switchToInitialPage" -> pages.switchToInitial();
      case "closePage" -> pages.close(call.text("pageId"));
      default -> throw new IllegalArgumentException("it is not an action of Patrol 4.0 to 4.9.");
    }
  }

  /** Like Patrol, it waits for the element for as long as the test may last. */
  private void onElement(
      ActionQueue.Call call, WaitForSelectorState state, Consumer<Locator> action) {
    onElement(call, PatrolSelectors.find(pages.active(), call.params), state, action);
  }

  private void onElement(
      ActionQueue.Call call,
      Locator element,
      WaitForSelectorState state,
      Consumer<Locator> action) {
    try {
      element.waitFor(new Locator.WaitForOptions().setState(state).setTimeout(SLICE_MILLIS));
    } catch (TimeoutError notYet) {
      later.accept(() -> call.guard(() -> onElement(call, element, state, action)));
      return;
    }
    action.accept(element);
    call.done();
  }

  private void enter(Locator field, String text) {
    if ("password".equalsIgnoreCase(field.getAttribute("type"))) {
      typed.add(text, true);
    }
    field.fill(text);
  }

  private void grant(ActionQueue.Call call, Page page) {
    List<String> permissions = dialect.permissions(texts(call, "permissions"));
    String origin = call.params.hasNonNull("origin") ? call.text("origin") : page.url();
    pages
        .context()
        .grantPermissions(
            permissions, new BrowserContext.GrantPermissionsOptions().setOrigin(origin));
  }

  private static String clipboard(Page page, @Nullable String text) {
    try {
      return Objects.toString(
          page.evaluate(Resources.function(Actions.class, "clipboard.js"), text), "");
    } catch (PlaywrightException e) {
      throw new IllegalArgumentException(
          Text.firstLine(PlaywrightErrors.reason(e))
              + " Grant the permissions clipboard-read and clipboard-write first.",
          e);
    }
  }

  private static List<String> texts(ActionQueue.Call call, String name) {
    return call.list(name).stream().map(JsonNode::asText).toList();
  }

  private static int side(ActionQueue.Call call, String name) {
    return checkSide(name, call.params.path(name).asInt());
  }

  public static int checkSide(String name, int pixels) {
    Ranges.check("The " + name, pixels, 1, MAX_SIDE);
    return pixels;
  }
}
