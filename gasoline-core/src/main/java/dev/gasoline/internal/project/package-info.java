/** A project's {@code gasoline.json}, and the files that it keeps in {@code .gasoline}. */
@NullMarked
package dev.gasoline.internal.project;

import org.jspecify.annotations.NullMarked;
