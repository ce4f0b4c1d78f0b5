package dev.gasoline.internal.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Resources;
import java.util.List;
import java.util.stream.Collectors;

/** The agent skill for checking a preview, as the server's one prompt. */
final class SkillPrompt {
  private static final int MAX_ARGUMENT = 2000;

  private record Argument(String name, String description, String label) {}

  private static final List<Argument> ARGUMENTS =
      List.of(
          new Argument(
              "baseline",
              "The baseline's URL, or a stored one's name",
              "The baseline to compare with"),
          new Argument(
              "preview", "The preview's URL, or a pull request's number", "The preview to check"));

  private final String frontMatter;
  private final String body;

  private SkillPrompt() {
    String[] parts =
        Resources.text(SkillPrompt.class, "SKILL.md").replace("\r\n", "\n").split("\n---\n+", 2);
    frontMatter = parts[0];
    body = parts[1];
  }

  /** The result of {@code prompts/list}. */
  static ObjectNode list() {
    SkillPrompt skill = new SkillPrompt();
    ObjectNode result = Json.object();
    ArrayNode arguments =
        result
            .putArray("prompts")
            .addObject()
            .put("name", skill.field("name"))
            .put("description", skill.field("description"))
            .putArray("arguments");
    ARGUMENTS.forEach(
        one -> arguments.addObject().put("name", one.name()).put("description", one.description()));
    return result;
  }

  /** The result of {@code prompts/get}. Throws {@link RpcError} for wrong parameters. */
  static ObjectNode get(ObjectNode params) {
    SkillPrompt skill = new SkillPrompt();
    String name = params.path("name").asText();
    if (!name.equals(skill.field("name"))) {
      throw RpcError.invalidParams(
          "There is no prompt %s. Use \"%s\"."
              .formatted(RpcError.quote(name), skill.field("name")));
    }
    StringBuilder text = new StringBuilder(skill.body);
    RpcRequest.objectOrEmpty(params.path("arguments"), "params.arguments")
        .forEachEntry((key, value) -> text.append(paragraph(key, value)));
    ObjectNode result = Json.object().put("description", skill.field("description"));
    result
        .putArray("messages")
        .addObject()
        .put("role", "user")
        .putObject("content")
        .put("type", "text")
        .put("text", text.toString());
    return result;
  }

  private static String paragraph(String name, JsonNode value) {
    Argument argument =
        ARGUMENTS.stream()
            .filter(known -> known.name().equals(name))
            .findFirst()
            .orElseThrow(() -> unknown(name));
    String given = value.asText("").strip();
    if (!(value.isTextual() || value.isNull())
        || given.length() > MAX_ARGUMENT
        || given.lines().count() > 1) {
      throw RpcError.invalidParams(
          name + " must be one line of text, of up to " + MAX_ARGUMENT + " characters.");
    }
    return given.isEmpty() ? "" : "\n" + argument.label() + ": " + given + "\n";
  }

  private static RpcError unknown(String argument) {
    return RpcError.invalidParams(
        "The prompt has no argument "
            + RpcError.quote(argument)
            + ARGUMENTS.stream()
                .map(Argument::name)
                .collect(Collectors.joining(" or ", ". Use ", ".")));
  }

  private String field(String key) {
    return frontMatter
        .lines()
        .filter(line -> line.startsWith(key + ": "))
        .findFirst()
        .orElseThrow()
        .substring(key.length() + 2);
  }
}
