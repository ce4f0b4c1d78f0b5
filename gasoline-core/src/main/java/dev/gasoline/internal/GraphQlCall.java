package dev.gasoline.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The GraphQL operations in a request.
 *
 * @param operation their names, or the first field of an unnamed one
 * @param readOnly whether the request shows its queries and none holds a mutation
 */
public record GraphQlCall(String operation, boolean readOnly) {
  private static final Pattern START =
      Pattern.compile("\\s*+(?:\\{|(?:query|mutation|subscription|fragment)\\b[^{]*+\\{)");
  private static final Pattern NAME =
      Pattern.compile("\\b(?:query|mutation|subscription)\\s++(\\w++)");
  private static final Pattern FIRST_FIELD = Pattern.compile("\\{\\s*+(\\w++)");
  private static final Pattern COMMENT = Pattern.compile("(?m)^[ \\t]*+#.*+$");
  private static final Pattern MUTATION = Pattern.compile("\\bmutation\\b");
  private static final Pattern PARAMETER = Pattern.compile("[?&](query|operationName)=([^&#]*+)");

  /** Reads a request; empty if it is not GraphQL. */
  public static Optional<GraphQlCall> in(String url, String body) {
    ObjectNode parameters = parameters(url);
    if (body.isEmpty()) {
      // A search box has a "query" too, so a name is needed unless the path says GraphQL.
      String afterHost = url.replaceFirst("^[^/?#]*//[^/?#]*", "");
      boolean plausible = parameters.has("operationName") || afterHost.contains("graphql");
      return plausible ? one(parameters.put("extensions", "")) : Optional.empty();
    }
    JsonNode json = Json.parseOrMissing(body);
    List<GraphQlCall> calls = new ArrayList<>();
    for (JsonNode entry : json.isArray() ? json : List.of(json)) {
      Optional<GraphQlCall> call = one(entry);
      if (call.isEmpty()) {
        return Optional.empty();
      }
      calls.add(call.get());
    }
    String names =
        calls.stream()
            .map(GraphQlCall::operation)
            .distinct()
            .sorted()
            .collect(Collectors.joining(","));
    // Some servers prefer a query in the URL to the one in the body.
    boolean readOnly =
        calls.stream().allMatch(GraphQlCall::readOnly)
            && !MUTATION.matcher(parameters.path("query").asText()).find();
    return calls.isEmpty()
        ? Optional.empty()
        : Optional.of(new GraphQlCall(Text.clip(names, 200), readOnly));
  }

  private static ObjectNode parameters(String url) {
    ObjectNode found = Json.object();
    for (Matcher parameter = PARAMETER.matcher(url); parameter.find(); ) {
      found.put(parameter.group(1), Text.formDecoded(parameter.group(2)));
    }
    return found;
  }

  private static Optional<GraphQlCall> one(JsonNode entry) {
    // What looks like a comment may be the inside of a string, so a mutation is looked for there
    // too.
    String whole = entry.path("query").asText("");
    String query = COMMENT.matcher(whole).replaceAll("");
    String name = entry.path("operationName").asText("");
    if (!START.matcher(query).lookingAt()) {
      // A persisted query has a name but does not show what it does.
      boolean persisted = query.isEmpty() && !name.isEmpty() && entry.has("extensions");
      return persisted ? Optional.of(new GraphQlCall(name, false)) : Optional.empty();
    }
    for (Pattern fallback : List.of(NAME, FIRST_FIELD)) {
      Matcher found = fallback.matcher(query);
      name = name.isEmpty() && found.find() ? found.group(1) : name;
    }
    return name.isEmpty()
        ? Optional.empty()
        : Optional.of(new GraphQlCall(name, !MUTATION.matcher(whole).find()));
  }
}
