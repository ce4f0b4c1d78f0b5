/** The browser actions that a Patrol test asks for. */
@NullMarked
package dev.gasoline.patrol.internal.actions;

import org.jspecify.annotations.NullMarked;
