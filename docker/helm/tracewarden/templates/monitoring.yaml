{{- $name := include "tracewarden.name" . }}
{{- if .Values.monitoring.serviceMonitor.enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: {{ $name }}
  labels: {{- include "tracewarden.monitoringLabels" . | nindent 4 }}
spec:
  # Sets job="tracewarden", which the alerts and the dashboard select.
  jobLabel: app.kubernetes.io/name
  selector:
    matchLabels:
      {{- include "tracewarden.selectorLabels" . | nindent 6 }}
      app.kubernetes.io/component: metrics
  endpoints:
    - port: http
      path: /metrics
      interval: {{ .Values.monitoring.serviceMonitor.interval }}
      authorization:
        credentials: {{ (include "tracewarden.secrets" . | fromYaml).METRICS_KEY | toJson }}
{{- end }}
{{- if .Values.monitoring.alerts.enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ $name }}
  labels: {{- include "tracewarden.monitoringLabels" . | nindent 4 }}
spec: {{- .Files.Get "files/alerts.yaml" | nindent 2 }}
{{- end }}
{{- if .Values.monitoring.dashboard.enabled }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ $name }}-dashboard
  labels:
    {{- include "tracewarden.monitoringLabels" . | nindent 4 }}
    grafana_dashboard: "1"
data:
  tracewarden.json: {{ .Files.Get "files/dashboard.json" | toJson }}
{{- end }}
