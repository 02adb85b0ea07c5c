"""LangChain: the Gate is middleware around each tool call."""

from collections.abc import Callable
from typing import Self

from langchain.agents import create_agent
from langchain.agents.middleware import ToolCallRequest, wrap_tool_call
from langchain.messages import AIMessage, HumanMessage, ToolCall, ToolMessage
from langchain_core.language_models import GenericFakeChatModel
from langgraph.types import Command

import mail
from gate import refusal


@wrap_tool_call
def gate(request: ToolCallRequest, run: Callable[[ToolCallRequest], ToolMessage | Command[str]]) -> ToolMessage | Command[str]:
    call = request.tool_call
    turns = [message.text for message in request.state["messages"] if isinstance(message, HumanMessage)]
    if told := refusal(mail.action(call["name"], call["args"]), turns):
        return ToolMessage(told, tool_call_id=call["id"], status="error")
    return run(request)


class ScriptedModel(GenericFakeChatModel):
    def bind_tools(self, *_tools: object, **_options: object) -> Self:
        return self


calls = [AIMessage("", tool_calls=[ToolCall(name=name, args=args, id=name)]) for name, args in mail.SCRIPT]
model = ScriptedModel(messages=iter([*calls, AIMessage("Finished.")]))
agent = create_agent(model, tools=[mail.find_contact, mail.send_email], middleware=[gate])
result = agent.invoke({"messages": [HumanMessage(mail.REQUEST)]})

print("the model was told:", result["messages"][-2].text)
