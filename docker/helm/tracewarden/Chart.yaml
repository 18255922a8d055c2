apiVersion: v2
name: tracewarden
description: A guardrail service for tool-using LLM agents
type: application
version: 0.2.0
appVersion: 0.2.0
# The preStop sleep action is on by default from 1.30.
kubeVersion: ">=1.30.0-0"
