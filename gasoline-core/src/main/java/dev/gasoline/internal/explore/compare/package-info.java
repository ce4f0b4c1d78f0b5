/** Tells how one step differs between the sides. Each kind of difference is one class. */
@NullMarked
package dev.gasoline.internal.explore.compare;

import org.jspecify.annotations.NullMarked;
