/** The port in a real browser: signing in, the write guard, input and the reading of pages. */
@NullMarked
package dev.gasoline.internal.explore.browser;

import org.jspecify.annotations.NullMarked;
