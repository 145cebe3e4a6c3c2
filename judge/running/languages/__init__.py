"""Each language is one `Language` record, in a file of its own."""
