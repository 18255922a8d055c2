{{- define "tracewarden.name" -}}
{{- ternary .Release.Name (printf "%s-tracewarden" .Release.Name) (contains "tracewarden" .Release.Name) | trunc 53 | trimSuffix "-" -}}
{{- end }}

{{- define "tracewarden.selectorLabels" -}}
app.kubernetes.io/name: tracewarden
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "tracewarden.labels" -}}
{{ include "tracewarden.selectorLabels" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end }}

{{- define "tracewarden.monitoringLabels" -}}
{{ include "tracewarden.labels" . }}
{{- range $name, $value := .Values.monitoring.labels }}
{{ $name }}: {{ $value | quote }}
{{- end }}
{{- end }}

{{/* The secret references as YAML, without the entries that are null. */}}
{{- define "tracewarden.secrets" -}}
{{- $secrets := dict -}}
{{- if .Values.monitoring.serviceMonitor.enabled -}}
{{- $_ := set $secrets "METRICS_KEY" .Values.monitoring.serviceMonitor.secret -}}
{{- end -}}
{{- range $name, $reference := .Values.secrets -}}
{{- if $reference -}}
{{- if not (kindIs "map" $reference) -}}
{{- fail (printf "secrets.%s must be {name, key}, a reference to an existing Secret" $name) -}}
{{- end -}}
{{- $secretName := required (printf "secrets.%s.name is required" $name) $reference.name -}}
{{- $_ := set $secrets $name (dict "name" $secretName "key" (default $name $reference.key)) -}}
{{- end -}}
{{- end -}}
{{- if not $secrets.API_KEY -}}
{{- fail "secrets.API_KEY is required; without it a generated key would be written to a pod's log" -}}
{{- end -}}
{{- if not (or $secrets.DATABASE_URL $secrets.REDIS_URL) -}}
{{- fail "secrets.DATABASE_URL or secrets.REDIS_URL is required; pods cannot share SQLite" -}}
{{- end -}}
{{- toYaml $secrets -}}
{{- end }}
