"""Named scenes and peers, shared by the bench command and the benchmark suite."""
