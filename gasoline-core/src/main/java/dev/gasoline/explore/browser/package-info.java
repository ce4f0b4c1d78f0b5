/** The port in a real browser: signing in, the write guard, input and the reading of pages. */
@Internal
@NullMarked
package dev.gasoline.explore.browser;

import dev.gasoline.internal.Internal;
import org.jspecify.annotations.NullMarked;
