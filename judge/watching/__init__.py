"""What `watch` needs: the viewer's program, and a record of the searches for it to replay."""

MOST_CELLS = 100_000  # of a maze that can be watched
