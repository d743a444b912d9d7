"""Developer tools: set-up, asset generators, packaging and benchmarks."""
