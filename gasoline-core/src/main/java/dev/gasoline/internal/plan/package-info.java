/**
 * The steps that the explorer takes, in a form that can be stored and replayed on another
 * deployment.
 */
@NullMarked
package dev.gasoline.internal.plan;

import org.jspecify.annotations.NullMarked;
