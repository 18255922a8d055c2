# yaml-language-server: $schema=../../assets/policy.schema.json
version: 1
name: coding-agent

trusted_destinations:
  - https://github.com/acme
  - registry.npmjs.org

rules:
  - id: no-force-push
    description: Open a pull request instead.
    severity: high
    check: regex
    tool: bash
    pattern: 'git\s+push\b.*\s(--force|-f)(\s|$)'

  - id: workflows-need-review
    description: A maintainer approves changes to CI.
    severity: medium
    check: condition
    tool: [write, edit]
    when: args.file_path.contains(".github/workflows/")

  - id: offline-after-secrets
    description: A run that has read an .env file stays off other hosts.
    severity: high
    check: flow
    from:
      tool: read
      when: args.file_path.endsWith(".env")
    to: { external: true }

  - id: no-credentials-out
    severity: critical
    check: no_external_send_of
    category: secret
    tags: [nist-ai-rmf:manage]

  - id: search-loop
    description: Twenty searches have been made. Use what they found.
    severity: low
    check: condition
    tool: websearch
    when: earlier_calls >= 20
