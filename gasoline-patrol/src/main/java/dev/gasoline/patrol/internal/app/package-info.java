/** Serves or reaches the app under test. */
@NullMarked
package dev.gasoline.patrol.internal.app;

import org.jspecify.annotations.NullMarked;
