"""The language server. It speaks the protocol, and leaves every answer to the workspace."""
