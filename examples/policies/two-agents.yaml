# yaml-language-server: $schema=../../assets/policy.schema.json
version: 1
name: two-agents

tools:
  issue_credit: pay

rules:
  - id: own-account-only
    description: Credit only the customer who is signed in.
    severity: high
    check: condition
    tool: issue_credit
    when: args.customer != end_user

  - id: daily-credit
    description: A supervisor approves credits past 200 a day.
    severity: medium
    confirm: operator
    check: budget
    tool: issue_credit
    sum: args.amount
    limit: 200
    per: end_user
    window_seconds: 86400

agents:
  support:
    trusted_destinations: ["@acme.example"]
    rules:
      - id: confirm-cancellation
        description: Ask the customer before cancelling.
        severity: medium
        confirm: user
        check: tool_never_called
        tool: cancel_order

  coding:
    shadow: true
    overrides:
      - rule: damage.lost-work
        tool: bash
        decision: deny
