/** Turns the batches that clients post into events. For Gasoline's own adapters. */
@NullMarked
package dev.gasoline.internal.ingest;

import org.jspecify.annotations.NullMarked;
