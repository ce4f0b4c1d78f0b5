/**
 * Turns DevTools protocol messages into events. Not API: it serves Gasoline's own adapters and
 * changes without notice.
 */
@NullMarked
package dev.gasoline.internal.cdp;

import org.jspecify.annotations.NullMarked;
