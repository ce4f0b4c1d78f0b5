package dev.gasoline.patrol.internal.actions;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.TimeoutError;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.LoadState;
import dev.gasoline.internal.Resources;
import dev.gasoline.internal.Text;
import java.util.List;
import java.util.Optional;

/** Makes up for what WebDriver BiDi, by which a stock Firefox is driven, does not offer. */
public final class FirefoxQuirks implements BrowserQuirks {
  private static final double TRAVERSAL_MILLIS = 2000;
  private static final double LOAD_MILLIS = 30_000;

  private final String colors = Resources.function(FirefoxQuirks.class, "colors.js");

  @Override
  public void prepare(BrowserContext context, Browser.NewContextOptions options) {
    boolean dark = Optional.of(ColorScheme.DARK).equals(options.colorScheme);
    context.addInitScript(colors + (dark ? "('dark')" : "('light')"));
  }

  @Override
  public void setColorScheme(Page page, ColorScheme scheme) {
    page.evaluate(colors, Text.label(scheme));
  }

  /** Firefox does not report a move within one document, and that is how Flutter navigates. */
  @Override
  public void traverse(Page page, Runnable move) {
    page.setDefaultNavigationTimeout(TRAVERSAL_MILLIS);
    try {
      move.run();
    } catch (TimeoutError unreported) {
      page.waitForLoadState(
          LoadState.LOAD, new Page.WaitForLoadStateOptions().setTimeout(LOAD_MILLIS));
    } finally {
      page.setDefaultNavigationTimeout(LOAD_MILLIS);
    }
  }

  @Override
  public String url(Page page) {
    return String.valueOf(page.evaluate("location.href"));
  }

  /** It has none for the clipboard, and is launched with that open. */
  @Override
  public List<String> permissions(List<String> wanted) {
    return wanted.stream().filter(name -> !name.startsWith("clipboard-")).toList();
  }
}
