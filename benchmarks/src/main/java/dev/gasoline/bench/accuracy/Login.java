package dev.gasoline.bench.accuracy;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.gasoline.internal.Json;
import java.util.List;
import java.util.Map;

/**
 * How to sign in to a side.
 *
 * @param steps {@code open}, {@code fill} and {@code click} as {@code gasoline.json} has them, with
 *     controls named by their labels; none if the app has no login
 */
record Login(List<Map<String, String>> steps, String password) {

  /** The {@code gasoline.json} of the check. It names the password's variable, not its value. */
  String settings() {
    return Json.pretty(Map.of("preview", Map.of("auth", Map.of("both", Map.of("login", steps)))));
  }

  /** The variables that those settings need. */
  Map<String, String> variables() {
    return Map.of(Program.PASSWORD, password);
  }

  /** Makes the steps in Playwright, with none of the check's code. */
  void perform(Page page, String origin) {
    for (Map<String, String> step : steps) {
      if (step.containsKey("open")) {
        page.navigate(origin + step.get("open"));
      } else if (step.containsKey("fill")) {
        String text = requireNonNull(step.get("with"));
        page.getByLabel(step.get("fill"))
            .first()
            .fill(text.replace("${" + Program.PASSWORD + "}", password));
      } else {
        String form = page.url();
        page.getByRole(
                AriaRole.BUTTON,
                new Page.GetByRoleOptions().setName(requireNonNull(step.get("click"))))
            .first()
            .click();
        page.waitForURL(url -> !url.equals(form));
      }
    }
  }
}
