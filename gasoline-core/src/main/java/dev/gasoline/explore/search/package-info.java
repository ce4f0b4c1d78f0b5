/** Decides what to do next, and keeps a log of what each move showed. */
@Internal
@NullMarked
package dev.gasoline.explore.search;

import dev.gasoline.internal.Internal;
import org.jspecify.annotations.NullMarked;
