/** The Model Context Protocol, revisions 2024-11-05 to 2026-07-28, apart from any transport. */
@NullMarked
package dev.gasoline.internal.mcp;

import org.jspecify.annotations.NullMarked;
