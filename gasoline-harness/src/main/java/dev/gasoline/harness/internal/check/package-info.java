/**
 * Holds a test's browsers against its known and allowed errors, for any test framework. Not API: it
 * changes without notice.
 */
@NullMarked
package dev.gasoline.harness.internal.check;

import org.jspecify.annotations.NullMarked;
