package dev.gasoline.internal.explore.search;

import dev.gasoline.internal.explore.page.Approach;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Counts what has been tried, so that actions go to what is unlike it. */
final class Novelty {
  /** After this many with one repeat key, or one handler key, everything else goes first. */
  private static final int OF_A_REPEAT_KEY = 2;

  private static final int OF_A_HANDLER_KEY = 5;

  /** After this many with one repeat key, no more are tried. */
  private static final int AT_MOST = 4;

  /** After this many with one handler key, the rest are taken for more rows of the same data. */
  private static final int OF_DATA = 8;

  /** How often a handler may show nothing before the rest of its controls wait. */
  private static final int IDLE = 2;

  private final Map<String, Integer> byRepeatKey = new HashMap<>();
  private final Map<String, Integer> byHandlerKey = new HashMap<>();
  private final Map<String, Integer> byWorkKey = new HashMap<>();
  private final Map<Route, Integer> byBranch = new HashMap<>();
  private final Set<String> duplicateKeys = new HashSet<>();
  private final Set<String> names = new HashSet<>();

  /**
   * For each handler that has been tried, how often it showed nothing, less twice as often as it
   * showed something. Seeming decorations share the empty handler.
   */
  private final Map<String, Integer> idleness = new HashMap<>();

  private final Set<String> handlerKeysFound = new HashSet<>();

  /** For each handler key, how often its controls brought up one that had not been found before. */
  private final Map<String, Integer> discoveries = new HashMap<>();

  private boolean discovered;

  void found(Task task) {
    discovered |= !task.approach.isMinor() && handlerKeysFound.add(task.handlerKey);
  }

  void used(Task task) {
    discovered = false;
    duplicateKeys.add(task.duplicateKey);
    names.add(task.name);
    byRepeatKey.merge(task.repeatKey, 1, Integer::sum);
    byHandlerKey.merge(task.handlerKey, 1, Integer::sum);
    byWorkKey.merge(task.workKey, 1, Integer::sum);
    byBranch.merge(task.branch(), task.isLink() ? 0 : 1, Integer::sum);
  }

  /** How many actions have gone to the part of its page that a task is in. */
  int actionsBeside(Task task) {
    return byBranch.getOrDefault(task.branch(), 0);
  }

  void sawEffect(Task task, boolean showedSomething) {
    if (isJudgedByHandler(task)) {
      idleness.merge(listenerOf(task), showedSomething ? -IDLE : 1, Integer::sum);
    }
    if (discovered && task.isRealButton() && task.found.lead().fixture()) {
      discoveries.merge(task.handlerKey, 1, Integer::sum);
    }
  }

  /** The buttons of a toolbar look alike, but one that opened something new was no repeat. */
  private int uses(Task task) {
    return byHandlerKey.getOrDefault(task.handlerKey, 0)
        - discoveries.getOrDefault(task.handlerKey, 0);
  }

  /** How often its like has been tried. A look or a handler that it shares counts for half. */
  double repeats(Task task) {
    return copies(task)
        + byWorkKey.getOrDefault(task.workKey, 0)
        + uses(task) / 2.0
        + (isRepeat(task) ? 1 : 0);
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
    return copies(task) >= OF_A_REPEAT_KEY || uses(task) >= OF_A_HANDLER_KEY || seemsIdle(task);
  }

  /** Whether it is so like what has been tried that it is not worth going back for. */
  boolean isLikeTheTried(Task task) {
    return (copies(task) >= OF_A_REPEAT_KEY && uses(task) >= OF_A_REPEAT_KEY)
        || seemsIdle(task)
        || (uses(task) >= OF_A_HANDLER_KEY && !task.found.lead().fixture() && !task.isRealButton());
  }

  /** Links are spared, since the links of one menu lead to pages that have nothing in common. */
  boolean isSpent(Task task) {
    if (task.isLink()) {
      return false;
    } else if (duplicateKeys.contains(task.duplicateKey)) {
      return true;
    }
    return switch (task.approach) {
      case TYPE, USE, DOUBLE_CLICK ->
          copies(task) >= AT_MOST || (task.isData() && uses(task) >= OF_DATA);
      case SCROLL -> uses(task) >= AT_MOST;
      case EMPTY -> uses(task) >= OF_A_REPEAT_KEY;
      case AGAIN, INVALID, ESCAPE, HOVER -> uses(task) >= 1;
    };
  }

  private int copies(Task task) {
    return byRepeatKey.getOrDefault(task.repeatKey, 0);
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
