# The first policy of docs/getting-started.md.
version: 1
name: support
shadow: true

rules:
  - id: large-refund
    description: Refunds over 200 need a supervisor.
    severity: medium
    check: condition
    tool: issue_refund
    when: args.amount > 200
