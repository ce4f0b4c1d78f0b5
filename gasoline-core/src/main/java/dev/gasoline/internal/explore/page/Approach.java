package dev.gasoline.internal.explore.page;

import dev.gasoline.internal.plan.Gesture;

/** A way of trying a control. A minor one waits until the others on its page are done. */
public enum Approach {
  TYPE(Gesture.TYPE),
  USE(Gesture.USE),
  DOUBLE_CLICK(Gesture.DOUBLE_CLICK),
  /** Minor: a second press, which closes what the first one opened. */
  AGAIN(Gesture.USE),
  /** Minor: sends a form with nothing in it. */
  EMPTY(Gesture.MISUSE),
  /** Minor: sends a form with values that it should refuse. */
  INVALID(Gesture.MISUSE),
  /** Minor. */
  ESCAPE(Gesture.ESCAPE),
  /** Minor. */
  SCROLL(Gesture.SCROLL),
  /** Minor. */
  HOVER(Gesture.HOVER);

  public final Gesture gesture;

  Approach(Gesture gesture) {
    this.gesture = gesture;
  }

  public boolean isMinor() {
    return compareTo(AGAIN) >= 0;
  }

  public boolean fillsIn() {
    return this != DOUBLE_CLICK && this != SCROLL && this != HOVER;
  }
}
