package dev.gasoline.internal.sync;

import com.fasterxml.jackson.databind.JsonNode;

/**
 * What an extension says about a command that it has finished.
 *
 * @param status {@code complete}, {@code error}, {@code timeout} or {@code cancelled}
 * @param result any JSON; the missing node if there is none
 * @param error a code or a sentence; it can come with any status
 */
record CommandResult(String status, JsonNode result, String error) {}
