package dev.gasoline.bench.accuracy;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Resources;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * Learns which of a case's faults a browser came to on one side. Each side gets the same script,
 * which asks for the same picture in the same state, so that it is no difference between them. A
 * case with no fault that declares an element is served unchanged.
 */
final class Probe {
  private static final String FOLDER = "/bench-probe/";
  private static final String SCRIPT = FOLDER + "probe.js";
  private static final String PICTURE = FOLDER + "seen.svg";

  /** A fault or a main flow, with the sign that a browser came to it. */
  private record Goal(String name, Fault.Reach reach, boolean phone) {}

  private final List<Goal> goals = new ArrayList<>();
  private final List<ObjectNode> watched = new ArrayList<>();
  private final Set<String> reached = ConcurrentHashMap.newKeySet();

  Probe(List<Fault> faults, Map<String, Fault.Reach> mainFlows) {
    for (Fault fault : faults) {
      if (fault.reach() != null) {
        goals.add(new Goal(fault.name(), fault.reach(), fault.phone()));
      }
    }
    mainFlows.forEach((name, reach) -> goals.add(new Goal(name, reach, false)));
    for (int number = 0; number < goals.size(); number++) {
      Goal goal = goals.get(number);
      if (goal.reach().visible() != null) {
        ObjectNode state = (ObjectNode) Json.tree(goal.reach());
        watched.add(state.put("phone", goal.phone()).put("beacon", PICTURE + "?" + number));
      }
    }
  }

  /** Starts to watch a side for a case's faults and its app's main flows. */
  static Probe on(Stage.Side side, Catalog.Entry entry) {
    Probe probe = new Probe(entry.change().regressions(), entry.mainFlows());
    side.site().attach(probe);
    return probe;
  }

  /** Starts to watch a side for a case's faults alone. */
  static Probe on(Stage.Side side, Case change) {
    Probe probe = new Probe(change.regressions(), Map.of());
    side.site().attach(probe);
    return probe;
  }

  /** The names of the faults and main flows that were reached so far. */
  Set<String> reached() {
    return new TreeSet<>(reached);
  }

  /** Answers the probe's own requests, and passes the others on. */
  Reply answer(Backend.Request request, Backend backend) throws IOException, InterruptedException {
    hear(request);
    if (watched.isEmpty()) {
      return backend.answer(request);
    }
    return switch (request.path()) {
      case SCRIPT ->
          own(
              SCRIPT,
              Resources.function(Probe.class, "probe.js") + "(" + Json.tree(watched) + ");");
      case PICTURE -> own(PICTURE, "<svg xmlns=\"http://www.w3.org/2000/svg\"/>");
      default -> withScript(backend.answer(request));
    };
  }

  private void hear(Backend.Request request) {
    String target = request.path() + (request.query().isEmpty() ? "" : "?" + request.query());
    String line = request.method() + " " + target + " " + request.body();
    for (int number = 0; number < goals.size(); number++) {
      Fault.Reach reach = goals.get(number).reach();
      if (reach.request() == null
          ? target.equals(PICTURE + "?" + number)
          : Pattern.compile(reach.request()).matcher(line).find()) {
        reached.add(goals.get(number).name());
      }
    }
  }

  private static Reply own(String path, String text) {
    return Reply.of(path, text.getBytes(UTF_8));
  }

  /** A fragment of HTML has no head, and stays as it is. */
  private static Reply withScript(Reply reply) {
    if (!reply.headers().getOrDefault("content-type", "").startsWith("text/html")) {
      return reply;
    }
    return reply.with(
        reply
            .text()
            .replaceFirst(
                "(?is)^(?=.*?<html).*?(?=<title>|</head>)",
                "$0<script async src=\"" + SCRIPT + "\"></script>"));
  }
}
