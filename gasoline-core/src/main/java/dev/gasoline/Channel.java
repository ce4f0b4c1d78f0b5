package dev.gasoline;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.redact.Redactor;
import dev.gasoline.internal.status.Captured;
import dev.gasoline.internal.tools.Reply;
import java.util.List;

/** The way from a {@link GasolineClient} to a Gasoline. */
interface Channel {

  /** A failure of the tool is a reply; one of the channel is a {@link GasolineException}. */
  Reply call(String tool, ObjectNode arguments);

  /** As {@link #call}, with the page's true values if the reply never leaves this JVM. */
  default Reply callUnmasked(String tool, ObjectNode arguments) {
    return call(tool, arguments);
  }

  /** Whether the Gasoline runs in this JVM, and so can open the caller's files. */
  default boolean isInProcess() {
    return false;
  }

  /** A text of the caller's with secrets masked, as far as this side knows them. */
  default String masked(String text) {
    return new Redactor(List.of(), List::of).value(text);
  }

  JsonNode captured(String type, Captured.Query query);

  JsonNode diagnostics();
}
