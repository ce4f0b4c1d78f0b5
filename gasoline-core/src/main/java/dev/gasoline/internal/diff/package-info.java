/** Snapshots of what a tab did, and the engine that compares two of them. */
@NullMarked
package dev.gasoline.internal.diff;

import org.jspecify.annotations.NullMarked;
