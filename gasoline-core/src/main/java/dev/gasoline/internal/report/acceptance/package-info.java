/** Applies the list of findings that a team has accepted. */
@NullMarked
package dev.gasoline.internal.report.acceptance;

import org.jspecify.annotations.NullMarked;
