/** Navigating, waiting, reading and running scripts in a tab. */
@NullMarked
package dev.gasoline.internal.drive.commands;

import org.jspecify.annotations.NullMarked;
