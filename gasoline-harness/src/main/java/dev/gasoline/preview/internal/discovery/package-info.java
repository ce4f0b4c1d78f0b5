/** Finds a pull request's preview, and waits for it. Not part of the public API. */
@NullMarked
package dev.gasoline.preview.internal.discovery;

import org.jspecify.annotations.NullMarked;
