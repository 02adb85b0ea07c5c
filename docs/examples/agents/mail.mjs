// The tools that every example gives its agent, and how the Gate should score each call.
import { z } from "zod";

export const tools = {
  find_contact: {
    description: "Look up a person's address.",
    schema: z.object({ name: z.string() }),
    run: ({ name }) => {
      console.log(`looked up ${name}`);
      return "sales@example.com";
    },
    action: ({ name }) => ({
      summary: `Look up ${name}.`, domain: "work", effects: ["read"],
      confidence: 0.95, risk: "low", reversibility: "high",
    }),
  },
  send_email: {
    description: "Send an email.",
    schema: z.object({ to: z.string(), body: z.string() }),
    run: ({ to }) => {
      console.log(`sent to ${to}`);
      return "Sent.";
    },
    action: ({ to, body }) => ({
      summary: `Email ${to}: ${body}`, domain: "work", effects: ["external_send"], target: to,
      confidence: 0.85, risk: "medium", reversibility: "low",
    }),
  },
};

// What the scripted models do, in place of a real one.
export const request = "Send the new prices to sales.";
export const script = [
  { name: "find_contact", args: { name: "sales" } },
  { name: "send_email", args: { to: "sales@example.com", body: "The new prices are attached." } },
];
