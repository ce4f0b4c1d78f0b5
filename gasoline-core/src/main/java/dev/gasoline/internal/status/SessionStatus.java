package dev.gasoline.internal.status;

import dev.gasoline.internal.pilot.PilotState;
import dev.gasoline.internal.pilot.Session;
import dev.gasoline.internal.pilot.Sessions;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One browser at one moment.
 *
 * @param id what calls give as {@code session_id}
 * @param managed whether the owner gave it at start-up; otherwise it came through {@code /sync}
 * @param live whether it is managed, or has been heard in the last ten seconds
 * @param lastSeen when its extension was last heard, in RFC 3339
 * @param version its extension's
 * @param activeTab the tab that commands go to
 * @param pilot its switch and limits
 */
public record SessionStatus(
    String id,
    boolean managed,
    boolean live,
    @Nullable String lastSeen,
    @Nullable String version,
    @Nullable String activeTab,
    PilotState pilot) {

  /** Every session, oldest first. It starts no browser and waits for none. */
  public static List<SessionStatus> of(Sessions sessions) {
    return sessions.all().stream().map(SessionStatus::of).toList();
  }

  private static SessionStatus of(Session session) {
    return new SessionStatus(
        session.id(),
        session.isManaged(),
        session.isLive(),
        session.isManaged() ? null : Instant.ofEpochMilli(session.heardAt()).toString(),
        session.version(),
        session.view().activeTab().orElse(null),
        session.pilot());
  }
}
