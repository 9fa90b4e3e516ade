"""The second stage of the network: one class for each kind of detector."""
