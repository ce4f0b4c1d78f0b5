package dev.gasoline.internal.explore.page;

/** What a control's place or markup says about its part in the page. */
public enum Trait {
  /** It is in the page's footer. */
  IN_FOOTER,
  /** It is in a dialog or an open menu. */
  IN_POPUP,
  /** It is the main link of a list's row. */
  LEADS_ROW,
  /** It submits a form. */
  SUBMITS,
  /** It is one of the few buttons of a form that none of them submits. */
  MAY_SEND_FORM,
  /** It opens a menu, or shows links that are hidden now. */
  OPENS_MENU,
  /** It is a link that is drawn as a button. */
  PROMINENT,
  /** It is a button that is either on or off. */
  SWITCHES
}
