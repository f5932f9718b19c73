"""The bridge's version, and what it offers beyond the plain protocol."""

VERSION = "0.1.0"

EXTENSIONS = (
    "console_cursors",
    "inline_scripts",
    "log_cursors",
    "max_bytes",
    "progress",
    "script_args",
    "task_dependencies",
)
