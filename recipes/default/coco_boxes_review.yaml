# These pictures come with their boxes. Only cutlery and scissors, which are scarce, get outlines and parts:
# smaller ones than these came out wrong too often.
only_classes: [fork, knife, scissors, spoon]
least_side: 85
looped: [scissors]
boxes_only: [
  000000025096.jpg, 000000064084.jpg, 000000099039.jpg, 000000162092.jpg, 000000172571.jpg, 000000210032.jpg,
  000000233238.jpg, 000000289415.jpg, 000000292024.jpg, 000000345941.jpg, 000000369771.jpg, 000000378284.jpg,
  000000422998.jpg, 000000458992.jpg, 000000500716.jpg]
