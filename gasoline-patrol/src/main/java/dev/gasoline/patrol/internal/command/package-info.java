/** {@code gasoline patrol} and its options. */
@NullMarked
package dev.gasoline.patrol.internal.command;

import org.jspecify.annotations.NullMarked;
