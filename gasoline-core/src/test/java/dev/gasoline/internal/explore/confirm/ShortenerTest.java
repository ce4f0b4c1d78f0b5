package dev.gasoline.internal.explore.confirm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.capture.Selectors;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.search.Route;
import dev.gasoline.internal.plan.Control;
import dev.gasoline.internal.plan.Step;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ShortenerTest {

  @Test
  void keepsOnlyTheMovesThatTheSymptomNeeds() {
    Route route = route("/a x add /b y z /c save");

    Route shortest =
        Shortener.shorten(route, tried -> names(tried).matches("/a.* add .*/c.* save"));

    assertThat(names(shortest)).isEqualTo("/a add /c save");
  }

  @Test
  void findsTwoMovesInALongFlow() {
    Route route = route("/a " + "x ".repeat(30) + "open " + "y ".repeat(30) + "save");

    assertThat(names(Shortener.shorten(route, tried -> names(tried).matches("/a.* open .*save"))))
        .isEqualTo("/a open save");
  }

  @Test
  void joinsRoutesWithoutRepeatingTheirSharedMoves() {
    assertThat(names(route("/a add /b fill").merged(route("/b fill save"))))
        .isEqualTo("/a add /b fill save");
    assertThat(names(route("/a add").merged(route("/a other")))).isEqualTo("/a add /a other");
  }

  private static Route route(String names) {
    return new Route(
        Arrays.stream(names.split(" ", -1))
            .map(
                name ->
                    new Pair<Step>(
                        null,
                        name.startsWith("/")
                            ? new Step.Open(name)
                            : new Step.Use(
                                List.of(),
                                new Control(
                                    Control.Kind.BUTTON,
                                    new Selectors("", "", "button", name, ""),
                                    "",
                                    "",
                                    ""))))
            .toList());
  }

  private static String names(Route route) {
    return route.stepsOn(Side.PREVIEW).stream()
        .map(
            step ->
                step instanceof Step.Use use
                    ? use.control().selectors().name()
                    : ((Step.Open) step).path())
        .collect(Collectors.joining(" "));
  }
}
