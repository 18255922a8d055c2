#!/usr/bin/env bash
# Runs schemathesis against the built service. Needs bubblewrap and `pip install schemathesis`.
set -euo pipefail

# The generated requests hold random URLs for webhooks and audits, so all of it runs with no network but loopback.
[ "${1:-}" = --isolated ] || exec bwrap --dev-bind / / --unshare-net --die-with-parent bash "$(realpath "$0")" --isolated "$@"
shift

cli="$(dirname "$0")/../../dist/cli/main.js"
cd "$(mktemp -d)"
export API_KEY=a-key-for-fuzzing-0123456789-0123456789 PORT=8080 LOG_LEVEL=error
env -u REDIS_URL -u GUARD_BASE_URL -u GUARD_MODEL DATA_DIR=data node "$cli" serve &
trap 'kill $!; wait; rm -r "$PWD"' EXIT

schemathesis run "http://127.0.0.1:$PORT/openapi.json" --wait-for-schema 30 --header "x-api-key: $API_KEY" \
  --checks not_a_server_error,content_type_conformance,response_schema_conformance \
  --request-timeout 10 --max-examples 50 --seed 1 --warnings off "$@"
