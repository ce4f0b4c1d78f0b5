/** Writes {@code summary.md}. */
@NullMarked
package dev.gasoline.internal.report.markdown;

import org.jspecify.annotations.NullMarked;
