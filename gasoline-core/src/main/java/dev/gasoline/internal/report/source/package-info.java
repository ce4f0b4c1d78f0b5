/** Finds the files that source maps name. */
@NullMarked
package dev.gasoline.internal.report.source;

import org.jspecify.annotations.NullMarked;
