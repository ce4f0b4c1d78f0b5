/** The ways in which the preview can show or send other values. */
@NullMarked
package dev.gasoline.internal.explore.compare.content;

import org.jspecify.annotations.NullMarked;
