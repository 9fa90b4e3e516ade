"""Results between two runs of the network: carried by optical flow, or kept while all is still."""
