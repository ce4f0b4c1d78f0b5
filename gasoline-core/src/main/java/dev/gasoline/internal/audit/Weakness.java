package dev.gasoline.internal.audit;

import dev.gasoline.capture.RequestEvent;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.report.Rule;
import org.jspecify.annotations.Nullable;

/**
 * One thing that the security audit objects to.
 *
 * @param id the same wherever this weakness shows
 * @param rule its kind
 * @param title what is wrong
 * @param advice why it matters and what would mend it
 * @param shownBy the pages that can have it
 * @param claim what holds where it is absent, if a test can tell
 */
public record Weakness(
    String id, Rule rule, String title, String advice, ShownBy shownBy, @Nullable Claim claim) {
  /** A deployment without such a page says nothing about the weakness by not having it. */
  public enum ShownBy {
    /** Any traffic at all. */
    ANYTHING,
    /** A page whose response was captured. */
    PAGE,
    /** A page whose Content-Security-Policy limits scripts. */
    PAGE_WITH_POLICY,
    /** A page that came over HTTPS. */
    HTTPS_PAGE,
    /** A page that came from another machine. */
    REMOTE_PAGE;

    /** Whether this request loaded such a page. */
    public boolean includes(RequestEvent hop) {
      return switch (this) {
        case ANYTHING -> true;
        case PAGE -> HeaderRules.judges(hop);
        case PAGE_WITH_POLICY -> HeaderRules.limitsScripts(hop);
        case HTTPS_PAGE -> hop.loadsPage() && hop.request().url().startsWith("https:");
        case REMOTE_PAGE -> hop.loadsPage() && !Urls.isLoopback(hop.request().url());
      };
    }
  }
}
