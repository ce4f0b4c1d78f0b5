/** Writes the test of a finding. */
@NullMarked
package dev.gasoline.reproduce;

import org.jspecify.annotations.NullMarked;
