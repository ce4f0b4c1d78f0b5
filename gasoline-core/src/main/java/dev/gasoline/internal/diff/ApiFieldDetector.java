package dev.gasoline.internal.diff;

import dev.gasoline.capture.RequestEvent;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Fields of JSON replies that were dropped or changed their type. A field counts only if every
 * baseline reply that had its parent had it, and no reply of the other side has it.
 */
final class ApiFieldDetector implements Detector {

  /** One reply's fields, each with the types that it had. */
  private record Shape(RequestEvent hop, Map<String, Set<String>> types) {
    static Shape of(RequestEvent hop) {
      Map<String, Set<String>> types = new TreeMap<>();
      for (String line : hop.facts().shape()) {
        int colon = line.lastIndexOf(':');
        types
            .computeIfAbsent(line.substring(0, colon), path -> new TreeSet<>())
            .add(line.substring(colon + 1));
      }
      return new Shape(hop, types);
    }

    boolean hasFieldsIn(String parent) {
      return types.keySet().stream().anyMatch(path -> path.startsWith(parent + "."));
    }

    Set<String> typesOf(String path) {
      return types.getOrDefault(path, Set.of());
    }
  }

  @Override
  public Stream<Symptom> changes(Snapshot baseline, Snapshot side, Sites sites) {
    Map<String, List<Shape>> before = shapes(baseline, sites);
    return shapes(side, sites).entrySet().stream()
        .flatMap(
            endpoint -> {
              List<Shape> earlier = before.getOrDefault(endpoint.getKey(), List.of());
              return earlier.stream()
                  .flatMap(shape -> shape.types().keySet().stream())
                  .distinct()
                  .flatMap(
                      path ->
                          compare(endpoint.getKey(), path, earlier, endpoint.getValue(), sites)
                              .stream());
            });
  }

  private static Optional<Symptom> compare(
      String endpoint, String path, List<Shape> before, List<Shape> after, Sites sites) {
    return change(path, before, after)
        .map(change -> symptom(endpoint, after.get(0).hop(), change, sites))
        .map(
            found ->
                isKeyOfAMap(path, before, after)
                    ? found.regraded(
                        Severity.NOTE,
                        "Other keys of the same type are in its place, as in a map of other data.")
                    : found);
  }

  /**
   * Whether a nested object has none of its old keys, only others, and holds one type throughout.
   */
  private static boolean isKeyOfAMap(String path, List<Shape> before, List<Shape> after) {
    String parent = path.substring(0, Math.max(0, path.lastIndexOf('.')));
    Set<String> was = keysOf(parent, before);
    Set<String> is = keysOf(parent, after);
    Stream<String> types =
        Stream.concat(
            was.stream().flatMap(key -> types(before, key).stream()),
            is.stream().flatMap(key -> types(after, key).stream()));
    return parent.contains(".")
        && !parent.endsWith("]")
        && !is.isEmpty()
        && Collections.disjoint(was, is)
        && types.distinct().count() == 1;
  }

  private static Set<String> keysOf(String parent, List<Shape> shapes) {
    return shapes.stream()
        .flatMap(shape -> shape.types().keySet().stream())
        .filter(
            path ->
                path.startsWith(parent + ".")
                    && path.lastIndexOf('.') == parent.length()
                    && !path.endsWith("]"))
        .collect(Collectors.toSet());
  }

  private static Optional<FieldChange> change(String path, List<Shape> before, List<Shape> after) {
    Set<String> was = types(before, path);
    Set<String> is = types(after, path);
    if (was.isEmpty()) {
      return Optional.empty();
    }
    if (!is.isEmpty()) {
      return Collections.disjoint(was, is)
          ? Optional.of(new FieldChange(path, was, is))
          : Optional.empty();
    }
    // An empty list or map, or a null, is a matter of data. A GraphQL client picks its own fields.
    if (after.get(0).hop().facts().graphQl() != null
        || path.endsWith("]")
        || path.endsWith("*")
        || path.lastIndexOf('.') < 0
        || after.stream().anyMatch(shape -> shape.types().containsKey(path))) {
      return Optional.empty();
    }
    String parent = path.substring(0, path.lastIndexOf('.'));
    Predicate<Shape> hasParent =
        shape ->
            shape.typesOf(parent).contains("object")
                && (parent.equals("$") || shape.hasFieldsIn(parent));
    boolean alwaysThere =
        before.stream()
            .filter(shape -> shape.typesOf(parent).contains("object"))
            .map(shape -> shape.typesOf(path))
            .allMatch(types -> !types.isEmpty() && !types.contains("absent"));
    return alwaysThere && after.stream().anyMatch(hasParent)
        ? Optional.of(new FieldChange(path, was, is))
        : Optional.empty();
  }

  private static Set<String> types(List<Shape> shapes, String path) {
    return shapes.stream()
        .flatMap(shape -> shape.typesOf(path).stream())
        .filter(type -> !type.equals("null") && !type.equals("absent"))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private static Map<String, List<Shape>> shapes(Snapshot side, Sites sites) {
    return side.events(RequestEvent.class)
        .filter(hop -> hop.request().type().isApi())
        .filter(hop -> hop.status() / 100 == 2 && !hop.facts().shape().isEmpty())
        .filter(hop -> hop.facts().graphQl() == null || hop.facts().graphQl().errors().isEmpty())
        // A static file, such as a translation or an API description, changes with the code.
        .filter(
            hop ->
                !sites.resource(hop.request().url()).endsWith(".json")
                    || hop.request().url().contains("/api/"))
        .collect(
            Collectors.groupingBy(
                hop -> Endpoints.key(hop, sites),
                TreeMap::new,
                Collectors.mapping(Shape::of, Collectors.toList())));
  }

  private static Symptom symptom(
      String endpoint, RequestEvent hop, FieldChange change, Sites sites) {
    return new Symptom(
        "field " + endpoint + " " + change.path(),
        Rule.API_FIELD,
        Endpoints.severity(hop.request().url(), hop, sites),
        Endpoints.shown(hop, sites) + ": " + change.describe(),
        "The reply now has:\n" + String.join("\n", hop.facts().shape().stream().limit(40).toList()),
        hop.stamp().page(),
        hop,
        0,
        new Claim.Field(endpoint, change.path(), change.was()),
        change);
  }
}
