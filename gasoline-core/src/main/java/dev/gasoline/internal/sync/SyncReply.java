package dev.gasoline.internal.sync;

import java.util.List;
import java.util.Map;

/**
 * The answer to a sync.
 *
 * @param ack always true
 * @param commands what to do, in order
 * @param nextPollMs when to ask again at the latest
 * @param serverTime in RFC 3339
 * @param serverVersion Gasoline's
 * @param captureOverrides always empty; extensions expect the field
 */
public record SyncReply(
    boolean ack,
    List<QueuedCommand> commands,
    int nextPollMs,
    String serverTime,
    String serverVersion,
    Map<String, String> captureOverrides) {}
