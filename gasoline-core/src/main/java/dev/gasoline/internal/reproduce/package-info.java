/** Writes tests that reproduce findings. */
@NullMarked
package dev.gasoline.internal.reproduce;

import org.jspecify.annotations.NullMarked;
