"""What score sheets show: over many plays, and in one."""
