"""What pupils do in each lesson. Each activity is a card that keeps its work in the journal."""
