package dev.gasoline.internal.tools;

import dev.gasoline.internal.pilot.Session;
import java.util.List;

/** Whether silence means that nothing happened. */
enum CaptureState {
  ON(""),
  NO_BROWSER(
      "Not capturing: no browser is connected. Ask the user to track a tab with the Gasoline"
          + " extension, or to start Gasoline with --pilot."),
  NOT_STARTED("Not capturing: the browser has not started, or has no open or tracked tab."),
  DISCONNECTED("Not capturing: the browser has disconnected. What is shown came before that."),
  /** Events come from the ingest routes or a watched browser, neither of which has a session. */
  EXTERNAL("");

  private final String note;

  CaptureState(String note) {
    this.note = note;
  }

  static CaptureState of(Workspace workspace, ReadScope scope) {
    List<Session> sessions = workspace.sessions().all();
    for (Session session : sessions) {
      if (session.id().equals(scope.session())) {
        if (!session.isLive()) {
          return DISCONNECTED;
        }
        return session.view().activeTab().isPresent() ? ON : NOT_STARTED;
      }
    }
    if (!sessions.isEmpty()) {
      return DISCONNECTED;
    }
    return workspace.store().cursor() == 0 ? NO_BROWSER : EXTERNAL;
  }

  /** What to tell the caller; empty if events are coming in. */
  String note() {
    return note;
  }
}
