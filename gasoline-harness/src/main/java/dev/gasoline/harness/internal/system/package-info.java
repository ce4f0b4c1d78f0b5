/** This machine, its processes and its temporary files. */
@NullMarked
package dev.gasoline.harness.internal.system;

import org.jspecify.annotations.NullMarked;
