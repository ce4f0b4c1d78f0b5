/** Runs the tests, and gathers the evidence of each. */
@NullMarked
package dev.gasoline.patrol.internal.run;

import org.jspecify.annotations.NullMarked;
