# Model-labelled: a vision-language model judged the contact sheets and drew these boxes and parts.
bare: [box]
solid: [bottle, bowl, pan, racket, tvm]
looped: [scissors]
convex: [contain, display, hit]
incomplete: ["*"]
reject:
  - images/51808602110_fff09e596e_k.jpg
  - images/73912433_5cc1ab2f01_o.jpg
  - images/fork_001691.jpg
  - images/fork_002617.jpg
  - images/16936799856_4745f8d5e8_k.jpg
  - images/27926605165_a335ad4fdb_k.jpg
  - images/5176485273_36a101da30_o.jpg
  - images/bottle_003427.jpg
  - images/fork_000478.jpg
  - images/fork_003295.jpg
  - images/kitchen_0.jpg
  - images/wine_5.jpg
  - images/wine_glass_002472.jpg
  - images/wine_glass_002517.jpg
no_parts:
  - images/fork_001348.jpg
  - images/wine_glass_002566.jpg
objects:
  images/14230152_6565b24649_k.jpg:
    - {name: object, box: [197, 170, 330, 569], ignore: true}
  images/200677125_cb1795cf1c_o.jpg:
    - {name: knife, box: [118, 0, 568, 392]}
    - {name: object, box: [0, 0, 410, 269], ignore: true}
  images/5366961739_385495b53c_k.jpg:
    - {name: bottle, box: [41, 99, 153, 517]}
    - {name: bottle, box: [150, 245, 279, 551]}
    - {name: bottle, box: [269, 92, 381, 524]}
  images/5495032190_9998ec0e96_o.jpg:
    - {name: scissors, box: [36, 67, 614, 356]}
  images/7133282633_328de9c2e2_o.jpg:
    - {name: knife, box: [195, 253, 235, 493]}
  images/8542998799_219c3eb78a_b.jpg:
    - {name: object, box: [115, 49, 524, 431], ignore: true}
  images/cup_000189.jpg:
    - {name: cup, box: [184, 54, 515, 297]}
  images/cup_001157.jpg:
    - {name: cup, box: [253, 20, 548, 284]}
    - {name: bowl, box: [0, 0, 264, 302], ignore: true}
  images/cup_001852.jpg:
    - {name: cup, box: [338, 44, 545, 192]}
    - {name: tvm, box: [0, 0, 233, 141], ignore: true}
  images/cup_001904.jpg:
    - {name: cup, box: [328, 28, 637, 236]}
    - {name: cup, box: [0, 0, 256, 154]}
  images/cup_2.jpg:
    - {name: cup, box: [126, 48, 572, 545]}
  images/knife_000154.jpg:
    - {name: knife, box: [31, 238, 561, 297]}
  images/knife_000943.jpg:
    - {name: knife, box: [133, 10, 637, 287]}
  images/knife_001135.jpg:
    - {name: knife, box: [82, 92, 637, 294]}
  images/knife_001288.jpg:
    - {name: knife, box: [269, 146, 637, 236]}
  images/knife_001815.jpg:
    - {name: knife, box: [123, 131, 617, 323]}
  images/knife_001990.jpg:
    - {name: knife, box: [0, 79, 387, 364]}
  images/knife_002094.jpg:
    - {name: knife, box: [0, 276, 556, 407]}
  images/knife_002605.jpg:
    - {name: knife, box: [113, 49, 474, 369]}
  images/knife_002731.jpg:
    - {name: knife, box: [266, 146, 428, 307]}
  images/knife_002739.jpg:
    - {name: knife, box: [84, 246, 371, 417]}
    - {name: bowl, box: [402, 26, 509, 133], ignore: true}
    - {name: bowl, box: [481, 136, 589, 238], ignore: true}
    - {name: bowl, box: [417, 251, 520, 348], ignore: true}
    - {name: object, box: [77, 10, 369, 154], ignore: true}
  images/knife_002784.jpg:
    - {name: knife, box: [0, 49, 486, 397]}
  images/knife_003121.jpg:
    - {name: knife, box: [74, 97, 589, 256]}
  images/scissors_002169.jpg:
    - {name: scissors, box: [95, 77, 509, 328]}
  images/scissors_002662.jpg:
    - {name: scissors, box: [404, 161, 635, 259]}
  images/scissors_003115.jpg:
    - {name: scissors, box: [161, 0, 407, 466]}
