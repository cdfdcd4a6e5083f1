"""What bundlebox learns from its own record. Pure functions of JSON; nothing here touches a file."""
