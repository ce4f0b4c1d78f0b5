/** Lists the tests, and chooses among them. */
@NullMarked
package dev.gasoline.patrol.internal.selection;

import org.jspecify.annotations.NullMarked;
