/** The modes that write reports and other files from what was captured. */
@NullMarked
package dev.gasoline.internal.tools.generate;

import org.jspecify.annotations.NullMarked;
