/** What assertions and the check of a test share. */
@NullMarked
package dev.gasoline.internal.assertions;

import org.jspecify.annotations.NullMarked;
