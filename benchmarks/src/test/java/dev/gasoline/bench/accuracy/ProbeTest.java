package dev.gasoline.bench.accuracy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ProbeTest {
  private static final String PAGE = "<html><head><title>Shop</title></head></html>";

  private final Probe probe =
      new Probe(
          List.of(
              fault("total", new Fault.Reach("#total", null, null, null)),
              fault("saved", new Fault.Reach(null, null, null, "^PUT /api/cart .*lamp"))),
          Map.of("Search", new Fault.Reach(null, null, null, "^GET /find\\?q=\\w")));

  @Test
  void addsItsScriptToWholePagesOnly() throws Exception {
    String fragment = "<svg><title>Cart</title></svg>";

    assertThat(get(probe, "/cart.html", "", PAGE))
        .contains("<head><script async src=\"/bench-probe/probe.js\"></script><title>");
    assertThat(get(probe, "/part.html", "", fragment)).isEqualTo(fragment);
    assertThat(get(probe, "/app.js", "", PAGE)).isEqualTo(PAGE);
    assertThat(get(new Probe(List.of(), Map.of()), "/cart.html", "", PAGE)).isEqualTo(PAGE);
  }

  @Test
  void aFaultIsReachedOnceItsBeaconIsAskedFor() throws Exception {
    assertThat(get(probe, "/bench-probe/probe.js", "", ""))
        .contains("#total", "/bench-probe/seen.svg?0");
    assertThat(probe.reached()).isEmpty();

    get(probe, "/bench-probe/seen.svg", "0", "");

    assertThat(probe.reached()).containsExactly("total");
  }

  @Test
  void aFaultIsReachedOnceItsRequestIsSent() throws Exception {
    Backend backend = request -> Reply.json(true);

    probe.answer(new Backend.Request("PUT", "/api/cart", "", "text/plain", "chair"), backend);
    assertThat(probe.reached()).isEmpty();
    probe.answer(new Backend.Request("PUT", "/api/cart", "", "text/plain", "lamp"), backend);
    assertThat(probe.reached()).containsExactly("saved");
  }

  @Test
  void aMainFlowIsReachedAsAFaultIs() throws Exception {
    get(probe, "/find", "q=", PAGE);
    assertThat(probe.reached()).isEmpty();
    get(probe, "/find", "q=lamp", PAGE);
    assertThat(probe.reached()).containsExactly("Search");
  }

  private static String get(Probe probe, String path, String query, String served)
      throws Exception {
    return probe
        .answer(
            new Backend.Request("GET", path, query, "text/plain", ""),
            request -> Reply.of(path, served.getBytes(UTF_8)))
        .text();
  }

  private static Fault fault(String name, Fault.Reach reach) {
    return new Fault(
        name, Kind.VALUE, "walk", false, List.of(), "", new Case.Sign("", "", null), reach);
  }
}
