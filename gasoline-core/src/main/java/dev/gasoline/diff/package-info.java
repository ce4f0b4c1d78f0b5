/** What a browser did in one period, and the result of comparing two periods. */
@NullMarked
package dev.gasoline.diff;

import org.jspecify.annotations.NullMarked;
