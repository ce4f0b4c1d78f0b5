/** The tabs, frames and elements of a browser that is driven. */
@NullMarked
package dev.gasoline.internal.drive.page;

import org.jspecify.annotations.NullMarked;
