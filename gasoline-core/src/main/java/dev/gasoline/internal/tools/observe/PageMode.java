package dev.gasoline.internal.tools.observe;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.browser.Dialog;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.browser.PageInfo;
import dev.gasoline.internal.pilot.Session;
import dev.gasoline.internal.tools.Alerts;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.PageText;
import dev.gasoline.internal.tools.ReadScope;
import dev.gasoline.internal.tools.Reply;

/** {@code observe page}. */
final class PageMode extends Mode {
  PageMode() {
    super("page", "Address, size and any open dialog.", Call.TAB_ID);
  }

  @Override
  protected Reply run(Call call) {
    Session session = call.session();
    PageInfo page = session.view().page(call.tab());
    PageText safe = new PageText(call);
    ObjectNode json =
        safe.tab(page.tab()).put("tracked", true).put("ready_state", page.readyState());
    if (page.status() != null) {
      json.put("status", page.status());
    }
    if (page.viewport() != null) {
      json.set("viewport", Json.tree(page.viewport()));
    }
    Dialog dialog = page.dialog();
    if (dialog != null) {
      json.set("dialog", Json.tree(new Dialog(dialog.type(), safe.text(dialog.message()))));
    }
    json.set(
        "alerts", Alerts.raised(call.workspace(), new ReadScope(session.id(), page.tab().id()), 0));
    return Reply.fromPage(json);
  }
}
