"""The teacher's page for the class tournament."""
