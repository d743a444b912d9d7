"""Away from the bout: the line-up, the builder, the roster, and a career's camp."""
