package dev.gasoline.harness.internal.borrow;

import dev.gasoline.internal.browser.Browser;

/** A suite's browser while it is watched. Closing it leaves the browser running. */
public interface AttachedBrowser extends Browser {

  /** Also watches what another handle on the same browser stands for. */
  default void include(Object handle) {}

  /** Whether there has been a page to capture. */
  default boolean hasAttached() {
    return true;
  }

  /** Whether the suite has closed the browser, so that the end of capture is no fault. */
  boolean isClosedByOwner();
}
