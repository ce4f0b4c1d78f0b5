/** Decides what to do next, and keeps a log of what each move showed. */
@NullMarked
package dev.gasoline.internal.explore.search;

import org.jspecify.annotations.NullMarked;
