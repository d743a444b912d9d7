"""From a device's events to intents, and from intents to work on controls."""
