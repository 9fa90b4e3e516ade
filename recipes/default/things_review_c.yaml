# Model-labelled: a vision-language model drew a box on every thing that a hand could pick up.
reject:
  - tabletop/ctrlworld_droid-subset-2-2-f45.jpg
objects:
  train/tiny_vla_02.jpg:
    - {name: object, box: [9, 294, 76, 396]}
    - {name: object, box: [222, 331, 273, 390]}
    - {name: box, box: [346, 295, 490, 458]}
    - {name: plate, box: [647, 292, 786, 398]}
  train/tiny_vla_03.jpg:
    - {name: plate, box: [152, 318, 320, 398]}
    - {name: object, box: [539, 184, 758, 343]}
    - {name: object, box: [221, 50, 535, 339], ignore: true}
  train/tiny_vla_04.jpg:
    - {name: object, box: [431, 243, 486, 302]}
    - {name: object, box: [553, 221, 608, 274]}
  train/tiny_vla_05.jpg:
    - {name: can, box: [300, 90, 377, 334]}
  train/tiny_vla_06.jpg:
    - {name: can, box: [363, 87, 434, 328]}
    - {name: object, box: [679, 233, 733, 284]}
  train/tiptop_robot_01.jpg:
    - {name: box, box: [206, 195, 558, 343]}
    - {name: box, box: [362, 278, 725, 442]}
    - {name: box, box: [169, 258, 295, 326]}
    - {name: box, box: [150, 321, 334, 368]}
    - {name: box, box: [91, 364, 265, 478]}
    - {name: box, box: [142, 375, 401, 500]}
    - {name: object, box: [588, 193, 846, 333]}
    - {name: object, box: [417, 207, 543, 260]}
    - {name: object, box: [571, 0, 840, 97]}
  train/tiptop_robot_02.jpg:
    - {name: object, box: [224, 0, 486, 222]}
    - {name: object, box: [375, 20, 404, 146]}
    - {name: box, box: [30, 185, 223, 453]}
    - {name: box, box: [315, 236, 631, 453]}
  train/tiptop_robot_03.jpg:
    - {name: object, box: [286, 14, 356, 131]}
    - {name: plate, box: [67, 187, 228, 345]}
    - {name: plate, box: [286, 195, 444, 350]}
    - {name: plate, box: [500, 202, 660, 358]}
  train/tiptop_robot_04.jpg:
    - {name: plate, box: [0, 118, 250, 433]}
    - {name: object, box: [264, 123, 338, 192]}
    - {name: object, box: [395, 147, 465, 216]}
    - {name: bottle, box: [536, 144, 604, 205]}
  train/tiptop_robot_05.jpg:
    - {name: cup, box: [116, 249, 274, 470]}
    - {name: object, box: [151, 135, 315, 364]}
    - {name: object, box: [327, 193, 401, 243]}
    - {name: cup, box: [416, 156, 561, 357]}
    - {name: object, box: [321, 296, 568, 539]}
    - {name: object, box: [532, 73, 848, 289]}
  train/tiptop_robot_06.jpg:
    - {name: object, box: [263, 24, 368, 73]}
    - {name: object, box: [242, 119, 350, 192]}
    - {name: plate, box: [195, 213, 358, 370]}
    - {name: plate, box: [391, 197, 558, 356]}
  train/tiptop_robot_07.jpg:
    - {name: object, box: [145, 35, 360, 292]}
    - {name: object, box: [488, 81, 546, 142]}
    - {name: cup, box: [221, 351, 358, 486]}
    - {name: cup, box: [578, 358, 718, 495]}
  train/tiptop_robot_08.jpg:
    - {name: bottle, box: [134, 59, 249, 363]}
    - {name: bottle, box: [259, 56, 372, 260]}
    - {name: box, box: [257, 199, 410, 412]}
    - {name: bottle, box: [405, 223, 467, 300]}
    - {name: cup, box: [422, 115, 587, 232]}
    - {name: bottle, box: [474, 144, 574, 339]}
    - {name: box, box: [432, 360, 760, 536]}
  train/tiptop_robot_09.jpg:
    - {name: box, box: [214, 295, 445, 355]}
    - {name: object, box: [405, 309, 640, 490]}
    - {name: object, box: [649, 0, 848, 163]}
  train/tiptop_robot_10.jpg:
    - {name: object, box: [309, 44, 401, 115]}
    - {name: object, box: [301, 217, 329, 247]}
    - {name: object, box: [335, 201, 415, 252]}
    - {name: object, box: [368, 197, 398, 221]}
    - {name: object, box: [445, 224, 478, 258]}
    - {name: can, box: [487, 195, 516, 245]}
    - {name: object, box: [534, 205, 588, 273]}
    - {name: can, box: [594, 203, 634, 265]}
    - {name: object, box: [564, 268, 635, 315]}
    - {name: plate, box: [214, 250, 503, 325]}
    - {name: tvm, box: [623, 0, 716, 52]}
    - {name: object, box: [692, 75, 781, 99]}
    - {name: object, box: [124, 36, 150, 50], ignore: true}
    - {name: object, box: [615, 36, 681, 57], ignore: true}
    - {name: object, box: [504, 164, 558, 210], ignore: true}
  train/tiptop_robot_11.jpg:
    - {name: object, box: [242, 2, 444, 100]}
    - {name: object, box: [68, 97, 220, 430]}
    - {name: object, box: [270, 141, 398, 418]}
    - {name: object, box: [438, 148, 574, 453]}
    - {name: object, box: [162, 142, 193, 173]}
    - {name: object, box: [173, 192, 193, 225]}
    - {name: object, box: [135, 233, 182, 277]}
    - {name: object, box: [163, 257, 193, 300]}
    - {name: object, box: [160, 348, 194, 385]}
    - {name: object, box: [293, 296, 372, 420]}
    - {name: can, box: [458, 262, 538, 360]}
    - {name: object, box: [471, 363, 553, 453], ignore: true}
  train/tiptop_robot_12.jpg:
    - {name: object, box: [90, 0, 404, 328]}
    - {name: pen, box: [515, 71, 537, 201]}
    - {name: object, box: [0, 384, 129, 453], ignore: true}
  train/tiptop_robot_13.jpg:
    - {name: object, box: [159, 51, 219, 98]}
    - {name: object, box: [421, 65, 466, 110]}
    - {name: plate, box: [127, 233, 300, 401]}
    - {name: plate, box: [384, 214, 554, 382]}
  train/tiptop_robot_14.jpg:
    - {name: box, box: [58, 145, 300, 381]}
    - {name: object, box: [221, 285, 370, 435]}
    - {name: object, box: [476, 156, 557, 236]}
    - {name: cup, box: [502, 218, 666, 349]}
    - {name: object, box: [720, 355, 804, 438]}
    - {name: object, box: [434, 417, 460, 444]}
    - {name: object, box: [552, 415, 578, 442]}
    - {name: object, box: [460, 486, 487, 513]}
    - {name: object, box: [660, 0, 848, 130]}
  train/tiptop_robot_15.jpg:
    - {name: object, box: [198, 50, 249, 95]}
    - {name: object, box: [323, 71, 366, 115]}
    - {name: object, box: [464, 64, 507, 107]}
    - {name: object, box: [141, 255, 201, 299]}
    - {name: object, box: [101, 291, 158, 347]}
    - {name: object, box: [154, 283, 223, 344]}
    - {name: object, box: [133, 325, 182, 374]}
    - {name: object, box: [328, 253, 374, 299]}
    - {name: object, box: [287, 277, 344, 332]}
    - {name: object, box: [344, 283, 397, 340]}
    - {name: object, box: [312, 313, 359, 351]}
    - {name: object, box: [503, 247, 556, 296]}
    - {name: object, box: [473, 266, 531, 327]}
    - {name: object, box: [530, 283, 583, 340]}
    - {name: object, box: [497, 312, 546, 359]}
  train/tiptop_robot_16.jpg:
    - {name: object, box: [97, 219, 335, 394]}
    - {name: box, box: [431, 205, 640, 274]}
    - {name: object, box: [476, 295, 565, 370]}
    - {name: box, box: [515, 365, 723, 521]}
    - {name: object, box: [452, 0, 751, 74]}
  train/tool_detection_01.jpg:
    - {name: screwdriver, box: [54, 486, 835, 623]}
    - {name: pliers, box: [432, 15, 682, 83]}
    - {name: object, box: [461, 0, 662, 19], ignore: true}
    - {name: object, box: [776, 0, 848, 57], ignore: true}
  train/tool_detection_02.jpg:
    - {name: pliers, box: [32, 275, 788, 527]}
  train/tool_detection_03.jpg:
    - {name: wrench, box: [325, 57, 487, 702]}
  train/tool_detection_04.jpg:
    - {name: object, box: [244, 304, 667, 592]}
    - {name: object, box: [436, 0, 722, 142]}
  train/uma_manipulation_01.jpg:
    - {name: tvm, box: [0, 86, 178, 252]}
    - {name: object, box: [230, 231, 342, 341]}
    - {name: object, box: [417, 239, 487, 360]}
    - {name: object, box: [442, 225, 453, 279]}
    - {name: object, box: [277, 277, 315, 289]}
    - {name: object, box: [263, 301, 317, 339], ignore: true}
    - {name: object, box: [0, 210, 123, 269]}
    - {name: object, box: [68, 252, 88, 267]}
    - {name: object, box: [481, 262, 501, 274], ignore: true}
  train/uma_manipulation_02.jpg:
    - {name: cup, box: [216, 145, 280, 217]}
    - {name: object, box: [398, 28, 630, 301], ignore: true}
    - {name: tvm, box: [0, 0, 85, 106], ignore: true}
  train/uma_manipulation_03.jpg:
    - {name: tvm, box: [0, 86, 178, 254]}
    - {name: object, box: [237, 285, 274, 330]}
    - {name: object, box: [441, 292, 488, 323]}
    - {name: object, box: [380, 206, 577, 372], ignore: true}
    - {name: object, box: [8, 210, 115, 264]}
    - {name: object, box: [0, 254, 40, 288]}
    - {name: object, box: [51, 252, 72, 268], ignore: true}
  train/umi_gripper_01.jpg:
    - {name: cup, box: [438, 223, 460, 246]}
    - {name: plate, box: [513, 255, 556, 274]}
    - {name: object, box: [159, 146, 201, 193]}
    - {name: box, box: [779, 141, 848, 212]}
    - {name: object, box: [715, 167, 781, 197], ignore: true}
  train/umi_gripper_02.jpg:
    - {name: plate, box: [630, 134, 741, 244]}
    - {name: object, box: [564, 163, 761, 293]}
    - {name: object, box: [433, 365, 512, 420]}
    - {name: object, box: [0, 151, 68, 216], ignore: true}
  train/umi_gripper_03.jpg:
    - {name: tvm, box: [128, 142, 316, 274]}
    - {name: cup, box: [442, 346, 486, 386]}
    - {name: plate, box: [526, 385, 599, 411]}
    - {name: object, box: [36, 250, 151, 265]}
    - {name: object, box: [11, 262, 156, 277], ignore: true}
    - {name: object, box: [299, 262, 323, 278], ignore: true}
    - {name: object, box: [34, 317, 227, 477], ignore: true}
  train/umi_gripper_04.jpg:
    - {name: cup, box: [350, 252, 426, 314]}
  train/umi_gripper_05.jpg:
    - {name: cup, box: [210, 273, 252, 320]}
    - {name: plate, box: [282, 251, 326, 273]}
    - {name: cup, box: [390, 215, 425, 280]}
    - {name: bowl, box: [458, 244, 519, 298]}
    - {name: object, box: [459, 230, 501, 272], ignore: true}
    - {name: object, box: [481, 296, 521, 353]}
    - {name: bottle, box: [489, 191, 513, 254]}
    - {name: object, box: [512, 249, 558, 291], ignore: true}
    - {name: box, box: [240, 200, 356, 243], ignore: true}
    - {name: object, box: [562, 198, 592, 280], ignore: true}
    - {name: object, box: [347, 167, 392, 186], ignore: true}
  train/umi_gripper_06.jpg:
    - {name: plate, box: [277, 274, 322, 300]}
    - {name: cup, box: [327, 292, 369, 332]}
    - {name: box, box: [125, 274, 205, 391]}
    - {name: cup, box: [83, 296, 115, 336], ignore: true}
    - {name: object, box: [527, 287, 543, 303], ignore: true}
  train/umi_gripper_07.jpg:
    - {name: plate, box: [236, 265, 278, 290]}
    - {name: cup, box: [320, 262, 346, 292]}
    - {name: tvm, box: [444, 151, 488, 193]}
    - {name: object, box: [354, 172, 417, 214], ignore: true}
    - {name: box, box: [157, 202, 249, 252], ignore: true}
  train/umi_gripper_08.jpg:
    - {name: cup, box: [219, 247, 254, 286]}
    - {name: cup, box: [247, 233, 287, 275]}
    - {name: plate, box: [330, 271, 375, 303]}
    - {name: cup, box: [303, 292, 336, 332]}
    - {name: object, box: [177, 292, 231, 341]}
    - {name: object, box: [408, 226, 449, 258]}
    - {name: object, box: [273, 204, 326, 233], ignore: true}
    - {name: object, box: [329, 218, 384, 230], ignore: true}
    - {name: object, box: [407, 207, 429, 219], ignore: true}
    - {name: object, box: [568, 299, 590, 343], ignore: true}
    - {name: object, box: [84, 289, 114, 317], ignore: true}
    - {name: object, box: [160, 361, 175, 377], ignore: true}
    - {name: object, box: [265, 402, 305, 451], ignore: true}
    - {name: object, box: [571, 238, 599, 301], ignore: true}
    - {name: object, box: [196, 216, 214, 236], ignore: true}
  train/umi_gripper_09.jpg:
    - {name: plate, box: [504, 277, 562, 311]}
    - {name: cup, box: [633, 265, 677, 308]}
    - {name: object, box: [606, 59, 819, 147], ignore: true}
    - {name: tvm, box: [662, 0, 781, 57], ignore: true}
  train/umi_gripper_10.jpg:
    - {name: object, box: [118, 220, 290, 368]}
    - {name: object, box: [368, 329, 390, 357]}
    - {name: object, box: [336, 356, 376, 397]}
    - {name: object, box: [454, 343, 492, 381]}
    - {name: object, box: [459, 381, 481, 410]}
    - {name: object, box: [542, 338, 581, 380]}
    - {name: object, box: [646, 390, 680, 421]}
    - {name: object, box: [17, 448, 352, 694]}
    - {name: object, box: [71, 495, 335, 634]}
    - {name: bowl, box: [420, 457, 722, 680]}
    - {name: object, box: [481, 511, 680, 602]}
    - {name: object, box: [462, 526, 502, 577], ignore: true}
    - {name: object, box: [194, 495, 303, 521], ignore: true}
    - {name: object, box: [743, 459, 848, 506], ignore: true}
  train/videomanip_01.jpg:
    - {name: tvm, box: [288, 122, 670, 348]}
    - {name: object, box: [332, 181, 458, 339]}
    - {name: object, box: [338, 328, 451, 410]}
    - {name: can, box: [131, 238, 180, 339]}
    - {name: can, box: [78, 322, 203, 398]}
    - {name: cup, box: [209, 301, 263, 330]}
    - {name: object, box: [180, 271, 287, 329], ignore: true}
    - {name: box, box: [0, 253, 78, 352]}
    - {name: object, box: [0, 123, 142, 303], ignore: true}
    - {name: object, box: [0, 0, 76, 59], ignore: true}
    - {name: object, box: [584, 419, 660, 477]}
    - {name: object, box: [696, 182, 848, 341], ignore: true}
    - {name: box, box: [787, 329, 848, 383]}
    - {name: object, box: [587, 369, 610, 399], ignore: true}
    - {name: object, box: [19, 374, 95, 426], ignore: true}
  train/videomanip_02.jpg:
    - {name: object, box: [68, 333, 416, 650]}
    - {name: can, box: [411, 235, 484, 387]}
  train/videomanip_03.jpg:
    - {name: bowl, box: [138, 256, 297, 365]}
    - {name: bottle, box: [451, 241, 555, 399]}
  train/videomanip_04.jpg:
    - {name: object, box: [136, 169, 405, 405]}
    - {name: box, box: [509, 162, 616, 380]}
  train/videomanip_05.jpg:
    - {name: bowl, box: [121, 491, 360, 672]}
    - {name: bottle, box: [425, 170, 515, 408]}
  train/voxposer_01.jpg:
    - {name: object, box: [223, 335, 365, 434]}
    - {name: object, box: [397, 293, 546, 431]}
    - {name: object, box: [301, 302, 327, 313], ignore: true}
  train/vrb_01.jpg:
    - {name: pan, box: [411, 259, 571, 327]}
    - {name: object, box: [487, 265, 568, 295], ignore: true}
    - {name: cup, box: [600, 221, 648, 274]}
    - {name: can, box: [651, 187, 723, 287]}
    - {name: pitcher, box: [144, 220, 220, 268]}
    - {name: object, box: [148, 172, 227, 294], ignore: true}
    - {name: object, box: [230, 186, 415, 303], ignore: true}
    - {name: box, box: [751, 94, 784, 142]}
    - {name: box, box: [736, 170, 770, 220]}
    - {name: box, box: [757, 168, 811, 219]}
    - {name: object, box: [723, 223, 748, 288], ignore: true}
    - {name: object, box: [0, 203, 21, 276], ignore: true}
  train/x_humanoid_robomind_01.jpg:
    - {name: object, box: [0, 101, 130, 305], ignore: true}
    - {name: object, box: [142, 232, 577, 400], ignore: true}
  train/x_humanoid_robomind_02.jpg:
    - {name: bowl, box: [405, 344, 455, 373]}
    - {name: bowl, box: [357, 384, 419, 426]}
    - {name: object, box: [499, 349, 538, 406]}
  train/x_humanoid_robomind_03.jpg:
    - {name: pan, box: [142, 234, 240, 301]}
    - {name: object, box: [142, 225, 217, 266]}
    - {name: object, box: [452, 135, 560, 250], ignore: true}
  train/x_humanoid_robomind_04.jpg:
    - {name: object, box: [301, 161, 560, 396], ignore: true}
  train/x_humanoid_robomind_05.jpg:
    - {name: plate, box: [207, 156, 274, 213]}
    - {name: plate, box: [226, 180, 298, 231]}
    - {name: plate, box: [248, 193, 325, 251]}
    - {name: object, box: [211, 204, 316, 271]}
    - {name: object, box: [214, 251, 246, 286]}
  train/x_humanoid_robomind_06.jpg:
    - {name: object, box: [55, 69, 272, 132]}
    - {name: object, box: [186, 76, 223, 97]}
    - {name: object, box: [223, 72, 249, 88]}
    - {name: object, box: [347, 243, 394, 269]}
    - {name: object, box: [350, 260, 399, 303]}
    - {name: object, box: [316, 268, 351, 319]}
  train/x_humanoid_robomind_07.jpg:
    - {name: plate, box: [207, 116, 271, 175]}
    - {name: plate, box: [238, 141, 304, 199]}
    - {name: plate, box: [279, 175, 346, 232]}
    - {name: object, box: [205, 141, 343, 253]}
    - {name: object, box: [220, 254, 256, 289]}
  train/x_humanoid_robomind_08.jpg:
    - {name: bowl, box: [198, 263, 255, 309]}
    - {name: object, box: [296, 261, 311, 278]}
    - {name: object, box: [486, 125, 591, 246], ignore: true}
  train/x_humanoid_robomind_09.jpg:
    - {name: object, box: [43, 70, 257, 136]}
    - {name: plate, box: [91, 69, 199, 106]}
    - {name: object, box: [160, 71, 191, 84]}
    - {name: object, box: [184, 70, 224, 96]}
    - {name: object, box: [321, 261, 371, 296]}
    - {name: object, box: [409, 237, 454, 270]}
    - {name: object, box: [381, 279, 428, 334]}
    - {name: object, box: [433, 293, 481, 331]}
  train/x_humanoid_robomind_10.jpg:
    - {name: pot, box: [145, 159, 257, 239]}
    - {name: object, box: [151, 143, 254, 184]}
    - {name: plate, box: [184, 236, 270, 286]}
  train/x_humanoid_robomind_11.jpg:
    - {name: plate, box: [136, 181, 217, 244]}
    - {name: plate, box: [216, 228, 273, 302]}
    - {name: object, box: [205, 129, 343, 251]}
  train/x_humanoid_robomind_12.jpg:
    - {name: bowl, box: [161, 194, 212, 228]}
    - {name: bowl, box: [191, 221, 249, 259]}
    - {name: bowl, box: [219, 251, 284, 299]}
  train/xr_1_vla_01.jpg:
    - {name: object, box: [69, 121, 152, 194]}
    - {name: object, box: [89, 146, 107, 165]}
    - {name: screwdriver, box: [119, 134, 134, 176]}
    - {name: object, box: [221, 116, 380, 198]}
    - {name: hammer, box: [306, 126, 347, 185]}
    - {name: wrench, box: [330, 133, 352, 175]}
    - {name: pliers, box: [235, 176, 282, 191]}
    - {name: screwdriver, box: [275, 128, 291, 170]}
    - {name: knife, box: [241, 137, 253, 173]}
    - {name: object, box: [385, 104, 406, 122]}
    - {name: object, box: [410, 106, 426, 123], ignore: true}
    - {name: object, box: [256, 124, 276, 140], ignore: true}
    - {name: object, box: [327, 121, 346, 133], ignore: true}
  train/xr_1_vla_02.jpg:
    - {name: plate, box: [17, 152, 69, 178]}
    - {name: object, box: [19, 156, 43, 172]}
    - {name: plate, box: [56, 132, 98, 151]}
    - {name: object, box: [56, 137, 73, 149]}
    - {name: object, box: [292, 116, 387, 181]}
    - {name: object, box: [328, 148, 346, 165]}
    - {name: object, box: [320, 139, 330, 152]}
  train/xr_1_vla_03.jpg:
    - {name: object, box: [51, 85, 130, 160]}
    - {name: tvm, box: [0, 50, 63, 141]}
    - {name: box, box: [289, 40, 339, 65]}
    - {name: bottle, box: [296, 90, 333, 116]}
    - {name: box, box: [241, 141, 304, 168]}
    - {name: box, box: [296, 135, 346, 161]}
    - {name: object, box: [48, 124, 60, 135], ignore: true}
  train/xr_1_vla_04.jpg:
    - {name: tvm, box: [0, 87, 52, 240]}
    - {name: object, box: [124, 140, 143, 156]}
    - {name: object, box: [179, 130, 193, 144]}
    - {name: object, box: [218, 133, 235, 149]}
    - {name: object, box: [252, 139, 269, 155]}
    - {name: object, box: [278, 154, 300, 174]}
    - {name: object, box: [240, 160, 260, 181]}
    - {name: object, box: [186, 152, 207, 171]}
    - {name: object, box: [191, 171, 211, 194]}
    - {name: object, box: [112, 160, 132, 182]}
    - {name: object, box: [147, 159, 170, 176]}
    - {name: object, box: [150, 169, 169, 192]}
    - {name: object, box: [114, 223, 164, 240], ignore: true}
  train/xr_1_vla_05.jpg:
    - {name: tvm, box: [0, 61, 42, 155]}
    - {name: object, box: [16, 165, 154, 197]}
    - {name: object, box: [249, 165, 382, 196]}
    - {name: object, box: [272, 167, 321, 183]}
    - {name: object, box: [275, 153, 293, 168]}
    - {name: object, box: [319, 167, 349, 182]}
    - {name: object, box: [351, 178, 361, 184], ignore: true}
    - {name: object, box: [349, 24, 400, 81], ignore: true}
  train/xr_1_vla_06.jpg:
    - {name: plate, box: [5, 126, 63, 166]}
    - {name: object, box: [14, 137, 30, 159]}
    - {name: plate, box: [8, 173, 73, 226]}
    - {name: object, box: [11, 188, 32, 217]}
    - {name: object, box: [265, 87, 330, 151]}
    - {name: object, box: [321, 169, 385, 227], ignore: true}
    - {name: object, box: [402, 145, 426, 190], ignore: true}
  train/xr_1_vla_07.jpg:
    - {name: object, box: [56, 76, 158, 201]}
    - {name: object, box: [162, 114, 175, 120]}
    - {name: object, box: [180, 111, 192, 117]}
    - {name: object, box: [175, 157, 186, 164]}
    - {name: object, box: [198, 153, 209, 160]}
    - {name: object, box: [118, 162, 150, 174], ignore: true}
    - {name: object, box: [81, 0, 169, 29], ignore: true}
  train/xr_1_vla_08.jpg:
    - {name: tvm, box: [0, 104, 38, 211]}
    - {name: object, box: [35, 201, 87, 232]}
    - {name: object, box: [120, 207, 284, 225]}
    - {name: bottle, box: [177, 184, 254, 240]}
    - {name: object, box: [262, 155, 320, 181]}
    - {name: object, box: [120, 177, 133, 185]}
    - {name: object, box: [107, 160, 127, 181]}
    - {name: object, box: [205, 164, 242, 181]}
  train/xr_1_vla_09.jpg:
    - {name: cup, box: [63, 192, 91, 222]}
    - {name: object, box: [332, 158, 396, 219]}
  train/xr_1_vla_10.jpg:
    - {name: cup, box: [97, 164, 123, 207]}
    - {name: object, box: [97, 145, 106, 169]}
    - {name: cup, box: [283, 172, 331, 213]}
    - {name: cup, box: [278, 171, 302, 205]}
    - {name: object, box: [286, 165, 375, 233]}
  train/xr_1_vla_11.jpg:
    - {name: object, box: [0, 144, 56, 193]}
    - {name: cup, box: [100, 158, 117, 179]}
    - {name: pan, box: [152, 147, 197, 175]}
    - {name: object, box: [153, 145, 184, 157]}
    - {name: object, box: [225, 162, 297, 175]}
    - {name: plate, box: [225, 174, 284, 194]}
    - {name: object, box: [233, 178, 246, 187]}
    - {name: object, box: [256, 176, 281, 188], ignore: true}
    - {name: object, box: [309, 138, 356, 186]}
    - {name: object, box: [241, 227, 323, 240]}
    - {name: object, box: [56, 225, 136, 240]}
    - {name: object, box: [0, 231, 69, 240]}
  train/xr_1_vla_12.jpg:
    - {name: cup, box: [21, 98, 55, 127]}
    - {name: object, box: [304, 113, 368, 194]}
    - {name: object, box: [213, 228, 223, 240], ignore: true}
  train/xr_1_vla_13.jpg:
    - {name: object, box: [94, 158, 173, 209]}
    - {name: object, box: [184, 187, 200, 206]}
    - {name: object, box: [242, 186, 263, 210]}
    - {name: object, box: [296, 185, 314, 204]}
    - {name: object, box: [330, 170, 353, 190]}
  train/yay_robot_01.jpg:
    - {name: object, box: [164, 438, 341, 553]}
    - {name: object, box: [317, 175, 655, 572]}
    - {name: object, box: [0, 402, 63, 547]}
    - {name: box, box: [655, 176, 848, 369], ignore: true}
  train/yay_robot_02.jpg:
    - {name: object, box: [118, 227, 526, 481]}
    - {name: pen, box: [123, 396, 386, 457]}
    - {name: object, box: [406, 495, 539, 597]}
    - {name: object, box: [615, 260, 823, 371], ignore: true}
    - {name: box, box: [696, 185, 842, 265], ignore: true}
  train/yay_robot_03.jpg:
    - {name: object, box: [74, 27, 560, 427]}
    - {name: object, box: [240, 294, 398, 407]}
    - {name: object, box: [467, 173, 580, 265]}
    - {name: pen, box: [574, 418, 698, 475]}
    - {name: object, box: [530, 0, 719, 57], ignore: true}
  train/yolo_01.jpg:
    - {name: cup, box: [168, 246, 409, 409]}
    - {name: spoon, box: [244, 138, 484, 276]}
  train/yolo_02.jpg:
    - {name: cup, box: [87, 69, 218, 201]}
    - {name: cup, box: [186, 0, 307, 46]}
    - {name: spoon, box: [343, 0, 613, 35]}
    - {name: knife, box: [271, 61, 614, 94]}
    - {name: plate, box: [179, 113, 610, 541]}
    - {name: plate, box: [239, 171, 555, 487]}
    - {name: object, box: [213, 227, 586, 427]}
    - {name: fork, box: [316, 556, 610, 595]}
    - {name: plate, box: [91, 564, 296, 640]}
    - {name: object, box: [181, 547, 201, 640]}
    - {name: object, box: [11, 419, 143, 555]}
    - {name: object, box: [0, 331, 226, 556], ignore: true}
  train/zeromimic_01.jpg:
    - {name: object, box: [171, 18, 373, 162]}
    - {name: object, box: [376, 36, 435, 99]}
    - {name: knife, box: [393, 3, 412, 41]}
    - {name: knife, box: [409, 11, 426, 46]}
    - {name: knife, box: [423, 22, 438, 52]}
    - {name: object, box: [345, 74, 402, 114], ignore: true}
    - {name: pan, box: [329, 106, 405, 133]}
    - {name: object, box: [45, 147, 254, 195], ignore: true}
    - {name: object, box: [53, 199, 118, 222]}
    - {name: object, box: [223, 238, 299, 275]}
    - {name: object, box: [281, 235, 307, 252]}
    - {name: object, box: [343, 245, 369, 256]}
    - {name: object, box: [631, 292, 786, 353]}
    - {name: object, box: [710, 224, 736, 242], ignore: true}
    - {name: object, box: [696, 43, 724, 114], ignore: true}
  train/zeromimic_02.jpg:
    - {name: can, box: [190, 121, 258, 155]}
    - {name: cup, box: [370, 45, 406, 104]}
    - {name: object, box: [413, 28, 505, 106]}
    - {name: knife, box: [405, 11, 431, 62]}
    - {name: knife, box: [429, 0, 457, 52]}
    - {name: knife, box: [462, 0, 481, 40]}
    - {name: cup, box: [416, 104, 463, 165]}
    - {name: cup, box: [457, 98, 496, 142]}
    - {name: box, box: [442, 95, 541, 194]}
    - {name: plate, box: [407, 184, 493, 248]}
    - {name: spoon, box: [429, 161, 454, 227]}
    - {name: cup, box: [487, 171, 537, 206]}
    - {name: cup, box: [486, 196, 556, 278]}
    - {name: pot, box: [533, 150, 603, 224]}
    - {name: cup, box: [589, 180, 655, 230]}
    - {name: cup, box: [661, 185, 774, 280]}
    - {name: pan, box: [653, 161, 759, 227]}
    - {name: object, box: [737, 162, 795, 208]}
    - {name: bottle, box: [713, 66, 816, 171]}
    - {name: bowl, box: [805, 153, 848, 237]}
    - {name: object, box: [771, 144, 820, 186]}
    - {name: object, box: [772, 219, 826, 249]}
    - {name: object, box: [657, 109, 719, 153]}
    - {name: object, box: [371, 102, 435, 192], ignore: true}
    - {name: object, box: [601, 166, 674, 194], ignore: true}
    - {name: object, box: [790, 99, 848, 153], ignore: true}
  train/zeromimic_03.jpg:
    - {name: box, box: [60, 292, 242, 405]}
    - {name: object, box: [106, 258, 223, 352]}
    - {name: object, box: [99, 325, 137, 361]}
    - {name: object, box: [112, 327, 159, 365], ignore: true}
    - {name: plate, box: [77, 389, 186, 468]}
    - {name: object, box: [87, 421, 135, 457]}
    - {name: object, box: [261, 221, 390, 316]}
    - {name: pan, box: [399, 279, 509, 402]}
    - {name: spatula, box: [433, 191, 470, 320]}
    - {name: object, box: [403, 312, 437, 332]}
    - {name: object, box: [419, 297, 436, 313]}
    - {name: object, box: [436, 301, 497, 342]}
    - {name: pitcher, box: [495, 227, 554, 304]}
    - {name: pitcher, box: [558, 257, 606, 309]}
    - {name: cup, box: [656, 271, 712, 321]}
    - {name: cup, box: [690, 269, 728, 317]}
    - {name: object, box: [622, 289, 658, 311]}
    - {name: cup, box: [724, 325, 772, 374]}
    - {name: cup, box: [793, 351, 844, 409]}
    - {name: object, box: [601, 270, 719, 358], ignore: true}
    - {name: object, box: [644, 183, 724, 273], ignore: true}
    - {name: object, box: [738, 303, 767, 327], ignore: true}
    - {name: object, box: [577, 232, 648, 273], ignore: true}
    - {name: object, box: [59, 452, 87, 477], ignore: true}
  train/zeromimic_04.jpg:
    - {name: knife, box: [174, 144, 315, 266]}
    - {name: object, box: [186, 238, 275, 311]}
    - {name: object, box: [142, 210, 360, 353]}
    - {name: pitcher, box: [431, 97, 521, 194]}
    - {name: bottle, box: [473, 148, 516, 243]}
    - {name: scissors, box: [439, 179, 478, 217]}
    - {name: pitcher, box: [516, 166, 589, 231]}
    - {name: object, box: [509, 206, 574, 265]}
    - {name: cup, box: [598, 134, 653, 203]}
    - {name: cup, box: [644, 233, 732, 324]}
    - {name: cup, box: [712, 244, 788, 322]}
    - {name: box, box: [480, 279, 554, 353]}
    - {name: box, box: [538, 314, 608, 353]}
    - {name: box, box: [551, 248, 686, 353]}
    - {name: object, box: [596, 218, 667, 276]}
    - {name: object, box: [551, 253, 577, 278]}
    - {name: knife, box: [685, 123, 706, 180]}
    - {name: knife, box: [731, 105, 762, 172]}
    - {name: object, box: [658, 104, 814, 244], ignore: true}
    - {name: object, box: [577, 185, 658, 246], ignore: true}
    - {name: object, box: [163, 80, 210, 108], ignore: true}
    - {name: object, box: [776, 329, 823, 353], ignore: true}
  train/zeromimic_05.jpg:
    - {name: object, box: [160, 167, 259, 204]}
    - {name: box, box: [0, 112, 53, 185]}
    - {name: pitcher, box: [394, 136, 464, 206]}
    - {name: cup, box: [470, 101, 514, 166]}
    - {name: knife, box: [522, 61, 544, 128]}
    - {name: knife, box: [558, 33, 581, 115]}
    - {name: knife, box: [600, 7, 621, 106]}
    - {name: object, box: [516, 95, 644, 185]}
    - {name: cup, box: [512, 175, 574, 252]}
    - {name: cup, box: [572, 178, 627, 227]}
    - {name: object, box: [440, 205, 491, 230]}
    - {name: object, box: [410, 205, 437, 221]}
    - {name: object, box: [432, 229, 488, 260]}
    - {name: spoon, box: [398, 236, 466, 309]}
    - {name: fork, box: [446, 261, 466, 283]}
    - {name: spatula, box: [463, 205, 510, 331]}
    - {name: bottle, box: [486, 248, 577, 397]}
    - {name: box, box: [568, 161, 710, 312]}
    - {name: cup, box: [600, 285, 680, 336]}
    - {name: cup, box: [569, 318, 690, 435]}
    - {name: pot, box: [674, 271, 795, 377]}
    - {name: can, box: [672, 315, 848, 462]}
    - {name: box, box: [788, 393, 848, 452]}
    - {name: object, box: [461, 156, 516, 210], ignore: true}
    - {name: object, box: [504, 244, 528, 276], ignore: true}
  train/zeromimic_06.jpg:
    - {name: box, box: [51, 205, 228, 292]}
    - {name: object, box: [72, 170, 208, 256], ignore: true}
    - {name: plate, box: [56, 284, 164, 349]}
    - {name: pan, box: [381, 224, 509, 353]}
    - {name: cup, box: [431, 142, 492, 197]}
    - {name: pitcher, box: [490, 144, 545, 224]}
    - {name: pitcher, box: [554, 177, 602, 222]}
    - {name: object, box: [546, 211, 624, 248]}
    - {name: object, box: [621, 222, 658, 238]}
    - {name: cup, box: [592, 153, 624, 197]}
    - {name: cup, box: [657, 192, 716, 241]}
    - {name: cup, box: [693, 191, 733, 238]}
    - {name: cup, box: [776, 250, 812, 303]}
    - {name: object, box: [615, 237, 778, 286], ignore: true}
    - {name: object, box: [645, 98, 719, 192], ignore: true}
    - {name: object, box: [745, 225, 776, 248], ignore: true}
  tabletop/bridge_beans.jpg:
    - {name: object, box: [125, 202, 244, 316]}
    - {name: object, box: [89, 221, 193, 304], ignore: true}
    - {name: object, box: [6, 138, 621, 479], ignore: true}
  tabletop/bridge_bridge-data-v1-berkeley-laundry-machine-put-clot.jpg:
    - {name: object, box: [119, 119, 241, 224]}
    - {name: object, box: [134, 156, 229, 206]}
    - {name: object, box: [170, 128, 199, 170]}
    - {name: object, box: [130, 113, 196, 166]}
    - {name: object, box: [212, 147, 301, 214]}
    - {name: object, box: [47, 27, 96, 71], ignore: true}
    - {name: object, box: [171, 182, 221, 217], ignore: true}
  tabletop/bridge_bridge-data-v1-berkeley-realkitchen1-counter-pic.jpg:
    - {name: object, box: [20, 41, 95, 112]}
    - {name: plate, box: [114, 45, 314, 187]}
    - {name: object, box: [55, 30, 211, 194]}
    - {name: plate, box: [172, 0, 276, 14]}
    - {name: object, box: [201, 0, 214, 29]}
    - {name: object, box: [221, 0, 236, 13], ignore: true}
    - {name: cup, box: [293, 84, 320, 171], ignore: true}
  tabletop/bridge_bridge-data-v1-berkeley-realkitchen1-dishwasher-.jpg:
    - {name: cup, box: [59, 61, 110, 123]}
    - {name: cup, box: [8, 94, 70, 159]}
    - {name: cup, box: [108, 93, 153, 157]}
    - {name: cup, box: [70, 119, 129, 182]}
    - {name: cup, box: [107, 141, 168, 207]}
    - {name: cup, box: [145, 198, 199, 240]}
    - {name: cup, box: [203, 121, 262, 186]}
    - {name: cup, box: [234, 83, 291, 140]}
    - {name: cup, box: [217, 33, 264, 91]}
    - {name: cup, box: [145, 35, 159, 76]}
    - {name: cup, box: [113, 22, 150, 74]}
    - {name: cup, box: [198, 79, 232, 120]}
    - {name: cup, box: [155, 109, 193, 169]}
    - {name: cup, box: [285, 50, 320, 113], ignore: true}
    - {name: object, box: [229, 182, 280, 240], ignore: true}
    - {name: object, box: [184, 159, 225, 209], ignore: true}
  tabletop/bridge_bridge-data-v1-berkeley-tool-chest-pick-up-close.jpg:
    - {name: screwdriver, box: [98, 49, 226, 98]}
    - {name: screwdriver, box: [59, 106, 179, 135]}
    - {name: screwdriver, box: [95, 117, 204, 177]}
    - {name: screwdriver, box: [50, 117, 174, 183]}
    - {name: screwdriver, box: [36, 89, 71, 118]}
    - {name: object, box: [43, 78, 146, 103]}
    - {name: object, box: [184, 111, 292, 224]}
    - {name: object, box: [147, 86, 284, 131]}
    - {name: object, box: [260, 120, 312, 160]}
    - {name: wrench, box: [289, 143, 320, 222]}
    - {name: object, box: [38, 54, 91, 79]}
    - {name: object, box: [3, 77, 48, 127], ignore: true}
    - {name: object, box: [64, 68, 214, 159], ignore: true}
    - {name: object, box: [200, 157, 304, 214], ignore: true}
    - {name: object, box: [179, 89, 261, 118], ignore: true}
    - {name: object, box: [92, 219, 143, 240], ignore: true}
  tabletop/bridge_bridge-data-v1-berkeley-toykitchen1-put-banana-o.jpg:
    - {name: object, box: [0, 17, 30, 48]}
    - {name: object, box: [182, 36, 210, 65]}
    - {name: object, box: [205, 34, 223, 48]}
    - {name: object, box: [208, 44, 245, 75]}
    - {name: object, box: [230, 82, 288, 111]}
    - {name: bottle, box: [208, 86, 250, 148]}
    - {name: plate, box: [171, 144, 247, 206]}
    - {name: pot, box: [104, 110, 167, 160]}
    - {name: object, box: [113, 111, 163, 149]}
    - {name: bottle, box: [70, 97, 131, 118]}
    - {name: object, box: [63, 120, 97, 144]}
    - {name: object, box: [79, 1, 96, 15]}
    - {name: object, box: [0, 39, 49, 57], ignore: true}
    - {name: object, box: [24, 9, 46, 38], ignore: true}
    - {name: object, box: [300, 174, 320, 207], ignore: true}
  tabletop/bridge_bridge-data-v1-berkeley-toykitchen2-room8052-fli.jpg:
    - {name: object, box: [100, 29, 136, 61]}
    - {name: object, box: [32, 72, 56, 100]}
    - {name: object, box: [151, 32, 169, 56]}
    - {name: object, box: [210, 62, 235, 85]}
    - {name: bottle, box: [158, 95, 191, 131]}
    - {name: object, box: [224, 0, 246, 7]}
    - {name: object, box: [202, 50, 214, 74], ignore: true}
    - {name: plate, box: [258, 207, 290, 240]}
    - {name: cup, box: [287, 205, 320, 240]}
    - {name: cup, box: [299, 184, 320, 214]}
  tabletop/bridge_bridge-data-v1-berkeley-toykitchen2-room8052-tur.jpg:
    - {name: plate, box: [12, 33, 66, 64]}
    - {name: object, box: [0, 60, 35, 96]}
    - {name: knife, box: [0, 71, 27, 101]}
    - {name: object, box: [81, 45, 105, 67]}
    - {name: object, box: [113, 38, 136, 68]}
    - {name: object, box: [228, 74, 253, 99]}
    - {name: object, box: [256, 97, 284, 125]}
    - {name: object, box: [66, 123, 103, 144]}
    - {name: object, box: [121, 132, 147, 171]}
    - {name: object, box: [77, 152, 112, 167]}
    - {name: object, box: [108, 174, 128, 188]}
    - {name: fork, box: [158, 150, 219, 171]}
    - {name: cup, box: [164, 158, 200, 210]}
    - {name: pot, box: [291, 102, 320, 182]}
  tabletop/bridge_bridge-data-v1-berkeley-toykitchen4-put-banana-i.jpg:
    - {name: object, box: [111, 9, 124, 54]}
    - {name: object, box: [49, 78, 73, 98]}
    - {name: object, box: [12, 89, 70, 113]}
    - {name: object, box: [24, 102, 52, 130]}
    - {name: object, box: [58, 101, 116, 131]}
    - {name: pot, box: [102, 95, 203, 183]}
    - {name: bottle, box: [193, 174, 251, 240]}
    - {name: bottle, box: [236, 168, 284, 240]}
    - {name: object, box: [210, 154, 222, 171], ignore: true}
    - {name: object, box: [94, 155, 114, 169], ignore: true}
  tabletop/bridge_bridge-data-v1-berkeley-toykitchen5-close-cabine.jpg:
    - {name: object, box: [270, 49, 319, 86]}
    - {name: can, box: [234, 131, 261, 175]}
  tabletop/bridge_bridge-data-v1-berkeley-toykitchen6-put-beet-in-.jpg:
    - {name: object, box: [83, 63, 121, 94]}
    - {name: object, box: [63, 106, 125, 147]}
    - {name: pot, box: [159, 86, 239, 142]}
    - {name: object, box: [208, 169, 272, 198]}
  tabletop/bridge_bridge-data-v1-berkeley-toysink1-room8052-flip-p.jpg:
    - {name: object, box: [71, 48, 119, 81]}
    - {name: object, box: [121, 0, 142, 40]}
    - {name: pot, box: [128, 60, 220, 168]}
    - {name: object, box: [223, 34, 268, 71]}
    - {name: pot, box: [239, 9, 299, 46]}
    - {name: object, box: [242, 0, 309, 19]}
    - {name: object, box: [278, 41, 289, 64]}
    - {name: object, box: [236, 34, 253, 43]}
    - {name: knife, box: [239, 182, 320, 210]}
    - {name: object, box: [218, 99, 320, 240], ignore: true}
    - {name: object, box: [287, 0, 320, 99], ignore: true}
    - {name: object, box: [95, 0, 121, 5], ignore: true}
  tabletop/bridge_bridge-data-v1-berkeley-toysink2-bww-put-knife-o.jpg:
    - {name: knife, box: [96, 88, 151, 148]}
    - {name: object, box: [139, 111, 232, 184]}
    - {name: object, box: [21, 51, 63, 86]}
    - {name: object, box: [0, 21, 114, 104], ignore: true}
    - {name: object, box: [50, 36, 61, 54]}
    - {name: object, box: [88, 40, 104, 55]}
    - {name: pot, box: [245, 0, 279, 44]}
    - {name: plate, box: [262, 44, 309, 65]}
    - {name: object, box: [299, 16, 320, 71], ignore: true}
    - {name: object, box: [141, 0, 209, 50], ignore: true}
  tabletop/bridge_bridge-data-v2-datacol2-folding-table-fold-cloth.jpg:
    - {name: object, box: [32, 64, 243, 206]}
    - {name: object, box: [284, 80, 317, 122]}
    - {name: object, box: [260, 149, 294, 182]}
    - {name: object, box: [262, 194, 320, 240]}
  tabletop/bridge_bridge-data-v2-datacol2-tabletop-dark-wood-many-.jpg:
    - {name: spoon, box: [32, 89, 128, 128]}
  tabletop/bridge_bridge-data-v2-datacol2-toykitchen7-drawer-pnp-0.jpg:
    - {name: object, box: [140, 106, 165, 129]}
    - {name: object, box: [175, 125, 214, 154]}
    - {name: object, box: [106, 211, 137, 240]}
  tabletop/bridge_bridge-data-v2-datacol2-toykitchen7-sweep-granul.jpg:
    - {name: can, box: [166, 10, 202, 66]}
    - {name: can, box: [198, 30, 235, 74]}
    - {name: object, box: [23, 71, 87, 121]}
    - {name: object, box: [86, 87, 225, 152], ignore: true}
    - {name: object, box: [56, 0, 176, 56], ignore: true}
  tabletop/bridge_bridge-data-v2-deepthought-folding-table-stack-b.jpg:
    - {name: cup, box: [11, 45, 50, 94]}
    - {name: object, box: [46, 76, 78, 106]}
    - {name: object, box: [186, 40, 204, 77]}
    - {name: object, box: [123, 120, 148, 148]}
    - {name: object, box: [190, 170, 204, 200]}
    - {name: object, box: [161, 72, 175, 90]}
    - {name: object, box: [114, 14, 120, 25], ignore: true}
  tabletop/bridge_drawer.jpg:
    - {name: object, box: [307, 180, 341, 229]}
    - {name: object, box: [376, 203, 456, 279]}
    - {name: object, box: [431, 274, 531, 356]}
    - {name: object, box: [294, 399, 386, 479]}
    - {name: object, box: [0, 96, 280, 369], ignore: true}
  tabletop/bridge_flap-toykitchen-sequential-tasks-toykitchen2-put.jpg:
    - {name: plate, box: [120, 52, 184, 92]}
    - {name: object, box: [165, 88, 197, 120]}
    - {name: spoon, box: [64, 90, 109, 131]}
    - {name: pan, box: [4, 84, 82, 127]}
  tabletop/bridge_icra-toykitchen-fixed-cam-resetfree-push-sweep-t.jpg:
    - {name: object, box: [48, 66, 196, 177]}
    - {name: can, box: [162, 30, 208, 86]}
    - {name: can, box: [227, 65, 285, 131]}
    - {name: object, box: [312, 71, 320, 91]}
  tabletop/bridge_pnp.jpg:
    - {name: pot, box: [96, 168, 224, 277]}
    - {name: object, box: [115, 176, 208, 252]}
    - {name: object, box: [267, 168, 306, 219]}
    - {name: object, box: [322, 179, 401, 248]}
    - {name: object, box: [229, 246, 329, 326]}
  tabletop/bridge_rss-toykitchen2-set-table-00.jpg:
    - {name: object, box: [29, 75, 117, 135]}
    - {name: pot, box: [99, 50, 178, 92]}
    - {name: can, box: [114, 91, 162, 149]}
    - {name: fork, box: [180, 124, 228, 200]}
    - {name: spoon, box: [219, 129, 260, 213]}
  tabletop/bridge_unseen-cloth.jpg:
    - {name: object, box: [185, 119, 271, 161]}
    - {name: object, box: [476, 167, 549, 238]}
    - {name: object, box: [569, 261, 628, 321]}
    - {name: object, box: [0, 170, 337, 479]}
  tabletop/bridge_unseen-pnp.jpg:
    - {name: bowl, box: [141, 110, 296, 230]}
    - {name: pen, box: [202, 85, 259, 193]}
    - {name: fork, box: [126, 237, 313, 291]}
    - {name: can, box: [429, 54, 513, 169]}
    - {name: can, box: [504, 100, 591, 192]}
    - {name: object, box: [430, 175, 577, 285]}
    - {name: object, box: [189, 0, 446, 146], ignore: true}
  tabletop/ctrlworld_droid-new-setup-0001-2-f0.jpg:
    - {name: plate, box: [29, 10, 128, 115]}
    - {name: object, box: [141, 4, 178, 45]}
    - {name: object, box: [212, 6, 242, 51]}
    - {name: object, box: [150, 85, 169, 124]}
    - {name: object, box: [196, 92, 228, 125]}
  tabletop/ctrlworld_droid-new-setup-0001-2-f29.jpg:
    - {name: object, box: [0, 32, 84, 115]}
    - {name: object, box: [157, 54, 212, 151]}
  tabletop/ctrlworld_droid-new-setup-0002-2-f31.jpg:
    - {name: plate, box: [0, 0, 110, 139]}
    - {name: object, box: [171, 44, 215, 128]}
    - {name: object, box: [260, 75, 320, 138]}
  tabletop/ctrlworld_droid-new-setup-0004-2-f0.jpg:
    - {name: object, box: [54, 10, 255, 109]}
    - {name: object, box: [37, 119, 69, 149]}
    - {name: box, box: [95, 169, 133, 192], ignore: true}
  tabletop/ctrlworld_droid-new-setup-0004-2-f48.jpg:
    - {name: object, box: [0, 0, 250, 164], ignore: true}
  tabletop/ctrlworld_droid-new-setup-0005-2-f0.jpg:
    - {name: object, box: [41, 0, 279, 129]}
    - {name: box, box: [15, 142, 67, 192]}
    - {name: box, box: [95, 169, 133, 192], ignore: true}
  tabletop/ctrlworld_droid-new-setup-0006-2-f0.jpg:
    - {name: cup, box: [28, 82, 97, 148]}
    - {name: object, box: [197, 0, 306, 115]}
    - {name: box, box: [29, 148, 67, 192]}
    - {name: box, box: [95, 169, 133, 192], ignore: true}
  tabletop/ctrlworld_droid-new-setup-0006-2-f14.jpg:
    - {name: object, box: [88, 0, 272, 154]}
  tabletop/ctrlworld_droid-new-setup-0008-2-f0.jpg:
    - {name: object, box: [15, 54, 74, 114]}
    - {name: box, box: [59, 0, 175, 152]}
    - {name: bowl, box: [209, 0, 320, 82]}
    - {name: object, box: [231, 79, 260, 101]}
    - {name: object, box: [99, 0, 147, 138], ignore: true}
  tabletop/ctrlworld_droid-new-setup-0008-2-f15.jpg:
    - {name: object, box: [24, 0, 102, 86]}
    - {name: box, box: [113, 0, 259, 147]}
    - {name: object, box: [150, 0, 221, 150], ignore: true}
  tabletop/ctrlworld_droid-new-setup-0009-2-f0.jpg:
    - {name: object, box: [4, 55, 70, 114]}
    - {name: box, box: [136, 0, 246, 146]}
    - {name: object, box: [164, 0, 227, 147], ignore: true}
    - {name: object, box: [245, 61, 268, 100]}
    - {name: bowl, box: [50, 111, 123, 186]}
  tabletop/ctrlworld_droid-new-setup-0010-2-f0.jpg:
    - {name: object, box: [109, 56, 280, 156]}
    - {name: object, box: [282, 65, 312, 105]}
    - {name: box, box: [20, 160, 61, 192], ignore: true}
  tabletop/ctrlworld_droid-new-setup-0010-2-f28.jpg:
    - {name: object, box: [0, 0, 99, 111]}
    - {name: object, box: [16, 63, 76, 126]}
    - {name: cup, box: [22, 104, 96, 157]}
    - {name: bowl, box: [0, 48, 32, 155]}
    - {name: box, box: [11, 0, 129, 176]}
    - {name: object, box: [0, 15, 22, 57], ignore: true}
  tabletop/ctrlworld_droid-new-setup-0011-2-f19.jpg:
    - {name: object, box: [78, 29, 310, 157]}
    - {name: object, box: [29, 168, 55, 192], ignore: true}
    - {name: box, box: [95, 171, 129, 192], ignore: true}
  tabletop/ctrlworld_droid-new-setup-0012-2-f58.jpg:
    - {name: object, box: [54, 61, 126, 123]}
    - {name: object, box: [162, 94, 212, 152]}
    - {name: object, box: [4, 121, 78, 192]}
  tabletop/ctrlworld_droid-new-setup-0013-2-f70.jpg:
    - {name: object, box: [156, 70, 191, 141]}
    - {name: object, box: [276, 0, 320, 78]}
    - {name: object, box: [0, 76, 84, 191]}
  tabletop/ctrlworld_droid-subset-0-2-f0.jpg:
    - {name: bottle, box: [184, 95, 290, 169]}
    - {name: object, box: [295, 74, 320, 139]}
    - {name: object, box: [40, 24, 114, 103], ignore: true}
    - {name: object, box: [97, 0, 159, 71], ignore: true}
    - {name: object, box: [0, 130, 66, 186], ignore: true}
  tabletop/ctrlworld_droid-subset-0-2-f18.jpg:
    - {name: bottle, box: [0, 0, 160, 61]}
    - {name: bottle, box: [181, 0, 219, 74]}
    - {name: object, box: [143, 57, 199, 121]}
    - {name: bottle, box: [263, 28, 296, 91]}
    - {name: object, box: [208, 73, 311, 155]}
    - {name: bottle, box: [92, 76, 144, 141]}
    - {name: object, box: [146, 104, 200, 154], ignore: true}
  tabletop/ctrlworld_droid-subset-1-2-f0.jpg:
    - {name: box, box: [170, 83, 278, 175]}
    - {name: object, box: [155, 96, 181, 119]}
    - {name: object, box: [118, 98, 144, 122]}
    - {name: object, box: [129, 95, 147, 111]}
    - {name: object, box: [99, 103, 115, 119]}
    - {name: box, box: [59, 103, 102, 143]}
    - {name: object, box: [95, 127, 115, 145]}
    - {name: object, box: [60, 127, 76, 159]}
    - {name: object, box: [75, 142, 94, 161]}
    - {name: bowl, box: [144, 130, 172, 159]}
    - {name: object, box: [100, 97, 120, 106], ignore: true}
    - {name: object, box: [74, 136, 90, 146], ignore: true}
  tabletop/ctrlworld_droid-subset-1-2-f29.jpg:
    - {name: object, box: [3, 16, 57, 97]}
    - {name: object, box: [30, 36, 65, 67]}
    - {name: object, box: [50, 55, 86, 92]}
    - {name: object, box: [73, 19, 106, 51]}
    - {name: box, box: [0, 0, 77, 36]}
    - {name: bowl, box: [129, 0, 213, 76]}
    - {name: object, box: [143, 16, 169, 47]}
    - {name: object, box: [77, 77, 131, 135]}
    - {name: object, box: [148, 75, 189, 121]}
    - {name: box, box: [211, 0, 320, 55]}
    - {name: object, box: [79, 49, 133, 76], ignore: true}
  tabletop/ctrlworld_droid-subset-1799-2-f0.jpg:
    - {name: cup, box: [144, 83, 176, 131]}
    - {name: pen, box: [98, 116, 116, 141]}
  tabletop/ctrlworld_droid-subset-1799-2-f13.jpg:
    - {name: pen, box: [174, 14, 190, 68]}
  tabletop/ctrlworld_droid-subset-18599-2-f0.jpg:
    - {name: plate, box: [0, 76, 102, 186]}
    - {name: object, box: [37, 112, 102, 131]}
    - {name: object, box: [16, 127, 45, 186]}
    - {name: cup, box: [194, 49, 248, 98]}
    - {name: plate, box: [208, 105, 256, 163]}
    - {name: object, box: [167, 80, 316, 168]}
    - {name: object, box: [141, 133, 168, 152], ignore: true}
  tabletop/ctrlworld_droid-subset-18599-2-f24.jpg:
    - {name: bowl, box: [191, 95, 306, 171]}
    - {name: pitcher, box: [270, 51, 320, 148]}
    - {name: object, box: [197, 0, 320, 47], ignore: true}
  tabletop/ctrlworld_droid-subset-199-2-f0.jpg:
    - {name: object, box: [98, 91, 162, 141]}
    - {name: pot, box: [170, 104, 206, 141]}
    - {name: object, box: [46, 103, 69, 121]}
    - {name: object, box: [177, 155, 199, 163], ignore: true}
    - {name: object, box: [43, 159, 70, 192], ignore: true}
  tabletop/ctrlworld_droid-subset-199-2-f11.jpg:
    - {name: object, box: [108, 19, 284, 163]}
    - {name: object, box: [0, 50, 35, 96]}
    - {name: pot, box: [290, 84, 320, 144]}
    - {name: object, box: [29, 174, 59, 192]}
  tabletop/ctrlworld_droid-subset-2-2-f0.jpg:
    - {name: object, box: [116, 63, 209, 161]}
    - {name: object, box: [136, 101, 217, 161]}
    - {name: object, box: [110, 174, 131, 192], ignore: true}
  tabletop/ctrlworld_droid-subset-3-2-f0.jpg:
    - {name: object, box: [171, 159, 198, 172]}
    - {name: object, box: [288, 0, 320, 39], ignore: true}
  tabletop/ctrlworld_droid-subset-3-2-f26.jpg:
    - {name: box, box: [209, 12, 299, 111]}
    - {name: bottle, box: [182, 73, 229, 153]}
    - {name: object, box: [0, 114, 46, 192], ignore: true}
    - {name: object, box: [152, 0, 186, 98], ignore: true}
  tabletop/ctrlworld_droid-subset-4-2-f0.jpg:
    - {name: box, box: [97, 65, 265, 174]}
    - {name: object, box: [0, 134, 45, 185]}
    - {name: object, box: [36, 154, 49, 168]}
  tabletop/ctrlworld_droid-subset-5-2-f0.jpg:
    - {name: object, box: [148, 52, 196, 105]}
    - {name: object, box: [194, 29, 253, 101]}
    - {name: object, box: [180, 108, 226, 164]}
    - {name: object, box: [70, 90, 160, 148]}
    - {name: object, box: [110, 94, 125, 137]}
    - {name: object, box: [117, 100, 134, 135]}
    - {name: object, box: [38, 131, 76, 170]}
    - {name: bottle, box: [189, 155, 243, 168]}
    - {name: object, box: [95, 86, 147, 100], ignore: true}
  tabletop/ctrlworld_droid-subset-5-2-f20.jpg:
    - {name: object, box: [161, 83, 281, 172]}
    - {name: object, box: [264, 0, 320, 84]}
  tabletop/ctrlworld_droid-subset-6-2-f0.jpg:
    - {name: object, box: [150, 60, 251, 114]}
    - {name: object, box: [129, 92, 320, 151], ignore: true}
  tabletop/ctrlworld_droid-subset-6-2-f13.jpg:
    - {name: object, box: [129, 39, 230, 155]}
    - {name: object, box: [143, 88, 320, 177], ignore: true}
  tabletop/ctrlworld_droid-subset-899-2-f0.jpg:
    - {name: object, box: [0, 38, 45, 66]}
    - {name: object, box: [0, 69, 22, 100]}
    - {name: object, box: [3, 92, 35, 111]}
    - {name: object, box: [0, 125, 18, 144]}
    - {name: object, box: [0, 147, 20, 174]}
    - {name: fork, box: [20, 123, 39, 182]}
    - {name: fork, box: [31, 123, 49, 182]}
    - {name: object, box: [240, 140, 264, 168]}
    - {name: object, box: [108, 176, 127, 192]}
    - {name: object, box: [43, 2, 70, 18], ignore: true}
  tabletop/ctrlworld_droid-subset-899-2-f40.jpg:
    - {name: object, box: [182, 68, 231, 163]}
    - {name: object, box: [0, 12, 19, 33]}
    - {name: object, box: [0, 58, 8, 83]}
    - {name: object, box: [0, 76, 24, 107]}
    - {name: object, box: [0, 129, 22, 156]}
    - {name: object, box: [0, 156, 33, 192]}
    - {name: fork, box: [21, 121, 57, 192]}
    - {name: fork, box: [33, 118, 69, 192]}
    - {name: object, box: [132, 162, 164, 192]}
  tabletop/droid_Fri-Apr-21-00-11-27-2023-21582473.jpg:
    - {name: cup, box: [132, 91, 157, 124]}
    - {name: pen, box: [155, 80, 172, 90]}
    - {name: object, box: [65, 85, 87, 119]}
    - {name: object, box: [58, 91, 98, 116]}
    - {name: object, box: [89, 69, 124, 89]}
    - {name: object, box: [103, 38, 125, 61], ignore: true}
    - {name: box, box: [136, 34, 179, 59]}
    - {name: box, box: [150, 20, 182, 43]}
    - {name: object, box: [67, 5, 109, 45], ignore: true}
    - {name: object, box: [245, 10, 266, 29], ignore: true}
  tabletop/droid_Fri-Apr-21-20-44-49-2023-28221883.jpg:
    - {name: object, box: [187, 73, 248, 118]}
    - {name: object, box: [174, 148, 194, 175]}
    - {name: cup, box: [151, 112, 164, 129]}
    - {name: object, box: [256, 112, 309, 157]}
    - {name: object, box: [241, 160, 269, 180]}
    - {name: object, box: [283, 133, 320, 180]}
    - {name: pliers, box: [192, 153, 232, 180], ignore: true}
    - {name: object, box: [220, 120, 264, 161], ignore: true}
    - {name: object, box: [206, 12, 320, 63], ignore: true}
    - {name: object, box: [171, 61, 200, 115], ignore: true}
    - {name: object, box: [114, 85, 152, 111], ignore: true}
  tabletop/droid_Fri-Apr-21-21-44-42-2023-21582473.jpg:
    - {name: object, box: [128, 72, 153, 86]}
    - {name: object, box: [153, 71, 172, 81]}
    - {name: bowl, box: [127, 103, 158, 125]}
    - {name: cup, box: [182, 94, 202, 115]}
    - {name: pen, box: [184, 90, 207, 98]}
    - {name: object, box: [157, 0, 214, 14], ignore: true}
    - {name: object, box: [0, 0, 107, 38], ignore: true}
    - {name: object, box: [280, 30, 320, 52], ignore: true}
  tabletop/droid_Fri-Apr-28-10-44-39-2023-29838012.jpg:
    - {name: object, box: [116, 65, 227, 91]}
    - {name: plate, box: [143, 88, 171, 107]}
    - {name: plate, box: [113, 119, 145, 150]}
    - {name: object, box: [119, 92, 137, 112]}
    - {name: object, box: [110, 103, 120, 112]}
    - {name: object, box: [130, 108, 140, 118]}
    - {name: object, box: [131, 121, 170, 159]}
    - {name: cup, box: [168, 104, 190, 131]}
    - {name: object, box: [174, 123, 196, 141], ignore: true}
    - {name: object, box: [231, 95, 264, 138], ignore: true}
    - {name: object, box: [23, 7, 82, 52], ignore: true}
  tabletop/droid_Fri-Apr-28-11-54-39-2023-29838012.jpg:
    - {name: plate, box: [130, 98, 156, 117]}
    - {name: object, box: [137, 99, 147, 106]}
    - {name: cup, box: [148, 102, 168, 124]}
    - {name: object, box: [167, 116, 198, 144]}
    - {name: pen, box: [143, 132, 167, 143]}
    - {name: plate, box: [146, 142, 188, 180]}
    - {name: object, box: [84, 132, 119, 159]}
    - {name: object, box: [113, 128, 142, 161]}
    - {name: object, box: [108, 156, 136, 180]}
    - {name: object, box: [133, 144, 145, 154]}
    - {name: object, box: [98, 158, 109, 170]}
    - {name: object, box: [30, 152, 45, 164]}
    - {name: box, box: [186, 36, 198, 47], ignore: true}
  tabletop/droid_Fri-Apr-7-19-53-29-2023-20521388.jpg:
    - {name: pot, box: [153, 78, 177, 100]}
    - {name: pen, box: [162, 76, 176, 89]}
    - {name: box, box: [268, 31, 289, 46]}
    - {name: object, box: [0, 60, 36, 88], ignore: true}
    - {name: object, box: [150, 0, 221, 50], ignore: true}
    - {name: object, box: [229, 36, 248, 48], ignore: true}
    - {name: object, box: [64, 70, 104, 113], ignore: true}
    - {name: object, box: [296, 32, 320, 52], ignore: true}
    - {name: object, box: [204, 53, 291, 102], ignore: true}
  tabletop/droid_Fri-Aug-18-10-45-36-2023-27904255.jpg:
    - {name: bowl, box: [101, 86, 128, 105]}
    - {name: object, box: [96, 110, 115, 130]}
    - {name: box, box: [179, 96, 251, 154]}
    - {name: tvm, box: [24, 0, 72, 64]}
    - {name: object, box: [0, 36, 29, 59], ignore: true}
  tabletop/droid_Fri-Aug-18-10-56-10-2023-23897859.jpg:
    - {name: box, box: [215, 45, 260, 66]}
    - {name: object, box: [215, 72, 232, 89]}
    - {name: object, box: [194, 80, 207, 89]}
  tabletop/droid_Fri-Jul-14-14-27-31-2023-20521388.jpg:
    - {name: object, box: [125, 98, 199, 159]}
    - {name: object, box: [185, 109, 205, 125]}
    - {name: pot, box: [148, 82, 171, 98]}
    - {name: object, box: [115, 93, 130, 105]}
    - {name: box, box: [123, 55, 154, 89]}
    - {name: object, box: [187, 88, 206, 99]}
    - {name: object, box: [11, 29, 68, 89]}
    - {name: object, box: [29, 111, 97, 142]}
    - {name: object, box: [28, 135, 61, 160], ignore: true}
    - {name: object, box: [218, 39, 286, 71], ignore: true}
    - {name: object, box: [74, 34, 118, 80], ignore: true}
    - {name: object, box: [120, 4, 161, 54], ignore: true}
    - {name: box, box: [223, 80, 246, 99], ignore: true}
  tabletop/droid_Fri-Jul-14-14-48-41-2023-24259877.jpg:
    - {name: box, box: [116, 56, 189, 108]}
    - {name: object, box: [187, 63, 226, 100]}
    - {name: object, box: [206, 94, 223, 112]}
    - {name: object, box: [182, 101, 212, 120]}
    - {name: pot, box: [264, 76, 301, 97]}
    - {name: object, box: [29, 102, 90, 138]}
    - {name: object, box: [102, 30, 186, 48], ignore: true}
    - {name: object, box: [246, 46, 277, 67]}
    - {name: tvm, box: [188, 0, 225, 17]}
    - {name: object, box: [266, 14, 278, 39], ignore: true}
    - {name: box, box: [292, 31, 317, 48], ignore: true}
    - {name: object, box: [68, 0, 114, 32], ignore: true}
    - {name: object, box: [12, 96, 38, 121], ignore: true}
  tabletop/droid_Fri-Jul-14-15-07-31-2023-29838012.jpg:
    - {name: bowl, box: [155, 119, 216, 169]}
    - {name: object, box: [171, 135, 195, 154], ignore: true}
    - {name: bowl, box: [208, 108, 232, 128]}
    - {name: pot, box: [171, 89, 207, 121]}
    - {name: object, box: [196, 80, 225, 110]}
    - {name: spatula, box: [170, 110, 208, 125]}
    - {name: object, box: [137, 111, 156, 141]}
    - {name: object, box: [114, 75, 157, 114], ignore: true}
    - {name: pitcher, box: [71, 89, 108, 133]}
    - {name: object, box: [80, 130, 109, 170], ignore: true}
    - {name: object, box: [15, 118, 86, 180]}
    - {name: object, box: [189, 67, 241, 104], ignore: true}
    - {name: object, box: [240, 52, 280, 96], ignore: true}
    - {name: bottle, box: [291, 74, 305, 99]}
  tabletop/droid_Fri-Jul-14-15-15-38-2023-22008760.jpg:
    - {name: bowl, box: [191, 90, 227, 115]}
    - {name: bowl, box: [208, 79, 238, 96]}
    - {name: object, box: [259, 83, 276, 89], ignore: true}
    - {name: object, box: [220, 54, 255, 76], ignore: true}
  tabletop/droid_Fri-Jul-14-16-51-27-2023-24400334.jpg:
    - {name: pot, box: [197, 97, 224, 119]}
    - {name: object, box: [230, 118, 245, 134]}
    - {name: box, box: [59, 64, 118, 102], ignore: true}
    - {name: tvm, box: [55, 49, 79, 63], ignore: true}
    - {name: object, box: [141, 39, 166, 59], ignore: true}
  tabletop/droid_Fri-Jul-14-17-44-41-2023-20521388.jpg:
    - {name: box, box: [118, 49, 145, 79]}
    - {name: object, box: [142, 72, 152, 88]}
    - {name: object, box: [161, 66, 199, 92]}
    - {name: object, box: [155, 91, 170, 105]}
    - {name: object, box: [28, 114, 85, 138]}
    - {name: object, box: [72, 45, 98, 65]}
    - {name: object, box: [116, 2, 202, 45], ignore: true}
    - {name: object, box: [214, 30, 261, 48], ignore: true}
  tabletop/droid_Fri-Jul-7-19-24-21-2023-25455306.jpg:
    - {name: box, box: [144, 46, 189, 69]}
    - {name: object, box: [175, 67, 189, 82]}
    - {name: object, box: [186, 75, 196, 82], ignore: true}
    - {name: cup, box: [86, 60, 105, 82]}
    - {name: plate, box: [74, 68, 120, 89]}
    - {name: object, box: [103, 70, 113, 77]}
    - {name: object, box: [109, 63, 122, 69]}
    - {name: object, box: [118, 69, 129, 83]}
    - {name: pot, box: [125, 68, 149, 93]}
    - {name: pot, box: [91, 79, 125, 107]}
    - {name: pan, box: [106, 98, 164, 122]}
    - {name: object, box: [175, 100, 188, 115]}
    - {name: object, box: [198, 88, 222, 113]}
    - {name: object, box: [220, 100, 229, 112]}
    - {name: object, box: [195, 109, 244, 145]}
    - {name: object, box: [188, 97, 250, 152]}
    - {name: object, box: [144, 121, 168, 145]}
    - {name: pitcher, box: [0, 120, 52, 175]}
    - {name: object, box: [14, 163, 99, 180]}
    - {name: object, box: [198, 42, 211, 51], ignore: true}
  tabletop/droid_Fri-Jun-16-18-42-12-2023-27085680.jpg:
    - {name: box, box: [167, 97, 202, 120]}
    - {name: object, box: [190, 83, 247, 119]}
    - {name: object, box: [200, 106, 213, 115]}
    - {name: plate, box: [204, 128, 256, 156]}
    - {name: object, box: [218, 137, 231, 149]}
    - {name: object, box: [232, 141, 247, 155]}
    - {name: object, box: [243, 135, 257, 147]}
    - {name: object, box: [223, 131, 244, 142]}
    - {name: object, box: [233, 129, 244, 136], ignore: true}
    - {name: pitcher, box: [253, 111, 277, 136]}
    - {name: pot, box: [271, 128, 304, 155]}
    - {name: object, box: [180, 142, 231, 180]}
    - {name: object, box: [191, 148, 202, 159]}
    - {name: object, box: [193, 156, 215, 180]}
    - {name: box, box: [227, 155, 320, 180]}
    - {name: object, box: [306, 159, 320, 171]}
    - {name: tvm, box: [144, 33, 176, 68]}
  tabletop/droid_Fri-Jun-16-22-32-24-2023-23404442.jpg:
    - {name: object, box: [205, 111, 262, 161]}
    - {name: object, box: [192, 126, 271, 166]}
    - {name: object, box: [171, 96, 183, 105]}
    - {name: bowl, box: [148, 64, 177, 86]}
    - {name: object, box: [144, 53, 173, 79], ignore: true}
    - {name: object, box: [189, 49, 230, 90]}
    - {name: object, box: [162, 16, 266, 45], ignore: true}
    - {name: object, box: [249, 36, 291, 59]}
    - {name: object, box: [79, 80, 125, 102], ignore: true}
    - {name: object, box: [111, 66, 134, 81], ignore: true}
  tabletop/droid_Fri-Jun-2-11-44-27-2023-23404442.jpg:
    - {name: bottle, box: [209, 44, 245, 100]}
    - {name: object, box: [196, 102, 216, 120]}
    - {name: object, box: [276, 85, 316, 117]}
    - {name: pen, box: [194, 131, 210, 155]}
    - {name: object, box: [220, 139, 228, 148]}
    - {name: tvm, box: [0, 54, 48, 134], ignore: true}
  tabletop/droid_Fri-Jun-23-21-01-39-2023-25455306.jpg:
    - {name: object, box: [263, 104, 280, 120]}
    - {name: object, box: [279, 110, 290, 118]}
    - {name: pot, box: [209, 114, 230, 134]}
    - {name: object, box: [200, 120, 213, 131]}
    - {name: object, box: [224, 124, 239, 141]}
    - {name: plate, box: [210, 127, 266, 163]}
    - {name: cup, box: [237, 130, 264, 155]}
    - {name: pan, box: [185, 132, 207, 145]}
    - {name: object, box: [267, 131, 320, 180]}
    - {name: box, box: [162, 144, 229, 180]}
    - {name: object, box: [168, 148, 192, 173]}
    - {name: object, box: [182, 159, 199, 175]}
    - {name: object, box: [165, 140, 184, 157]}
    - {name: object, box: [103, 165, 179, 180]}
    - {name: pitcher, box: [144, 156, 166, 173]}
    - {name: object, box: [177, 174, 198, 180], ignore: true}
  tabletop/droid_Fri-Jun-30-20-49-12-2023-23404442.jpg:
    - {name: plate, box: [142, 83, 184, 106]}
    - {name: spoon, box: [161, 101, 194, 120]}
    - {name: object, box: [166, 105, 204, 125]}
    - {name: cup, box: [223, 81, 246, 118]}
    - {name: box, box: [184, 59, 219, 89]}
    - {name: object, box: [174, 15, 195, 67]}
    - {name: object, box: [170, 0, 196, 17], ignore: true}
    - {name: object, box: [209, 0, 231, 54], ignore: true}
    - {name: object, box: [27, 104, 57, 128], ignore: true}
  tabletop/droid_Fri-Jun-30-21-44-03-2023-28221883.jpg:
    - {name: spoon, box: [89, 125, 139, 141]}
    - {name: pan, box: [156, 99, 182, 116]}
    - {name: object, box: [188, 96, 219, 121]}
    - {name: object, box: [91, 89, 116, 121]}
    - {name: object, box: [136, 80, 152, 107]}
    - {name: pan, box: [11, 89, 92, 108]}
    - {name: spatula, box: [84, 68, 98, 91]}
    - {name: spatula, box: [95, 64, 108, 89]}
    - {name: object, box: [104, 77, 120, 91], ignore: true}
    - {name: object, box: [126, 64, 161, 85], ignore: true}
  tabletop/droid_Fri-Jun-30-22-09-29-2023-28221883.jpg:
    - {name: object, box: [63, 130, 94, 180]}
    - {name: pan, box: [256, 91, 320, 120]}
    - {name: object, box: [131, 71, 185, 90]}
    - {name: object, box: [95, 112, 120, 126]}
    - {name: object, box: [91, 105, 135, 123], ignore: true}
