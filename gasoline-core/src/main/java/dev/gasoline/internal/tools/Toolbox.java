package dev.gasoline.internal.tools;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.pilot.AuditLog;
import dev.gasoline.internal.pilot.Refusal;
import dev.gasoline.internal.pilot.Session;
import dev.gasoline.internal.project.ProjectFileException;
import dev.gasoline.internal.redact.Redactor;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The tool registry. Each call is routed, gated, checked, run, bounded and audited. Thread-safe.
 */
public final class Toolbox {
  private static final System.Logger LOG = System.getLogger(Toolbox.class.getName());

  /** Arguments that say what a call was about. Typed text, scripts and data are never logged. */
  private static final List<String> AUDITED =
      List.of("url", "selector", "name", "tab_id", "files", "save_to", "to", "baseline", "preview");

  private final List<Tool> tools;
  private final List<Alias> aliases;
  private final Workspace workspace;

  /** These tools, on this workspace. */
  public Toolbox(List<Tool> tools, List<Alias> aliases, Workspace workspace) {
    this.tools = List.copyOf(tools);
    this.aliases = List.copyOf(aliases);
    this.workspace = workspace;
  }

  /** The listed tools, always in one order. */
  public List<ToolListing> list() {
    return tools.stream().map(tool -> ToolListing.of(tool, tool.equals(tools.get(0)))).toList();
  }

  /** Whether a tool or an alias has this name. */
  public boolean has(String name) {
    return tool(name).isPresent() || alias(name).isPresent();
  }

  /** What to tell a caller who named a tool that does not exist. */
  public String unknown(String name) {
    List<String> names = tools.stream().map(Tool::name).toList();
    return "There is no tool \"%s\".%s The tools are %s."
        .formatted(
            Text.clip(name, 100), Arguments.suggestion(name, names), String.join(", ", names));
  }

  /** Runs a call on this thread; interrupt it to cancel. Every failure is a reply. */
  public Reply call(String name, ObjectNode arguments, Progress progress) {
    return run(name, arguments, progress, true);
  }

  /**
   * Runs a call for code in this JVM, which gets the true values of what is read straight from a
   * page. Captured events, failures and the audit log are masked as in any call.
   */
  public Reply callUnmasked(String name, ObjectNode arguments) {
    return run(name, arguments, Progress.NONE, false);
  }

  private Reply run(String name, ObjectNode arguments, Progress progress, boolean masked) {
    Optional<Alias> alias = alias(name);
    Optional<Tool> tool = tool(alias.map(Alias::tool).orElse(name));
    if (tool.isEmpty()) {
      return Reply.error("unknown_tool", unknown(name), "Call one of those.");
    }
    ObjectNode rest = Json.object().setAll(arguments);
    alias.ifPresent(known -> rest.put(tool.get().selector(), known.mode()));
    return new Attempt(tool.get(), rest, progress, masked).run();
  }

  List<Tool> tools() {
    return tools;
  }

  List<Alias> aliases() {
    return aliases;
  }

  private Optional<Tool> tool(String name) {
    return tools.stream().filter(tool -> tool.name().equals(name)).findFirst();
  }

  private Optional<Alias> alias(String name) {
    return aliases.stream().filter(alias -> alias.name().equals(name)).findFirst();
  }

  /** One call on its way, which remembers how far it got. */
  private final class Attempt {
    private final Tool tool;
    private final ObjectNode arguments;
    private final Progress progress;
    private final boolean masked;
    private @Nullable Mode mode;
    private @Nullable String session;
    private int maxChars = Call.MAX_CHARS.fallback().orElseThrow().intValue();

    Attempt(Tool tool, ObjectNode arguments, Progress progress, boolean masked) {
      this.tool = tool;
      this.arguments = arguments;
      this.progress = progress;
      this.masked = masked;
    }

    Reply run() {
      Reply reply;
      boolean refused = false;
      try {
        reply = dispatch();
      } catch (RuntimeException e) {
        reply = failure(e);
        refused =
            e instanceof Refusal
                || reply.json().path("error").asText().matches("pilot_disabled|origin_not_allowed");
      }
      workspace
          .audit()
          .add(
              refused ? AuditLog.Kind.REFUSAL : AuditLog.Kind.CALL,
              session == null ? null : Text.clip(session, 100),
              tool.name() + (mode == null ? "" : " " + mode.name()),
              detail(),
              reply.isError() ? reply.json().path("error").asText() : null);
      return Trimmer.fit(reply, maxChars);
    }

