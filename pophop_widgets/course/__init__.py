"""The lessons, and what pupils and teachers keep from them."""
