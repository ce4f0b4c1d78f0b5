/** Runs a preview check for the command and for the tools. */
@NullMarked
package dev.gasoline.preview.internal.command;

import org.jspecify.annotations.NullMarked;
