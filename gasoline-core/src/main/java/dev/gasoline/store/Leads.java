package dev.gasoline.store;

import dev.gasoline.plan.Flow;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Where a preview check should go before it explores by itself.
 *
 * @param paths pages to open
 * @param flows steps to make
 */
public record Leads(List<String> paths, List<Flow> flows) {
  /** The explorer starts from the first page alone. */
  public static final Leads NONE = new Leads(List.of(), List.of());

  /** Copies the lists. */
  public Leads {
    paths = List.copyOf(paths);
    Map<String, Integer> uses = new HashMap<>();
    // Reports and findings know a flow by its name, so a repeated one gets a number.
    flows =
        flows.stream()
            .map(
                flow -> {
                  int use = uses.merge(flow.name(), 1, Integer::sum);
                  return use == 1 ? flow : new Flow(flow.name() + " (" + use + ")", flow.steps());
                })
            .toList();
  }

  static Leads read(Section preview) {
    return new Leads(
        preview.texts("paths", InstructionReader::path),
        preview.sections("flows", Leads::flow, "name", "steps"));
  }

  private static Flow flow(Section given) {
    var steps = InstructionReader.read(given, "steps");
    String name = given.text("name", InstructionReader::words).orElse("unnamed");
    return given.checked(() -> new Flow(name, steps));
  }
}
