package dev.gasoline.internal.drive.page;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Our isolated world in one document. It ends with the document. */
public final class World {
  public final String session;
  public final String frameId;
  public final String uniqueId;

  /** The frame that each frame element holds, by the element's number. */
  final Map<Integer, String> childFrames = new ConcurrentHashMap<>();

  /** The reference of each element that has one, by the element's number. */
  final Map<Integer, Long> references = new ConcurrentHashMap<>();

  volatile boolean hasAgent;
  public volatile boolean gone;

  World(String session, String frameId, String uniqueId) {
    this.session = session;
    this.frameId = frameId;
    this.uniqueId = uniqueId;
  }
}
