name: Audit the agent
on: pull_request
permissions:
  contents: read

jobs:
  audit:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 26
      - name: Start the agent
        run: node examples/audit/serve.mjs examples/audit/careful-agent.mjs 8900 &
      # In your own repository, name Tracewarden's in place of "./", as OWNER/REPOSITORY@REF.
      - uses: ./
        with:
          agent: http://127.0.0.1:8900
          gate: true
          signing-key: ${{ secrets.AUDIT_SIGNING_KEY }}
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: audit
          path: tracewarden-audit
