package dev.gasoline.internal.tools;

import dev.gasoline.capture.CaptureStore;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.internal.capture.Detail;
import dev.gasoline.results.NetworkEntry;
import dev.gasoline.results.PageError;
import java.util.List;

/**
 * What went wrong after some moment, in brief detail and in the order it began. Repeats are
 * grouped. The lists are not bounded; {@link ReplyBudget} fits them into a reply.
 *
 * @param errors the errors
 * @param failedRequests the requests that failed, hang or brought GraphQL errors
 * @param hidden how many more of either the noise rules hid
 */
public record NewProblems(List<PageError> errors, List<NetworkEntry> failedRequests, int hidden) {
  /** Copies the lists. */
  public NewProblems {
    errors = List.copyOf(errors);
    failedRequests = List.copyOf(failedRequests);
  }

  /** The trouble in a scope after a cursor that {@link CaptureStore#cursor()} gave. */
  public static NewProblems after(long cursor, ReadScope scope, Workspace workspace) {
    CaptureStore store = workspace.store();
    Noise noise = new Noise(workspace);
    Documents documents = new Documents(store, Long.MAX_VALUE);
    List<ErrorEvent> errors =
        store.errors().after(cursor).stream().filter(error -> scope.covers(error.stamp())).toList();
    List<RequestEvent> failed =
        store.requests().after(cursor).stream()
            .filter(hop -> scope.covers(hop.stamp()) && NetworkEntry.wentWrong(hop))
            .toList();
    List<ErrorEvent> shownErrors = errors.stream().filter(one -> !noise.hides(one)).toList();
    List<RequestEvent> shownRequests = failed.stream().filter(one -> !noise.hides(one)).toList();
    return new NewProblems(
        Repeats.group(shownErrors, documents).stream()
            .map(group -> PageError.of(group.newest(), Detail.BRIEF, group.tally(0)))
            .toList(),
        Repeats.group(shownRequests, documents).stream()
            .map(group -> NetworkEntry.of(group.newest(), Detail.BRIEF, group.tally(0)))
            .toList(),
        errors.size() - shownErrors.size() + failed.size() - shownRequests.size());
  }
}
