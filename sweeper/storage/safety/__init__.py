"""Makes backups, tells a damaged database from other trouble, and recovers it."""
