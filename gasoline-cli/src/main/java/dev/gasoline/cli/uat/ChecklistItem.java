package dev.gasoline.cli.uat;

/**
 * One line of the checklist.
 *
 * @param name its number, and what it checks
 * @param check throws if it does not hold
 */
record ChecklistItem(String name, Runnable check) {}
