"""What belongs to no subject: wording, files, checked codes, time limits and Refusal."""
