/**
 * Checks of a page against accessibility and security rules. Not API: they change without notice.
 */
@NullMarked
package dev.gasoline.internal.audit;

import org.jspecify.annotations.NullMarked;
