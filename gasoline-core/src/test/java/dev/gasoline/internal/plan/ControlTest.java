package dev.gasoline.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.capture.Selectors;
import org.junit.jupiter.api.Test;

class ControlTest {
  private static final String PATH = "html > body > div > button";

  @Test
  void aDescriptionIsItsLabelAndNoPartOfItsIdentity() {
    Control described =
        button(new Selectors("", "", "button", "", PATH, "menu button in the header"));

    assertThat(described.label()).isEqualTo("the menu button in the header");
    assertThat(described.identity())
        .isEqualTo(button(new Selectors("", "", "button", "", PATH)).identity());
  }

  @Test
  void withoutADescriptionItsLabelIsStillNoPath() {
    assertThat(button(new Selectors("", "", "button", "", PATH)).label())
        .isEqualTo("the unnamed button");
    assertThat(button(new Selectors("", "cart", "button", "", "#cart")).label())
        .isEqualTo("the cart button");
  }

  private static Control button(Selectors selectors) {
    return new Control(Control.Kind.BUTTON, selectors, "", "", "div button");
  }
}
