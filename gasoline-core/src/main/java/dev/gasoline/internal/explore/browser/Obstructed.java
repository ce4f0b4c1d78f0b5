package dev.gasoline.internal.explore.browser;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.internal.explore.page.Obstacle;

/** Something keeps a step from being made. */
final class Obstructed extends BrowserException {
  private static final long serialVersionUID = 1L;

  final transient Obstacle obstacle;

  Obstructed(Obstacle obstacle) {
    super(obstacle.reason());
    this.obstacle = obstacle;
  }
}
