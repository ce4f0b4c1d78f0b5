package dev.gasoline.preview;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Counts what has been tried, so that actions go to what is unlike it. */
final class Novelty {
  /** After this many of one family, or of one kin, everything else goes first. */
  private static final int OF_A_FAMILY = 2;

  private static final int OF_A_KIN = 5;

  /** After this many of one family, no more are tried. */
  private static final int AT_MOST = 4;

  /** After this many of one kin, the rest are taken for more rows of the same data. */
  private static final int OF_DATA = 8;

  /** How often a handler may show nothing before the rest of its controls wait. */
  private static final int IDLE = 2;

  private final Map<String, Integer> families = new HashMap<>();
  private final Map<String, Integer> kins = new HashMap<>();
  private final Set<String> twins = new HashSet<>();
  private final Set<String> names = new HashSet<>();

  /**
   * For each handler that has been tried, how often it showed nothing, less twice as often as it
   * showed something. Seeming decorations share the empty handler.
   */
  private final Map<String, Integer> idleness = new HashMap<>();

  private final Set<String> kinsFound = new HashSet<>();

  /** For each kin, how often one of it brought up a kin that had not been found before. */
  private final Map<String, Integer> discoveries = new HashMap<>();

  private boolean discovered;

  void found(Task task) {
    discovered |= !task.approach.isMinor() && kinsFound.add(task.kin);
  }

  void used(Task task) {
    discovered = false;
    twins.add(task.twin);
    names.add(task.name);
    families.merge(task.family, 1, Integer::sum);
    kins.merge(task.kin, 1, Integer::sum);
  }

  void sawEffect(Task task, boolean showedSomething) {
    if (isJudgedByHandler(task)) {
      idleness.merge(listenerOf(task), showedSomething ? -IDLE : 1, Integer::sum);
    }
    if (discovered && task.isRealButton() && task.found.lead().fixture()) {
      discoveries.merge(task.kin, 1, Integer::sum);
    }
  }

  /** The buttons of a toolbar look alike, but one that opened something new was no repeat. */
  int uses(Task task) {
    return kins.getOrDefault(task.kin, 0) - discoveries.getOrDefault(task.kin, 0);
  }

  /** Whether a namesake has been tried, or the container's listener that it was sampled for. */
  boolean isRepeat(Task task) {
    return names.contains(task.name)
        || (task.found.lead().sampled() && idleness.containsKey(listenerOf(task)));
  }

  /** Code that has not run yet comes first, and what may have none comes last. */
  int staleness(Task task) {
    boolean untried = !task.handler().isEmpty() && !idleness.containsKey(listenerOf(task));
    return untried || !task.found.lead().fields().isEmpty() ? 0 : task.mayBeDecoration() ? 2 : 1;
  }

  boolean isFamiliar(Task task) {
    return copies(task) >= OF_A_FAMILY || uses(task) >= OF_A_KIN || seemsIdle(task);
  }

  /** Whether it is so like what has been tried that it is not worth going back for. */
  boolean isDull(Task task) {
    return (copies(task) >= OF_A_FAMILY && uses(task) >= OF_A_FAMILY)
        || seemsIdle(task)
        || (uses(task) >= OF_A_KIN && !task.found.lead().fixture() && !task.isRealButton());
  }

  /** Links are spared, since the links of one menu lead to pages that have nothing in common. */
  boolean isSpent(Task task) {
    if (task.isLink()) {
      return false;
    } else if (twins.contains(task.twin)) {
      return true;
    }
    return switch (task.approach) {
      case TYPE, USE, DOUBLE_CLICK ->
          copies(task) >= AT_MOST || (task.isData() && uses(task) >= OF_DATA);
      case SCROLL -> uses(task) >= AT_MOST;
      case EMPTY -> uses(task) >= OF_A_FAMILY;
      case AGAIN, INVALID, ESCAPE, HOVER -> uses(task) >= 1;
    };
  }

  private int copies(Task task) {
    return families.getOrDefault(task.family, 0);
  }

  private boolean seemsIdle(Task task) {
    return isJudgedByHandler(task)
        && idleness.getOrDefault(listenerOf(task), 0) >= (task.handler().isEmpty() ? AT_MOST : IDLE)
        && !task.isRealButton();
  }

  private static String listenerOf(Task task) {
    return (task.approach == Approach.DOUBLE_CLICK ? "twice " : "") + task.handler();
  }

  private static boolean isJudgedByHandler(Task task) {
    return (task.approach == Approach.USE || task.approach == Approach.DOUBLE_CLICK)
        && !task.isLink()
        && (!task.handler().isEmpty() || task.mayBeDecoration());
  }
}
