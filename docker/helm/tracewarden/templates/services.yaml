apiVersion: v1
kind: Service
metadata:
  name: {{ include "tracewarden.name" . }}
  labels: {{- include "tracewarden.labels" . | nindent 4 }}
spec:
  type: {{ .Values.service.type }}
  ports:
    - { name: http, port: {{ .Values.service.port }}, targetPort: http }
  selector:
    {{- include "tracewarden.selectorLabels" . | nindent 4 }}
    app.kubernetes.io/component: api
{{- if .Values.monitoring.serviceMonitor.enabled }}
---
# Lists the API and worker pods for Prometheus, including those that are not ready.
apiVersion: v1
kind: Service
metadata:
  name: {{ include "tracewarden.name" . }}-metrics
  labels:
    {{- include "tracewarden.labels" . | nindent 4 }}
    app.kubernetes.io/component: metrics
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  ports:
    - { name: http, port: 8080, targetPort: http }
  selector: {{- include "tracewarden.selectorLabels" . | nindent 4 }}
{{- end }}
