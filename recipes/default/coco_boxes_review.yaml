# These pictures come with their boxes. Only cutlery and scissors, which are scarce, get outlines and parts.
only_classes: [fork, knife, scissors, spoon]
least_side: 40
looped: [scissors]
