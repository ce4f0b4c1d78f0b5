/** Start at {@link dev.gasoline.Gasoline}. */
@NullMarked
package dev.gasoline;

import org.jspecify.annotations.NullMarked;
