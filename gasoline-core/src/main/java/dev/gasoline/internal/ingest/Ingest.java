package dev.gasoline.internal.ingest;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.browser.TabInfo;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.GapEvent;
import dev.gasoline.capture.NavigationEvent;
import dev.gasoline.capture.Stamp;
import dev.gasoline.internal.InvalidJsonException;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.tools.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/**
 * Records the batches that clients post. An entry that cannot be read costs only itself, and leaves
 * a gap. Each method throws {@link InvalidJsonException} if the envelope cannot be read.
 * Thread-safe.
 */
public final class Ingest {
  private static final int MAX_PROBLEMS = 10;

  private record Waterfall(String pageUrl) {}

  private final Workspace workspace;
  private final DocumentNumbers documents = new DocumentNumbers();

  /** Records into this workspace. */
  public Ingest(Workspace workspace) {
    this.workspace = workspace;
  }

  /** Console lines, exceptions and failed fetches, as {@code entries}. */
  public Receipt logs(Payload envelope) {
    if (!envelope.json().hasNonNull("entries")) {
      throw envelope.wrong("entries", "a list");
    }
    return take(envelope, "entries", LogReader::read);
  }

  /** What a person did, as {@code actions}. */
  public Receipt actions(Payload envelope) {
    return take(envelope, "actions", PageEventReader::action);
  }

  /** Calls of APIs, as {@code bodies}. */
  public Receipt bodies(Payload envelope) {
    return take(envelope, "bodies", NetworkReader::exchange);
  }

  /** The resource timings of {@code page_url}, as {@code entries}. */
  public Receipt waterfall(Payload envelope) {
    String page = envelope.as(Waterfall.class).pageUrl();
    return take(envelope, "entries", (entry, batch) -> NetworkReader.timing(entry, batch, page));
  }

  /** How fast pages loaded, as {@code snapshots}. */
  public Receipt performance(Payload envelope) {
    return take(envelope, "snapshots", PageEventReader::vitals);
  }

  /** What happened on WebSockets, as {@code events}. */
  public Receipt sockets(Payload envelope) {
    return take(envelope, "events", NetworkReader::socket);
  }

  /** Records that a command took a tab to a page, which its client does not post. */
  public void arrived(String session, TabInfo tab) {
    long now = workspace.clock().millis();
    long document = documents.numberOf(new DocumentNumbers.Tab(session, tab.id()), tab.url(), now);
    Stamp stamp =
        new Stamp(0, now, session, tab.id(), document, tab.url(), Stamp.Source.PAGE, null);
    workspace.recorder().record(new NavigationEvent(stamp, true));
  }

  /** Records the gap that a client has left, which was last heard at this time. */
  public void silent(String session, long heardAt) {
    long now = workspace.clock().millis();
    String reason = "the extension was silent for " + (now - heardAt) / 1000 + " s";
    Stamp stamp = new Stamp(0, now, session, "", 0, "", Stamp.Source.PAGE, null);
    workspace.recorder().record(new GapEvent(stamp, reason));
  }

  private Receipt take(Payload envelope, String key, BiFunction<Payload, Batch, List<Event>> read) {
    if (!envelope.json().hasNonNull(key)
        && envelope.json().valueStream().anyMatch(JsonNode::isArray)) {
      throw envelope.wrong(key, "the list under this name");
    }
    Batch batch = new Batch(envelope, workspace, documents);
    List<Payload> entries = envelope.items(key);
    List<String> problems = new ArrayList<>();
    int rejected = 0;
    for (Payload entry : entries) {
      try {
        read.apply(entry, batch).forEach(workspace.recorder()::record);
      } catch (InvalidJsonException e) {
        if (++rejected <= MAX_PROBLEMS) {
          problems.add(batch.redacted(String.valueOf(e.getMessage())));
        }
      }
    }
    if (rejected > 0) {
      String reason = Text.count(rejected, "posted event") + " could not be read: ";
      workspace.recorder().record(new GapEvent(batch.stamp(), reason + problems.get(0)));
    }
    return new Receipt(entries.size() - rejected, rejected, problems);
  }
}
