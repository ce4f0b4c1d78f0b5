/** Writes a report for a terminal. */
@NullMarked
package dev.gasoline.internal.report.text;

import org.jspecify.annotations.NullMarked;
