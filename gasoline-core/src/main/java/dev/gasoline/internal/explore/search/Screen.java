package dev.gasoline.internal.explore.search;

import dev.gasoline.internal.explore.page.Side;
import java.util.Set;

/** A page with one set of controls, and how many actions have been spent on it. */
final class Screen {
  final String page;
  final ScreenRoutes routes;
  final Set<Side> sides;

  /** Whether it is a page's first screen, or showed a control that no earlier one had. */
  final boolean isNews;

  int actions;

  Screen(String page, ScreenRoutes routes, Set<Side> sides, boolean isNews) {
    this.page = page;
    this.routes = routes;
    this.sides = sides;
    this.isNews = isNews;
  }
}