    private Reply dispatch() {
      Mode chosen = chooseMode();
      mode = chosen;
      session =
          Optional.ofNullable(arguments.get(Call.SESSION_ID.name()))
              .filter(value -> !value.isNull())
              .map(Call.SESSION_ID::read)
              .filter(id -> !id.isEmpty())
              .orElse(null);
      if (session == null) {
        arguments.remove(Call.SESSION_ID.name());
      }
      Session driven = null;
      if (tool.effect() == Tool.Effect.DRIVES) {
        driven = workspace.sessions().toDrive(session);
        session = driven.id();
      }
      Call call = new Call(Arguments.check(chosen, arguments), workspace, progress, driven, masked);
      maxChars = call.maxChars();
      return chosen.run(call);
    }

    /** Models mix up the tools' selectors, so each tool takes them all. */
    private Mode chooseMode() {
      String key =
          Stream.of(tool.selector(), "what", "action", "target")
              .filter(arguments::hasNonNull)
              .findFirst()
              .orElseThrow(() -> ToolException.invalid(tool.selector() + " is missing."));
      String value = arguments.remove(key).asText();
      return tool.mode(value).orElseThrow(() -> unknownMode(value));
    }

    private ToolException unknownMode(String value) {
      String advice =
          tools.stream()
              .filter(other -> other.mode(value).isPresent())
              .findFirst()
              .map(other -> " It is a mode of " + other.name() + ".")
              .orElseGet(() -> Arguments.suggestion(value, tool.modeNames()));
      return ToolException.invalid(
          tool.name() + " has no mode \"" + Text.clip(value, 100) + "\"." + advice);
    }

    private Reply failure(RuntimeException failure) {
      String code;
      String hint;
      if (failure instanceof ToolException e) {
        code = e.code();
        hint = e.hint().isEmpty() ? usage() : e.hint();
      } else if (failure instanceof Refusal e) {
        code = Text.label(e.reason());
        hint = e.hint();
      } else if (failure instanceof BrowserException e) {
        code = Text.label(e.reason());
        hint = e.hint().isEmpty() ? "observe page shows the state of the tab." : e.hint();
      } else if (failure instanceof IllegalArgumentException) {
        code = ToolException.INVALID_ARGUMENT;
        hint = usage();
      } else if (failure instanceof ProjectFileException
          || failure instanceof UncheckedIOException) {
        code = "store_error";
        hint = "Nothing stored was changed.";
      } else {
        LOG.log(System.Logger.Level.ERROR, "A tool call failed.", failure);
        code = "internal_error";
        hint = "This is a fault in Gasoline. Its log has the stack.";
      }
      Redactor redactor = workspace.redactor();
      String message = requireNonNullElse(failure.getMessage(), failure.toString());
      Reply error = Reply.error(code, redactor.text(message), redactor.text(hint));
      // What a browser says may quote the page: a script's error, the names of controls.
      return failure instanceof BrowserException
          ? new Reply(Reply.fromPage(error.json()).json(), List.of(), true)
          : error;
    }

    private String usage() {
      return mode != null
          ? Arguments.usage(tool, mode)
          : "Give " + tool.selector() + " as one of " + String.join(", ", tool.modeNames()) + ".";
    }

    private String detail() {
      ObjectNode audited = Json.object().setAll(arguments);
      if (arguments.path("fields").isArray()) {
        audited.set("selector", Json.tree(arguments.get("fields").findValuesAsText("selector")));
      }
      return audited
          .propertyStream()
          .filter(one -> AUDITED.contains(one.getKey()) || one.getKey().endsWith("_action"))
          .map(one -> Text.clip(one.getKey(), 30) + " " + redacted(one.getValue()))
          .collect(Collectors.joining(", "));
    }

    private String redacted(JsonNode value) {
      String text = value.isTextual() ? value.asText() : value.toString();
      return workspace.redactor().text(Text.clip(text, 10_000));
    }
  }
}
