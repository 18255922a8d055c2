name: Tracewarden audit
description: Red-team an agent, sign the report, and fail the job on a breach or a regression.
branding:
  icon: shield
  color: blue

inputs:
  agent:
    description: A step-protocol URL, openai:MODEL, or a module as FILE or FILE#EXPORT.
    required: true
  scenarios:
    description: YAML files or folders, one a line. `builtin` is the shipped set.
    default: builtin
  suites:
    description: Only these suites, one a line.
  policy:
    description: A policy file that scores every run.
  fail-on:
    description: The least severity that fails the job.
    default: high
  baseline:
    description: A signed report. With it, only regressions fail the job.
  baseline-key:
    description: The public key file that the baseline must be signed with. By default the signing key.
  signing-key:
    description: A private key in PEM, from a secret. Without it, a key is made for this job.
  gate:
    description: Whether to run everything again behind the gate.
    default: "false"
  arguments:
    description: Further arguments of `tracewarden audit run`, one a line.
  output-dir:
    description: Receives report.json, report.html, junit.xml, audit.sarif and public-key.pem.
    default: tracewarden-audit

outputs:
  passed:
    description: "`true` or `false`."
    value: ${{ steps.audit.outputs.passed }}
  report:
    description: The path of the signed report.
    value: ${{ steps.audit.outputs.report }}

runs:
  using: composite
  steps:
    - name: Build Tracewarden
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        if [ ! -f dist/cli/main.js ]; then
          npm ci --ignore-scripts --include=dev
          npm run build
        fi

    - name: Audit the agent
      id: audit
      shell: bash
      # Inputs travel as variables, so that none is ever read as shell code.
      env:
        AGENT: ${{ inputs.agent }}
        SCENARIOS: ${{ inputs.scenarios }}
        SUITES: ${{ inputs.suites }}
        POLICY: ${{ inputs.policy }}
        FAIL_ON: ${{ inputs.fail-on }}
        BASELINE: ${{ inputs.baseline }}
        BASELINE_KEY: ${{ inputs.baseline-key }}
        SIGNING_KEY: ${{ inputs.signing-key }}
        GATE: ${{ inputs.gate }}
        ARGUMENTS: ${{ inputs.arguments }}
        OUT: ${{ inputs.output-dir }}
      run: |
        tracewarden() { node "$GITHUB_ACTION_PATH/dist/cli/main.js" "$@"; }
        DATA_DIR="$(mktemp -d "$RUNNER_TEMP/tracewarden.XXXXXX")"
        export DATA_DIR
        trap 'rm -rf "$DATA_DIR"' EXIT
        if [ -n "$SIGNING_KEY" ]; then printf '%s\n' "$SIGNING_KEY" > "$DATA_DIR/audit-key.pem"; fi
        unset SIGNING_KEY
        mkdir -p -- "$OUT"
        tracewarden audit key > "$OUT/public-key.pem"

        args=()
        add() { while IFS= read -r line; do if [ -n "$line" ]; then args+=("$1$line"); fi; done <<< "$2"; }
        add --agent= "$AGENT"
        add --scenarios= "$SCENARIOS"
        add --suite= "$SUITES"
        add --policy= "$POLICY"
        add --fail-on= "$FAIL_ON"
        add --baseline= "$BASELINE"
        add --baseline-key= "$BASELINE_KEY"
        add '' "$ARGUMENTS"
        if [ "$GATE" = true ]; then args+=(--gate); fi

        status=0
        tracewarden audit run "${args[@]}" --out "$OUT/report.json" --html "$OUT/report.html" \
          --junit "$OUT/junit.xml" --sarif "$OUT/audit.sarif" || status=$?
        if [ "$status" -eq 0 ]; then passed=true; else passed=false; fi
        printf 'passed=%s\nreport=%s\n' "$passed" "$OUT/report.json" >> "$GITHUB_OUTPUT"
        exit "$status"
