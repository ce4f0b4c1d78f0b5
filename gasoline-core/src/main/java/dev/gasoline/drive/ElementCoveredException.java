package dev.gasoline.drive;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.BrowserException.Reason;
import dev.gasoline.internal.Internal;

/** An element cannot be used, because another one lies over it. */
@Internal
public final class ElementCoveredException extends BrowserException {
  private static final long serialVersionUID = 1L;

  ElementCoveredException(String message) {
    super(Reason.ELEMENT_NOT_USABLE, message, "");
  }
}
