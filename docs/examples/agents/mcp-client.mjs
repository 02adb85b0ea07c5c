// MCP: a client proposes each action to `gate mcp`. Its questions wait in `gate inbox`.
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { script, tools } from "./mail.mjs";

const client = new Client({ name: "example", version: "1.0.0" });
await client.connect(new StdioClientTransport({ command: "gate", args: ["mcp"], env: process.env }));
console.log("tools:", (await client.listTools()).tools.map(({ name }) => name).join(" "));

// The server reports progress while a person thinks, which keeps the call alive.
const patiently = { onprogress() {}, resetTimeoutOnProgress: true };
let told;
for (const { name, args } of script) {
  const proposal = { name: "propose_action", arguments: { actions: [tools[name].action(args)] } };
  const { isError, content } = await client.callTool(proposal, undefined, patiently);
  told = isError ? content[0].text : tools[name].run(args);
}
await client.callTool({ name: "task_done", arguments: { left: ["The price list on the website is out of date too."] } });
await client.close();

console.log("the model was told:", told);
