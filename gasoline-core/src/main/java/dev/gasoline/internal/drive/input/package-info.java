/** Mouse, keyboard and form input. */
@NullMarked
package dev.gasoline.internal.drive.input;

import org.jspecify.annotations.NullMarked;
