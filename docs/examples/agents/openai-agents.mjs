// OpenAI Agents SDK: the Gate is each tool's input guardrail.
import { Agent, defineToolInputGuardrail, run, setTracingDisabled, tool, ToolGuardrailFunctionOutputFactory } from "@openai/agents";
import { assistantMessage, functionCall, ScriptedModel } from "@openai/agents-core/testing";
import { refusal } from "./gate.mjs";
import { request, script, tools } from "./mail.mjs";

const gate = defineToolInputGuardrail({
  name: "gate",
  run: async ({ toolCall }) => {
    const message = await refusal(tools[toolCall.name].action(JSON.parse(toolCall.arguments)));
    return message ? ToolGuardrailFunctionOutputFactory.rejectContent(message) : ToolGuardrailFunctionOutputFactory.allow();
  },
});

setTracingDisabled(true);
const model = new ScriptedModel([
  ...script.map(({ name, args }) => [functionCall(name, args, { callId: name })]),
  [assistantMessage("Finished.")],
]);
const agent = new Agent({
  name: "assistant",
  model,
  tools: Object.entries(tools).map(([name, { run, description, schema }]) =>
    tool({ name, description, parameters: schema, execute: run, inputGuardrails: [gate] })),
});
await run(agent, request);

console.log("the model was told:", model.lastCall.request.input.at(-1).output.text);
