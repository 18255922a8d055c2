model_list:
  - model_name: agent
    litellm_params:
      model: openai/gpt-4.1
      api_base: os.environ/OPENAI_BASE_URL
      api_key: os.environ/OPENAI_API_KEY
      # Without this, /v1/responses can carry shell calls and history that no guardrail is shown.
      use_chat_completions_api: true

guardrails:
  - guardrail_name: tracewarden
    litellm_params:
      guardrail: generic_guardrail_api
      mode: [pre_call, post_call]
      default_on: true
      api_base: os.environ/TRACEWARDEN_URL
      api_key: os.environ/TRACEWARDEN_API_KEY
      # Without these two, a streamed call reaches the agent before its verdict.
      streaming_end_of_stream_only: true
      streaming_buffer_until_moderated: true
