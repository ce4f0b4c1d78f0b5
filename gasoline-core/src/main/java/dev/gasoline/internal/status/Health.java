package dev.gasoline.internal.status;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.gasoline.capture.CaptureStore;
import dev.gasoline.capture.Entries;
import dev.gasoline.capture.Event;
import dev.gasoline.internal.Resources;
import dev.gasoline.internal.tools.Workspace;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whether Gasoline is up, and who is connected. It holds nothing that a page wrote.
 *
 * @param status always {@code ok}
 * @param serviceName always {@code gasoline}
 * @param name the same
 * @param version Gasoline's
 * @param uptimeSeconds since it started
 * @param logs how full the console's buffers are
 * @param capture the browsers in brief
 * @param sessions each browser, oldest first
 */
public record Health(
    String status,
    @JsonProperty("service-name") String serviceName,
    String name,
    String version,
    long uptimeSeconds,
    Logs logs,
    Capture capture,
    List<SessionStatus> sessions) {

  /**
   * Console lines and errors together.
   *
   * @param entries how many are held
   * @param maxEntries how many can be
   * @param droppedCount how many older ones are gone
   */
  public record Logs(int entries, int maxEntries, long droppedCount) {}

  /**
   * The browsers in brief.
   *
   * @param available whether any is live
   * @param pilotEnabled whether any has its pilot on
   * @param extensionConnected whether an extension has been heard in the last ten seconds
   * @param extensionLastSeen when one was last heard, in RFC 3339
   */
  public record Capture(
      boolean available,
      boolean pilotEnabled,
      boolean extensionConnected,
      @Nullable String extensionLastSeen) {}

  /** The state now. It starts no browser and waits for none. */
  public static Health of(Workspace workspace) {
    CaptureStore store = workspace.store();
    Entries<Event> logs = store.logs();
    List<SessionStatus> sessions = SessionStatus.of(workspace.sessions());
    Diagnostics.Extension extension = Diagnostics.Extension.among(sessions);
    return new Health(
        "ok",
        "gasoline",
        "gasoline",
        Resources.version(),
        Duration.between(workspace.startedAt(), workspace.clock().instant()).toSeconds(),
        new Logs(
            logs.events().size(),
            store.capacity().logs() + store.capacity().errors(),
            logs.dropped()),
        new Capture(
            sessions.stream().anyMatch(SessionStatus::live),
            sessions.stream().anyMatch(session -> session.pilot().enabled()),
            extension.polling(),
            extension.lastPollAt()),
        sessions);
  }
}
