"""What some samples may mean: the problem files that fit them."""
