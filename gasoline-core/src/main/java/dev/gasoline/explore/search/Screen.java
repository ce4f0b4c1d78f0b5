package dev.gasoline.explore.search;

import dev.gasoline.explore.page.Side;
import java.util.Set;

/** A page with one set of controls, and how many actions have been spent on it. */
final class Screen {
  final int index;
  final String page;
  final ScreenRoutes routes;
  final Set<Side> sides;
  int actions;

  Screen(int index, String page, ScreenRoutes routes, Set<Side> sides) {
    this.index = index;
    this.page = page;
    this.routes = routes;
    this.sides = sides;
  }
}
