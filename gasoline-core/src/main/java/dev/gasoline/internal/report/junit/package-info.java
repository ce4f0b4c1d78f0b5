/** Writes {@code junit.xml}. */
@NullMarked
package dev.gasoline.internal.report.junit;

import org.jspecify.annotations.NullMarked;
