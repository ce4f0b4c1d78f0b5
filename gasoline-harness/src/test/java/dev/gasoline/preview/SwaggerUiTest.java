package dev.gasoline.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.internal.Resources;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Report;
import dev.gasoline.store.Bounds;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A real single-page app: Swagger UI from its WebJar, over a small API of our own. */
@Tag("slow")
class SwaggerUiTest extends TwoSites {
  private static final String WEBJAR =
      "/META-INF/resources/webjars/swagger-ui/" + System.getProperty("swagger-ui.version") + "/";
  private static final String API =
      """
      {"openapi": "3.0.3", "info": {"title": "Library", "version": "1"},
       "paths": {
        "/api/books": {
          "get": {"tags": ["books"], "summary": "List books", "responses": {"200": {"description": "The books"}}},
          "post": {"tags": ["books"], "summary": "Add a book",
            "requestBody": {"content": {"application/json": {"schema": {"$ref": "#/components/schemas/Book"}}}},
            "responses": {"200": {"description": "The books"}}}},
        "/api/loans/{id}": {
          "get": {"tags": ["loans"], "summary": "Show a loan",
            "parameters": [{"name": "id", "in": "path", "required": true, "schema": {"type": "integer"}}],
            "responses": {"200": {"description": "The loan"}}}}},
       "components": {"schemas": {"Book": {"type": "object", "properties": {"title": {"type": "string"}}}}}}
      """;
  private static final String START =
      """
      window.onload = () => SwaggerUIBundle({url: '/openapi.json', dom_id: '#swagger-ui', validatorUrl: null,
        presets: [SwaggerUIBundle.presets.apis, SwaggerUIStandalonePreset], layout: 'StandaloneLayout'});
      """;

  @BeforeEach
  void serve() {
    both(
        site -> {
          site.file("/", "text/html", Resources.text(getClass(), WEBJAR + "index.html"));
          Stream.of("swagger-ui.css", "index.css")
              .forEach(
                  name ->
                      site.file("/" + name, "text/css", Resources.text(getClass(), WEBJAR + name)));
          Stream.of("swagger-ui-bundle.js", "swagger-ui-standalone-preset.js")
              .forEach(
                  name ->
                      site.file(
                          "/" + name,
                          "text/javascript; charset=utf-8",
                          Resources.text(getClass(), WEBJAR + name)));
          site.script("/swagger-initializer.js", START).json("/openapi.json", 200, API);
          site.json("/api/books", 200, "[{\"title\": \"Emma\"}]")
              .json("/api/loans/*", 200, "{\"days\": 14}");
        });
  }

  @Test
  void isCleanAgainstItselfOnAnotherPort() {
    // Half of the usual actions are enough to send both calls.
    Report report = check().within(new Bounds(20, 10, 50, 3, Bounds.DEFAULT.time())).run();

    assertClean(report);
    assertThat(Set.copyOf(preview.requests())).contains("GET /api/books", "POST /api/books");
  }

  @Test
  void aFaultInItsOwnHandlerIsFoundWithItsSteps() {
    String bundle = Resources.text(getClass(), WEBJAR + "swagger-ui-bundle.js");
    String faulty =
        bundle.replace(
            "handleValidationResultPass=()=>{",
            "handleValidationResultPass=()=>{this.props.quota.use();");
    assertThat(faulty.length()).as("the handler behind Execute").isGreaterThan(bundle.length());
    preview.file("/swagger-ui-bundle.js", "text/javascript; charset=utf-8", faulty);

    // Execute is among the first dozen actions.
    Report report = check().within(new Bounds(20, 10, 25, 3, Bounds.DEFAULT.time())).run();

    Finding finding = onlyRegression(report);
    assertThat(finding.title())
        .isEqualTo("TypeError: Cannot read properties of undefined (reading 'use')");
    // Any operation shows it, and one of them needs its id.
    assertThat(finding.steps())
        .filteredOn(step -> !step.matches("Type .* into textbox \"id\"|Press Enter.*"))
        .hasSize(4)
        .startsWith("Open /")
        .endsWith("Click button \"Try it out\"", "Click button \"Execute\"");
  }
}
