package dev.gasoline.explore.search;

import dev.gasoline.explore.page.Side;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The screens that have no new control, such as a filtered list. A known screen pays for what is
 * done on them, so that they leave the bound of pages to the others until those are done.
 */
final class ScreenVariants {
  private static final int MAX_KEPT = 100;

  /**
   * One of them.
   *
   * @param payers the screen that paid for each action on it
   */
  record Variant(
      Candidates candidates, Set<Side> sides, ScreenRoutes routes, List<Screen> payers) {}

  private final Set<Set<String>> counted = new HashSet<>();
  private final Map<Set<String>, Variant> waiting = new LinkedHashMap<>();
  private @Nullable Variant present;

  /** The sides have come to a page, which may or may not count as a screen. */
  void arrive(Candidates candidates, Set<Side> sides, ScreenRoutes routes, boolean counts) {
    Set<String> controls = controlsOf(candidates);
    if (counts) {
      counted.add(controls);
    } else if (!counted.contains(controls) && waiting.size() < MAX_KEPT) {
      waiting.putIfAbsent(controls, new Variant(candidates, sides, routes, new ArrayList<>()));
    }
    present = waiting.get(controls);
  }

  void paidBy(Screen screen) {
    if (present != null) {
      present.payers.add(screen);
    }
  }

  /** The sides are on a page beyond the bounds. */
  void leave() {
    present = null;
  }

  /** The most used one that offers a task, or owes an action to a screen that does. */
  Optional<Variant> bestFor(Task task, int actionsEach) {
    return waiting.values().stream()
        .filter(
            variant ->
                (variant.payers.size() < actionsEach && variant.candidates.of(task).isPresent())
                    || variant.payers.stream()
                        .limit(actionsEach)
                        .anyMatch(
                            payer ->
                                task.homes.stream().anyMatch(home -> home.screen().equals(payer))))
        .max(Comparator.comparingInt(variant -> variant.payers.size()));
  }

  /** From now on it is a screen that pays for itself. */
  void count(Variant variant) {
    Set<String> controls = controlsOf(variant.candidates);
    counted.add(controls);
    waiting.remove(controls);
    present = variant.equals(present) ? null : present;
  }

  private static Set<String> controlsOf(Candidates candidates) {
    Set<String> controls = new HashSet<>(Set.of(candidates.page()));
    candidates
        .byKey()
        .forEach(
            (key, offer) -> {
              if (!offer.approach().isMinor()) {
                controls.add(key);
              }
            });
    return controls;
  }
}
