package dev.gasoline.internal.explore.page;

import dev.gasoline.internal.Text;

/** The two deployments of a check. */
public enum Side {
  BASELINE,
  PREVIEW;

  public Side other() {
    return this == BASELINE ? PREVIEW : BASELINE;
  }

  @Override
  public String toString() {
    return Text.label(this);
  }
}
