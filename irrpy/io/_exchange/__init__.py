"""`IAttributes`, and how objects fill one and read from one."""
