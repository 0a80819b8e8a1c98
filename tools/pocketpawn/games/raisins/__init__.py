"""The California Raisins on the host: board files, art, help, paper and star's training."""
