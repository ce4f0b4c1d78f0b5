# Checks each pull request's preview. Copy it to .github/workflows, and put the owner/name of your
# copy of Gasoline in place of OWNER/gasoline.
name: Preview

on:
  pull_request:

permissions:
  actions: read
  checks: read
  contents: read
  deployments: read
  pull-requests: write
  security-events: write
  statuses: read

# An older commit's run must not replace a newer one's comment.
concurrency:
  group: preview-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  preview:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - uses: OWNER/gasoline/examples/ci@main
        with:
          baseline: https://shop.example.com
        env:
          # The secrets that preview.auth names in gasoline.json, if any.
          VERCEL_AUTOMATION_BYPASS_SECRET: ${{ secrets.VERCEL_AUTOMATION_BYPASS_SECRET }}
