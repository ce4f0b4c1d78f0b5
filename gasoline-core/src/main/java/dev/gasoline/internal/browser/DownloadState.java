package dev.gasoline.internal.browser;

import java.nio.file.Path;

/** A download as a command left it. Its texts are not redacted. */
public sealed interface DownloadState {
  /** The name that the page or the server proposed. */
  String name();

  /** Where it came from. */
  String url();

  /** One that lies in a temporary file, which the caller moves away. */
  record Saved(String name, String url, Path file) implements DownloadState {}

  /** One that has not ended. */
  record Pending(String name, String url) implements DownloadState {}

  /** One of which Gasoline has no file, for a reason that is given in whole sentences. */
  record NotSaved(String name, String url, String reason) implements DownloadState {}
}
