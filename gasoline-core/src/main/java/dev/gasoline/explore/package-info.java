/**
 * The preview engine: it chooses a step, makes it on both sides, compares and confirms. Start at
 * {@link dev.gasoline.explore.Check}.
 */
@Internal
@NullMarked
package dev.gasoline.explore;

import dev.gasoline.internal.Internal;
import org.jspecify.annotations.NullMarked;
