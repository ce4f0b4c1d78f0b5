package dev.gasoline.internal.cdp;

import com.fasterxml.jackson.databind.JsonNode;

/**
 * An event from the browser.
 *
 * @param session the DevTools session that it came on; empty for the browser itself
 * @param method its name, such as {@code Network.loadingFailed}
 * @param params its content
 */
public record Message(String session, String method, JsonNode params) {}
