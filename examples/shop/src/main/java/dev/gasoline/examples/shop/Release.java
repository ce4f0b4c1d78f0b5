package dev.gasoline.examples.shop;

/** The two versions of the shop. The module's README lists how they differ. */
public enum Release {
  /** The release in production. It has one old error. */
  V1,
  /** The next release. It adds eight regressions and some harmless changes. */
  V2
}
