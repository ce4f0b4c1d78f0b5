package dev.gasoline.internal.tools.configure;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.UserPatterns;
import dev.gasoline.internal.capture.BodyPolicy;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.ErrorScreenshots;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.Param;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.ToolException;
import java.util.List;
import java.util.Optional;

/** Chooses whose request and response bodies are kept, and whether errors get a picture. */
final class CaptureMode extends Mode {
  private static final Param<List<String>> BODIES =
      Param.texts("bodies", "URL regexes; [] for none.").alias("urls", "url");
  private static final Param<Boolean> SCREENSHOT = Param.toggle("screenshot_on_error", "");

  CaptureMode() {
    super("capture", "Keep bodies or screenshots from now on.", BODIES, SCREENSHOT);
  }

  @Override
  protected Reply run(Call call) {
    BodyPolicy policy = call.workspace().bodies();
    Optional<List<String>> wanted = call.find(BODIES);
    if (policy.owner() == BodyPolicy.Owner.NEVER && !wanted.orElse(List.of()).isEmpty()) {
      throw new ToolException(
          "bodies_forbidden",
          "The owner of this Gasoline has forbidden keeping bodies.",
          "analyze api shows the shapes of replies without them.");
    }
    // For bodies, unlike for noise, matching everything is a fair wish.
    wanted.ifPresent(
        patterns ->
            policy.request(
                patterns.stream()
                    .map(
                        pattern ->
                            UserPatterns.compile(pattern.matches("\\.?\\*|true") ? "." : pattern))
                    .toList()));
    ObjectNode reply =
        Json.object()
            .put(
                "keeps",
                switch (policy.owner()) {
                  case ALL -> "Every body, as the owner chose.";
                  case NEVER -> "No body, as the owner chose.";
                  case ON_REQUEST ->
                      policy.requested().isEmpty()
                          ? "No body."
                          : "The bodies of later requests whose URL matches.";
                });
    policy.requested().stream().map(Object::toString).forEach(reply.putArray("bodies")::add);
    ErrorScreenshots screenshots = call.workspace().errorScreenshots();
    call.find(SCREENSHOT).ifPresent(screenshots::turn);
    return Reply.of(reply.put(SCREENSHOT.name(), screenshots.isOn()));
  }
}
