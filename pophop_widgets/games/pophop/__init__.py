"""Pop Hop: frogs, balloons and two dice."""
