/** The port through which the engine visits the baseline and the preview. */
@Internal
@NullMarked
package dev.gasoline.explore.side;

import dev.gasoline.internal.Internal;
import org.jspecify.annotations.NullMarked;
