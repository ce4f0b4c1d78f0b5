package dev.gasoline.internal.browser;

import dev.gasoline.browser.BrowserException;

/** The port to one browser: what can be read, and what can be done. */
public interface Browser extends BrowserView, AutoCloseable {

  /**
   * Does something in the active tab, and returns once the page has settled or a dialog has opened,
   * with the effects recorded. Commands run one at a time, but an answer to a dialog never waits
   * its turn. Interrupting the thread calls the command off.
   *
   * @throws BrowserException if it could not be done
   */
  Outcome perform(Command command, CommandLimits terms);

  /**
   * Starts the browser's process now, so that the first command need not wait for it. No tab opens.
   *
   * @throws BrowserException if it cannot be started
   */
  default void launchEarly() {}

  /** Ends the mocks and the emulation that commands have set up. It does not wait. */
  default void resetOverrides() {}

  /** Ends a browser that Gasoline launched, and leaves any other running. */
  @Override
  void close();
}
