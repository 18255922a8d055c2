{{- $fixed := dict "HOST" "0.0.0.0" "PORT" "8080" "WORKER_PORT" "8080" "DATA_DIR" "/data" }}
{{- if .Values.policy }}
{{- $_ := set $fixed "POLICY_FILE" "/etc/tracewarden/policy.yaml" }}
{{- end }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "tracewarden.name" . }}
  labels: {{- include "tracewarden.labels" . | nindent 4 }}
data:
  {{- toYaml $fixed | nindent 2 }}
  {{- range $name, $value := .Values.settings }}
  {{- if regexMatch "(_KEY|_PASSWORD|_SECRET|^DATABASE_URL|^REDIS_URL)$" $name }}
  {{- fail (printf "settings.%s would be stored in a ConfigMap; use secrets.%s" $name $name) }}
  {{- else if hasKey $fixed $name }}
  {{- fail (printf "settings.%s is set by the chart" $name) }}
  {{- else if kindIs "slice" $value }}
  {{ $name }}: {{ join "," $value | quote }}
  {{- else if kindIs "string" $value }}
  {{ $name }}: {{ quote $value }}
  {{- else if not (kindIs "invalid" $value) }}
  {{- /* quote alone would write 7776000 as 7.776e+06. */}}
  {{ $name }}: {{ toJson $value | quote }}
  {{- end }}
  {{- end }}
{{- if .Values.policy }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "tracewarden.name" . }}-policy
  labels: {{- include "tracewarden.labels" . | nindent 4 }}
data:
  policy.yaml: {{ toJson .Values.policy }}
{{- end }}
