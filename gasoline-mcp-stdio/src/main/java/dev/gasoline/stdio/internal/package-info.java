/** The tools behind the stdio server: built on first need, or relayed. */
@NullMarked
package dev.gasoline.stdio.internal;

import org.jspecify.annotations.NullMarked;
