/** Replays what looks like a regression, shortens its steps and folds it by its cause. */
@NullMarked
package dev.gasoline.internal.explore.confirm;

import org.jspecify.annotations.NullMarked;
