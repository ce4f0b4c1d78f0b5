package dev.gasoline.internal.tools.configure;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.diff.Captures;
import dev.gasoline.internal.diff.SessionComparator;
import dev.gasoline.internal.diff.SessionReport;
import dev.gasoline.internal.diff.Window;
import dev.gasoline.internal.diff.Windows;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.Findings;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.Paging;
import dev.gasoline.internal.tools.Param;
import dev.gasoline.internal.tools.ReadScope;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.ToolException;
import dev.gasoline.internal.tools.Workspace;
import java.net.URL;
import java.util.Map;

/** Captures named snapshots of a tab, and compares them. */
final class DiffSessionsMode extends Mode {
  enum Action {
    CAPTURE,
    COMPARE,
    LIST,
    DELETE
  }

  static final Param<String> NAME = Param.text("name", "", 50);

  private static final String CURRENT = "current";
  private static final Param<Action> ACTION =
      Param.choice("session_action", "", Action.class).alias("verif_session_action").required();
  private static final Param<String> A = Param.text("compare_a", "The baseline's name.", 50);
  private static final Param<String> B = Param.text("compare_b", "A name, or \"current\".", 50);
  private static final Param<String> URL = Param.text("url", "");

  DiffSessionsMode() {
    super(
        "diff_sessions",
        "Capture what a tab did; compare two.",
        ACTION,
        NAME,
        A,
        B,
        URL,
        Call.TAB_ID,
        Paging.CURSOR);
  }

  @Override
  protected Reply run(Call call) {
    Captures captures = call.workspace().captures();
    return switch (call.get(ACTION)) {
      case CAPTURE -> capture(call, captures);
      case COMPARE -> compare(call);
      case LIST ->
          Reply.fromPage(
              Map.of(
                  "snapshots",
                  captures.all().entrySet().stream()
                      .map(one -> Outline.of(one.getKey(), one.getValue()))
                      .toList()));
      case DELETE -> {
        String name = call.get(NAME).strip();
        var unused = named(call, name);
        captures.remove(name);
        yield Reply.of(Map.of("deleted", name));
      }
    };
  }

  private static Reply capture(Call call, Captures captures) {
    String name = call.get(NAME).strip();
    if (name.isEmpty() || name.equalsIgnoreCase(CURRENT)) {
      throw ToolException.invalid(
          "\"" + name + "\" cannot name a snapshot. Give a name like main.");
    }
    ReadScope scope = call.scope();
    Windows windows = call.workspace().windows();
    String url = call.find(URL).orElse("");
    if (!url.isEmpty()
        && windows
            .peek(scope.session(), scope.tab())
            .snapshot()
            .pages()
            .noneMatch(page -> page.contains(url))) {
      throw new ToolException(
          "not_found",
          "The tab has been on no page whose address holds \""
              + Text.clip(url, 200)
              + "\" since its last capture.",
          "Go there first, or leave out url.");
    }
    Window window = windows.capture(scope.session(), scope.tab());
    ObjectNode reply = Outline.of(name, window).json();
    captures
        .put(name, window)
        .ifPresent(
            oldest ->
                reply.put(
                    "notice",
                    "Only "
                        + Captures.MAX_CAPTURES
                        + " snapshots are kept, so \""
                        + oldest
                        + "\" is gone."));
    return Reply.fromPage(reply);
  }

  private static Reply compare(Call call) {
    String a = call.get(A).strip();
    String b = call.get(B).strip();
    if (a.equals(b)) {
      throw ToolException.invalid(
          "compare_a and compare_b are both \"" + a + "\". Name two snapshots.");
    }
    Workspace workspace = call.workspace();
    Window current = side(call, b);
    SessionReport review =
        SessionComparator.compare(
            a, side(call, a), current, workspace.noise(), workspace.clock().instant());
    return Findings.reply(
        call,
        b.equalsIgnoreCase(CURRENT) && current.pages().isEmpty()
            ? review.noting(
                "\"current\" holds what happened since the tab's last capture. Load or use the page first.")
            : review);
  }

  private static Window side(Call call, String name) {
    if (!name.equalsIgnoreCase(CURRENT)) {
      return named(call, name);
    }
    ReadScope scope = call.scope();
    return call.workspace().windows().peek(scope.session(), scope.tab());
  }

  private static Window named(Call call, String name) {
    Map<String, Window> all = call.workspace().captures().all();
    Window window = all.get(name);
    if (window != null) {
      return window;
    }
    String hint;
    if (call.workspace().baselines().names().contains(name)) {
      hint = "It is a stored baseline: use compare_baseline.";
    } else {
      hint =
          all.isEmpty()
              ? "Take one with session_action \"capture\"."
              : "There are: " + String.join(", ", all.keySet()) + ".";
    }
    throw new ToolException("not_found", "There is no snapshot named \"" + name + "\".", hint);
  }
}
