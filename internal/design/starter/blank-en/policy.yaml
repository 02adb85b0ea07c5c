# When to ask. The Policy tab edits this file, and keeps your comments.
version: 1
