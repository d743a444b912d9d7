"""The pieces that tables are made of."""
