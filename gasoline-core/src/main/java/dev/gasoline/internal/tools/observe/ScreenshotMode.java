package dev.gasoline.internal.tools.observe;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.tools.Alerts;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.OutputFile;
import dev.gasoline.internal.tools.Param;
import dev.gasoline.internal.tools.ReadScope;
import dev.gasoline.internal.tools.Reply;
import java.nio.ByteBuffer;
import java.util.Base64;

/** {@code observe screenshot}. */
final class ScreenshotMode extends Mode {
  private static final Param<Boolean> FULL_PAGE = Param.flag("full_page", "");

  /** Tells a saved screenshot, which the next may replace, from the project's own pictures. */
  private static final String COMMENT = "Screenshot by Gasoline";

  private static final short COMMENT_MARKER = (short) 0xFFFE;
  private static final OutputFile FILE = new OutputFile("screenshot.jpg", "jpe?g", COMMENT);

  ScreenshotMode() {
    super(
        "screenshot",
        "A picture, or a file with save_to.",
        SnapshotMode.SELECTOR,
        FULL_PAGE,
        OutputFile.SAVE_TO,
        Call.TAB_ID);
  }

  @Override
  protected Reply run(Call call) {
    String selector =
        call.find(SnapshotMode.SELECTOR).filter(given -> !given.isBlank()).orElse(null);
    String jpeg = call.session().view().screenshot(call.tab(), selector, call.get(FULL_PAGE));
    ReadScope scope = call.scope();
    ObjectNode json = Json.object().put("mime_type", "image/jpeg");
    if (scope.tab() != null) {
      json.put("tab_id", scope.tab());
    }
    json.set("alerts", Alerts.raised(call.workspace(), scope, 0));
    return call.get(OutputFile.SAVE_TO).isEmpty()
        ? Reply.fromPage(json).withImage(jpeg)
        : FILE.save(call, json, withComment(Base64.getDecoder().decode(jpeg)));
  }

  /** Adds the comment after the first segment, which a JPEG file must begin with. */
  private static byte[] withComment(byte[] jpeg) {
    int at = 4 + Short.toUnsignedInt(ByteBuffer.wrap(jpeg).getShort(4));
    byte[] text = COMMENT.getBytes(US_ASCII);
    return ByteBuffer.allocate(jpeg.length + 4 + text.length)
        .put(jpeg, 0, at)
        .putShort(COMMENT_MARKER)
        .putShort((short) (2 + text.length))
        .put(text)
        .put(jpeg, at, jpeg.length - at)
        .array();
  }
}
