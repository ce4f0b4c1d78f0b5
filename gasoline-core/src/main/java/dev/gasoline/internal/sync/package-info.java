/** Browsers that poll for their commands. For Gasoline's own adapters. */
@NullMarked
package dev.gasoline.internal.sync;

import org.jspecify.annotations.NullMarked;
