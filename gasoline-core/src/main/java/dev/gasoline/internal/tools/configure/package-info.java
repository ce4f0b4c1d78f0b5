/** The modes that keep snapshots, baselines, notes and settings. */
@NullMarked
package dev.gasoline.internal.tools.configure;

import org.jspecify.annotations.NullMarked;
