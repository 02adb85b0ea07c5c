"""The tools that every example gives its agent, and how the Gate should score each call."""

from collections.abc import Mapping

from gate import Action


def find_contact(name: str) -> str:
    """Look up a person's address."""
    print(f"looked up {name}")
    return "sales@example.com"


def send_email(to: str, body: str, objective: str) -> str:
    """Send an email. `objective` is what it should achieve."""
    print(f"sent to {to}")
    return "Sent."


def action(tool: str, args: Mapping[str, str]) -> Action:
    """Describes a call. A tool that is not described here is an error, and so never runs."""
    match tool:
        case "find_contact":
            return Action(
                summary=f"Look up {args['name']}.",
                domain="work",
                effects=["read"],
                confidence=0.95,
                risk="low",
                reversibility="high",
            )
        case "send_email":
            return Action(
                summary=f"Email {args['to']}: {args['body']}",
                domain="work",
                effects=["external_send"],
                target=args["to"],
                confidence=0.85,
                risk="medium",
                reversibility="low",
                packet={
                    "objective": args["objective"],
                    "assumption": f"{args['to']} is who was meant",
                    "evidence": [{"source": "the address book", "strength": "strong"}],
                    "rollback": "Send a correction",
                },
            )
    raise ValueError(f"no action is described for {tool}")


# What the scripted models do, in place of a real one.
REQUEST = "Send the new prices to sales."
SCRIPT = [
    ("find_contact", {"name": "sales"}),
    ("send_email", {"to": "sales@example.com", "body": "The new prices are attached.", "objective": "Sales quotes the new prices"}),
]
