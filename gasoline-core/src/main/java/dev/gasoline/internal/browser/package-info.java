/** The port to a browser: its commands and what they give back. */
@NullMarked
package dev.gasoline.internal.browser;

import org.jspecify.annotations.NullMarked;
