"""The data types that every other folder shares. They import nothing of ours but the errors."""
