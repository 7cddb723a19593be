"""What more than one lesson uses. No lesson imports another."""
