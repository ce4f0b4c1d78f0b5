/** What needs Playwright: other engines, its servers and its one thread. */
@NullMarked
package dev.gasoline.harness.internal.playwright;

import org.jspecify.annotations.NullMarked;
