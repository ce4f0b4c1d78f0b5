/** The modes that read what was captured and what a page shows. */
@NullMarked
package dev.gasoline.internal.tools.observe;

import org.jspecify.annotations.NullMarked;
