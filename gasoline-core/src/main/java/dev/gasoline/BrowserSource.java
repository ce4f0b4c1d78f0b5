package dev.gasoline;

import dev.gasoline.internal.drive.BrowserOpener;

/**
 * Gives a {@link Gasoline} its browser. {@code BrowserOptions}, {@code BrowserPool} and {@code
 * BorrowedBrowser} in {@code gasoline-harness} provide one; it is not for users to implement.
 */
@FunctionalInterface
public interface BrowserSource extends BrowserOpener {}
