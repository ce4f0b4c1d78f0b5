package dev.gasoline.internal.reproduce;

import dev.gasoline.internal.plan.Instruction;
import dev.gasoline.internal.plan.Move;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.internal.plan.TemplateText;
import dev.gasoline.store.Auth;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * How the check got into the app, for a test to do the same.
 *
 * @param auth as it was given, with no secret written out
 * @param stateFile the path of its state in the project, if it has one
 * @param login the steps that its login came to
 * @param templates the values of these and of the flows that name variables
 */
public record SignIn(
    Auth auth, @Nullable String stateFile, List<Step> login, Set<String> templates) {
  /** For an app that is open to all. */
  public static final SignIn NONE = new SignIn(Auth.NONE, null, List.of(), Set.of());

  void writeTo(Script script) {
    new TreeMap<>(auth.headers()).forEach((name, value) -> give(script, "sendHeader", name, value));
    if (auth.basic() != null) {
      script.call(
          "sendBasicAuth(" + script.statements.value(auth.basic().template(), "BASIC_AUTH") + ")");
    }
    if (stateFile != null) {
      script.call("restoreState(" + Literals.string(stateFile) + ")");
    }
    new TreeMap<>(auth.cookies()).forEach((name, value) -> give(script, "setCookie", name, value));
    login.forEach(step -> Move.of(step).forEach(script::make));
    if (!login.isEmpty()
        && auth.login().get(auth.login().size() - 1) instanceof Instruction.WaitFor wait) {
      script.call(Statements.named(wait.text()));
    }
    if (!login.isEmpty() || stateFile != null) {
      script.call("signedIn()");
    }
  }

  private static void give(Script script, String helper, String name, TemplateText value) {
    String text = script.statements.value(value.template(), TemplateText.variableFor(name));
    script.call(helper + "(" + Literals.string(name) + ", " + text + ")");
  }
}
