/** Redacts, numbers and records events. */
@NullMarked
package dev.gasoline.internal.capture;

import org.jspecify.annotations.NullMarked;
