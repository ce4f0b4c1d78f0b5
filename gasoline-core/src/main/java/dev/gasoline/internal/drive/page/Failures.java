package dev.gasoline.internal.drive.page;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.BrowserException.Reason;
import dev.gasoline.browser.Dialog;
import dev.gasoline.internal.Text;
import org.jspecify.annotations.Nullable;

/** The failures that several commands share. */
public final class Failures {
  private Failures() {}

  /** A document or element went away while it was being used. Looking again may find another. */
  public static final class Gone extends BrowserException {
    private static final long serialVersionUID = 1L;

    public Gone() {
      super(Reason.BROWSER_ERROR, "The page changed while it was being read.", "Try again.");
    }
  }

  /** A page gave no answer in time. */
  public static final class Silent extends BrowserException {
    private static final long serialVersionUID = 1L;

    public Silent() {
      super(
          Reason.TIMEOUT,
          "The page does not answer: it is running a long script, or waiting for its next document.",
          "Try again, navigate, or close the tab.");
    }
  }

  /** An element cannot be used yet. The message goes on from "The element". */
  public static final class NotReady extends BrowserException {
    private static final long serialVersionUID = 1L;

    final boolean isFinal;

    /** What lies over it, if that is the problem. */
    public final transient @Nullable ElementHandle cover;

    public NotReady(String problem, boolean isFinal) {
      this(problem, isFinal, null);
    }

    NotReady(String problem, boolean isFinal, @Nullable ElementHandle cover) {
      super(Reason.ELEMENT_NOT_USABLE, problem, "");
      this.isFinal = isFinal;
      this.cover = cover;
    }
  }

  /** Also sets the thread's interrupt flag again. */
  public static BrowserException interrupted() {
    Thread.currentThread().interrupt();
    return new BrowserException("Interrupted while waiting for the browser.");
  }

  public static BrowserException closed() {
    return new BrowserException("The browser is closed.");
  }

  public static BrowserException dialogOpen(Dialog dialog) {
    return new BrowserException(
        Reason.DIALOG_OPEN,
        "A dialog (%s) blocks the page: \"%s\"."
            .formatted(dialog.type(), Text.clip(dialog.message(), 200)),
        "Accept or dismiss the dialog first.");
  }

  public static BrowserException browserGone(String reason) {
    return new BrowserException(
        Reason.BROWSER_ERROR,
        "The browser is gone, and its tabs with it: " + reason + ".",
        "Navigate to start again.");
  }
}
