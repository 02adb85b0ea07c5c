// LangChain: the Gate makes the human-in-the-loop middleware's decisions.
import { Command, MemorySaver } from "@langchain/langgraph";
import { createAgent, FakeToolCallingModel, humanInTheLoopMiddleware, tool } from "langchain";
import { refusal } from "./gate.mjs";
import { request, script, tools } from "./mail.mjs";

const agent = createAgent({
  model: new FakeToolCallingModel({ toolCalls: [...script.map((call) => [{ ...call, id: call.name }]), []] }),
  tools: Object.entries(tools).map(([name, { run, description, schema }]) => tool(run, { name, description, schema })),
  middleware: [humanInTheLoopMiddleware({ interruptOn: { find_contact: true, send_email: true } })],
  checkpointer: new MemorySaver(),
});

const config = { configurable: { thread_id: "example" } };
let result = await agent.invoke({ messages: [{ role: "user", content: request }] }, config);
while (result.__interrupt__) {
  const decisions = [];
  for (const { name, args } of result.__interrupt__[0].value.actionRequests) {
    const message = await refusal(tools[name].action(args));
    decisions.push(message ? { type: "reject", message } : { type: "approve" });
  }
  result = await agent.invoke(new Command({ resume: { decisions } }), config);
}

console.log("the model was told:", result.messages.findLast((message) => message.type === "tool").content);
