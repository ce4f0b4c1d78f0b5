package dev.gasoline.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.internal.Json;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ClaimTest {
  @Test
  void aSecretThatIsLearnedLateIsMaskedInTheNamesOfEndpoints() {
    List<Claim> claims =
        List.of(
            new Claim.Calls("GET /blueharbor"),
            new Claim.CallsFewer("GET /blueharbor", 2),
            new Claim.Answers("GET /blueharbor", 200),
            new Claim.Field("GET /blueharbor", "blueharbor.id", Set.of("string")),
            new Claim.Hears("/live/blueharbor", 1),
            new Claim.Never(Claim.Traffic.URL, "blueharbor"));

    assertThat(claims)
        .map(claim -> Json.pretty(claim.map(text -> text.replace("blueharbor", "masked"))))
        .allSatisfy(json -> assertThat(json).contains("masked").doesNotContain("blueharbor"));
  }
}
