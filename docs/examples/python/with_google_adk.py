"""Google ADK: the Gate is the agent's before_tool_callback."""

import asyncio
from collections.abc import AsyncGenerator

from google.adk.agents import LlmAgent
from google.adk.models import BaseLlm
from google.adk.models.llm_request import LlmRequest
from google.adk.models.llm_response import LlmResponse
from google.adk.runners import InMemoryRunner
from google.adk.tools.base_tool import BaseTool
from google.adk.tools.tool_context import ToolContext
from google.genai.types import Content, Part

import mail
from gate import refusal


async def gate(tool: BaseTool, args: dict[str, str], tool_context: ToolContext) -> dict[str, str] | None:
    said = [event.content for event in tool_context.session.events if event.author == "user" and event.content]
    turns = [part.text for content in said for part in content.parts or [] if part.text]
    told = await asyncio.to_thread(refusal, mail.action(tool.name, args), turns)
    return {"error": told} if told else None


class ScriptedLlm(BaseLlm):
    parts: list[Part]

    async def generate_content_async(self, llm_request: LlmRequest, stream: bool = False) -> AsyncGenerator[LlmResponse, None]:
        yield LlmResponse(content=Content(role="model", parts=[self.parts.pop(0)]))


calls = [Part.from_function_call(name=name, args=args) for name, args in mail.SCRIPT]
model = ScriptedLlm(model="scripted", parts=[*calls, Part(text="Finished.")])
agent = LlmAgent(name="assistant", model=model, tools=[mail.find_contact, mail.send_email], before_tool_callback=gate)
events = asyncio.run(InMemoryRunner(agent).run_debug(mail.REQUEST, quiet=True))

print("the model was told:", events[-2].get_function_responses()[0].response)
