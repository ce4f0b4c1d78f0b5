package dev.gasoline.internal.pilot;

import dev.gasoline.internal.Text;
import dev.gasoline.pilot.PilotLimits;
import java.lang.ref.WeakReference;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * The switch of one session, off at first. Only the browser's owner holds it: whoever launched the
 * browser, or its extension. Thread-safe.
 */
public final class Pilot {
  /** An extension that says nothing for this long counts as gone. */
  public static final Duration SILENCE = Duration.ofSeconds(10);

  /** A timer and the clock do not run quite alike. */
  private static final Duration TIMER_SLACK = Duration.ofMillis(100);

  private final String session;
  private final boolean mustBeHeard;
  private final Clock clock;
  private final AuditLog audit;
  private final Runnable onOff;
  private boolean on;
  private PilotLimits limits = PilotLimits.NONE;
  private long onSince;
  private long heardAt;
  private PilotState logged = off(PilotState.Off.SWITCHED_OFF);

  Pilot(String session, boolean mustBeHeard, Clock clock, AuditLog audit, Runnable onOff) {
    this.onOff = onOff;
    this.session = session;
    this.mustBeHeard = mustBeHeard;
    this.clock = clock;
    this.audit = audit;
    heardAt = clock.millis();
  }

  /** Turns the pilot on. Saying so again does not extend an expiry. */
  public synchronized void turnOn(PilotLimits allowed) {
    state();
    if (!on || !Objects.equals(allowed.expiry(), limits.expiry())) {
      onSince = clock.millis();
      Optional.ofNullable(allowed.expiry()).ifPresent(this::lookAgainAfter);
    }
    on = true;
    limits = allowed;
    heardAt = clock.millis();
    state();
  }

  /** Mocks and emulation have to end on time, also when nobody asks for the state. */
  private void lookAgainAfter(Duration expiry) {
    WeakReference<Pilot> pilot = new WeakReference<>(this);
    CompletableFuture.delayedExecutor(expiry.plus(TIMER_SLACK).toMillis(), TimeUnit.MILLISECONDS)
        .execute(() -> Optional.ofNullable(pilot.get()).ifPresent(Pilot::state));
  }

  /** Turns the pilot off. A command that has started runs to its end. */
  public synchronized void turnOff() {
    state();
    on = false;
    limits = PilotLimits.NONE;
    heardAt = clock.millis();
    state();
  }

  /** Notes that the owner is still there, and keeps the switch as it was. */
  public synchronized void heard() {
    state();
    heardAt = clock.millis();
    state();
  }

  /** When the owner was last heard, in epoch milliseconds. */
  synchronized long heardAt() {
    return heardAt;
  }

  synchronized boolean isLive() {
    return !mustBeHeard || clock.millis() - heardAt < SILENCE.toMillis();
  }

  /** The state now. Time alone can change it, so a change is logged when it is first seen. */
  synchronized PilotState state() {
    PilotState now = present();
    if (!now.equals(logged)) {
      String what = now.enabled() ? "pilot_on" : "pilot_off";
      audit.addAt(changedAt(now), AuditLog.Kind.STATE, session, what, why(now), null);
      logged = now;
      // A silent extension is still switched on when it returns.
      if (!now.enabled() && now.reason() != PilotState.Off.DISCONNECTED) {
        onOff.run();
      }
    }
    return now;
  }

  private long changedAt(PilotState now) {
    if (now.reason() == PilotState.Off.DISCONNECTED) {
      return heardAt + SILENCE.toMillis();
    }
    Long end = logged.expiresAt();
    return now.reason() == PilotState.Off.EXPIRED && end != null ? end : clock.millis();
  }

  private PilotState present() {
    Long end = limits.expiry() == null ? null : onSince + limits.expiry().toMillis();
    if (!on) {
      return off(PilotState.Off.SWITCHED_OFF);
    } else if (end != null && clock.millis() >= end) {
      return off(PilotState.Off.EXPIRED);
    } else if (!isLive()) {
      return off(PilotState.Off.DISCONNECTED);
    }
    return new PilotState(true, null, end, limits.origins(), limits.scripts());
  }

  private static PilotState off(PilotState.Off reason) {
    return new PilotState(false, reason, null, List.of(), false);
  }

  private static String why(PilotState state) {
    if (state.reason() != null) {
      return Text.label(state.reason());
    }
    List<String> limits = new ArrayList<>();
    if (state.expiresAt() != null) {
      limits.add("until " + Instant.ofEpochMilli(state.expiresAt()));
    }
    if (!state.scripts()) {
      limits.add("no scripts");
    }
    if (!state.allowedOrigins().isEmpty()) {
      limits.add("only on " + String.join(" ", state.allowedOrigins()));
    }
    return limits.isEmpty() ? "no limits" : String.join(", ", limits);
  }
}
