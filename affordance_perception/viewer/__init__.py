"""The browser page of `affordance view`, built on viser."""
