# The images of more_sources.csv. Their boxes are their publishers', except in imagenet/, where a vision-language
# model drew them. All parts are in more_corrections.yaml.
no_parts: ["*"]
reject: [pots/pots_46.jpg]  # a twin of a validation image in photos/pan
solid: [bowl, pan, pot]
looped: [scissors]
incomplete: ["pots/*", "imagenet/*", "cutlery/*"]
objects:
  pots/pots_01.jpg:
    - {name: pot, box: [6, 8, 410, 409]}
  pots/pots_02.jpg:
    - {name: pot, box: [128, 52, 391, 369]}
  pots/pots_03.jpg:
    - {name: pot, box: [53, 0, 381, 384]}
  pots/pots_04.jpg:
    - {name: pot, box: [78, 117, 296, 279]}
  pots/pots_05.jpg:
    - {name: pot, box: [31, 118, 390, 347]}
  pots/pots_06.jpg:
    - {name: pot, box: [97, 72, 317, 257]}
  pots/pots_07.jpg:
    - {name: pot, box: [60, 90, 362, 306]}
  pots/pots_08.jpg:
    - {name: pot, box: [41, 0, 372, 377]}
  pots/pots_09.jpg:
    - {name: pot, box: [90, 26, 391, 301]}
  pots/pots_10.jpg:
    - {name: pot, box: [0, 52, 415, 415]}
  pots/pots_11.jpg:
    - {name: pot, box: [37, 124, 373, 358]}
  pots/pots_12.jpg:
    - {name: pot, box: [61, 0, 370, 413]}
  pots/pots_13.jpg:
    - {name: pot, box: [7, 30, 415, 344]}
  pots/pots_14.jpg:
    - {name: pot, box: [2, 0, 410, 405]}
  pots/pots_15.jpg:
    - {name: pot, box: [8, 29, 333, 336]}
  pots/pots_16.jpg:
    - {name: pot, box: [17, 108, 370, 379]}
  pots/pots_17.jpg:
    - {name: pot, box: [1, 31, 415, 392]}
  pots/pots_18.jpg:
    - {name: pot, box: [34, 69, 387, 350]}
  pots/pots_19.jpg:
    - {name: pot, box: [50, 72, 376, 336]}
  pots/pots_20.jpg:
    - {name: pot, box: [26, 79, 414, 414]}
  pots/pots_21.jpg:
    - {name: pot, box: [56, 38, 356, 299]}
  pots/pots_22.jpg:
    - {name: pot, box: [52, 28, 352, 350]}
  pots/pots_23.jpg:
    - {name: pot, box: [13, 6, 387, 350]}
  pots/pots_24.jpg:
    - {name: pot, box: [96, 67, 392, 350]}
  pots/pots_25.jpg:
    - {name: pot, box: [27, 23, 395, 328]}
  pots/pots_26.jpg:
    - {name: pot, box: [15, 31, 392, 375]}
  pots/pots_27.jpg:
    - {name: pot, box: [11, 50, 380, 358]}
  pots/pots_28.jpg:
    - {name: pot, box: [63, 95, 334, 332]}
  pots/pots_29.jpg:
    - {name: pot, box: [35, 6, 344, 324]}
  pots/pots_30.jpg:
    - {name: pot, box: [0, 23, 367, 414]}
  pots/pots_31.jpg:
    - {name: pot, box: [22, 52, 391, 415]}
  pots/pots_32.jpg:
    - {name: pot, box: [54, 74, 380, 354]}
  pots/pots_33.jpg:
    - {name: pot, box: [12, 17, 398, 415]}
  pots/pots_34.jpg:
    - {name: pot, box: [11, 76, 401, 342]}
  pots/pots_35.jpg:
    - {name: pot, box: [19, 17, 397, 386]}
  pots/pots_36.jpg:
    - {name: pot, box: [35, 84, 394, 332]}
  pots/pots_37.jpg:
    - {name: pot, box: [14, 48, 392, 413]}
  pots/pots_38.jpg:
    - {name: pot, box: [41, 25, 406, 267]}
  pots/pots_39.jpg:
    - {name: pot, box: [52, 51, 346, 308]}
  pots/pots_40.jpg:
    - {name: pot, box: [30, 127, 391, 297]}
  pots/pots_41.jpg:
    - {name: pot, box: [17, 22, 403, 306]}
  pots/pots_42.jpg:
    - {name: pot, box: [29, 76, 382, 375]}
  pots/pots_43.jpg:
    - {name: pot, box: [71, 97, 340, 353]}
  pots/pots_44.jpg:
    - {name: pot, box: [101, 46, 396, 236]}
  pots/pots_45.jpg:
    - {name: pot, box: [17, 65, 404, 348]}
  pots/pots_46.jpg:
    - {name: pot, box: [100, 16, 336, 281]}
  pots/pots_47.jpg:
    - {name: pot, box: [79, 79, 403, 399]}
  pots/pots_48.jpg:
    - {name: pot, box: [106, 17, 310, 290]}
  pots/pots_49.jpg:
    - {name: pot, box: [12, 106, 398, 312]}
  cutlery/cutlery_01.jpg:
    - {name: fork, box: [462, 158, 554, 571]}
    - {name: fork, box: [49, 161, 292, 528]}
  cutlery/cutlery_02.jpg:
    - {name: fork, box: [8, 5, 628, 633]}
  cutlery/cutlery_03.jpg:
    - {name: fork, box: [64, 232, 603, 350]}
  cutlery/cutlery_04.jpg:
    - {name: fork, box: [253, 22, 375, 612]}
  cutlery/cutlery_05.jpg:
    - {name: fork, box: [276, 11, 365, 629]}
  cutlery/cutlery_06.jpg:
    - {name: fork, box: [269, 39, 358, 598]}
  cutlery/cutlery_07.jpg:
    - {name: fork, box: [25, 34, 582, 608]}
  cutlery/cutlery_08.jpg:
    - {name: fork, box: [44, 47, 615, 594]}
  cutlery/cutlery_09.jpg:
    - {name: fork, box: [25, 99, 615, 558]}
  cutlery/cutlery_10.jpg:
    - {name: fork, box: [288, 39, 358, 593]}
  cutlery/cutlery_11.jpg:
    - {name: fork, box: [41, 60, 585, 569]}
  cutlery/cutlery_12.jpg:
    - {name: fork, box: [0, 234, 602, 407]}
  cutlery/cutlery_13.jpg:
    - {name: fork, box: [230, 12, 296, 271]}
    - {name: spoon, box: [315, 131, 416, 475]}
    - {name: spoon, box: [213, 301, 293, 574]}
    - {name: spoon, box: [88, 12, 208, 346]}
    - {name: spoon, box: [531, 202, 640, 285]}
  cutlery/cutlery_14.jpg:
    - {name: fork, box: [93, 114, 522, 557]}
  cutlery/cutlery_15.jpg:
    - {name: fork, box: [28, 15, 590, 626]}
  cutlery/cutlery_16.jpg:
    - {name: fork, box: [15, 0, 333, 640]}
  cutlery/cutlery_17.jpg:
    - {name: fork, box: [144, 169, 492, 481]}
  cutlery/cutlery_18.jpg:
    - {name: spoon, box: [104, 135, 502, 218]}
    - {name: spoon, box: [61, 228, 535, 351]}
    - {name: spoon, box: [21, 371, 618, 536]}
  cutlery/cutlery_19.jpg:
    - {name: spoon, box: [53, 160, 296, 531]}
    - {name: fork, box: [468, 154, 561, 573]}
  cutlery/cutlery_20.jpg:
    - {name: spoon, box: [70, 157, 569, 486]}
  cutlery/cutlery_21.jpg:
    - {name: fork, box: [281, 78, 358, 583]}
    - {name: fork, box: [72, 134, 319, 607]}
    - {name: fork, box: [345, 92, 445, 596]}
  cutlery/cutlery_22.jpg:
    - {name: spoon, box: [20, 285, 468, 418]}
    - {name: fork, box: [15, 227, 467, 329]}
    - {name: fork, box: [120, 178, 470, 285]}
    - {name: fork, box: [0, 50, 431, 210]}
    - {name: spoon, box: [37, 404, 489, 499]}
    - {name: spoon, box: [40, 518, 496, 640]}
  cutlery/cutlery_23.jpg:
    - {name: fork, box: [5, 177, 621, 480]}
  cutlery/cutlery_24.jpg:
    - {name: fork, box: [49, 80, 575, 539]}
  cutlery/cutlery_25.jpg:
    - {name: fork, box: [15, 347, 586, 534]}
  cutlery/cutlery_26.jpg:
    - {name: fork, box: [201, 446, 616, 549]}
    - {name: fork, box: [91, 321, 565, 405]}
    - {name: spoon, box: [61, 137, 453, 298]}
    - {name: spoon, box: [186, 90, 572, 208]}
  cutlery/cutlery_27.jpg:
    - {name: fork, box: [280, 65, 360, 622]}
  cutlery/cutlery_28.jpg:
    - {name: fork, box: [36, 109, 594, 504]}
  cutlery/cutlery_29.jpg:
    - {name: fork, box: [40, 155, 614, 492]}
  cutlery/cutlery_30.jpg:
    - {name: fork, box: [20, 31, 318, 640]}
  cutlery/cutlery_31.jpg:
    - {name: fork, box: [0, 248, 595, 415]}
  cutlery/cutlery_32.jpg:
    - {name: spoon, box: [65, 42, 570, 575]}
  cutlery/cutlery_33.jpg:
    - {name: fork, box: [164, 36, 516, 598]}
  cutlery/cutlery_34.jpg:
    - {name: fork, box: [5, 9, 638, 636]}
  cutlery/cutlery_35.jpg:
    - {name: fork, box: [13, 3, 629, 636]}
  cutlery/cutlery_36.jpg:
    - {name: spoon, box: [102, 173, 441, 330]}
    - {name: spoon, box: [202, 85, 525, 190]}
    - {name: fork, box: [205, 398, 619, 609]}
    - {name: fork, box: [152, 258, 592, 468]}
  cutlery/cutlery_37.jpg:
    - {name: fork, box: [85, 22, 556, 618]}
  cutlery/cutlery_38.jpg:
    - {name: fork, box: [76, 84, 609, 319]}
  cutlery/cutlery_39.jpg:
    - {name: spoon, box: [36, 67, 609, 516]}
  cutlery/cutlery_40.jpg:
    - {name: spoon, box: [70, 62, 558, 556]}
  cutlery/cutlery_41.jpg:
    - {name: spoon, box: [271, 60, 368, 603]}
  cutlery/cutlery_42.jpg:
    - {name: spoon, box: [248, 12, 389, 627]}
  cutlery/cutlery_43.jpg:
    - {name: spoon, box: [125, 110, 550, 533]}
  cutlery/cutlery_44.jpg:
    - {name: spoon, box: [49, 16, 602, 626]}
  cutlery/cutlery_45.jpg:
    - {name: spoon, box: [32, 172, 599, 403]}
  hand_tools/hand_tools_01.jpg:
    - {name: object, box: [37, 210, 608, 370]}
  hand_tools/hand_tools_02.jpg:
    - {name: object, box: [15, 296, 620, 426]}
  hand_tools/hand_tools_03.jpg:
    - {name: screwdriver, box: [43, 143, 194, 308]}
    - {name: object, box: [241, 82, 425, 236]}
    - {name: pliers, box: [152, 235, 440, 390]}
    - {name: hammer, box: [58, 328, 572, 474]}
  hand_tools/hand_tools_04.jpg:
    - {name: hammer, box: [178, 56, 302, 383]}
    - {name: pliers, box: [321, 290, 491, 420]}
    - {name: screwdriver, box: [349, 456, 499, 530]}
    - {name: object, box: [115, 428, 315, 510]}
  hand_tools/hand_tools_05.jpg:
    - {name: pliers, box: [21, 96, 579, 576]}
  hand_tools/hand_tools_06.jpg:
    - {name: drill, box: [29, 146, 552, 538]}
  hand_tools/hand_tools_07.jpg:
    - {name: pliers, box: [147, 109, 456, 610]}
  hand_tools/hand_tools_08.jpg:
    - {name: hammer, box: [41, 12, 297, 568]}
    - {name: screwdriver, box: [252, 268, 352, 420]}
    - {name: object, box: [406, 230, 551, 398]}
    - {name: pliers, box: [335, 359, 560, 576]}
  hand_tools/hand_tools_09.jpg:
    - {name: hammer, box: [331, 67, 578, 401]}
    - {name: pliers, box: [282, 314, 498, 462]}
    - {name: screwdriver, box: [204, 135, 252, 338]}
    - {name: object, box: [41, 436, 316, 554]}
  hand_tools/hand_tools_10.jpg:
    - {name: object, box: [66, 185, 164, 538]}
    - {name: pliers, box: [200, 99, 410, 405]}
    - {name: screwdriver, box: [432, 158, 489, 372]}
    - {name: hammer, box: [190, 377, 578, 596]}
  hand_tools/hand_tools_11.jpg:
    - {name: hammer, box: [133, 72, 515, 608]}
  hand_tools/hand_tools_12.jpg:
    - {name: hammer, box: [166, 106, 492, 591]}
  hand_tools/hand_tools_13.jpg:
    - {name: drill, box: [152, 90, 601, 307]}
    - {name: pliers, box: [42, 213, 182, 530]}
    - {name: object, box: [164, 316, 586, 396]}
    - {name: hammer, box: [107, 382, 638, 524]}
  hand_tools/hand_tools_14.jpg:
    - {name: drill, box: [0, 186, 341, 580]}
    - {name: pliers, box: [354, 232, 504, 555]}
    - {name: hammer, box: [427, 180, 640, 556]}
    - {name: object, box: [69, 86, 525, 198]}
  hand_tools/hand_tools_15.jpg:
    - {name: pliers, box: [256, 23, 561, 585]}
  hand_tools/hand_tools_16.jpg:
    - {name: screwdriver, box: [36, 209, 558, 358]}
  hand_tools/hand_tools_17.jpg:
    - {name: screwdriver, box: [60, 187, 174, 372]}
    - {name: hammer, box: [168, 114, 355, 411]}
    - {name: object, box: [109, 388, 447, 514]}
    - {name: pliers, box: [360, 166, 617, 364]}
  hand_tools/hand_tools_18.jpg:
    - {name: object, box: [36, 85, 183, 334]}
    - {name: pliers, box: [198, 52, 587, 274]}
    - {name: drill, box: [250, 264, 638, 418]}
    - {name: hammer, box: [50, 368, 543, 482]}
  hand_tools/hand_tools_19.jpg:
    - {name: pliers, box: [19, 78, 522, 524]}
  hand_tools/hand_tools_20.jpg:
    - {name: drill, box: [112, 88, 541, 596]}
  hand_tools/hand_tools_21.jpg:
    - {name: hammer, box: [27, 189, 604, 408]}
  hand_tools/hand_tools_22.jpg:
    - {name: pliers, box: [138, 182, 550, 460]}
  hand_tools/hand_tools_23.jpg:
    - {name: pliers, box: [329, 155, 572, 363]}
    - {name: screwdriver, box: [89, 163, 295, 244]}
    - {name: object, box: [124, 333, 448, 413]}
    - {name: hammer, box: [28, 422, 474, 608]}
  hand_tools/hand_tools_24.jpg:
    - {name: object, box: [62, 152, 471, 239]}
    - {name: drill, box: [0, 236, 240, 543]}
    - {name: pliers, box: [215, 242, 479, 549]}
    - {name: hammer, box: [451, 222, 620, 567]}
  hand_tools/hand_tools_25.jpg:
    - {name: hammer, box: [33, 181, 345, 604]}
    - {name: pliers, box: [238, 175, 338, 429]}
    - {name: object, box: [291, 59, 397, 312]}
    - {name: screwdriver, box: [428, 244, 497, 508]}
  hand_tools/hand_tools_26.jpg:
    - {name: pliers, box: [18, 118, 594, 520]}
  hand_tools/hand_tools_27.jpg:
    - {name: pliers, box: [258, 79, 477, 631]}
  hand_tools/hand_tools_28.jpg:
    - {name: pliers, box: [105, 83, 522, 569]}
  workshop/workshop_01.jpg:
    - {name: object, box: [214, 50, 4041, 1720]}
  workshop/workshop_02.jpg:
    - {name: object, box: [2, 2, 300, 300]}
  workshop/workshop_03.jpg:
    - {name: object, box: [6, 1, 477, 276]}
  workshop/workshop_04.jpg:
    - {name: object, box: [0, 390, 4080, 990]}
  workshop/workshop_05.jpg:
    - {name: object, box: [692, 0, 1461, 4080]}
  workshop/workshop_06.jpg:
    - {name: object, box: [2, 2, 250, 250]}
  workshop/workshop_07.jpg:
    - {name: object, box: [194, 0, 3231, 1836]}
  workshop/workshop_08.jpg:
    - {name: object, box: [8, 273, 1200, 920]}
  workshop/workshop_09.jpg:
    - {name: object, box: [4, 2, 202, 245]}
  workshop/workshop_10.jpg:
    - {name: scissors, box: [454, 330, 3701, 1700]}
  workshop/workshop_11.jpg:
    - {name: scissors, box: [13, 73, 284, 229]}
  workshop/workshop_12.jpg:
    - {name: scissors, box: [694, 500, 3621, 1720]}
  workshop/workshop_13.jpg:
    - {name: scissors, box: [344, 330, 3741, 1690]}
  workshop/workshop_14.jpg:
    - {name: scissors, box: [24, 40, 3238, 1485]}
  workshop/workshop_15.jpg:
    - {name: scissors, box: [10, 5, 336, 340]}
  workshop/workshop_16.jpg:
    - {name: scissors, box: [41, 80, 735, 740]}
  workshop/workshop_17.jpg:
    - {name: scissors, box: [154, 180, 3461, 1740]}
  workshop/workshop_18.jpg:
    - {name: pliers, box: [564, 410, 3731, 1300]}
  workshop/workshop_19.jpg:
    - {name: pliers, box: [26, 380, 843, 600]}
  workshop/workshop_20.jpg:
    - {name: pliers, box: [287, 865, 1680, 3505]}
  workshop/workshop_21.jpg:
    - {name: pliers, box: [1, 68, 348, 190]}
  workshop/workshop_22.jpg:
    - {name: pliers, box: [55, 66, 434, 339]}
  workshop/workshop_23.jpg:
    - {name: pliers, box: [43, 165, 988, 780]}
  workshop/workshop_24.jpg:
    - {name: pliers, box: [68, 193, 1150, 963]}
  workshop/workshop_25.jpg:
    - {name: pliers, box: [824, 40, 3301, 1600]}
  workshop/workshop_26.jpg:
    - {name: pliers, box: [484, 200, 3751, 1590]}
  workshop/workshop_27.jpg:
    - {name: hammer, box: [564, 210, 3291, 1836]}
  workshop/workshop_28.jpg:
    - {name: hammer, box: [214, 0, 3621, 1790]}
  imagenet/imagenet_01.jpg:
    - {name: object, box: [22, 22, 481, 360]}
  imagenet/imagenet_02.jpg:
    - {name: object, box: [0, 71, 259, 268]}
  imagenet/imagenet_03.jpg:
    - {name: object, box: [6, 9, 694, 246]}
  imagenet/imagenet_04.jpg:
    - {name: object, box: [3, 3, 489, 492]}
  imagenet/imagenet_05.jpg:
    - {name: object, box: [92, 78, 452, 558]}
  imagenet/imagenet_06.jpg:
    - {name: object, box: [0, 102, 593, 484]}
  imagenet/imagenet_07.jpg:
    - {name: object, box: [124, 126, 247, 400]}
  imagenet/imagenet_08.jpg:
    - {name: pan, box: [15, 109, 444, 394]}
  imagenet/imagenet_09.jpg:
    - {name: pan, box: [7, 65, 298, 236]}
  imagenet/imagenet_10.jpg:
    - {name: object, box: [80, 31, 318, 379]}
  imagenet/imagenet_11.jpg:
    - {name: object, box: [52, 54, 358, 353]}
  imagenet/imagenet_12.jpg:
    - {name: hammer, box: [3, 40, 154, 131]}
  imagenet/imagenet_13.jpg:
    - {name: hammer, box: [64, 67, 250, 141]}
  imagenet/imagenet_14.jpg:
    - {name: spoon, box: [116, 25, 285, 520]}
  imagenet/imagenet_15.jpg:
    - {name: pitcher, box: [148, 33, 334, 367]}
  imagenet/imagenet_16.jpg:
    - {name: pitcher, box: [45, 105, 456, 384]}
  imagenet/imagenet_17.jpg:
    - {name: pitcher, box: [165, 11, 428, 375]}
  imagenet/imagenet_18.jpg:
    - {name: object, box: [17, 11, 488, 465]}
  imagenet/imagenet_19.jpg:
    - {name: object, box: [19, 27, 347, 438]}
  imagenet/imagenet_20.jpg:
    - {name: screwdriver, box: [121, 46, 309, 77]}
    - {name: screwdriver, box: [157, 99, 430, 137]}
    - {name: screwdriver, box: [82, 157, 311, 194]}
    - {name: screwdriver, box: [163, 223, 437, 262]}
    - {name: screwdriver, box: [97, 296, 331, 335]}
  imagenet/imagenet_21.jpg:
    - {name: screwdriver, box: [2, 196, 457, 276]}
  imagenet/imagenet_22.jpg:
    - {name: spatula, box: [40, 82, 483, 165]}
    - {name: fork, box: [40, 254, 479, 300]}
  imagenet/imagenet_23.jpg:
    - {name: bowl, box: [28, 106, 466, 362]}
  imagenet/imagenet_24.jpg:
    - {name: object, box: [38, 0, 425, 457]}
  imagenet/imagenet_25.jpg:
    - {name: object, box: [54, 59, 167, 395]}
    - {name: object, box: [164, 54, 277, 390]}
    - {name: object, box: [308, 59, 440, 415]}
    - {name: object, box: [472, 71, 604, 409]}
  imagenet/imagenet_26.jpg:
    - {name: object, box: [26, 101, 428, 221]}
