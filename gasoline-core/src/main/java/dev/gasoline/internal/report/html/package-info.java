/** Writes {@code report.html}. */
@NullMarked
package dev.gasoline.internal.report.html;

import org.jspecify.annotations.NullMarked;
