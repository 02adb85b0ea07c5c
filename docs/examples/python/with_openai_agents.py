"""OpenAI Agents SDK: the Gate is each tool's input guardrail."""

import asyncio
import json

from agents import (
    Agent,
    Runner,
    ToolGuardrailFunctionOutput,
    ToolInputGuardrailData,
    function_tool,
    set_tracing_disabled,
    tool_input_guardrail,
)
from agents.testing import ScriptedModel, assistant_message, function_call

import mail
from gate import refusal


@tool_input_guardrail
async def gate(data: ToolInputGuardrailData) -> ToolGuardrailFunctionOutput:
    call = data.context
    turns = [words for item in call.turn_input if item.get("role") == "user" and isinstance(words := item.get("content"), str)]
    if told := await asyncio.to_thread(refusal, mail.action(call.tool_name, json.loads(call.tool_arguments)), turns):
        return ToolGuardrailFunctionOutput.reject_content(told)
    return ToolGuardrailFunctionOutput.allow()


set_tracing_disabled(True)
model = ScriptedModel([*([function_call(name, args, call_id=name)] for name, args in mail.SCRIPT), [assistant_message("Finished.")]])
guarded = function_tool(tool_input_guardrails=[gate])
agent = Agent(name="assistant", model=model, tools=[guarded(mail.find_contact), guarded(mail.send_email)])
result = Runner.run_sync(agent, mail.REQUEST)

print("the model was told:", result.to_input_list()[-2].get("output"))
