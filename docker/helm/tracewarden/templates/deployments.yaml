{{- $name := include "tracewarden.name" . }}
{{- range $component, $args := dict "api" (list "serve" "--no-worker") "worker" (list "worker") }}
{{- $values := get $.Values $component }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $name }}-{{ $component }}
  labels: {{- include "tracewarden.labels" $ | nindent 4 }}
spec:
  {{- if not $values.autoscaling.enabled }}
  replicas: {{ $values.replicas }}
  {{- end }}
  selector:
    matchLabels:
      {{- include "tracewarden.selectorLabels" $ | nindent 6 }}
      app.kubernetes.io/component: {{ $component }}
  template:
    metadata:
      labels:
        {{- include "tracewarden.labels" $ | nindent 8 }}
        app.kubernetes.io/component: {{ $component }}
      annotations:
        checksum/settings: {{ include (print $.Template.BasePath "/configmap.yaml") $ | sha256sum }}
        {{- range $key, $value := $.Values.podAnnotations }}
        {{ $key }}: {{ $value | quote }}
        {{- end }}
    spec:
      automountServiceAccountToken: false
      # A Service named `worker` would otherwise set WORKER_PORT.
      enableServiceLinks: false
      # 5 s of preStop, then up to 20 s of draining.
      terminationGracePeriodSeconds: 30
      imagePullSecrets: {{ toJson $.Values.image.pullSecrets }}
      nodeSelector: {{ toJson $.Values.nodeSelector }}
      tolerations: {{ toJson $.Values.tolerations }}
      affinity: {{ toJson $.Values.affinity }}
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: {{ $component }}
          image: "{{ $.Values.image.repository }}:{{ default $.Chart.AppVersion $.Values.image.tag }}"
          imagePullPolicy: {{ $.Values.image.pullPolicy }}
          args: {{ toJson $args }}
          ports:
            - { name: http, containerPort: 8080 }
          envFrom:
            - configMapRef: { name: {{ $name }} }
          env:
            {{- range $setting, $reference := include "tracewarden.secrets" $ | fromYaml }}
            - name: {{ $setting }}
              valueFrom:
                secretKeyRef: {{ toJson $reference }}
            {{- end }}
          # The port opens after the store's migrations, which may take up to 10 minutes here.
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 300
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 5
            timeoutSeconds: 5
          lifecycle:
            # Keeps serving until the pod has left the Service's endpoints.
            preStop:
              sleep: { seconds: 5 }
          resources: {{- toYaml $values.resources | nindent 12 }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: data, mountPath: /data }
            - { name: tmp, mountPath: /tmp }
            {{- if $.Values.policy }}
            - { name: policy, mountPath: /etc/tracewarden, readOnly: true }
            {{- end }}
      volumes:
        - { name: data, emptyDir: {} }
        - { name: tmp, emptyDir: {} }
        {{- if $.Values.policy }}
        - { name: policy, configMap: { name: {{ $name }}-policy } }
        {{- end }}
{{- end }}
