/** Matches what the two sides show after one step. */
@NullMarked
package dev.gasoline.internal.explore.compare.step;

import org.jspecify.annotations.NullMarked;
