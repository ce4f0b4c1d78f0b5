package dev.gasoline.internal.tools.generate;

import dev.gasoline.capture.Event;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.internal.diff.SessionComparator;
import dev.gasoline.internal.diff.SessionReport;
import dev.gasoline.internal.diff.Window;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.Noise;
import dev.gasoline.internal.tools.ReadScope;
import dev.gasoline.internal.tools.Workspace;
import java.util.Optional;
import java.util.stream.Stream;

/** Chooses what a report is about. */
final class Reviews {
  private Reviews() {}

  /** The last comparison, or the tab's absolute findings if there is none. */
  static SessionReport lastOrAbsolute(Call call) {
    Workspace workspace = call.workspace();
    Optional<SessionReport> last = workspace.captures().lastComparison();
    if (last.isEmpty()) {
      return absolute(call, latest(call));
    }
    long compared = workspace.captures().comparedAt();
    Noise noise = new Noise(workspace);
    boolean outdated =
        Stream.<Event>concat(
                workspace.store().errors().after(compared).stream(),
                workspace.store().requests().after(compared).stream().filter(RequestEvent::failed))
            .anyMatch(event -> !noise.hides(event));
    return outdated
        ? last.get().noting("Errors have come since this comparison was made, and are not in it.")
        : last.get();
  }

  static Window latest(Call call) {
    ReadScope scope = call.scope();
    return call.workspace().windows().latest(scope.session(), scope.tab());
  }

  static SessionReport absolute(Call call, Window window) {
    return SessionComparator.judge(
        window, call.workspace().noise(), call.workspace().clock().instant());
  }
}
