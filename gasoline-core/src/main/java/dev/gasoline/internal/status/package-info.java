/** What a running Gasoline holds, as its status routes and its client report it. */
@NullMarked
package dev.gasoline.internal.status;

import org.jspecify.annotations.NullMarked;
