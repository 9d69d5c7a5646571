"""The English catalogue. It has the same entries as the Russian one."""
