/** What the client gives a browser and reads from it. */
@NullMarked
package dev.gasoline.browser;

import org.jspecify.annotations.NullMarked;
