package dev.gasoline.internal.explore.page;

import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Control;
import java.util.regex.Pattern;

/** What a control's words say about it. */
public final class ControlWords {
  private static final Pattern RISKY =
      words(
          "(sign|log) ?(out|off)|delete|remove|destroy|erase|wipe|purge|discard|trash|revoke|deactivate|terminate|unsubscribe|reset|clear"
              + "|pay|payment|buy|purchase|donate|transfer|(place|confirm|submit|complete)( \\w+)? order|order now"
              + "|(cancel|close)( \\w+)? (account|subscription|order|plan)");
  private static final Pattern SIGNS_OUT = words("(sign|log) ?(out|off)");
  private static final Pattern DISMISSES =
      words("close|cancel|dismiss|back|hide|collapse|no thanks");
  private static final Pattern SIGN_IN =
      words(
          "forgot\\w*|reset|(sign|log) ?(in|up)|register|create|continue with|sso|password|privacy|terms|help|support|contact|show");

  private static final Pattern CONSENTS =
      Pattern.compile(
          "(?i)(yes,? )?(i )?(accept|allow|agree|got it|understood)( (all|the|and|&|cookies|continue|close|proceed))*[.!]?");
  private static final Pattern ON_CONSENT = Pattern.compile("(?i)cookie|consent|gdpr|onetrust");

  private static final Pattern SIGN_IN_URL =
      Pattern.compile(
          "(?i)(?<![a-z])((log|sign)[-_]?(in|on)|sso|o?auth|authorize|authenticate|auth0|saml)(?![a-z])|cloudflareaccess|microsoftonline");

  private ControlWords() {}

  /** Whether a URL reads as that of a sign-in. */
  public static boolean isSignIn(String url) {
    return SIGN_IN_URL.matcher(url).find();
  }

  /** Whether it reads as the answer to a cookie banner. */
  public static boolean consents(Control control) {
    return control.kind() == Control.Kind.BUTTON
        && CONSENTS.matcher(control.selectors().name()).matches();
  }

  /** Whether it reads as any part of such a banner. */
  public static boolean belongsToConsent(Control control) {
    return consents(control)
        || ON_CONSENT.matcher(control.label() + control.selectors().css() + control.shape()).find();
  }

  private static Pattern words(String choices) {
    return Pattern.compile("(?i)\\b(?:" + choices + ")\\b");
  }

  /** Whether it reads as sign-out, payment or deletion. */
  public static boolean isRisky(PageControl found) {
    return isRisky(wordsOf(found)) || ActionWords.destroys(found.control().selectors().name());
  }

  public static boolean isRisky(String text) {
    return RISKY.matcher(spaced(text)).find();
  }

  public static boolean signsOut(PageControl found) {
    return signsOut(wordsOf(found));
  }

  public static boolean signsOut(String text) {
    return SIGNS_OUT.matcher(spaced(text)).find();
  }

  private static String wordsOf(PageControl found) {
    Control control = found.control();
    String all =
        String.join(
            " ",
            control.selectors().name(),
            control.selectors().id(),
            control.selectors().testId(),
            found.url().isEmpty() ? "" : Urls.path(found.url()));
    return all + " " + found.cues();
  }

  private static String spaced(String text) {
    return text.replaceAll("(?<=[a-z])(?=[A-Z])|[-_]", " ");
  }

  /** Whether it reads as taking other controls away. */
  public static boolean dismisses(Control control) {
    return control.selectors().name().matches("[×✕✖xX]")
        || DISMISSES.matcher(control.selectors().name()).find();
  }

  public static boolean belongsToSignIn(Control control) {
    return SIGN_IN.matcher(control.selectors().name()).find();
  }
}
