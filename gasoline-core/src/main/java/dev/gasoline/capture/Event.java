package dev.gasoline.capture;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** Something that happened in a browser. Stored events are already redacted. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "event")
@JsonSubTypes({
  @JsonSubTypes.Type(value = AccessibilityEvent.class, name = "accessibility"),
  @JsonSubTypes.Type(value = ActionEvent.class, name = "action"),
  @JsonSubTypes.Type(value = ConsoleEvent.class, name = "console"),
  @JsonSubTypes.Type(value = ErrorEvent.class, name = "error"),
  @JsonSubTypes.Type(value = GapEvent.class, name = "gap"),
  @JsonSubTypes.Type(value = HotUpdateEvent.class, name = "hot_update"),
  @JsonSubTypes.Type(value = NavigationEvent.class, name = "navigation"),
  @JsonSubTypes.Type(value = RequestEvent.class, name = "request"),
  @JsonSubTypes.Type(value = ScriptEvent.class, name = "script"),
  @JsonSubTypes.Type(value = SocketEvent.class, name = "socket"),
  @JsonSubTypes.Type(value = StreamEvent.class, name = "stream"),
  @JsonSubTypes.Type(value = VitalEvent.class, name = "vital")
})
public sealed interface Event
    permits AccessibilityEvent,
        ActionEvent,
        ConsoleEvent,
        ErrorEvent,
        GapEvent,
        HotUpdateEvent,
        NavigationEvent,
        RequestEvent,
        ScriptEvent,
        SocketEvent,
        StreamEvent,
        VitalEvent {

  /** When and where it happened. */
  Stamp stamp();
}
