package dev.gasoline.internal.tools.interact;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.browser.FormField;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.Param;
import java.util.List;
import java.util.Optional;

/** Fills in several fields with one call. */
final class FillFormMode extends ActionMode {
  private static final int MAX_FIELDS = 100;

  private static final Param<List<FormField>> FIELDS =
      Param.of(
              "fields",
              "A value is a text, an option, true or false.",
              schema(),
              "a list of 1 to 100 fields like {\"selector\": \"label=Email\", \"value\": \"a@b.c\"},"
                  + " whose values have up to 10,000 characters",
              FillFormMode::read)
          .required();

  FillFormMode() {
    super("fill_form", "Set several fields, in order. Does not submit.", BRIEFLY, FIELDS);
  }

  @Override
  Command command(Call call) {
    return new Command.FillForm(call.get(FIELDS));
  }

  private static ObjectNode schema() {
    ObjectNode field = Param.type("object");
    field
        .putObject("properties")
        .<ObjectNode>set("selector", Param.type("string"))
        .set("value", Param.type("string"));
    field.putArray("required").add("selector").add("value");
    return Param.type("array").set("items", field);
  }

  private static Optional<List<FormField>> read(JsonNode list) {
    if (!list.isArray() || list.isEmpty() || list.size() > MAX_FIELDS) {
      return Optional.empty();
    }
    return Optional.of(list.valueStream().flatMap(one -> field(one).stream()).toList())
        .filter(fields -> fields.size() == list.size());
  }

  private static Optional<FormField> field(JsonNode given) {
    return given.size() == 2 && given.path("selector").isTextual() && given.hasNonNull("value")
        ? Param.asTexts(given.get("value"))
            .map(values -> new FormField(given.get("selector").asText(), values))
        : Optional.empty();
  }
}
