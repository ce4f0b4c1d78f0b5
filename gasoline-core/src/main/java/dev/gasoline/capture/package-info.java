/** The events that a browser gives, and the store that holds the newest. */
@NullMarked
package dev.gasoline.capture;

import org.jspecify.annotations.NullMarked;
