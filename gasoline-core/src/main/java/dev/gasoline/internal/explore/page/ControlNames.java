package dev.gasoline.internal.explore.page;

import dev.gasoline.capture.Selectors;
import dev.gasoline.internal.plan.Control;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds a control by the word that a person wrote for it. */
public final class ControlNames {
  public static final Set<Control.Kind> FIELDS = Set.of(Control.Kind.FIELD, Control.Kind.SELECT);
  public static final Set<Control.Kind> CLICKABLE =
      Set.of(Control.Kind.BUTTON, Control.Kind.LINK, Control.Kind.TOGGLE);

  private ControlNames() {}

  /** The control that a word names best. Of equals, a form's button comes before a link to it. */
  public static Optional<PageControl> named(String word, List<PageControl> controls) {
    String wanted = plain(word);
    return controls.stream()
        .filter(found -> fit(wanted, found) > 0)
        .min(
            Comparator.<PageControl>comparingInt(found -> -fit(wanted, found))
                .thenComparing(found -> found.fields().isEmpty()));
  }

  /** Text in lower case and with single spaces. */
  public static String plain(String text) {
    return text.replaceAll("[\\s\\h]+", " ").strip().toLowerCase(Locale.ROOT);
  }

  private static int fit(String wanted, PageControl found) {
    Selectors known = found.control().selectors();
    String name = plain(known.name());
    if (name.equals(wanted) || name.replaceFirst("[ :*]+$", "").equals(wanted)) {
      return 4;
    } else if (Stream.of(
            found.input().placeholder(),
            found.control().field(),
            known.id(),
            "#" + known.id(),
            known.testId())
        .anyMatch(other -> plain(other).equals(wanted))) {
      return 3;
    } else if (found.input().type().equals(wanted)) {
      return 2;
    }
    return name.contains(wanted) ? 1 : 0;
  }
}
