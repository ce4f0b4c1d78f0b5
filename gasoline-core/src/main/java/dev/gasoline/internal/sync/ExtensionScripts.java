package dev.gasoline.internal.sync;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.cdp.Arming;
import dev.gasoline.internal.drive.ReadScripts;
import java.util.UUID;

/** The core's scripts as the extension holds them, so that it has no copy to keep in step. */
public final class ExtensionScripts {
  private ExtensionScripts() {}

  /** The content of its {@code scripts.json}. The {@code digest} there tells builds apart. */
  public static ObjectNode json() {
    Arming arming = new Arming();
    ObjectNode file = Json.object();
    ObjectNode kinds = file.putObject("arming");
    kinds.set("page", Json.tree(arming.documentWithServiceWorker()));
    kinds.set("frame", Json.tree(arming.document()));
    kinds.set("worker", Json.tree(arming.worker()));
    kinds.set("restartedWorker", Json.tree(arming.restartedWorker()));
    file.set("reads", Json.tree(ReadScripts.all()));
    return file.put("digest", UUID.nameUUIDFromBytes(file.toString().getBytes(UTF_8)).toString());
  }
}
