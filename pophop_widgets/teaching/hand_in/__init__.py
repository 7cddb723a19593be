"""The codes and reports in which work is handed in, or carried to another device."""
