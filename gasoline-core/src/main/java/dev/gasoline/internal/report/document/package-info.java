/** What a report says, whatever its format and whether a check or a test run made it. */
@NullMarked
package dev.gasoline.internal.report.document;

import org.jspecify.annotations.NullMarked;
