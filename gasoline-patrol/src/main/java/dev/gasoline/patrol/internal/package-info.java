/** What every part of the Patrol runner uses. */
@NullMarked
package dev.gasoline.patrol.internal;

import org.jspecify.annotations.NullMarked;
