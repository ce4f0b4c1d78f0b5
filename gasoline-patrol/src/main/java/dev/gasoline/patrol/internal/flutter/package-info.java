/** Builds a Flutter project with its tests. */
@NullMarked
package dev.gasoline.patrol.internal.flutter;

import org.jspecify.annotations.NullMarked;
