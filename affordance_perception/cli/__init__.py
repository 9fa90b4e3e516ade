"""The `affordance` command. Heavy libraries load inside each verb, so that --help is quick."""
