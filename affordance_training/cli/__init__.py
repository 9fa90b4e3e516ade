"""Verbs that join the `affordance` command through entry points."""
