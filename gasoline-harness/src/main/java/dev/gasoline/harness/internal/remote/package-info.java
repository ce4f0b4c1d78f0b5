/** Connects to a browser that runs elsewhere. */
@NullMarked
package dev.gasoline.harness.internal.remote;

import org.jspecify.annotations.NullMarked;
