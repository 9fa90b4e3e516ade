"""The `affordance` command. Each subcommand imports its own heavy libraries, so --help is quick."""
