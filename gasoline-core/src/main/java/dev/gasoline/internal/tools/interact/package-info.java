/** The modes that drive a browser, all behind the pilot. */
@NullMarked
package dev.gasoline.internal.tools.interact;

import org.jspecify.annotations.NullMarked;
