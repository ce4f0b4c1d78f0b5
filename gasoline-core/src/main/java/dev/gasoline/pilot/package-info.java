/** The limits that a browser's owner sets on its pilot. */
@NullMarked
package dev.gasoline.pilot;

import org.jspecify.annotations.NullMarked;
