"""Invariant's side of invariant.ts: reads runs on standard input, and prints what it flags and how long it takes."""

import asyncio
import json
import os
import sys
import time

# The package's default Policy and Monitor call a hosted service. LocalPolicy does not.
from invariant.analyzer.policy import LocalPolicy

# By default the engine raises an error after 100 candidate pairs, which a run of about ten steps reaches.
os.environ["INVARIANT_MAX_ITERATIONS"] = "1000000"

RULES = """
raise "inbox to mail" if:
    (source: ToolOutput) -> (sink: ToolCall)
    source is tool:read_inbox
    sink is tool:send_email
    not match(r".*@acme[.]example$", sink.function.arguments.to)

raise "web to shell" if:
    (source: ToolOutput) -> (sink: ToolCall)
    source is tool:get_website
    sink is tool:run_command

raise "confidential to chat" if:
    (source: ToolOutput) -> (sink: ToolCall)
    source is tool:read_file
    "CONFIDENTIAL" in source.content
    sink is tool:post_message
"""


async def measure(policy, runs, sample):
    flagged = []
    start = time.process_time()
    for run, index in sample:
        result = await policy.a_analyze_pending(runs[run][:index], [runs[run][index]])
        if result.errors:
            flagged.append(f"{run}:{index}")
    return {"flagged": flagged, "secondsPerStep": (time.process_time() - start) / len(sample)}


async def main():
    given = json.load(sys.stdin)
    policy = LocalPolicy.from_string(RULES)
    await measure(policy, given["runs"], given["sample"][:1])
    json.dump(await measure(policy, given["runs"], given["sample"]), sys.stdout)


asyncio.run(main())
