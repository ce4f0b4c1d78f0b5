package dev.gasoline.internal.sync;

import com.fasterxml.jackson.databind.JsonNode;

/**
 * A command as an extension gets it.
 *
 * @param id never used twice, even by a server that has restarted
 * @param type what to do
 * @param params how
 * @param correlationId the same as {@code id}, for extensions that answer by this name
 */
public record QueuedCommand(String id, String type, JsonNode params, String correlationId) {}
