package dev.gasoline.bench.accuracy;

import dev.gasoline.internal.Resources;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Django's admin site on SQLite, for a small lending library of ours. */
final class Django implements Program {
  private static final List<String> PROJECT =
      List.of("serve.py", "library/models.py", "library/admin.py", "library/records.py");

  @Override
  public void start(Instance instance, Upstream server, Setup setup)
      throws IOException, InterruptedException {
    for (String file : PROJECT) {
      instance.write(file, Resources.text(Django.class, "django/" + file));
    }
    instance.start(
        Map.of(PASSWORD, setup.password()),
        "python",
        "serve.py",
        Integer.toString(server.address().getPort()),
        setup.records());
    instance.await("Django answered", () -> server.serves("/admin/login/"));
  }
}
