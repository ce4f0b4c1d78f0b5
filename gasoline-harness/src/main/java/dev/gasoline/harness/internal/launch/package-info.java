/** Starts and ends a Chromium. */
@NullMarked
package dev.gasoline.harness.internal.launch;

import org.jspecify.annotations.NullMarked;
