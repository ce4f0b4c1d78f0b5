package dev.gasoline.bench.accuracy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The apps and their cases, from {@code tuned} and {@code held-out} in a folder. */
final class Catalog {

  /** An app with its folder and all of its cases. */
  record Subject(String name, boolean heldOut, Path folder, App app, List<Case> cases) {
    Path plantedFile() {
      return folder.resolve(PLANTED);
    }

    /** What people come to a full application for, each with the sign that a browser did it. */
    Map<String, Fault.Reach> mainFlows() {
      Path file = folder.resolve("main-flows.json");
      return Files.exists(file) ? bind(file, MainFlows.class) : Map.of();
    }
  }

  /** A case of an app. */
  record Entry(Subject subject, Case change) {
    String id() {
      return subject.name() + "/" + change.name();
    }

    /** The main flows are counted where nothing else takes the check's time. */
    Map<String, Fault.Reach> mainFlows() {
      return change.kind() == Kind.IDENTICAL ? subject.mainFlows() : Map.of();
    }

    /** Names one of its faults, if it has several. */
    String id(String fault) {
      return change.kind() == Kind.SEVERAL ? id() + "/" + fault : id();
    }
  }

  private static final class MainFlows extends LinkedHashMap<String, Fault.Reach> {
    private static final long serialVersionUID = 1L;
  }

  private static final String PLANTED = "planted.json";

  private Catalog() {}

  static List<Subject> read(Path apps) throws IOException {
    List<Subject> subjects = new ArrayList<>();
    for (String group : List.of("tuned", "held-out")) {
      try (Stream<Path> folders = Files.list(apps.resolve(group))) {
        for (Path folder : folders.filter(Files::isDirectory).sorted().toList()) {
          App app = bind(folder.resolve("app.json"), App.class);
          List<Case> cases = new ArrayList<>();
          if (Files.exists(folder.resolve(PLANTED))) {
            cases.addAll(List.of(bind(folder.resolve(PLANTED), Case[].class)));
          }
          cases.addAll(app.cases());
          subjects.add(
              new Subject(
                  folder.getFileName().toString(), group.equals("held-out"), folder, app, cases));
        }
      }
    }
    return subjects;
  }

  private static <T> T bind(Path file, Class<T> type) {
    try {
      JsonNode tree = Json.parseOrMissing(Files.readString(file));
      if (!tree.isContainerNode()) {
        throw new IOException("it is not JSON");
      }
      return Json.bind(tree, type);
    } catch (IOException e) {
      throw new IllegalArgumentException("Could not read " + file + ": " + e.getMessage(), e);
    }
  }
}
