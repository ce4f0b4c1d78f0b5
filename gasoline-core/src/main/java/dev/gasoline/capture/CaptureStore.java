package dev.gasoline.capture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/**
 * The newest captured events. Errors have a buffer of their own, so that chatter never evicts a
 * crash. Thread-safe.
 */
public final class CaptureStore {
  private final Buffer<ConsoleEvent> logs;
  private final Buffer<ErrorEvent> errors;
  private final Buffer<RequestEvent> requests;
  private final Buffer<RequestEvent> bodies;
  private final Buffer<SocketEvent> sockets;
  private final Buffer<StreamEvent> streams;
  private final Buffer<ActionEvent> actions;
  private final Buffer<Event> pageEvents;
  private final Capacity capacity;
  private long cursor;

  /** An empty store. */
  public CaptureStore(Capacity capacity) {
    this.capacity = capacity;
    logs = new Buffer<>(capacity.logs(), capacity.bytes());
    errors = new Buffer<>(capacity.errors(), capacity.bytes());
    requests = new Buffer<>(capacity.requests(), capacity.bytes());
    bodies = new Buffer<>(capacity.bodies(), capacity.bytes());
    sockets = new Buffer<>(capacity.messages(), capacity.bytes());
    streams = new Buffer<>(capacity.messages(), capacity.bytes());
    actions = new Buffer<>(capacity.actions(), capacity.bytes());
    pageEvents = new Buffer<>(capacity.actions(), capacity.bytes());
  }

  /** Stores an event that a {@code Recorder} has numbered and redacted. */
  public synchronized void add(Event event) {
    cursor = Math.max(cursor, event.stamp().sequence());
    if (event instanceof ConsoleEvent line) {
      logs.add(line);
    } else if (event instanceof ErrorEvent error) {
      errors.add(error);
    } else if (event instanceof RequestEvent request) {
      addRequest(request);
    } else if (event instanceof SocketEvent socket) {
      sockets.add(socket);
    } else if (event instanceof StreamEvent message) {
      streams.add(message);
    } else if (event instanceof ActionEvent action) {
      actions.add(action);
    } else {
      pageEvents.add(event);
    }
  }

  private void addRequest(RequestEvent event) {
    Predicate<RequestEvent> unfinished =
        earlier ->
            !earlier.timing().finished()
                && earlier.hop() == event.hop()
                && earlier.id().equals(event.id());
    requests.withdraw(unfinished);
    RequestEvent bare = event.withBodies(null, null);
    requests.add(bare);
    if (!bare.equals(event)) {
      bodies.withdraw(unfinished);
      bodies.add(event);
    }
  }

  /** The sequence number of the newest event; see {@link Entries#after}. */
  public synchronized long cursor() {
    return cursor;
  }

  /** Errors of every kind. */
  public synchronized Entries<ErrorEvent> errors() {
    return errors.read();
  }

  /** What the console shows: {@link ConsoleEvent}s and {@link ErrorEvent}s. */
  public synchronized Entries<Event> logs() {
    Entries<ConsoleEvent> lines = logs.read();
    Entries<ErrorEvent> failures = errors.read();
    List<Event> all = new ArrayList<>(lines.events());
    all.addAll(failures.events());
    all.sort(Comparator.comparingLong(event -> event.stamp().sequence()));
    return new Entries<>(all, lines.dropped() + failures.dropped());
  }

  /** How many events {@link #logs} would give, without reading them. */
  public synchronized int logCount() {
    return logs.size() + errors.size();
  }

  /** How much it keeps. */
  public Capacity capacity() {
    return capacity;
  }

  /** Requests, without their bodies. */
  public synchronized Entries<RequestEvent> requests() {
    return requests.read();
  }

  /** The requests whose bodies were captured. */
  public synchronized Entries<RequestEvent> bodies() {
    return bodies.read();
  }

  /** WebSocket events. */
  public synchronized Entries<SocketEvent> sockets() {
    return sockets.read();
  }

  /** Messages on event streams. */
  public synchronized Entries<StreamEvent> streams() {
    return streams.read();
  }

  /** User actions. */
  public synchronized Entries<ActionEvent> actions() {
    return actions.read();
  }

  /** Navigations, hot updates, vitals, foreign scripts, accessibility results and gaps. */
  public synchronized Entries<Event> pageEvents() {
    return pageEvents.read();
  }

  /** Forgets what {@link #logs} would give. Cursors stay valid. */
  public synchronized void clearLogs() {
    logs.clear();
    errors.clear();
  }

  /** Forgets every event. Cursors stay valid. */
  public synchronized void clear() {
    List.of(logs, errors, requests, bodies, sockets, streams, actions, pageEvents)
        .forEach(Buffer::clear);
  }
}
