/** The modes that draw conclusions from what was captured. */
@NullMarked
package dev.gasoline.internal.tools.analyze;

import org.jspecify.annotations.NullMarked;
