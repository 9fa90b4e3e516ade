"""Ways to run the network's dense stages. All that lies between the stages exists once."""
