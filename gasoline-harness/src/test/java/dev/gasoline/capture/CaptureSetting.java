package dev.gasoline.capture;

import com.microsoft.playwright.Page;
import dev.gasoline.Gasoline;
import dev.gasoline.harness.internal.playwright.PlaywrightBrowser;
import java.util.List;

/** The browser that a capture test runs in, and the way by which Gasoline hears it. */
interface CaptureSetting {
  PlaywrightBrowser browser();

  /** Lets this Gasoline hear the test's tab, now or once it is open. */
  void connect(Gasoline gasoline);

  /** Opens a tab that has no cookies. */
  Page openTab();

  /** The names of Gasoline's that a page can see. */
  default List<String> globals() {
    return List.of();
  }

  /** Closes it and the tabs that it opened. */
  void close(Page tab);
}
