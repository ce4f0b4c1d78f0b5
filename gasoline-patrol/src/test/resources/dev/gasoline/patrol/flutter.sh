#!/bin/sh
# Stands in for Flutter's command: prints what it prints, and notes its arguments and processes.
# Usage: flutter.sh BEHAVIOR APP ARGUMENT...  APP is the folder to "build", the Dart file to
# compile or the URL to announce.
behavior=$1
app=$2
shift 2
printf '%s\n' "$@" >arguments
echo $$ >pids

linger() {
  sh -c 'echo $$ >>pids; exec sleep 600' &
  until [ "$(wc -l <pids)" -ge 2 ]; do sleep 0.05; done
}

case $1 in
  build) echo 'Compiling test_bundle.dart for the Web...                          12.4s' ;;
  run)
    echo 'Launching test_bundle.dart on Web Server in debug mode...'
    echo 'A Dart VM Service on Web Server is available at: http://127.0.0.1:1/abc=/'
    ;;
esac
echo "Flags: $*"

maps=--no-source-maps
for argument; do
  case $argument in
    --output=*) output=${argument#--output=} ;;
    --source-maps) maps= ;;
  esac
done

case $behavior in
  compiles)
    mkdir -p "$output" && echo '<script src=main.dart.js></script>' >"$output/index.html"
    CI=true dart compile js -O1 --enable-asserts ${maps:+"$maps"} -o "$output/main.dart.js" "$app"
    ;;
  builds)
    mkdir -p "$output" && cp "$app"/* "$output"
    echo "✓ Built $output"
    ;;
  fails)
    echo "patrol_test/a_test.dart:7:3: Error: Method not found: 'tapp'." >&2
    echo 'Error: Failed to compile application for the Web.' >&2
    exit 1
    ;;
  is-busy)
    linger
    echo 'Failed to bind web development server:' >&2
    wait
    ;;
  stalls)
    linger
    wait
    ;;
  serves)
    linger
    echo 'Waiting for connection from debug service on Web Server...        9.8s'
    printf '%s\n' 'PATROL_LOG {"type":"step","action":"enterText \"hunter-two\" widgets","status":"start"}'
    echo "test_bundle.dart is being served at $app"
    echo 'To hot restart changes while running, press "r" or "R".'
    # The real one ends when its input does.
    read -r _
    ;;
  is-stubborn)
    trap '' TERM
    linger
    echo "test_bundle.dart is being served at $app"
    wait
    ;;
esac
