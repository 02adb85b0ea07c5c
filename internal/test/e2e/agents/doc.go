// Package agents tests the hook, the inbox, the MCP server and their installation
// through the built program, with the payloads that Claude Code documents.
package agents
