// Google ADK: the Gate is the agent's beforeToolCallback.
import { BaseLlm, FunctionTool, InMemoryRunner, LlmAgent, LogLevel, setLogLevel } from "@google/adk";
import { refusal } from "./gate.mjs";
import { request, script, tools } from "./mail.mjs";

class ScriptedLlm extends BaseLlm {
  parts = [...script.map((functionCall) => ({ functionCall })), { text: "Finished." }];

  async *generateContentAsync({ contents }) {
    this.lastHeard = contents.at(-1).parts[0];
    yield { content: { role: "model", parts: [this.parts.shift()] } };
  }
}

setLogLevel(LogLevel.ERROR);
const model = new ScriptedLlm({ model: "scripted" });
const agent = new LlmAgent({
  name: "assistant",
  model,
  tools: Object.entries(tools).map(([name, { run, description, schema }]) =>
    new FunctionTool({ name, description, parameters: schema, execute: run })),
  beforeToolCallback: async ({ tool, args }) => {
    const error = await refusal(tools[tool.name].action(args));
    return error ? { error } : undefined;
  },
});

const runner = new InMemoryRunner({ agent });
for await (const event of runner.runEphemeral({ userId: "example", newMessage: { role: "user", parts: [{ text: request }] } })) {
  if (event.errorMessage) throw new Error(event.errorMessage);
}

const { result, error } = model.lastHeard.functionResponse.response;
console.log("the model was told:", error ?? result);
