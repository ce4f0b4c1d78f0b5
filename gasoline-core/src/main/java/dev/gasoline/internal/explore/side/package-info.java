/** The port through which the engine visits the baseline and the preview. */
@NullMarked
package dev.gasoline.internal.explore.side;

import org.jspecify.annotations.NullMarked;
