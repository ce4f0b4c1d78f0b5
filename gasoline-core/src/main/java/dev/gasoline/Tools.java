package dev.gasoline;

import dev.gasoline.internal.tools.Alias;
import dev.gasoline.internal.tools.ToolException;
import dev.gasoline.internal.tools.Toolbox;
import dev.gasoline.internal.tools.analyze.AnalyzeTool;
import dev.gasoline.internal.tools.configure.ConfigureTool;
import dev.gasoline.internal.tools.generate.GenerateTool;
import dev.gasoline.internal.tools.interact.InteractTool;
import dev.gasoline.internal.tools.interact.PreviewProvider;
import dev.gasoline.internal.tools.observe.ObserveTool;
import java.util.List;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** The five tools, and the unlisted names that stand for a mode. */
final class Tools {
  private Tools() {}

  static Toolbox on(Gasoline gasoline, @Nullable BrowserSource browser) {
    return new Toolbox(
        List.of(
            ObserveTool.declare(),
            AnalyzeTool.declare(),
            GenerateTool.declare(),
            ConfigureTool.declare(),
            InteractTool.declare(
                request -> previews().run(request, gasoline.workspace(), browser))),
        List.of(
            new Alias("highlight_element", "interact", "highlight"),
            new Alias("execute_javascript", "interact", "execute_js"),
            new Alias("security_audit", "analyze", "security_audit"),
            new Alias("generate_csp", "generate", "csp")),
        gasoline.workspace());
  }

  private static PreviewProvider previews() {
    return ServiceLoader.load(PreviewProvider.class, Tools.class.getClassLoader())
        .findFirst()
        .orElseThrow(
            () ->
                new ToolException(
                    "unsupported",
                    "This Gasoline cannot launch a browser for a preview check.",
                    "Use the gasoline command, or add gasoline-harness to the class path."));
  }
}
