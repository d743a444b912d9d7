"""Before the bout: choosing, building and keeping gladiators."""
