/** Replays what looks like a regression, shortens its steps and folds it by its cause. */
@Internal
@NullMarked
package dev.gasoline.explore.confirm;

import dev.gasoline.internal.Internal;
import org.jspecify.annotations.NullMarked;
