/** Reports on a run of an app's own tests. */
@NullMarked
package dev.gasoline.internal.report.testrun;

import org.jspecify.annotations.NullMarked;
