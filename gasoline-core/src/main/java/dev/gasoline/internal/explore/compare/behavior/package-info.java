/** The ways in which a step can work worse on the preview. */
@NullMarked
package dev.gasoline.internal.explore.compare.behavior;

import org.jspecify.annotations.NullMarked;
