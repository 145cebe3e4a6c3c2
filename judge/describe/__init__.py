"""A problem file from samples and questions, and what is told while it is unconfirmed."""
