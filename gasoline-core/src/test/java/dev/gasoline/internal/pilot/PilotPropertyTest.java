package dev.gasoline.internal.pilot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.pilot.PilotLimits;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class PilotPropertyTest {
  private static final PilotLimits BRIEF = PilotLimits.NONE.expiringAfter(Duration.ofSeconds(12));

  enum Step {
    ON,
    ON_BRIEFLY,
    OFF,
    HEARD,
    TWO_SECONDS,
    EIGHT_SECONDS
  }

  @Property(tries = 500, seed = "13")
  void isOnOnlyWithConsentThatIsFreshAndUnexpiredAndTheLogAgrees(
      @ForAll @Size(max = 40) List<Step> steps) {
    Seconds clock = new Seconds();
    AuditLog audit = new AuditLog(clock);
    Pilot pilot = new Pilot("s1", true, clock, audit, () -> {});
    Step consent = Step.OFF;
    long consentedAt = 0;
    long heardAt = 0;
    for (Step step : steps) {
      switch (step) {
        case ON -> pilot.turnOn(PilotLimits.NONE);
        case ON_BRIEFLY -> pilot.turnOn(BRIEF);
        case OFF -> pilot.turnOff();
        case HEARD -> pilot.heard();
        case TWO_SECONDS -> clock.now += 2;
        case EIGHT_SECONDS -> clock.now += 8;
      }
      if (step != Step.TWO_SECONDS && step != Step.EIGHT_SECONDS) {
        heardAt = clock.now;
        if (step != Step.HEARD && step != consent) {
          consent = step;
          consentedAt = clock.now;
        }
      }
      boolean expected =
          clock.now - heardAt < 10
              && (consent == Step.ON
                  || (consent == Step.ON_BRIEFLY && clock.now - consentedAt < 12));

      assertThat(pilot.state().enabled()).isEqualTo(expected);
      assertThat(
              audit.entries().stream().map(AuditLog.Entry::what).reduce("pilot_off", (a, b) -> b))
          .isEqualTo(expected ? "pilot_on" : "pilot_off");
    }
    assertThat(audit.entries()).map(AuditLog.Entry::timestamp).isSorted();
  }

  @Test
  void noNumberOfCallsPushesAChangeOutOfTheLog() {
    Seconds clock = new Seconds();
    AuditLog audit = new AuditLog(clock);
    new Pilot("s1", true, clock, audit, () -> {}).turnOn(PilotLimits.NONE);
    for (int calls = 0; calls < 5003; calls++) {
      audit.add(AuditLog.Kind.CALL, "s1", "observe errors", "", null);
    }

    assertThat(audit.entries()).hasSize(5001).first().extracting("what").isEqualTo("pilot_on");
    assertThat(audit.dropped()).isEqualTo(3);
  }

  private static final class Seconds extends Clock {
    long now;

    @Override
    public Instant instant() {
      return Instant.ofEpochSecond(now);
    }

    @Override
    public ZoneId getZone() {
      return ZoneOffset.UTC;
    }

    @Override
    public Clock withZone(ZoneId zone) {
      return this;
    }
  }
}
