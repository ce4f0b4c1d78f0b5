package dev.gasoline.internal.drive;

import dev.gasoline.internal.browser.Browser;
import dev.gasoline.internal.capture.Recorder;

/** Makes the port to a browser. */
@FunctionalInterface
public interface BrowserOpener {

  /**
   * Returns at once; the browser starts or is connected to when the first command needs it.
   *
   * @param session the id that its events carry
   * @param recorder where they go
   */
  Browser open(String session, Recorder recorder);
}
