package dev.gasoline.patrol.internal.actions;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import java.util.List;

/** What browsers have to be told in different ways. The default is Playwright's own. */
public interface BrowserQuirks {
  /** Comes before the context's first page. */
  default void prepare(BrowserContext context, Browser.NewContextOptions options) {}

  default void setColorScheme(Page page, ColorScheme scheme) {
    page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
  }

  /** Runs a move through the page's history. */
  default void traverse(Page page, Runnable move) {
    move.run();
  }

  default String url(Page page) {
    return page.url();
  }

  /** Those of these permissions that have to be granted. */
  default List<String> permissions(List<String> wanted) {
    return wanted;
  }
}
