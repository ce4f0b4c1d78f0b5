package dev.gasoline.internal.capture;

import com.google.re2j.Pattern;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Whose bodies are kept. Thread-safe. */
public final class BodyPolicy {
  /** What the owner chose at start-up. */
  public enum Owner {
    /** Every body is kept. */
    ALL,
    /** None, until an agent asks for some. */
    ON_REQUEST,
    /** None, whoever asks. */
    NEVER
  }

  private final Owner owner;
  private final Set<String> wholeSessions = ConcurrentHashMap.newKeySet();
  private volatile List<Pattern> requested = List.of();

  /** Starts with no patterns. */
  public BodyPolicy(Owner owner) {
    this.owner = owner;
  }

  /** What the owner chose. */
  public Owner owner() {
    return owner;
  }

  /** The URL patterns that an agent has asked for. */
  public List<Pattern> requested() {
    return requested;
  }

  /** Replaces those patterns. */
  public void request(List<Pattern> urls) {
    requested = List.copyOf(urls);
  }

  /** Takes the choice that a browser's owner has made in its extension. */
  public void keepAllOf(String session, boolean keep) {
    if (keep) {
      wholeSessions.add(session);
    } else {
      wholeSessions.remove(session);
    }
  }

  /** Whether that choice keeps every body of a session. */
  public boolean keepsAllOf(String session) {
    return owner != Owner.NEVER && wholeSessions.contains(session);
  }

  /** Whether the bodies of requests to this URL are kept. */
  public boolean keeps(String url) {
    return switch (owner) {
      case ALL -> true;
      case NEVER -> false;
      case ON_REQUEST -> requested.stream().anyMatch(pattern -> pattern.matcher(url).find());
    };
  }
}
