/** What one step shows on one side: controls, items, layout and calls. */
@NullMarked
package dev.gasoline.internal.explore.page;

import org.jspecify.annotations.NullMarked;
