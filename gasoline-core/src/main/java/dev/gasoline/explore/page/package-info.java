/** What one step shows on one side: controls, items, layout and calls. */
@Internal
@NullMarked
package dev.gasoline.explore.page;

import dev.gasoline.internal.Internal;
import org.jspecify.annotations.NullMarked;
