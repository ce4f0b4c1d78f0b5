package dev.gasoline.internal.pilot;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.browser.Browser;
import java.time.Clock;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The browsers that Gasoline knows, and which of them a call goes to. Thread-safe. */
public final class Sessions implements AutoCloseable {
  /** The id of the browser that the owner gave at start-up. */
  public static final String MANAGED = "managed";

  private static final int MAX_SESSIONS = 64;

  private final Clock clock;
  private final AuditLog audit;
  private final Map<String, Session> sessions = new LinkedHashMap<>();

  /** No sessions yet. */
  public Sessions(Clock clock, AuditLog audit) {
    this.clock = clock;
    this.audit = audit;
  }

  /** Adds the managed browser, and returns its switch. */
  public synchronized Pilot manage(Browser browser) {
    Pilot pilot = new Pilot(MANAGED, false, clock, audit, browser::resetOverrides);
    sessions.put(MANAGED, new Session(MANAGED, true, browser, pilot));
    return pilot;
  }

  /**
   * The switch of an extension's session, which is added if it is new. Past 64 sessions, the one
   * that has been silent longest is closed and forgotten.
   *
   * @throws IllegalArgumentException for the managed browser's id, or if 64 sessions are live
   */
  public Pilot join(String id, Supplier<Browser> browser) {
    if (id.equals(MANAGED)) {
      throw new IllegalArgumentException(
          "\"" + MANAGED + "\" is the id of Gasoline's own browser. Use any other.");
    }
    Optional<Session> forgotten;
    Pilot pilot;
    synchronized (this) {
      Session known = sessions.get(id);
      if (known != null) {
        return known.theSwitch();
      }
      forgotten = makeRoom();
      Browser joined = browser.get();
      pilot = new Pilot(id, true, clock, audit, joined::resetOverrides);
      sessions.put(id, new Session(id, false, joined, pilot));
    }
    // Outside the lock, since a browser's waiting calls ask about their session.
    forgotten.ifPresent(Session::close);
    return pilot;
  }

  private Optional<Session> makeRoom() {
    if (sessions.size() < MAX_SESSIONS) {
      return Optional.empty();
    }
    Session oldest =
        sessions.values().stream()
            .filter(session -> !session.isLive())
            .min(Comparator.comparingLong(Session::heardAt))
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        MAX_SESSIONS + " sessions are connected already. End one first."));
    oldest.theSwitch().turnOff();
    sessions.remove(oldest.id());
    return Optional.of(oldest);
  }

  /** Every session, live or not, oldest first. */
  public synchronized List<Session> all() {
    return List.copyOf(sessions.values());
  }

  /** Brings the audit log up to date with the pilots that time alone has turned off. */
  public synchronized void logChanges() {
    sessions.values().forEach(Session::pilot);
  }

  /** The session of this id, live or not. */
  public synchronized Optional<Session> find(String id) {
    return Optional.ofNullable(sessions.get(id));
  }

  /** The managed browser, or else the only live session. */
  public synchronized Optional<Session> active() {
    List<Session> live = live();
    return Optional.ofNullable(sessions.get(MANAGED))
        .or(() -> live.size() == 1 ? Optional.of(live.get(0)) : Optional.empty());
  }

  /**
   * The session that a call reads; empty if none is named and none is live.
   *
   * @throws Refusal if there is none of that id, or several to choose from
   */
  public synchronized Optional<Session> toRead(@Nullable String id) {
    if (id != null) {
      return Optional.of(named(id, Refusal.Reason.UNKNOWN_SESSION));
    }
    Optional<Session> active = active();
    if (active.isEmpty() && !live().isEmpty()) {
      throw new Refusal(
          Refusal.Reason.AMBIGUOUS_SESSION,
          "Several browsers are connected: " + describe(live()) + ".",
          "Give one of them as session_id.");
    }
    return active;
  }

  /**
   * As {@link #toRead}, for a call that cannot do without a browser.
   *
   * @throws Refusal if there is none
   */
  public Session toInspect(@Nullable String id) {
    return toRead(id)
        .orElseThrow(
            () ->
                new Refusal(
                    Refusal.Reason.NO_BROWSER,
                    "No browser is connected.",
                    "Ask the user to track a tab with the Gasoline extension, or to start Gasoline"
                        + " with --pilot for a browser of its own."));
  }

  /**
   * The session that a gated call goes to.
   *
   * @throws Refusal if its pilot is off, or there are several to choose from
   */
  public synchronized Session toDrive(@Nullable String id) {
    logChanges();
    if (id == null
        && active().isEmpty()
        && live().stream().noneMatch(session -> session.pilot().enabled())) {
      throw new Refusal(
          Refusal.Reason.PILOT_DISABLED,
          live().isEmpty()
              ? "The pilot is not enabled: no browser is connected."
              : "The pilot is not enabled in any browser: " + describe(live()) + ".",
          Gate.HOW_TO_TURN_ON);
    }
    // A session that has never synced is one whose pilot is off.
    Session session = id == null ? toInspect(null) : named(id, Refusal.Reason.PILOT_DISABLED);
    session.requirePilot();
    return session;
  }

  private Session named(String id, Refusal.Reason otherwise) {
    Session session = sessions.get(id);
    if (session == null) {
      throw new Refusal(
          otherwise,
          "No browser has connected as session \"" + Text.clip(id, 100) + "\".",
          live().isEmpty()
              ? "No browser is connected. " + Gate.HOW_TO_TURN_ON
              : "Connected are: " + describe(live()) + ".");
    }
    return session;
  }

  private List<Session> live() {
    return sessions.values().stream().filter(Session::isLive).toList();
  }

  private static String describe(List<Session> some) {
    return some.stream()
        .map(one -> "\"" + one.id() + "\" (pilot " + (one.pilot().enabled() ? "on)" : "off)"))
        .collect(Collectors.joining(", "));
  }

  /** Closes every browser. */
  @Override
  public void close() {
    all().forEach(Session::close);
  }
}
