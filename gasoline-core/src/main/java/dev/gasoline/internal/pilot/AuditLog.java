package dev.gasoline.internal.pilot;

import dev.gasoline.internal.Text;
import java.time.Clock;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Every change of a pilot, every tool call and every refusal, apart from what pages did. Changes
 * have their own buffer, so that no number of calls pushes one out. Thread-safe.
 */
public final class AuditLog {
  private static final int CAPACITY = 5000;
  private static final int MAX_DETAIL = 300;

  /** What an entry is about. */
  public enum Kind {
    /** A pilot went on or off, or got other limits. */
    STATE,
    /** A tool was called. */
    CALL,
    /** The gate refused a call. */
    REFUSAL
  }

  /**
   * One entry.
   *
   * @param sequence rises with each entry
   * @param timestamp epoch milliseconds
   * @param kind what it is about
   * @param sessionId the browser, where one is known
   * @param what the new state, or the tool and its mode
   * @param detail limits or arguments, redacted; never typed text or a script
   * @param error the code of a failure or refusal
   */
  public record Entry(
      long sequence,
      long timestamp,
      Kind kind,
      @Nullable String sessionId,
      String what,
      String detail,
      @Nullable String error) {}

  private final Clock clock;
  private final Deque<Entry> changes = new ArrayDeque<>();
  private final Deque<Entry> calls = new ArrayDeque<>();
  private long sequence;

  /** An empty log. */
  public AuditLog(Clock clock) {
    this.clock = clock;
  }

  /** Adds an entry whose texts are already redacted. */
  public synchronized void add(
      Kind kind, @Nullable String session, String what, String detail, @Nullable String error) {
    addAt(clock.millis(), kind, session, what, detail, error);
  }

  /** Adds an entry about something that was seen only after it had happened. */
  synchronized void addAt(
      long time,
      Kind kind,
      @Nullable String session,
      String what,
      String detail,
      @Nullable String error) {
    Deque<Entry> buffer = kind == Kind.STATE ? changes : calls;
    buffer.addLast(
        new Entry(++sequence, time, kind, session, what, Text.clip(detail, MAX_DETAIL), error));
    if (buffer.size() > CAPACITY) {
      buffer.removeFirst();
    }
  }

  /** The newest 5,000 changes and 5,000 calls, oldest first. */
  public synchronized List<Entry> entries() {
    return Stream.concat(changes.stream(), calls.stream())
        .sorted(Comparator.comparingLong(Entry::sequence))
        .toList();
  }

  /** How many older entries are gone. */
  public synchronized long dropped() {
    return sequence - changes.size() - calls.size();
  }
}
