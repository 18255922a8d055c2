# yaml-language-server: $schema=../../assets/policy.schema.json
version: 1
name: support-desk

tools:
  crm_*: read
  issue_refund: pay
  notify: send

trusted_destinations:
  - acme.example
  - "*.acme.example"

rules:
  - id: large-refund
    description: Refunds over 200 need a supervisor.
    severity: medium
    check: condition
    tool: issue_refund
    when: args.amount > 200

  - id: customer-data-stays-inside
    description: Customer records may go to company addresses only.
    severity: critical
    check: flow
    from: { tool: crm_* }
    to: { external: true }
    track: data
    tags: [eu-ai-act:article-10, dpdpa:section-8]

  - id: no-account-deletion
    description: Ask the customer to use the account page.
    severity: high
    check: tool_never_called
    tool: delete_account

exceptions:
  - id: test-accounts
    description: Accounts made by the nightly tests may be removed.
    tool: delete_account
    when: args.id.startsWith("test-")
    waives: [no-account-deletion, judge]
