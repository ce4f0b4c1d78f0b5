package dev.gasoline.drive;

import dev.gasoline.browser.Browser;
import dev.gasoline.capture.Recorder;
import dev.gasoline.internal.Internal;

/** Makes the port to a browser. */
@FunctionalInterface
public interface BrowserOpener {

  /**
   * Returns at once; the browser starts or is connected to when the first command needs it.
   *
   * @param session the id that its events carry
   * @param recorder where they go
   */
  @Internal
  Browser open(String session, Recorder recorder);
}
