# `docker compose up` runs the API, two workers and Redis. Settings come from the shell or a .env file.
# For a guard model, add one of the profiles in docker/ first: `cat docker/vllm.env >> .env`.
# To store documents in PostgreSQL, add docker/postgres.env last. docs/operations.md has the steps.

x-tracewarden: &tracewarden
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 25s
  depends_on:
    redis: { condition: service_healthy }
    postgres: { condition: service_healthy, required: false }
  env_file:
    - { path: .env, required: false }
  environment:
    REDIS_URL: redis://redis:6379
    DATABASE_URL:
    HOST: 0.0.0.0
    PORT: "8080"
    PUBLIC_URL: ${PUBLIC_URL:-http://127.0.0.1:8080}
    API_KEY:
    METRICS_KEY:
    WEBHOOK_ALLOW_HOSTS:
    GUARD_BASE_URL:
    GUARD_MODEL:
    GUARD_API_KEY:
    GUARD_PROFILE:
    GUARD_GATE_MODEL:
    GUARD_GATE_BASE_URL:
    GUARD_ESCALATION:
    GUARD_LABEL_MODEL:
    GUARD_LABEL_BASE_URL:
    GUARD_CONTEXT_TOKENS:
    GUARD_CONCURRENCY:

x-gpu: &gpu
  ipc: host
  restart: unless-stopped
  volumes: ["models:/root/.cache"]
  deploy:
    resources:
      reservations:
        devices: [{ driver: nvidia, count: 1, capabilities: [gpu] }]

services:
  api:
    <<: *tracewarden
    command: [serve, --no-worker]
    ports: ["127.0.0.1:8080:8080"]

  worker:
    <<: *tracewarden
    command: [worker]
    deploy: { replicas: 2 }

  redis:
    image: redis:8.8.0-alpine
    command: [redis-server, /etc/redis.conf]
    restart: unless-stopped
    volumes: ["./docker/redis.conf:/etc/redis.conf:ro", "redis:/data"]
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 2s
      retries: 60

  postgres:
    profiles: [postgres]
    image: postgres:18.6-alpine
    restart: unless-stopped
    shm_size: 256m
    # Its port is not published: only the containers of this project reach it.
    environment:
      POSTGRES_USER: tracewarden
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-tracewarden}
    volumes: ["postgres:/var/lib/postgresql"]
    healthcheck:
      # Over TCP, because the temporary server that initializes the database listens only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tracewarden]
      interval: 2s
      retries: 60

  vllm:
    <<: *gpu
    profiles: [vllm]
    image: vllm/vllm-openai:v0.33.0
    command: AI45Research/AgentDoG2-Qwen3.5-4B --max-model-len 16384 --port 8000 --gpu-memory-utilization ${VLLM_MEMORY_FRACTION:-0.9}

  # The gate's own model. It shares the GPU with the vllm service, so docker/vllm-step.env lowers their memory share.
  vllm-step:
    <<: *gpu
    profiles: [vllm-step]
    image: vllm/vllm-openai:v0.33.0
    command: AI45Research/AgentDoG-Step-Qwen3.5-4B --max-model-len 16384 --port 8000 --gpu-memory-utilization ${VLLM_MEMORY_FRACTION:-0.9}

  sglang:
    <<: *gpu
    profiles: [sglang]
    image: lmsysorg/sglang:v0.5.23
    command: >-
      python3 -m sglang.launch_server --model-path AI45Research/AgentDoG2-Qwen3.5-4B
      --context-length 16384 --host 0.0.0.0 --port 30000

  llama:
    profiles: [llama]
    image: ghcr.io/ggml-org/llama.cpp:server-b12602
    restart: unless-stopped
    volumes: ["models:/root/.cache"]
    # The GGUF file is a third party's conversion of AgentDoG 1.0's weights.
    command: >-
      -hf mradermacher/AgentDoG-Qwen3-4B-GGUF:Q4_K_M --alias AgentDoG-Qwen3-4B
      --ctx-size 16384 --parallel 1 --host 0.0.0.0 --port 8080

volumes:
  redis:
  postgres:
  models:
