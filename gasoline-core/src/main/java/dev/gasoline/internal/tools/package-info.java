/** What a tool mode is made of, and the registry that checks, gates, runs and audits its calls. */
@NullMarked
package dev.gasoline.internal.tools;

import org.jspecify.annotations.NullMarked;
