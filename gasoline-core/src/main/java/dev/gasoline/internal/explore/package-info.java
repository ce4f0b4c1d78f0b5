/**
 * The preview engine: it chooses a step, makes it on both sides, compares and confirms. Start at
 * {@link dev.gasoline.internal.explore.Check}.
 */
@NullMarked
package dev.gasoline.internal.explore;

import org.jspecify.annotations.NullMarked;
