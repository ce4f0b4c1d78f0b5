package dev.gasoline.internal.tools.configure;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.re2j.Pattern;
import dev.gasoline.capture.ConsoleEvent;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.Frame;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.tools.Noise;
import dev.gasoline.internal.tools.ReadScope;
import dev.gasoline.internal.tools.Workspace;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds what looks like noise among the captured events. It never proposes an uncaught error. */
final class Proposals {
  private static final int OFTEN = 10;
  private static final int MAX_TEXT = 120;
  private static final String EXTENSION = "^(chrome|moz)-extension://";

  /**
   * A rule that might be added.
   *
   * @param rule as {@code add} and {@code gasoline.json} take it
   * @param count how many captured events look like it
   */
  record Proposal(ObjectNode rule, int count) {}

  private Proposals() {}

  static List<Proposal> from(Workspace workspace, ReadScope scope) {
    Noise noise = new Noise(workspace);
    Map<ObjectNode, Integer> counts = new LinkedHashMap<>();
    Stream.<Event>concat(
            workspace.store().logs().events().stream(),
            workspace.store().requests().events().stream())
        .filter(event -> scope.covers(event.stamp()) && !noise.hides(event))
        .flatMap(event -> ruleFor(event).stream())
        .forEach(rule -> counts.merge(rule, 1, Integer::sum));
    return counts.entrySet().stream()
        .filter(one -> one.getValue() >= OFTEN || !one.getKey().has("message"))
        .map(one -> new Proposal(one.getKey(), one.getValue()))
        .sorted(Comparator.comparingInt(Proposal::count).reversed())
        .toList();
  }

  private static Optional<ObjectNode> ruleFor(Event event) {
    if (event instanceof ConsoleEvent line) {
      return repeated(line.text(), Text.label(line.level()));
    } else if (event instanceof ErrorEvent error) {
      List<Frame> stack = error.error().stack();
      if (!stack.isEmpty()
          && stack.stream().allMatch(call -> call.script().matches(EXTENSION + ".*"))) {
        return Optional.of(
            rule("console", "It comes from a browser extension").put("url", EXTENSION));
      }
      return error.kind() == ErrorEvent.Kind.CONSOLE
          ? repeated(error.error().headline(), "error")
          : Optional.empty();
    } else if (event instanceof RequestEvent hop
        && hop.failed()
        && hop.request().url().startsWith("http")
        && !Urls.sameSite(hop.stamp().page(), hop.request().url())) {
      return Optional.of(
          rule("network", "Requests to a third party fail")
              .put("url", "^" + Pattern.quote(Urls.origin(hop.request().url()) + "/")));
    }
    return Optional.empty();
  }

  private static Optional<ObjectNode> repeated(String text, String level) {
    String start = Text.clip(Text.firstLine(text), MAX_TEXT).replaceFirst("…$", "");
    return Optional.of(start)
        .filter(words -> words.chars().anyMatch(Character::isLetter))
        .map(
            words ->
                rule("console", "It is logged again and again")
                    .put("level", level)
                    .put(
                        "message",
                        "^"
                            + Pattern.quote(words)
                                .replaceAll("\\d+", "\\\\d+")
                                .replace("\u00a0", "\\xA0")));
  }

  private static ObjectNode rule(String category, String reason) {
    return Json.object().put("category", category).put("reason", reason);
  }
}
