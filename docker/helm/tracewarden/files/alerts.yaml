# A Prometheus rule file. It expects the scrape job to be named tracewarden.
groups:
  - name: tracewarden
    rules:
      - alert: TracewardenDown
        expr: absent(up{job="tracewarden"} == 1)
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: No Tracewarden process can be scraped. Clients refuse tool calls while the service is down.
      - alert: TracewardenStoreNotWritable
        expr: tracewarden_store_writable == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} cannot write to the store, so steps and jobs get 503."
      - alert: TracewardenStoreAtRisk
        expr: max by (namespace) (tracewarden_store_warnings) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: The store can lose data, or has lost some. GET /readyz lists the causes.
      - alert: TracewardenServerErrors
        expr: |
          sum by (namespace) (rate(tracewarden_http_request_duration_seconds_count{status=~"5..", route=~".* /v1/.*"}[5m]))
            / sum by (namespace) (rate(tracewarden_http_request_duration_seconds_count{route=~".* /v1/.*"}[5m])) > 0.01
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "{{ $value | humanizePercentage }} of API requests fail with a 5xx status."
      - alert: TracewardenSlowSteps
        expr: |
          histogram_quantile(0.99, sum by (namespace, le) (
            rate(tracewarden_http_request_duration_seconds_bucket{route="POST /v1/runs/:id/steps"}[5m])
          )) > 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The 99th percentile of step latency is {{ $value | humanizeDuration }}.
      - alert: TracewardenBacklogGrowing
        expr: |
          max by (namespace, lane) (tracewarden_backlog) > 100
            and max by (namespace, lane) (deriv(tracewarden_backlog[10m])) > 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: The {{ $labels.lane }} queue has {{ $value }} messages and is growing.
      - alert: TracewardenGuardModelFailing
        expr: sum by (namespace) (rate(tracewarden_guard_failures_total[5m])) > 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The guard model is failing, so the calls that need it get ask.
      - alert: TracewardenJobsFailing
        expr: sum by (namespace) (increase(tracewarden_jobs_total{outcome=~".*_failed"}[15m])) > 0
        labels: { severity: warning }
        annotations:
          summary: Jobs have failed after all retries.
      - alert: TracewardenWebhooksFailing
        expr: sum by (namespace) (increase(tracewarden_webhook_attempts_total{outcome="failed"}[15m])) > 0
        labels: { severity: warning }
        annotations:
          summary: Webhook deliveries have failed after all retries.
