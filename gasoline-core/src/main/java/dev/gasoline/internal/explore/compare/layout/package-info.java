/** The ways in which the preview's layout and styles can differ. */
@NullMarked
package dev.gasoline.internal.explore.compare.layout;

import org.jspecify.annotations.NullMarked;
