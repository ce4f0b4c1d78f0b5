package dev.gasoline.internal.explore.page;

import dev.gasoline.capture.Selectors;
import dev.gasoline.internal.plan.Control;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Knows a control again after it has been reworded, restyled or moved. */
public final class ControlMatcher {
  /** Reached by any one name or id, or by the same place and shape together. */
  private static final int ENOUGH = 3;

  private static final Pattern NUMBERS = Pattern.compile("\\d+");
  private static final Pattern SEPARATORS = Pattern.compile("[^\\p{L}]+");

  private ControlMatcher() {}

  /** The likest of a page's controls; of equals, the first. */
  public static Optional<PageControl> best(Control wanted, List<PageControl> controls) {
    return controls.stream()
        .filter(found -> score(wanted, found.control()) >= ENOUGH)
        .min(Comparator.comparingInt(found -> -score(wanted, found.control())));
  }

  /**
   * The same for a visit that has made up these digits. Every visit's records look alike, so a step
   * on one of them means the visit's own.
   */
  public static Optional<PageControl> bestForVisit(
      Control wanted, List<PageControl> controls, Set<String> digits) {
    return best(wanted, controls)
        .map(
            found ->
                found.madeUp().isEmpty() || digits.contains(found.madeUp())
                    ? found
                    : controls.stream()
                        .filter(own -> digits.contains(own.madeUp()))
                        .filter(own -> own.control().identity().equals(found.control().identity()))
                        .findFirst()
                        .orElse(found));
  }

  /** Pairs the controls of two sides one to one, likest first; the rest stand alone. */
  public static List<Pair<PageControl>> pairUp(
      List<PageControl> baseline, List<PageControl> preview) {
    // Most controls are the same on both sides, and comparing each with all would take long.
    Map<Control, PageControl> firsts = new HashMap<>();
    baseline.forEach(theirs -> firsts.putIfAbsent(theirs.control(), theirs));
    Matching<PageControl> matching = new Matching<>(baseline, preview);
    for (PageControl ours : preview) {
      PageControl same = firsts.remove(ours.control());
      if (same != null) {
        matching.add(same, ours);
      }
    }
    return matching
        .byLikeness(
            (theirs, ours) -> {
              int score = score(theirs.control(), ours.control());
              return score >= ENOUGH ? score : 0;
            },
            Integer.MAX_VALUE)
        .pairs();
  }

  /** Counts, prices and ids in a name change with the data. */
  public static String withoutNumbers(String text) {
    return NUMBERS.matcher(text).replaceAll("#").toLowerCase(Locale.ROOT);
  }

  private static int score(Control one, Control other) {
    if (one.kind() != other.kind()) {
      return 0;
    }
    Selectors a = one.selectors();
    Selectors b = other.selectors();
    return agreement(a.testId(), b.testId(), 8, 4)
        + agreement(a.id(), b.id(), 6, 2)
        + agreement(one.href(), other.href(), 5, 2)
        + agreement(one.field(), other.field(), 4, 2)
        + nameScore(a.name(), b.name())
        + agreement(a.css(), b.css(), 2, 0)
        + agreement(outlineOf(one), outlineOf(other), 1, 0)
        // An icon counts for more than a place, so a toolbar can be put in another order.
        + agreement(iconOf(one), iconOf(other), 3, 0);
  }

  /** A control's shape without its icon. */
  public static String outlineOf(Control control) {
    int space = control.shape().indexOf(' ');
    return space < 0 ? control.shape() : control.shape().substring(0, space);
  }

  private static String iconOf(Control control) {
    return control.shape().substring(outlineOf(control).length());
  }

  private static int agreement(String one, String other, int gain, int loss) {
    return one.isEmpty() || other.isEmpty() ? 0 : one.equals(other) ? gain : -loss;
  }

  private static int nameScore(String one, String other) {
    if (one.isEmpty() || other.isEmpty()) {
      return 0;
    }
    if (one.equals(other)) {
      return 6;
    }
    Set<String> first = words(one);
    Set<String> second = words(other);
    if (first.isEmpty() || second.isEmpty()) {
      return 0;
    }
    long shared = first.stream().filter(second::contains).count();
    return (int) (5 * shared / (first.size() + second.size() - shared));
  }

  private static Set<String> words(String name) {
    return SEPARATORS
        .splitAsStream(name.toLowerCase(Locale.ROOT))
        .filter(word -> !word.isEmpty())
        .collect(Collectors.toSet());
  }
}
