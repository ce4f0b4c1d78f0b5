package dev.gasoline.internal.drive.input;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.BrowserException.Reason;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Resources;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.browser.FileContent;
import dev.gasoline.internal.drive.page.Failures;
import dev.gasoline.internal.drive.page.PageFrame;
import java.io.IOException;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Files for a file input. A remote browser cannot open our paths, so it gets their contents. */
final class Uploads {
  private static final int MAX_REMOTE_MB = 10;

  private final List<Path> files;
  private final List<FileContent> contents;

  Uploads(Command.Upload upload) {
    for (Path file : upload.files()) {
      if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
        throw unreadable(file);
      }
    }
    files = upload.files();
    contents = upload.contents();
  }

  int count() {
    return files.size() + contents.size();
  }

  JsonNode giveTo(PageFrame frame, JsonNode backendNodeId) {
    ObjectNode input = Json.object().set("backendNodeId", backendNodeId);
    if (contents.isEmpty() && !frame.page().connection.devTools.isRemote()) {
      ArrayNode paths = input.putArray("files");
      files.forEach(file -> paths.add(file.toAbsolutePath().toString()));
      return frame.send("DOM.setFileInputFiles", input);
    }
    ObjectNode call =
        Json.object().put("functionDeclaration", Resources.function(Uploads.class, "upload.js"));
    call.set("arguments", arguments());
    call.set("objectId", frame.send("DOM.resolveNode", input).at("/object/objectId"));
    JsonNode reply = frame.send("Runtime.callFunctionOn", call);
    if (reply.has("exceptionDetails")) {
      throw new Failures.NotReady("did not take the files", true);
    }
    return reply;
  }

  private ArrayNode arguments() {
    if (files.stream().mapToLong(file -> file.toFile().length()).sum() > MAX_REMOTE_MB << 20) {
      throw new BrowserException(
          Reason.UNSUPPORTED,
          "A remote browser takes " + MAX_REMOTE_MB + " MB of files at most.",
          "Upload less at a time.");
    }
    ArrayNode arguments = Json.object().arrayNode();
    for (FileContent file :
        Stream.concat(files.stream().map(Uploads::read), contents.stream()).toList()) {
      arguments
          .addObject()
          .putObject("value")
          .put("name", file.name())
          .put("type", requireNonNullElse(URLConnection.guessContentTypeFromName(file.name()), ""))
          .put("base64", file.base64());
    }
    return arguments;
  }

  private static FileContent read(Path file) {
    try {
      return FileContent.of(file);
    } catch (IOException e) {
      throw unreadable(file);
    }
  }

  private static BrowserException unreadable(Path file) {
    return new BrowserException(
        Reason.ELEMENT_NOT_USABLE, "There is no readable file \"" + file + "\" to upload.", "");
  }
}
