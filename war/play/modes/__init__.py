"""The ways of playing that differ from Classic War. Each is a `Mode`."""
