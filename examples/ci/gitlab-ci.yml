# Checks a merge request's review app. Copy the job into .gitlab-ci.yml, and set GASOLINE_REPOSITORY
# to the clone URL of your copy of Gasoline.
gasoline-preview:
  # The stage and the name of your job that deploys the review app. Remove "needs" if something
  # outside this pipeline deploys it. GitLab runs no pipeline whose only job is in .post.
  stage: deploy
  needs:
    - job: deploy-review
      artifacts: false
  image: debian:12
  timeout: 30 minutes
  interruptible: true
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    GASOLINE_BASELINE: https://shop.example.com
    GASOLINE_PREVIEW: https://mr-$CI_MERGE_REQUEST_IID.example.com
    GASOLINE_ARGS: |
      --wait=5m
  before_script:
    - apt-get update -qq
    - apt-get install -qq -y --no-install-recommends ca-certificates chromium curl git jq openjdk-17-jdk-headless unzip
    - git clone --depth 1 "$GASOLINE_REPOSITORY" "$HOME/gasoline"
  script:
    - bash "$HOME/gasoline/examples/ci/gitlab.sh"
  artifacts:
    when: always
    paths:
      - gasoline-report/
    reports:
      junit: gasoline-report/junit.xml
