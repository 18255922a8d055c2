image:
  # Build it from the Dockerfile and push it to your registry.
  repository: tracewarden
  # Defaults to the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

# Settings that are read from existing Secrets, as SETTING: {name, key}. Set an entry to null to remove it.
# API_KEY is required, and so is DATABASE_URL or REDIS_URL.
secrets:
  API_KEY: { name: tracewarden, key: API_KEY }
  DATABASE_URL: { name: tracewarden, key: DATABASE_URL }

# Any other setting, such as RETENTION_SECONDS or GUARD_BASE_URL.
settings: {}

# The text of the default policy: --set-file policy=policy.yaml
policy: ""

service:
  type: ClusterIP
  port: 8080

api:
  # Used only when autoscaling is off.
  replicas: 2
  autoscaling: { enabled: true, minReplicas: 2, maxReplicas: 10, targetCPUUtilization: 60 }
  resources:
    requests: { cpu: "1", memory: 768Mi }
    limits: { cpu: "2", memory: 2Gi }

worker:
  replicas: 2
  autoscaling: { enabled: false, minReplicas: 2, maxReplicas: 10, targetCPUUtilization: 70 }
  resources:
    requests: { cpu: 250m, memory: 512Mi }
    limits: { cpu: "2", memory: 2Gi }

podAnnotations: {}
nodeSelector: {}
tolerations: []
affinity: {}

monitoring:
  # Added to each object below, for the selectors of your Prometheus and Grafana.
  labels: {}
  # Needs the Prometheus Operator. METRICS_KEY is read from `secret`, unless `secrets` names it.
  serviceMonitor:
    enabled: false
    interval: 30s
    secret: { name: tracewarden, key: METRICS_KEY }
  # files/alerts.yaml as a PrometheusRule.
  alerts: { enabled: false }
  # files/dashboard.json as a ConfigMap for Grafana's sidecar.
  dashboard: { enabled: false }
