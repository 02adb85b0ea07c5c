// Puts one action to the Gate. It asks at this terminal, or else in `gate inbox`.
import { spawn } from "node:child_process";
import { text } from "node:stream/consumers";

/** Resolves to null if the action may go ahead, and otherwise to what the model should be told. */
export async function refusal(action) {
  const gate = spawn("gate", ["ask", "--file", "-", "--json"], { stdio: ["pipe", "pipe", "inherit"] });
  const exited = new Promise((resolve) => gate.on("close", resolve).on("error", resolve));
  gate.stdin.on("error", () => {}).end(JSON.stringify({ actions: [action] }));
  const [output, status] = await Promise.all([text(gate.stdout), exited]);

  // Only 0 is a yes to the action as it was proposed.
  if (status === 0) return null;
  const { ending = "the Gate failed", words = [], revision } = output ? JSON.parse(output) : {};
  const correction = words.join(" ") || revision;
  return correction ? `Not done. The person corrected it: ${correction}` : `Not done: ${ending}.`;
}
