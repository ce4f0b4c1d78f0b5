/** Which browser a user asks for, and with which flags. */
@NullMarked
package dev.gasoline.harness.internal.options;

import org.jspecify.annotations.NullMarked;
