package dev.gasoline.internal.tools;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.pilot.Session;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One call of a mode: its checked arguments, and the browser that it is about. */
public final class Call {
  /** The tab to read, for the modes that declare it. */
  public static final Param<String> TAB_ID =
      Param.text("tab_id", "Default: the active tab. \"all\" for every tab.", 100);

  static final Param<String> SESSION_ID =
      Param.text("session_id", "Which browser, if there are several.", 200);
  static final Param<Long> MAX_CHARS =
      Param.integer("max_chars", "Size of the reply. Default 20000.", 1000, 500_000)
          .orElse(20_000L);

  private final Map<String, JsonNode> arguments;
  private final Workspace workspace;
  private final Progress progress;
  private final @Nullable Session driven;
  private final boolean masked;

  Call(
      Map<String, JsonNode> arguments,
      Workspace workspace,
      Progress progress,
      @Nullable Session driven,
      boolean masked) {
    this.arguments = arguments;
    this.workspace = workspace;
    this.progress = progress;
    this.driven = driven;
    this.masked = masked;
  }

  /** An argument's value or default, if it has either. */
  public <T> Optional<T> find(Param<T> param) {
    return Optional.ofNullable(arguments.get(param.name())).map(param::read).or(param::fallback);
  }

  /** An argument's value or default. Without either, the call fails with the mode's usage. */
  public <T> T get(Param<T> param) {
    return find(param).orElseThrow(() -> Arguments.missing(param));
  }

  /** All that the tools work on. */
  public Workspace workspace() {
    return workspace;
  }

  /** How long the reply's text may be. A mode fits its lists to this; a longer reply is cut. */
  public int maxChars() {
    return get(MAX_CHARS).intValue();
  }

  /** Tells a caller who listens that a slow step begins. */
  public void progress(String message) {
    progress.report(message);
  }

  /** The browser that the call is about. Fails the call if there is none. */
  public Session session() {
    return driven != null ? driven : workspace.sessions().toInspect(sessionId());
  }

  /** The one tab that the call names, or null for the active one. */
  public @Nullable String tab() {
    return find(TAB_ID).filter(tab -> !tab.equalsIgnoreCase("all")).orElse(null);
  }

  /** Brings capture up to this moment, and says which events the call is about. */
  public ReadScope scope() {
    Optional<Session> session =
        driven != null ? Optional.of(driven) : workspace.sessions().toRead(sessionId());
    session.ifPresent(one -> one.view().drain());
    String tab =
        find(TAB_ID).isPresent()
            ? tab()
            : session.flatMap(one -> one.view().activeTab()).orElse(null);
    return new ReadScope(session.map(Session::id).orElse(null), tab);
  }

  /** Whether secrets are masked in what is read straight from a page. */
  public boolean isMasked() {
    return masked;
  }

  /** Whether it comes from a typed method of a client in this JVM, and so from no agent. */
  public boolean isInProcess() {
    return !masked;
  }

  /** The arguments as they were given. */
  Map<String, JsonNode> arguments() {
    return arguments;
  }

  /** The same call with other arguments. */
  Call with(Map<String, JsonNode> others) {
    return new Call(others, workspace, progress, driven, masked);
  }

  /** The session that the call names, if any. */
  public @Nullable String sessionId() {
    return find(SESSION_ID).orElse(null);
  }
}
