package dev.gasoline.internal.sync;

/**
 * The answer to a post of DevTools messages.
 *
 * @param needsScene whether nothing was taken, because the server has to be shown the tabs first
 * @param next the number of the first message that the server lacks
 * @param scripts the digest of the server's {@link ExtensionScripts}
 */
public record DeliveryReceipt(boolean needsScene, long next, String scripts) {}
