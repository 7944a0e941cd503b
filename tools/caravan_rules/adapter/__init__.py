"""The reference engine behind the protocol, and fixtures recorded from its replies."""
