package dev.gasoline.internal.browser;

import dev.gasoline.browser.TabInfo;
import dev.gasoline.capture.RequestEvent;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What may be read from a browser without its pilot. Nothing here starts a browser, waits behind a
 * running command or waits for a dialog. Texts are as the page has them, not redacted, except that
 * secret fields are masked. A null {@code tab} is the active one. Thread-safe; failures are {@link
 * dev.gasoline.browser.BrowserException}s.
 */
public interface BrowserView {

  /** The open tabs, oldest first. */
  List<TabInfo> tabs();

  /** The id of the tab that commands go to, as events carry it. Answers from memory. */
  Optional<String> activeTab();

  /** Returns once everything that has happened so far is recorded. */
  void drain();

  /** How many requests await their answer, streams and polling apart; 0 where that is unknown. */
  default int pendingRequests() {
    return 0;
  }

  /**
   * A recorded request with its bodies, which are read from the browser now, redacted, and not
   * stored. It comes back as it is where the browser cannot be asked. The caller checks that the
   * owner allows bodies.
   */
  default RequestEvent withBodies(RequestEvent hop) {
    return hop;
  }

  /** Where a tab is and how far it has loaded. */
  PageInfo page(@Nullable String tab);

  /**
   * The accessibility tree, one indented line to a node. Controls carry a {@code [ref=e1]}, which
   * commands take as a selector.
   */
  List<String> outline(@Nullable String tab, @Nullable String selector);

  /** The first elements that match. */
  Matches query(@Nullable String tab, ElementQuery query);

  /** A Base64 JPEG of the viewport, the whole page or one element, with secrets covered. */
  String screenshot(@Nullable String tab, @Nullable String selector, boolean fullPage);

  /** Runs axe-core in a tab, and records the result as an event. */
  void auditAccessibility(@Nullable String tab);
}
