/** The bounds and credentials that Java code gives a preview check. */
@NullMarked
package dev.gasoline.store;

import org.jspecify.annotations.NullMarked;
