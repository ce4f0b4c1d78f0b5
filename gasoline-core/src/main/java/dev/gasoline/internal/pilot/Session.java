package dev.gasoline.internal.pilot;

import dev.gasoline.internal.browser.Browser;
import dev.gasoline.internal.browser.BrowserView;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.browser.CommandLimits;
import dev.gasoline.internal.browser.Outcome;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** One browser behind its gate. {@link #perform} is the only way to make it act. */
public final class Session {
  private final String id;
  private final boolean managed;
  private final Browser browser;
  private final Pilot pilot;
  private volatile @Nullable String version;

  Session(String id, boolean managed, Browser browser, Pilot pilot) {
    this.id = id;
    this.managed = managed;
    this.browser = browser;
    this.pilot = pilot;
  }

  /** The id that calls name it by, and that its events carry. */
  public String id() {
    return id;
  }

  /** Whether the owner gave this browser at start-up. Otherwise it came through {@code /sync}. */
  public boolean isManaged() {
    return managed;
  }

  /** Whether it is managed, or has been heard in the last ten seconds. */
  public boolean isLive() {
    return pilot.isLive();
  }

  /** When its owner was last heard, in epoch milliseconds. */
  public long heardAt() {
    return pilot.heardAt();
  }

  /** The version that its extension gave, if any. */
  public @Nullable String version() {
    return version;
  }

  /** Notes the version that its extension gave. */
  public void noteVersion(String given) {
    version = given;
  }

  /** Its pilot as it is now. */
  public PilotState pilot() {
    return pilot.state();
  }

  /** What can be read without the pilot. */
  public BrowserView view() {
    return browser;
  }

  /**
   * Checks the gate, and runs the command to its end whatever becomes of the pilot.
   *
   * @throws Refusal if the pilot is off or its limits forbid the command
   */
  public Outcome perform(Command command, Duration timeout) {
    return browser.perform(command, new CommandLimits(timeout, check(command).allowedOrigins()));
  }

  /**
   * The state under which a command may start now. A browser whose commands wait in a queue asks
   * again before it sends one.
   *
   * @throws Refusal if the pilot is off or its limits forbid the command
   */
  public PilotState check(Command command) {
    PilotState state = requirePilot();
    Gate.check(command, state, new CommandLimits(Duration.ZERO, state.allowedOrigins()), browser);
    return state;
  }

  PilotState requirePilot() {
    PilotState state = pilot.state();
    if (state.reason() != null) {
      throw Gate.pilotOff(this, state.reason());
    }
    return state;
  }

  Pilot theSwitch() {
    return pilot;
  }

  /** As {@link Browser#launchEarly}. It needs no pilot, since it does nothing to a page. */
  public void launchEarly() {
    browser.launchEarly();
  }

  void close() {
    browser.close();
  }
}
