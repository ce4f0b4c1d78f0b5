/** Tells how one step differs between the sides. Each kind of difference is one class. */
@Internal
@NullMarked
package dev.gasoline.explore.compare;

import dev.gasoline.internal.Internal;
import org.jspecify.annotations.NullMarked;
