/** Finds and installs browsers and Playwright's driver. */
@NullMarked
package dev.gasoline.harness.internal.install;

import org.jspecify.annotations.NullMarked;
