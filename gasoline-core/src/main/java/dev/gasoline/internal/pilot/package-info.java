/** The browsers that agents may watch, and the gate that every command passes. */
@NullMarked
package dev.gasoline.internal.pilot;

import org.jspecify.annotations.NullMarked;
