/** The files of a report, and the writer of the one that programs read. */
@NullMarked
package dev.gasoline.internal.report;

import org.jspecify.annotations.NullMarked;
