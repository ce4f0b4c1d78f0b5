package dev.gasoline.internal.sync;

import dev.gasoline.internal.InvalidJsonException;
import dev.gasoline.internal.Resources;
import dev.gasoline.internal.browser.BrowserView;
import dev.gasoline.internal.ingest.Ingest;
import dev.gasoline.internal.ingest.Payload;
import dev.gasoline.internal.ingest.Sender;
import dev.gasoline.internal.pilot.Pilot;
import dev.gasoline.internal.pilot.Session;
import dev.gasoline.internal.pilot.Sessions;
import dev.gasoline.internal.tools.Workspace;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Takes in what extensions report, and gives each its commands. Thread-safe. */
public final class Sync implements AutoCloseable {
  /** The session of an extension that names none. */
  private static final String UNNAMED = "extension";

  private static final int BUSY_POLL_MILLIS = 200;
  private static final int IDLE_POLL_MILLIS = 1000;

  private final Workspace workspace;
  private final Ingest ingest;
  private final Sessions sessions;
  private final String version = Resources.version();

  /**
   * Adds sessions to this workspace.
   *
   * @param ingest takes the events of those that post their own
   */
  public Sync(Workspace workspace, Ingest ingest) {
    this.ingest = ingest;
    this.workspace = workspace;
    this.sessions = workspace.sessions();
  }

  /**
   * Applies a sync before it returns. The reply waits for a command, but not on any thread; go on
   * from it asynchronously.
   *
   * @throws InvalidJsonException if it cannot be read; the session's pilot then goes off, since it
   *     may have said so
   */
  public synchronized CompletableFuture<SyncReply> exchange(Payload body) {
    String named = new Sender(body).session();
    String id = named.isEmpty() ? UNNAMED : named;
    SyncReport report;
    try {
      report = SyncReport.of(body);
      requireSameKind(id, report);
    } catch (InvalidJsonException e) {
      sessions.find(id).filter(known -> !known.isManaged()).ifPresent(this::switchOff);
      throw e;
    }
    Pilot pilot;
    try {
      pilot =
          sessions.join(
              id,
              () ->
                  report.run().isEmpty()
                      ? new WireBrowser(id, sessions, ingest)
                      : new TunnelBrowser(id, workspace));
    } catch (IllegalArgumentException e) {
      String field = body.json().hasNonNull("ext_session_id") ? "ext_session_id" : "session_id";
      throw new InvalidJsonException(field, field + ": " + e.getMessage());
    }
    Session session = sessions.toInspect(id);
    if (!report.version().isEmpty()) {
      session.noteVersion(report.version());
    }
    Remote remote = (Remote) session.view();
    return remote.sync(report, () -> apply(report.settings(), pilot)).thenApply(this::reply);
  }

  private void requireSameKind(String id, SyncReport report) {
    BrowserView known = sessions.find(id).map(Session::view).orElse(null);
    if (known instanceof Remote && (known instanceof TunnelBrowser) == report.run().isEmpty()) {
      throw new InvalidJsonException(
          SyncReport.RUN,
          "The session \"%s\" began %s %s. Go on so, or use another session_id."
              .formatted(id, report.run().isEmpty() ? "with" : "without", SyncReport.RUN));
    }
  }

  /**
   * Takes a post of DevTools messages, and returns once they have been read.
   *
   * @throws InvalidJsonException if its first line cannot be read
   */
  public DeliveryReceipt deliver(byte[] body) {
    Delivery delivery = Delivery.parse(body);
    BrowserView known = sessions.find(delivery.session()).map(Session::view).orElse(null);
    return known instanceof TunnelBrowser browser
        ? browser.take(delivery)
        : new DeliveryReceipt(true, 0, "");
  }

  private static void apply(@Nullable OwnerSettings settings, Pilot pilot) {
    if (settings == null) {
      pilot.heard();
    } else if (settings.pilot() == null) {
      pilot.turnOff();
    } else {
      pilot.turnOn(settings.pilot());
    }
  }

  private void switchOff(Session session) {
    sessions.join(session.id(), () -> (Remote) session.view()).turnOff();
    ((Remote) session.view()).review();
  }

  private SyncReply reply(List<QueuedCommand> commands) {
    return new SyncReply(
        true,
        commands,
        commands.isEmpty() ? IDLE_POLL_MILLIS : BUSY_POLL_MILLIS,
        workspace.clock().instant().toString(),
        version,
        Map.of());
  }

  /** Fails the calls that wait for an extension, since no answer can reach them any more. */
  @Override
  public void close() {
    for (Session session : sessions.all()) {
      if (session.view() instanceof Remote remote) {
        remote.disconnect("The server that the extension talks to has stopped.");
      }
    }
  }
}
