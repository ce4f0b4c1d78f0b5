package dev.gasoline.internal.tools;

/**
 * A name that can be called like a tool, is not listed, and stands for one mode.
 *
 * @param name as clients call it
 * @param tool the listed tool
 * @param mode its mode
 */
public record Alias(String name, String tool, String mode) {}
