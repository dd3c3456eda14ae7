"""Makes backups, and recovers a damaged database from them."""
