/** A returns desk, where a clerk looks up orders and parcels by their numbers. */
@NullMarked
package dev.gasoline.examples.returns;

import org.jspecify.annotations.NullMarked;
