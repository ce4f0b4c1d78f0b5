/** The browser port on the DevTools protocol, for every kind of connection. */
@NullMarked
package dev.gasoline.internal.drive;

import org.jspecify.annotations.NullMarked;
