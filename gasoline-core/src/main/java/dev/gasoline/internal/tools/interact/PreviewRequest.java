package dev.gasoline.internal.tools.interact;

import dev.gasoline.store.Bounds;
import java.util.function.Consumer;

/**
 * A preview check that the pilot's limits allow.
 *
 * @param baseline a URL, or the name of a stored baseline
 * @param preview a URL
 * @param bounds how far it explores
 * @param readsSecrets whether the project's flows may type the secrets that they name
 * @param progress takes redacted lines
 */
public record PreviewRequest(
    String baseline,
    String preview,
    Bounds bounds,
    boolean readsSecrets,
    Consumer<String> progress) {}
