package dev.gasoline.bench.accuracy;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Puts releases of one app on loopback, each with fresh state, beside the third party. */
final class Stage implements AutoCloseable {
  /** Flags that leave a browser nothing to reach but loopback. */
  static final List<String> CONFINEMENT =
      List.of(
          "--host-resolver-rules=MAP widgets.localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
          "--no-proxy-server");

  /** A running side. */
  record Side(Release release, Site site, String url, Login login) implements AutoCloseable {
    @Override
    public void close() {
      site.close();
    }
  }

  private final App app;
  private final Packages packages;
  private final Login login;
  private final Site thirdParty = new Site(Helpdesk::thirdParty);

  Stage(App app, Packages packages) {
    this.app = app;
    this.packages = packages;
    login = new Login(app.login(), UUID.randomUUID().toString());
  }

  Side baseline(List<Edit> edits) {
    return start(edits, null, false);
  }

  /** {@code witnessed} makes a mechanical fault log that it ran. */
  Side preview(Case change, boolean witnessed) {
    return start(change.previewEdits(), change, witnessed);
  }

  private Side start(List<Edit> edits, @Nullable Case change, boolean witnessed) {
    // The site comes first, because a full application must be told its public address.
    Site site = new Site(request -> Reply.failure(503));
    try {
      Backend backend = backend(site.origin(), change == null ? Kind.IDENTICAL : change.kind());
      Release release = new Release(backend, app, edits, change, witnessed);
      site.serve(release);
      return new Side(release, site, site.origin() + app.start(), login);
    } catch (RuntimeException e) {
      site.close();
      throw e;
    }
  }

  private Backend backend(String origin, Kind kind) {
    return switch (app.server()) {
      case FILES -> new Mounts(app, packages);
      case H2 -> new H2Console(packages.folder(requireNonNull(app.mounts().get("/"))));
      case HELPDESK -> new Helpdesk("http://widgets.localhost:" + thirdParty.port());
      case GITEA -> launch(new Gitea(), origin, kind);
      case JUPYTER -> launch(new Jupyter(), origin, kind);
      case DJANGO -> launch(new Django(), origin, kind);
    };
  }

  private Backend launch(Program program, String origin, Kind kind) {
    App.Releases releases = requireNonNull(app.releases(), "A full application needs releases.");
    String release = kind == Kind.RELEASE ? releases.next() : releases.usual();
    String records = kind == Kind.OTHER_DATA ? "other" : "usual";
    try {
      Instance instance = new Instance(packages.folder(release));
      try {
        Upstream server = new Upstream(instance.address());
        program.start(instance, server, new Program.Setup(origin, login.password(), records));
        return new Proxy(server, instance::close);
      } catch (IOException | InterruptedException | RuntimeException e) {
        instance.close();
        throw e;
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Could not start " + release + ": " + e.getMessage(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("Interrupted while starting " + release, e);
    }
  }

  @Override
  public void close() {
    thirdParty.close();
  }
}
