package dev.gasoline.internal.drive.page;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.BrowserException.Reason;

/** An element cannot be used, because another one lies over it. */
public final class ElementCoveredException extends BrowserException {
  private static final long serialVersionUID = 1L;

  ElementCoveredException(String message) {
    super(Reason.ELEMENT_NOT_USABLE, message, "");
  }
}
