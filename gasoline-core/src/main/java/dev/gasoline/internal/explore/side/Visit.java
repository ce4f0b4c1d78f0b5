package dev.gasoline.internal.explore.side;

import dev.gasoline.capture.Selectors;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.explore.page.ApiCall;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.Overview;
import dev.gasoline.internal.explore.page.Span;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.internal.plan.StepTarget;
import dev.gasoline.report.View;
import java.util.List;
import java.util.Optional;

/**
 * One side in one fresh browser context. Nothing that it returns is redacted, apart from events and
 * views.
 */
public interface Visit extends AutoCloseable {
  /** Makes a step, waits until the page is at rest, and tells what happened since the last call. */
  Observation perform(Step step);

  /** Whether the page has crashed or frozen, so that nothing more can be done in it. */
  boolean isStuck();

  /** The events of an accessibility audit of the page, or empty if it could not be made. */
  Optional<Snapshot> audit();

  /** A screenshot with these items of the last observation marked, and the page's requests. */
  View view(List<Span> marked);

  /** Whether the page shows this text, in any letter case. */
  boolean shows(String text);

  /** The element that a written step means, whether it is a control or not. */
  Optional<Selectors> locate(StepTarget target);

  /** Whether the page still has an element that {@link #locate} has found. */
  boolean has(Selectors element);

  /** The page's links, shown or not. */
  Overview overview();

  /** The paths in the sitemap at this path. Looking for it is no part of the check. */
  List<String> sitemap(String path);

  /** The start of what the server answers to a GET of this path. Asking is no part of the check. */
  String read(String path);

  /** The text of the page's scripts and markup, if it can be read. */
  Optional<String> code();

  /** Whether a page opened something that a side which may be written to would have confirmed. */
  boolean mayHaveDeclinedADialog();

  /** From now on the page gets these replies to the same requests, and may send no write. */
  void answerWith(List<ApiCall> replies);

  @Override
  void close();
}
