package dev.gasoline.store;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.Json;
import dev.gasoline.plan.Instruction;
import dev.gasoline.plan.Target;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes steps as {@link InstructionReader} reads them, with the keys of each in order. */
final class InstructionWriter {
  private InstructionWriter() {}

  static JsonNode write(List<Instruction> steps) {
    return Json.tree(steps.stream().map(step -> new TreeMap<>(fieldsOf(step))).toList());
  }

  private static Map<String, String> fieldsOf(Instruction step) {
    if (step instanceof Instruction.Open open) {
      return Map.of("open", open.path());
    } else if (step instanceof Instruction.Fill fill) {
      return with("fill", fill.field(), Map.of("with", fill.value().template()));
    } else if (step instanceof Instruction.Click click) {
      return with(click.twice() ? "double_click" : "click", click.control(), Map.of());
    } else if (step instanceof Instruction.Submit submit) {
      return with("submit", submit.field(), Map.of());
    } else if (step instanceof Instruction.Press press) {
      Map<String, String> key = Map.of("press", press.key());
      return press.in() == null ? key : with("in", press.in(), key);
    } else if (step instanceof Instruction.Drag drag) {
      return with("drag", drag.item(), Map.of("to", drag.to()));
    } else if (step instanceof Instruction.Upload upload) {
      return with("upload", upload.field(), Map.of("file", upload.file()));
    }
    return Map.of("expect", ((Instruction.WaitFor) step).text());
  }

  private static Map<String, String> with(String key, Target target, Map<String, String> others) {
    Map<String, String> fields = new HashMap<>(others);
    fields.put(key, target.word());
    if (!target.near().isEmpty()) {
      fields.put("near", target.near());
    }
    return fields;
  }
}
