package dev.gasoline.internal.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gasoline.internal.browser.PageState;
import dev.gasoline.internal.plan.Instruction;
import dev.gasoline.internal.plan.TemplateText;
import dev.gasoline.store.Auth;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AuthSettingsTest {
  private static final PageState.Cookie COOKIE =
      new PageState.Cookie("sid", "dummy-1", ".shop.test", "/", 1900000000, true, true, "Lax");

  @TempDir Path project;

  @Test
  void readsDiscoveryAndAcceptedFindings() throws IOException {
    Settings settings =
        read(
            """
            {"url_template": "preview-{pr_number}.shop.test", "environment": " Preview ", "wait": "2m",
             "allow_hosts": "*.Shop.test", "accepted": [{"id": "0123456789ABCDEF", "reason": "Planned"}]}
            """);

    assertThat(settings.deployments().urlTemplate()).isEqualTo("https://preview-{pr}.shop.test");
    assertThat(settings.deployments().environment()).isEqualTo("Preview");
    assertThat(settings.deployments().allowedHosts()).containsExactly("*.shop.test");
    assertThat(settings.deployments().patience()).isEqualTo(Duration.ofMinutes(2));
    assertThat(settings.accepted()).containsExactly(new Acceptance("0123456789abcdef", "Planned"));
  }

  @Test
  void aSideGetsItsOwnCredentialsAndThoseOfBoth() throws IOException {
    Settings settings =
        read(
            """
            {"auth": {
              "both": {"headers": {"X-Key": "${A}"}, "expect": "Hello",
                       "login": [{"open": "/login"}, {"click": "Go"}, {"wait_for": "Hi"}]},
              "preview": {"headers": {"x-key": "${B}"}, "cookies": {"sid": "${C}"}, "basic": "qa:${D}", "state": "admin",
                          "login": [{"fill": "Password", "with": "${E}"}, {"submit": "Password"}],
                          "login_origins": ["https://id.test/"]}}}
            """);

    List<Instruction> app =
        List.of(
            new Instruction.Open("/login"),
            new Instruction.Click("Go"),
            new Instruction.WaitFor("Hi"));
    assertThat(settings.baselineAuth())
        .isEqualTo(Auth.NONE.withHeader("X-Key", "${A}").expecting("Hello").withLogin(app));
    assertThat(settings.previewAuth())
        .isEqualTo(
            new Auth(
                Map.of("x-key", new TemplateText("${B}")),
                Map.of("sid", new TemplateText("${C}")),
                new TemplateText("qa:${D}"),
                "admin",
                List.of(
                    new Instruction.Fill("Password", new TemplateText("${E}")),
                    new Instruction.Submit("Password"),
                    app.get(0),
                    app.get(1),
                    app.get(2)),
                List.of("https://id.test"),
                "Hello"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"headers": {"X-Key: hunter2": ""}} | a header's name
          {"headers": ["X-Key: hunter2"]} | headers is a list; give an object
          {"headers": {"Cookie": "sid=hunter2"}} | Give it as a cookie
          {"headers": {"X-Key": "${{ hunter2 }}"}} | like ${API_TOKEN}
          {"headers": {"X-Key": "Bearer $API_TOKEN"}} | like ${API_TOKEN}
          {"cookies": {"sid=hunter2": ""}} | a cookie's name
          {"basic": "hunter2"} | like user:${PASSWORD}
          {"login": [{"with": "hunter2"}]} | login[0]: fill and with go together
          {"login": [{"open": "//other.test"}]} | is not a path
          {"header": {}} | Did you mean "headers"?
          """)
  void aMistakeIsNamedWithoutTheSecret(String auth, String message) {
    assertThatThrownBy(() -> read("{\"auth\": {\"preview\": " + auth + "}}"))
        .hasMessageContainingAll("preview.auth.preview", message)
        .hasMessageNotContaining("hunter2");
  }

  @Test
  void readsPlaywrightsStorageState() throws IOException {
    Files.writeString(
        project.resolve("user.json"),
        """
        {"cookies": [{"name": "sid", "value": "dummy-1", "domain": ".shop.test", "path": "/",
                      "expires": 1900000000.5, "httpOnly": true, "secure": true, "sameSite": "Lax"}],
         "origins": [{"origin": "https://shop.test", "localStorage": [{"name": "token", "value": "dummy-2"}]}]}
        """);

    StorageState state = StorageState.read(project, "user.json");

    assertThat(state.cookies()).containsExactly(COOKIE);
    assertThat(state.localStorage())
        .isEqualTo(Map.of("https://shop.test", Map.of("token", "dummy-2")));
  }

  @Test
  void readsASavedStateByNameOrPath() {
    Map<String, String> items = Map.of("token", "dummy-2");
    new PageStates(project)
        .save(
            "admin",
            new PageState("https://shop.test/a", List.of(COOKIE), Map.of(), items, Map.of(), 0, 0));

    for (String given : List.of("Admin", ".gasoline/states/admin.json")) {
      assertThat(StorageState.read(project, given).cookies()).containsExactly(COOKIE);
      assertThat(StorageState.read(project, given).sessionStorage())
          .isEqualTo(Map.of("https://shop.test", items));
    }
    assertThatThrownBy(() -> StorageState.read(project, "admn"))
        .hasMessageContainingAll("\"admn\"", "The saved states are: admin.");
  }

  @Test
  void aDamagedStateIsNotQuoted() throws IOException {
    Files.writeString(project.resolve("user.json"), "hunter2");

    assertThatThrownBy(() -> StorageState.read(project, "user.json"))
        .hasMessageContaining("user.json is not valid JSON")
        .hasMessageNotContaining("hunter2");
  }

  @Test
  void aCookieWithoutANameIsRefused() throws IOException {
    Files.writeString(project.resolve("user.json"), "{\"cookies\": [{\"name\": null}]}");

    assertThatThrownBy(() -> StorageState.read(project, "user.json"))
        .hasMessageContaining("cookies[0] has no \"name\"");
  }

  private Settings read(String preview) throws IOException {
    Files.writeString(project.resolve("gasoline.json"), "{\"preview\": " + preview + "}");
    return Settings.of(project);
  }
}
