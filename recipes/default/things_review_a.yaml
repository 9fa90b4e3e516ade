# Model-labelled: a vision-language model drew a box on every thing that a hand could pick up.
objects:
  train/3d_diffuser_actor_01.jpg:
    - {name: object, box: [161, 62, 682, 664]}
    - {name: object, box: [92, 451, 189, 547]}
    - {name: object, box: [123, 234, 260, 427]}
    - {name: object, box: [646, 326, 708, 434]}
    - {name: object, box: [662, 350, 848, 655]}
    - {name: box, box: [268, 398, 407, 525]}
    - {name: object, box: [360, 358, 528, 537]}
    - {name: object, box: [308, 502, 454, 606]}
    - {name: object, box: [360, 478, 416, 528], ignore: true}
    - {name: object, box: [462, 341, 511, 386], ignore: true}
    - {name: object, box: [516, 421, 577, 468], ignore: true}
  train/3d_diffuser_actor_02.jpg:
    - {name: object, box: [75, 68, 174, 132]}
    - {name: object, box: [190, 94, 219, 126]}
    - {name: object, box: [268, 68, 383, 148]}
    - {name: object, box: [75, 121, 144, 173]}
    - {name: object, box: [159, 132, 173, 149]}
    - {name: object, box: [234, 134, 248, 151]}
    - {name: object, box: [259, 192, 278, 216]}
    - {name: plate, box: [135, 151, 235, 221]}
  train/3d_diffuser_actor_03.jpg:
    - {name: object, box: [130, 24, 442, 423]}
    - {name: object, box: [52, 297, 126, 344]}
    - {name: object, box: [0, 334, 214, 642]}
    - {name: object, box: [411, 331, 645, 628]}
    - {name: object, box: [646, 326, 708, 434]}
    - {name: box, box: [282, 243, 373, 278]}
    - {name: object, box: [211, 246, 288, 276]}
    - {name: object, box: [214, 274, 360, 292]}
    - {name: object, box: [311, 343, 346, 373]}
  train/3d_diffuser_actor_04.jpg:
    - {name: object, box: [0, 79, 107, 177]}
    - {name: object, box: [68, 154, 135, 222]}
    - {name: object, box: [125, 162, 167, 208]}
    - {name: object, box: [153, 110, 196, 161]}
    - {name: object, box: [204, 76, 293, 131]}
    - {name: bowl, box: [195, 127, 282, 192]}
    - {name: object, box: [180, 194, 293, 231]}
    - {name: object, box: [296, 154, 347, 213]}
  train/3d_diffuser_actor_05.jpg:
    - {name: object, box: [150, 288, 218, 355]}
    - {name: object, box: [140, 384, 233, 517]}
    - {name: object, box: [285, 328, 360, 404]}
    - {name: object, box: [420, 322, 478, 405]}
    - {name: object, box: [372, 439, 503, 571]}
    - {name: object, box: [585, 201, 775, 380]}
    - {name: object, box: [590, 364, 848, 639]}
  train/3d_diffuser_actor_06.jpg:
    - {name: object, box: [27, 82, 118, 165]}
    - {name: cup, box: [127, 72, 172, 142]}
    - {name: cup, box: [162, 99, 213, 179]}
    - {name: object, box: [194, 94, 219, 125]}
    - {name: cup, box: [243, 73, 288, 145]}
    - {name: object, box: [193, 151, 269, 205]}
    - {name: object, box: [325, 88, 411, 207]}
  train/3d_diffuser_actor_07.jpg:
    - {name: object, box: [47, 189, 238, 357]}
    - {name: object, box: [403, 242, 456, 302]}
    - {name: object, box: [472, 252, 551, 319]}
    - {name: bowl, box: [501, 274, 650, 380]}
    - {name: object, box: [406, 308, 471, 402]}
    - {name: object, box: [302, 405, 389, 543]}
    - {name: object, box: [462, 400, 533, 544]}
    - {name: object, box: [673, 273, 846, 435]}
  train/3d_diffuser_actor_08.jpg:
    - {name: object, box: [117, 333, 195, 408]}
    - {name: object, box: [225, 274, 333, 351]}
    - {name: object, box: [343, 166, 502, 306]}
    - {name: object, box: [508, 203, 684, 346]}
    - {name: object, box: [215, 392, 346, 462]}
    - {name: object, box: [398, 389, 515, 499]}
    - {name: object, box: [580, 415, 715, 503]}
  train/3d_diffuser_actor_09.jpg:
    - {name: object, box: [81, 45, 141, 125]}
    - {name: object, box: [125, 86, 207, 157]}
    - {name: object, box: [61, 142, 104, 184]}
    - {name: object, box: [141, 150, 186, 234]}
    - {name: object, box: [256, 143, 272, 190]}
    - {name: object, box: [276, 100, 331, 125]}
    - {name: object, box: [318, 100, 432, 204]}
  train/3d_diffuser_actor_10.jpg:
    - {name: object, box: [185, 25, 226, 110]}
    - {name: object, box: [229, 37, 308, 110]}
    - {name: object, box: [186, 117, 216, 152]}
    - {name: object, box: [262, 125, 294, 162]}
    - {name: object, box: [294, 128, 329, 187]}
    - {name: object, box: [118, 148, 157, 189]}
    - {name: bowl, box: [141, 177, 216, 238]}
    - {name: bowl, box: [216, 180, 291, 243]}
  train/3d_diffuser_actor_11.jpg:
    - {name: object, box: [128, 273, 290, 463]}
    - {name: object, box: [279, 407, 362, 493]}
    - {name: pen, box: [345, 228, 369, 326]}
    - {name: object, box: [318, 315, 428, 408]}
    - {name: object, box: [432, 336, 501, 455]}
    - {name: object, box: [531, 270, 752, 533]}
  train/adaclear_grasp_01.jpg:
    - {name: cup, box: [360, 385, 422, 441]}
    - {name: object, box: [327, 427, 368, 466]}
    - {name: object, box: [330, 410, 365, 432]}
    - {name: object, box: [320, 389, 357, 422]}
    - {name: bowl, box: [263, 400, 318, 436]}
    - {name: object, box: [274, 418, 329, 462]}
  train/auto_rt_01.jpg:
    - {name: object, box: [665, 286, 714, 359]}
    - {name: bowl, box: [468, 300, 518, 323]}
    - {name: box, box: [288, 284, 411, 310]}
    - {name: box, box: [237, 271, 290, 293]}
    - {name: box, box: [462, 263, 555, 277]}
    - {name: object, box: [416, 307, 471, 321], ignore: true}
    - {name: object, box: [813, 244, 848, 291]}
    - {name: object, box: [563, 269, 646, 287], ignore: true}
    - {name: object, box: [0, 216, 222, 277], ignore: true}
    - {name: object, box: [282, 251, 350, 265], ignore: true}
    - {name: object, box: [303, 216, 412, 237], ignore: true}
    - {name: object, box: [428, 128, 565, 180], ignore: true}
  train/auto_rt_02.jpg:
    - {name: object, box: [360, 132, 461, 360]}
    - {name: cup, box: [280, 336, 338, 417]}
    - {name: object, box: [347, 382, 420, 412]}
    - {name: bottle, box: [455, 302, 491, 409]}
    - {name: cup, box: [463, 279, 497, 327]}
    - {name: cup, box: [503, 284, 539, 329]}
    - {name: cup, box: [526, 301, 557, 344]}
    - {name: cup, box: [335, 288, 365, 318]}
    - {name: plate, box: [273, 259, 333, 279]}
    - {name: object, box: [339, 244, 362, 265], ignore: true}
    - {name: object, box: [0, 203, 21, 268], ignore: true}
    - {name: object, box: [131, 166, 163, 179], ignore: true}
  train/auto_rt_03.jpg:
    - {name: object, box: [148, 286, 176, 309]}
    - {name: object, box: [193, 279, 230, 295]}
    - {name: object, box: [284, 247, 318, 268]}
    - {name: object, box: [323, 249, 342, 260]}
    - {name: object, box: [355, 242, 371, 256]}
    - {name: object, box: [502, 262, 577, 286]}
    - {name: bowl, box: [476, 287, 519, 321]}
    - {name: bowl, box: [439, 303, 487, 341]}
    - {name: object, box: [429, 301, 449, 320]}
    - {name: box, box: [282, 323, 382, 357]}
    - {name: object, box: [384, 351, 437, 379]}
    - {name: box, box: [412, 332, 490, 362]}
    - {name: pot, box: [390, 252, 478, 292], ignore: true}
    - {name: pot, box: [445, 238, 521, 267], ignore: true}
  train/auto_rt_04.jpg:
    - {name: object, box: [238, 264, 306, 328]}
    - {name: object, box: [303, 258, 328, 288]}
    - {name: object, box: [297, 276, 318, 306]}
    - {name: object, box: [267, 337, 299, 373]}
    - {name: object, box: [309, 344, 338, 379]}
    - {name: object, box: [356, 343, 386, 380]}
    - {name: object, box: [360, 283, 394, 331]}
    - {name: cup, box: [394, 248, 447, 323]}
    - {name: object, box: [417, 251, 458, 293]}
    - {name: cup, box: [450, 306, 482, 352]}
    - {name: cup, box: [592, 320, 630, 367]}
    - {name: cup, box: [530, 215, 579, 282]}
    - {name: box, box: [432, 180, 498, 238]}
    - {name: object, box: [468, 234, 489, 262]}
    - {name: box, box: [490, 213, 547, 268]}
    - {name: object, box: [543, 203, 602, 260]}
    - {name: object, box: [562, 260, 617, 326]}
    - {name: object, box: [480, 267, 545, 329]}
  train/bridgedata_01.jpg:
    - {name: object, box: [28, 204, 116, 301]}
    - {name: spoon, box: [114, 225, 228, 386]}
    - {name: object, box: [255, 141, 416, 243]}
    - {name: pot, box: [306, 281, 471, 447]}
  train/bridgedata_02.jpg:
    - {name: pot, box: [312, 176, 567, 370]}
    - {name: object, box: [21, 56, 331, 239], ignore: true}
  train/bridgedata_03.jpg:
    - {name: object, box: [21, 56, 331, 239], ignore: true}
    - {name: cup, box: [93, 158, 191, 226]}
    - {name: object, box: [136, 128, 207, 188]}
    - {name: object, box: [212, 70, 289, 172]}
    - {name: spoon, box: [296, 56, 472, 123]}
    - {name: object, box: [371, 164, 420, 253]}
    - {name: object, box: [254, 249, 403, 313]}
    - {name: plate, box: [397, 283, 578, 390]}
  train/bridgedata_04.jpg:
    - {name: object, box: [410, 287, 479, 429]}
    - {name: object, box: [17, 159, 612, 480], ignore: true}
  train/bridgedata_05.jpg:
    - {name: object, box: [291, 170, 381, 216]}
    - {name: object, box: [356, 202, 425, 268]}
    - {name: object, box: [446, 266, 510, 369]}
    - {name: object, box: [281, 402, 338, 480]}
    - {name: object, box: [0, 96, 244, 343], ignore: true}
  train/bridgevla_01.jpg:
    - {name: object, box: [297, 229, 327, 260]}
    - {name: object, box: [406, 231, 431, 262]}
    - {name: object, box: [570, 234, 598, 264]}
    - {name: plate, box: [209, 310, 311, 392]}
    - {name: plate, box: [369, 292, 460, 366]}
    - {name: plate, box: [559, 295, 658, 375]}
  train/bridgevla_02.jpg:
    - {name: can, box: [226, 202, 280, 275]}
    - {name: can, box: [386, 226, 435, 309]}
    - {name: can, box: [515, 222, 558, 281]}
    - {name: box, box: [324, 228, 469, 402]}
  train/bridgevla_03.jpg:
    - {name: object, box: [551, 181, 587, 273]}
    - {name: object, box: [671, 207, 771, 289]}
    - {name: object, box: [670, 292, 848, 403]}
  train/bridgevla_04.jpg:
    - {name: object, box: [411, 243, 436, 275]}
    - {name: can, box: [490, 217, 538, 281]}
    - {name: plate, box: [525, 203, 598, 254]}
    - {name: object, box: [536, 277, 564, 311]}
    - {name: object, box: [636, 197, 697, 257]}
    - {name: object, box: [609, 259, 668, 333]}
    - {name: object, box: [658, 261, 696, 294]}
    - {name: plate, box: [680, 292, 786, 366]}
    - {name: plate, box: [546, 319, 647, 404]}
    - {name: object, box: [664, 353, 712, 396]}
  train/bridgevla_05.jpg:
    - {name: object, box: [500, 144, 647, 244]}
    - {name: object, box: [691, 168, 748, 246]}
    - {name: object, box: [617, 302, 690, 418]}
  train/cacti_framework_01.jpg:
    - {name: bowl, box: [161, 231, 195, 257]}
    - {name: object, box: [156, 229, 186, 242]}
    - {name: cup, box: [262, 231, 310, 268]}
    - {name: bowl, box: [315, 233, 387, 294]}
    - {name: object, box: [163, 261, 203, 282]}
    - {name: object, box: [194, 271, 233, 316]}
    - {name: plate, box: [169, 285, 275, 322]}
    - {name: object, box: [289, 277, 323, 310]}
    - {name: bottle, box: [96, 294, 146, 322]}
    - {name: object, box: [343, 194, 368, 222], ignore: true}
  train/chain_of_affordance_01.jpg:
    - {name: object, box: [568, 318, 683, 442]}
    - {name: object, box: [260, 0, 727, 348]}
  train/chain_of_affordance_02.jpg:
    - {name: object, box: [236, 91, 425, 291]}
    - {name: box, box: [471, 144, 633, 237]}
    - {name: object, box: [518, 127, 582, 260]}
    - {name: object, box: [517, 0, 678, 132]}
    - {name: cup, box: [541, 235, 619, 337]}
    - {name: object, box: [709, 170, 760, 252]}
    - {name: object, box: [672, 247, 759, 305]}
  train/chain_of_affordance_03.jpg:
    - {name: object, box: [381, 47, 519, 240]}
    - {name: plate, box: [273, 238, 456, 318]}
    - {name: object, box: [364, 219, 438, 286]}
    - {name: fork, box: [186, 250, 299, 316]}
    - {name: knife, box: [403, 301, 487, 368]}
    - {name: cup, box: [532, 195, 603, 285]}
    - {name: box, box: [632, 187, 847, 336]}
    - {name: object, box: [609, 326, 725, 409]}
    - {name: object, box: [450, 314, 831, 445]}
  train/chain_of_affordance_04.jpg:
    - {name: object, box: [207, 0, 342, 290]}
    - {name: box, box: [419, 140, 592, 255]}
    - {name: cup, box: [549, 250, 627, 350]}
    - {name: object, box: [646, 144, 722, 289]}
    - {name: object, box: [665, 9, 834, 156]}
    - {name: object, box: [14, 396, 66, 445], ignore: true}
  train/chain_of_affordance_05.jpg:
    - {name: object, box: [267, 158, 461, 313]}
    - {name: object, box: [348, 148, 375, 189]}
    - {name: object, box: [476, 140, 597, 248]}
    - {name: cup, box: [654, 168, 719, 253]}
    - {name: hammer, box: [532, 279, 630, 398]}
  train/chain_of_affordance_06.jpg:
    - {name: cup, box: [287, 202, 329, 230]}
    - {name: object, box: [288, 214, 563, 350]}
    - {name: object, box: [635, 102, 731, 216]}
    - {name: object, box: [728, 131, 848, 259]}
    - {name: pitcher, box: [611, 309, 720, 414]}
  train/chatvla_01.jpg:
    - {name: object, box: [9, 298, 181, 444]}
    - {name: object, box: [324, 323, 427, 380]}
    - {name: object, box: [291, 312, 323, 360]}
    - {name: object, box: [274, 358, 307, 397]}
    - {name: object, box: [151, 157, 203, 187]}
    - {name: object, box: [165, 181, 198, 203]}
    - {name: object, box: [152, 189, 213, 237]}
    - {name: object, box: [146, 211, 229, 263]}
    - {name: object, box: [137, 221, 251, 316]}
    - {name: object, box: [238, 218, 265, 237]}
    - {name: object, box: [246, 235, 259, 267]}
    - {name: object, box: [108, 272, 147, 296]}
    - {name: object, box: [119, 288, 146, 301], ignore: true}
    - {name: object, box: [671, 182, 738, 212]}
    - {name: object, box: [582, 296, 615, 321], ignore: true}
    - {name: object, box: [462, 214, 519, 250], ignore: true}
    - {name: object, box: [352, 74, 383, 189], ignore: true}
  train/chatvla_02.jpg:
    - {name: object, box: [0, 273, 144, 439]}
    - {name: box, box: [97, 376, 198, 446]}
    - {name: object, box: [334, 377, 371, 416]}
    - {name: object, box: [372, 389, 418, 443]}
    - {name: object, box: [534, 376, 723, 606]}
    - {name: object, box: [602, 466, 651, 507]}
    - {name: object, box: [636, 511, 674, 533]}
    - {name: object, box: [0, 549, 43, 636], ignore: true}
  train/chatvla_03.jpg:
    - {name: object, box: [142, 307, 338, 477]}
    - {name: object, box: [218, 303, 280, 391]}
    - {name: spoon, box: [397, 238, 456, 261]}
    - {name: bottle, box: [502, 54, 536, 124]}
    - {name: plate, box: [495, 122, 595, 157]}
    - {name: cup, box: [491, 203, 539, 250]}
    - {name: object, box: [692, 185, 757, 238]}
    - {name: object, box: [636, 195, 806, 335]}
    - {name: object, box: [333, 416, 485, 477], ignore: true}
    - {name: object, box: [440, 93, 670, 284], ignore: true}
  train/chatvla_04.jpg:
    - {name: object, box: [265, 77, 309, 232]}
    - {name: plate, box: [318, 282, 423, 332]}
    - {name: object, box: [338, 288, 380, 324]}
    - {name: object, box: [377, 277, 415, 316]}
    - {name: plate, box: [375, 307, 521, 382]}
    - {name: pan, box: [452, 219, 639, 292]}
    - {name: object, box: [495, 226, 542, 259]}
    - {name: pan, box: [553, 185, 740, 244]}
    - {name: object, box: [766, 170, 834, 213]}
    - {name: object, box: [760, 55, 848, 220], ignore: true}
  train/chatvla_05.jpg:
    - {name: object, box: [314, 402, 432, 468]}
    - {name: object, box: [450, 287, 549, 406]}
    - {name: object, box: [498, 268, 596, 477]}
    - {name: cup, box: [598, 454, 659, 477]}
    - {name: object, box: [655, 405, 690, 477]}
    - {name: object, box: [579, 263, 716, 362], ignore: true}
  train/chatvla_06.jpg:
    - {name: object, box: [19, 121, 177, 225]}
    - {name: object, box: [28, 159, 211, 253]}
    - {name: object, box: [306, 128, 424, 250]}
    - {name: cup, box: [342, 338, 415, 432]}
    - {name: object, box: [395, 372, 522, 477]}
    - {name: object, box: [493, 151, 552, 264]}
    - {name: object, box: [472, 259, 514, 291]}
    - {name: object, box: [513, 377, 681, 477]}
    - {name: object, box: [548, 412, 662, 477]}
    - {name: object, box: [483, 260, 789, 477]}
  train/chatvla_07.jpg:
    - {name: object, box: [534, 315, 647, 375]}
  train/chatvla_08.jpg:
    - {name: object, box: [242, 152, 377, 210]}
    - {name: object, box: [254, 201, 378, 242]}
    - {name: object, box: [431, 26, 556, 269]}
    - {name: cup, box: [518, 230, 591, 294]}
    - {name: object, box: [566, 171, 612, 286]}
    - {name: object, box: [594, 281, 632, 312]}
    - {name: object, box: [365, 346, 465, 362]}
    - {name: object, box: [486, 349, 601, 439]}
    - {name: object, box: [500, 358, 581, 410]}
    - {name: object, box: [526, 289, 731, 438]}
  train/chatvla_09.jpg:
    - {name: object, box: [306, 191, 363, 216]}
    - {name: object, box: [383, 141, 504, 219]}
    - {name: object, box: [421, 155, 471, 186]}
    - {name: object, box: [552, 158, 600, 257]}
    - {name: object, box: [536, 252, 566, 280]}
    - {name: object, box: [521, 339, 660, 458]}
  train/chatvla_10.jpg:
    - {name: plate, box: [478, 377, 575, 433]}
    - {name: plate, box: [357, 443, 478, 529]}
    - {name: object, box: [385, 448, 437, 500]}
    - {name: object, box: [558, 433, 604, 476]}
    - {name: spatula, box: [477, 493, 575, 517]}
  train/clutter_segmentation_01.jpg:
    - {name: box, box: [425, 150, 559, 398]}
    - {name: object, box: [662, 131, 750, 233], ignore: true}
  train/clutter_segmentation_02.jpg:
    - {name: box, box: [49, 240, 228, 399]}
    - {name: box, box: [174, 103, 256, 251]}
    - {name: box, box: [222, 81, 370, 351]}
    - {name: box, box: [349, 165, 458, 334]}
  train/clutter_segmentation_03.jpg:
    - {name: box, box: [402, 243, 492, 483]}
    - {name: cup, box: [60, 359, 104, 421]}
    - {name: can, box: [168, 480, 225, 520]}
    - {name: object, box: [27, 565, 70, 613]}
    - {name: bowl, box: [769, 358, 848, 422]}
    - {name: object, box: [787, 339, 846, 379]}
    - {name: object, box: [786, 371, 835, 394], ignore: true}
    - {name: box, box: [721, 374, 842, 463]}
    - {name: box, box: [714, 384, 760, 461]}
    - {name: box, box: [814, 449, 848, 509]}
    - {name: object, box: [837, 416, 848, 450], ignore: true}
  train/clutter_segmentation_04.jpg:
    - {name: box, box: [214, 144, 295, 244]}
    - {name: box, box: [278, 128, 358, 268]}
    - {name: box, box: [356, 168, 436, 303]}
  train/clutterdexgrasp_01.jpg:
    - {name: object, box: [382, 296, 430, 358]}
    - {name: object, box: [439, 297, 485, 360]}
    - {name: object, box: [451, 246, 535, 336]}
    - {name: object, box: [493, 284, 540, 343]}
    - {name: object, box: [715, 62, 848, 331], ignore: true}
  train/concept_fusion_01.jpg:
    - {name: object, box: [439, 188, 479, 236]}
    - {name: bowl, box: [523, 161, 609, 222]}
    - {name: object, box: [566, 117, 603, 155]}
    - {name: object, box: [583, 102, 630, 140]}
    - {name: box, box: [622, 94, 692, 206]}
    - {name: box, box: [426, 244, 529, 278]}
  train/concept_fusion_02.jpg:
    - {name: object, box: [370, 225, 529, 344]}
    - {name: object, box: [376, 174, 454, 235]}
    - {name: object, box: [461, 80, 602, 204]}
    - {name: object, box: [602, 167, 638, 201]}
    - {name: object, box: [609, 25, 699, 143]}
  train/copa_2024_01.jpg:
    - {name: object, box: [373, 184, 453, 351]}
    - {name: object, box: [530, 262, 622, 391]}
    - {name: box, box: [37, 243, 287, 391]}
    - {name: box, box: [203, 299, 304, 391]}
    - {name: box, box: [240, 312, 322, 391]}
  train/copa_2024_02.jpg:
    - {name: object, box: [75, 70, 341, 198]}
    - {name: object, box: [87, 108, 271, 175]}
    - {name: object, box: [137, 81, 200, 113]}
    - {name: object, box: [705, 26, 807, 186]}
    - {name: object, box: [743, 0, 835, 55]}
  train/deepvision_vla_01.jpg:
    - {name: bottle, box: [321, 270, 382, 418]}
    - {name: cup, box: [464, 312, 541, 413]}
  train/deepvision_vla_02.jpg:
    - {name: object, box: [178, 268, 303, 440]}
    - {name: object, box: [126, 115, 309, 271]}
    - {name: plate, box: [305, 370, 456, 401]}
    - {name: object, box: [438, 355, 527, 390]}
    - {name: object, box: [521, 329, 595, 384]}
    - {name: bottle, box: [820, 306, 848, 375]}
    - {name: object, box: [662, 334, 820, 365], ignore: true}
  train/deepvision_vla_03.jpg:
    - {name: bottle, box: [327, 270, 388, 419]}
    - {name: cup, box: [464, 312, 538, 413]}
    - {name: object, box: [582, 292, 796, 477]}
  train/demo_generation_01.jpg:
    - {name: box, box: [113, 238, 341, 397]}
    - {name: cup, box: [411, 218, 477, 347]}
    - {name: object, box: [517, 173, 694, 361]}
    - {name: object, box: [0, 5, 140, 185], ignore: true}
    - {name: object, box: [532, 133, 585, 178], ignore: true}
    - {name: object, box: [293, 96, 337, 137], ignore: true}
  train/demo_generation_02.jpg:
    - {name: object, box: [250, 253, 371, 338]}
    - {name: object, box: [172, 268, 216, 306]}
    - {name: object, box: [149, 292, 180, 318]}
    - {name: object, box: [106, 292, 159, 336]}
    - {name: object, box: [49, 325, 110, 343]}
    - {name: object, box: [509, 292, 615, 318]}
    - {name: object, box: [644, 261, 687, 295]}
    - {name: object, box: [695, 271, 750, 315]}
    - {name: object, box: [745, 291, 823, 332]}
    - {name: object, box: [811, 312, 848, 343]}
    - {name: tvm, box: [578, 0, 848, 186]}
    - {name: object, box: [256, 0, 383, 45], ignore: true}
    - {name: object, box: [377, 220, 418, 263], ignore: true}
    - {name: object, box: [476, 178, 532, 210], ignore: true}
  train/demo_generation_03.jpg:
    - {name: drill, box: [343, 110, 411, 275]}
    - {name: object, box: [552, 299, 597, 354]}
  train/demo_generation_04.jpg:
    - {name: pitcher, box: [438, 212, 554, 316]}
    - {name: box, box: [446, 280, 578, 362]}
    - {name: cup, box: [313, 236, 371, 276]}
    - {name: plate, box: [297, 252, 373, 288]}
    - {name: object, box: [292, 170, 369, 242]}
    - {name: object, box: [254, 132, 400, 316]}
  train/demo_generation_05.jpg:
    - {name: object, box: [221, 163, 300, 261]}
    - {name: object, box: [437, 264, 607, 334]}
    - {name: object, box: [748, 165, 794, 202], ignore: true}
  train/demo_generation_06.jpg:
    - {name: spatula, box: [424, 150, 695, 185]}
    - {name: plate, box: [363, 241, 509, 322]}
    - {name: object, box: [404, 266, 465, 298]}
    - {name: object, box: [744, 158, 794, 197], ignore: true}
  train/demo_generation_07.jpg:
    - {name: box, box: [113, 238, 341, 397]}
    - {name: object, box: [351, 177, 516, 366]}
    - {name: object, box: [522, 172, 702, 361]}
    - {name: object, box: [0, 5, 140, 185], ignore: true}
    - {name: object, box: [532, 133, 585, 178], ignore: true}
    - {name: object, box: [293, 96, 337, 137], ignore: true}
  train/demo_generation_08.jpg:
    - {name: spoon, box: [429, 186, 463, 260]}
    - {name: plate, box: [354, 242, 513, 318]}
    - {name: object, box: [404, 266, 467, 299], ignore: true}
    - {name: object, box: [727, 178, 776, 210], ignore: true}
  train/dex_cap_01.jpg:
    - {name: bowl, box: [161, 618, 321, 768]}
    - {name: object, box: [221, 669, 276, 759]}
    - {name: pan, box: [421, 521, 589, 755]}
    - {name: object, box: [402, 592, 615, 801]}
    - {name: object, box: [219, 299, 255, 349]}
    - {name: object, box: [220, 348, 254, 419]}
  train/dex_vla_01.jpg:
    - {name: bottle, box: [275, 218, 350, 413]}
    - {name: cup, box: [528, 303, 609, 424]}
    - {name: object, box: [0, 132, 71, 203]}
    - {name: object, box: [0, 117, 40, 148], ignore: true}
    - {name: object, box: [481, 180, 568, 235], ignore: true}
    - {name: object, box: [95, 0, 213, 92], ignore: true}
    - {name: object, box: [476, 97, 568, 121], ignore: true}
    - {name: object, box: [317, 19, 374, 142], ignore: true}
  train/dex_vla_02.jpg:
    - {name: cup, box: [310, 274, 382, 354]}
    - {name: bottle, box: [456, 158, 499, 291]}
    - {name: object, box: [548, 132, 655, 172]}
    - {name: object, box: [663, 134, 691, 149]}
    - {name: bottle, box: [644, 66, 665, 122]}
    - {name: box, box: [273, 120, 334, 139]}
    - {name: object, box: [521, 98, 608, 153]}
    - {name: object, box: [372, 156, 570, 210], ignore: true}
    - {name: object, box: [388, 112, 516, 159], ignore: true}
    - {name: object, box: [516, 71, 644, 131], ignore: true}
    - {name: object, box: [0, 0, 327, 83], ignore: true}
    - {name: object, box: [343, 76, 367, 142], ignore: true}
    - {name: object, box: [719, 109, 752, 227], ignore: true}
    - {name: object, box: [464, 0, 700, 45], ignore: true}
  train/dex_vla_03.jpg:
    - {name: cup, box: [434, 263, 513, 345]}
    - {name: bottle, box: [576, 265, 641, 431]}
    - {name: object, box: [543, 19, 644, 270]}
    - {name: object, box: [661, 144, 717, 229]}
    - {name: cup, box: [632, 150, 664, 208]}
    - {name: object, box: [634, 119, 664, 154]}
    - {name: object, box: [680, 123, 707, 146]}
    - {name: object, box: [603, 204, 685, 274]}
    - {name: object, box: [604, 244, 678, 307]}
    - {name: bottle, box: [356, 74, 398, 146]}
    - {name: object, box: [270, 45, 344, 123], ignore: true}
    - {name: object, box: [412, 0, 485, 163], ignore: true}
    - {name: object, box: [276, 150, 431, 218], ignore: true}
    - {name: object, box: [676, 156, 848, 373], ignore: true}
    - {name: object, box: [394, 125, 422, 154], ignore: true}
  train/dex_vla_04.jpg:
    - {name: box, box: [287, 307, 322, 422]}
    - {name: box, box: [386, 320, 573, 430]}
    - {name: box, box: [622, 314, 662, 436]}
  train/dex_vla_05.jpg:
    - {name: bowl, box: [344, 162, 410, 225]}
    - {name: object, box: [353, 169, 404, 207]}
    - {name: plate, box: [438, 149, 546, 229]}
    - {name: object, box: [572, 139, 812, 332]}
    - {name: object, box: [97, 149, 145, 189]}
    - {name: bottle, box: [102, 154, 176, 210]}
    - {name: can, box: [81, 193, 157, 234]}
    - {name: can, box: [61, 230, 139, 278]}
    - {name: object, box: [0, 118, 237, 334], ignore: true}
    - {name: object, box: [314, 60, 341, 100]}
    - {name: object, box: [33, 0, 128, 33], ignore: true}
    - {name: object, box: [343, 0, 522, 40], ignore: true}
  train/dexwild_01.jpg:
    - {name: bottle, box: [278, 201, 326, 381]}
    - {name: object, box: [240, 224, 413, 350]}
    - {name: object, box: [44, 297, 133, 480], ignore: true}
    - {name: object, box: [272, 120, 325, 185], ignore: true}
    - {name: object, box: [189, 373, 246, 416], ignore: true}
  train/dexwild_02.jpg:
    - {name: bottle, box: [355, 315, 392, 427]}
    - {name: bowl, box: [455, 368, 537, 418]}
  train/dexwild_03.jpg:
    - {name: object, box: [299, 322, 376, 391]}
    - {name: object, box: [273, 334, 312, 378]}
    - {name: object, box: [399, 299, 514, 394]}
    - {name: box, box: [672, 306, 810, 327]}
    - {name: box, box: [674, 318, 814, 337]}
    - {name: box, box: [662, 327, 803, 357]}
    - {name: box, box: [670, 350, 807, 375]}
    - {name: box, box: [656, 360, 809, 393]}
    - {name: object, box: [658, 282, 748, 295], ignore: true}
    - {name: object, box: [752, 264, 848, 309], ignore: true}
  train/dexwild_04.jpg:
    - {name: bottle, box: [196, 273, 256, 465]}
    - {name: bowl, box: [537, 360, 675, 438]}
  train/dexwild_05.jpg:
    - {name: bottle, box: [325, 304, 379, 454]}
    - {name: object, box: [415, 396, 641, 462]}
    - {name: object, box: [428, 460, 479, 477], ignore: true}
    - {name: tvm, box: [439, 113, 498, 176]}
    - {name: tvm, box: [496, 95, 570, 168]}
    - {name: tvm, box: [567, 74, 664, 159]}
    - {name: object, box: [594, 189, 722, 277], ignore: true}
    - {name: object, box: [450, 194, 592, 269], ignore: true}
  train/dexwild_06.jpg:
    - {name: bottle, box: [333, 284, 379, 416]}
    - {name: bowl, box: [468, 339, 613, 412]}
  train/dexwild_07.jpg:
    - {name: object, box: [379, 396, 463, 468]}
    - {name: object, box: [396, 269, 611, 411]}
    - {name: object, box: [449, 296, 574, 349]}
    - {name: bottle, box: [533, 125, 553, 180]}
    - {name: tvm, box: [608, 128, 654, 350]}
    - {name: tvm, box: [613, 201, 683, 477]}
    - {name: tvm, box: [755, 251, 807, 477]}
    - {name: tvm, box: [762, 142, 809, 317]}
    - {name: tvm, box: [223, 402, 356, 477]}
    - {name: tvm, box: [170, 62, 221, 138]}
    - {name: tvm, box: [132, 61, 189, 114]}
    - {name: tvm, box: [256, 57, 306, 101]}
    - {name: tvm, box: [222, 55, 257, 106]}
    - {name: object, box: [544, 59, 721, 189], ignore: true}
    - {name: object, box: [676, 293, 848, 477], ignore: true}
    - {name: object, box: [95, 115, 237, 140], ignore: true}
    - {name: object, box: [0, 104, 85, 202], ignore: true}
    - {name: object, box: [473, 328, 521, 345], ignore: true}
  train/dexwild_08.jpg:
    - {name: object, box: [488, 276, 558, 466]}
    - {name: object, box: [210, 305, 409, 437]}
    - {name: bottle, box: [161, 306, 204, 377]}
    - {name: object, box: [92, 342, 164, 377]}
    - {name: object, box: [196, 309, 238, 343]}
    - {name: box, box: [227, 304, 265, 358]}
    - {name: object, box: [57, 303, 284, 414]}
    - {name: object, box: [140, 269, 184, 331]}
    - {name: object, box: [90, 144, 216, 273]}
    - {name: bottle, box: [190, 225, 223, 307]}
    - {name: object, box: [221, 267, 271, 296]}
    - {name: tvm, box: [91, 121, 179, 227]}
    - {name: tvm, box: [62, 130, 95, 237]}
    - {name: tvm, box: [588, 51, 631, 79]}
    - {name: tvm, box: [631, 50, 674, 78]}
    - {name: tvm, box: [622, 131, 691, 172], ignore: true}
    - {name: object, box: [308, 201, 398, 235], ignore: true}
    - {name: object, box: [435, 317, 476, 334], ignore: true}
    - {name: object, box: [724, 431, 781, 461], ignore: true}
    - {name: object, box: [750, 192, 790, 227], ignore: true}
    - {name: object, box: [223, 228, 292, 273], ignore: true}
    - {name: object, box: [530, 62, 556, 99], ignore: true}
    - {name: object, box: [629, 174, 674, 212], ignore: true}
  train/dexwild_09.jpg:
    - {name: object, box: [160, 302, 521, 438]}
    - {name: object, box: [77, 248, 155, 393]}
    - {name: object, box: [98, 210, 187, 342]}
    - {name: object, box: [0, 87, 246, 256], ignore: true}
    - {name: object, box: [600, 278, 737, 455]}
    - {name: object, box: [502, 0, 804, 156], ignore: true}
    - {name: tvm, box: [745, 95, 848, 180]}
    - {name: tvm, box: [402, 125, 456, 157], ignore: true}
    - {name: bottle, box: [393, 144, 408, 185]}
    - {name: box, box: [328, 33, 391, 59]}
    - {name: object, box: [409, 295, 448, 315], ignore: true}
    - {name: object, box: [535, 329, 577, 352], ignore: true}
    - {name: object, box: [644, 454, 729, 477], ignore: true}
    - {name: object, box: [195, 275, 217, 292], ignore: true}
  train/dexwild_10.jpg:
    - {name: box, box: [0, 72, 216, 294]}
    - {name: bottle, box: [202, 165, 262, 317]}
    - {name: object, box: [230, 258, 494, 344]}
    - {name: object, box: [488, 280, 625, 404]}
    - {name: object, box: [691, 318, 793, 382]}
    - {name: object, box: [610, 324, 848, 423]}
    - {name: object, box: [237, 89, 274, 131]}
    - {name: cup, box: [377, 229, 399, 249]}
    - {name: bottle, box: [364, 205, 378, 248]}
    - {name: object, box: [237, 151, 363, 251], ignore: true}
    - {name: object, box: [407, 241, 439, 251], ignore: true}
  train/dexwild_11.jpg:
    - {name: cup, box: [474, 227, 501, 272]}
    - {name: bottle, box: [335, 257, 354, 321]}
    - {name: object, box: [391, 236, 512, 399]}
    - {name: object, box: [203, 298, 239, 334]}
    - {name: object, box: [223, 276, 249, 304]}
    - {name: bottle, box: [632, 296, 698, 387]}
    - {name: object, box: [624, 388, 671, 448]}
    - {name: object, box: [352, 283, 389, 307], ignore: true}
    - {name: object, box: [271, 344, 294, 371]}
    - {name: object, box: [173, 344, 261, 438], ignore: true}
    - {name: tvm, box: [262, 50, 447, 193]}
    - {name: tvm, box: [588, 46, 720, 163]}
    - {name: tvm, box: [578, 166, 720, 315]}
    - {name: object, box: [154, 27, 277, 283], ignore: true}
    - {name: can, box: [460, 155, 478, 195]}
    - {name: bottle, box: [536, 200, 582, 223]}
    - {name: object, box: [532, 92, 599, 180], ignore: true}
    - {name: object, box: [644, 263, 710, 305], ignore: true}
    - {name: object, box: [267, 157, 354, 211], ignore: true}
    - {name: object, box: [438, 108, 484, 153], ignore: true}
  train/dexwild_12.jpg:
    - {name: bottle, box: [470, 327, 515, 463]}
    - {name: bowl, box: [548, 363, 634, 410]}
    - {name: object, box: [116, 168, 176, 193], ignore: true}
    - {name: object, box: [175, 129, 235, 194], ignore: true}
  train/dexwild_13.jpg:
    - {name: bottle, box: [202, 271, 229, 346]}
    - {name: object, box: [170, 343, 235, 365]}
    - {name: pen, box: [154, 360, 218, 377]}
    - {name: pen, box: [156, 370, 234, 385]}
    - {name: object, box: [399, 330, 461, 396]}
    - {name: object, box: [372, 321, 423, 368]}
    - {name: object, box: [495, 284, 654, 403]}
    - {name: object, box: [264, 298, 338, 330], ignore: true}
  train/diffusion_vla_01.jpg:
    - {name: object, box: [0, 103, 406, 390]}
    - {name: object, box: [153, 107, 288, 181]}
    - {name: object, box: [284, 124, 354, 193]}
    - {name: object, box: [112, 234, 155, 279]}
    - {name: object, box: [202, 221, 300, 295], ignore: true}
    - {name: object, box: [444, 229, 519, 270]}
    - {name: object, box: [420, 255, 504, 311]}
    - {name: object, box: [404, 301, 521, 390]}
    - {name: object, box: [504, 234, 640, 318]}
    - {name: object, box: [529, 297, 615, 352]}
    - {name: object, box: [520, 339, 599, 390]}
    - {name: object, box: [384, 233, 640, 390]}
  train/diffusion_vla_02.jpg:
    - {name: bottle, box: [350, 263, 406, 340]}
    - {name: cup, box: [493, 241, 547, 312]}
    - {name: bowl, box: [481, 312, 580, 399]}
    - {name: object, box: [367, 363, 409, 399]}
    - {name: object, box: [590, 235, 848, 399]}
    - {name: object, box: [150, 261, 201, 316]}
    - {name: can, box: [121, 301, 177, 376]}
    - {name: object, box: [66, 237, 274, 399], ignore: true}
    - {name: object, box: [352, 49, 520, 114]}
    - {name: tvm, box: [368, 84, 532, 126], ignore: true}
    - {name: bowl, box: [799, 87, 848, 143]}
    - {name: object, box: [768, 47, 848, 119], ignore: true}
    - {name: box, box: [180, 40, 242, 133]}
    - {name: object, box: [155, 28, 199, 121], ignore: true}
    - {name: object, box: [8, 274, 62, 305]}
  train/diffusion_vla_03.jpg:
    - {name: object, box: [0, 129, 401, 437]}
    - {name: object, box: [137, 139, 282, 212]}
    - {name: object, box: [291, 134, 362, 221]}
    - {name: object, box: [81, 259, 165, 314]}
    - {name: object, box: [204, 261, 289, 328], ignore: true}
    - {name: object, box: [364, 258, 624, 475]}
    - {name: object, box: [462, 236, 508, 312]}
    - {name: object, box: [467, 280, 548, 356]}
    - {name: object, box: [532, 252, 648, 333]}
    - {name: object, box: [406, 319, 462, 405]}
    - {name: object, box: [541, 313, 622, 384]}
    - {name: object, box: [522, 362, 609, 466]}
    - {name: screwdriver, box: [419, 357, 526, 457]}
    - {name: object, box: [426, 272, 497, 374]}
  train/diffusion_vla_04.jpg:
    - {name: object, box: [74, 115, 671, 477]}
    - {name: object, box: [508, 133, 848, 344]}
    - {name: object, box: [584, 184, 646, 246]}
    - {name: object, box: [687, 169, 749, 228]}
    - {name: object, box: [684, 237, 746, 301]}
    - {name: object, box: [124, 235, 214, 339]}
    - {name: bottle, box: [206, 212, 265, 314]}
    - {name: object, box: [254, 225, 294, 265]}
    - {name: object, box: [282, 232, 333, 262]}
    - {name: object, box: [327, 202, 388, 261]}
    - {name: object, box: [397, 214, 460, 272]}
    - {name: object, box: [391, 239, 452, 299]}
    - {name: object, box: [269, 256, 360, 282]}
    - {name: hammer, box: [263, 256, 428, 309]}
    - {name: object, box: [321, 265, 417, 371]}
    - {name: object, box: [420, 286, 491, 344]}
    - {name: object, box: [476, 299, 563, 388]}
    - {name: bowl, box: [191, 308, 277, 407]}
    - {name: object, box: [259, 303, 331, 352]}
    - {name: object, box: [276, 340, 339, 387]}
    - {name: object, box: [312, 346, 409, 407]}
    - {name: object, box: [406, 340, 482, 398]}
    - {name: can, box: [381, 393, 519, 439]}
    - {name: object, box: [250, 371, 396, 477]}
    - {name: object, box: [393, 412, 452, 477]}
    - {name: object, box: [427, 426, 485, 476]}
    - {name: object, box: [447, 269, 478, 292], ignore: true}
  train/diffusion_vla_05.jpg:
    - {name: object, box: [256, 120, 313, 223]}
    - {name: object, box: [201, 21, 359, 129]}
    - {name: plate, box: [433, 67, 536, 107]}
    - {name: cup, box: [556, 277, 623, 365]}
    - {name: object, box: [355, 20, 657, 277], ignore: true}
  train/diffusion_vla_06.jpg:
    - {name: object, box: [132, 199, 341, 410]}
    - {name: object, box: [422, 292, 476, 351]}
    - {name: object, box: [648, 324, 712, 389]}
    - {name: object, box: [483, 412, 537, 477]}
    - {name: object, box: [645, 387, 715, 477]}
    - {name: object, box: [123, 24, 416, 221], ignore: true}
  train/diffusion_vla_07.jpg:
    - {name: bowl, box: [81, 246, 179, 319]}
    - {name: cup, box: [179, 307, 276, 394]}
    - {name: object, box: [331, 253, 383, 307]}
    - {name: bowl, box: [393, 216, 503, 389]}
    - {name: object, box: [499, 253, 595, 317]}
    - {name: object, box: [577, 232, 729, 447]}
  train/diffusion_vla_08.jpg:
    - {name: object, box: [141, 272, 218, 341]}
    - {name: object, box: [287, 228, 359, 267]}
    - {name: box, box: [380, 206, 474, 284]}
    - {name: bowl, box: [487, 222, 583, 295]}
    - {name: object, box: [314, 306, 409, 375]}
    - {name: object, box: [242, 343, 293, 395]}
    - {name: object, box: [450, 400, 507, 461]}
    - {name: pitcher, box: [541, 289, 651, 448]}
  train/diffusion_vla_09.jpg:
    - {name: object, box: [243, 163, 389, 285]}
    - {name: object, box: [457, 164, 615, 322]}
    - {name: object, box: [228, 292, 281, 352]}
    - {name: object, box: [415, 310, 464, 364]}
    - {name: object, box: [483, 316, 556, 391]}
  train/diffusion_vla_10.jpg:
    - {name: object, box: [19, 160, 543, 491]}
    - {name: object, box: [206, 165, 383, 261]}
    - {name: object, box: [337, 199, 433, 275]}
    - {name: object, box: [398, 178, 508, 276]}
    - {name: object, box: [420, 178, 472, 203]}
    - {name: object, box: [174, 315, 254, 386]}
    - {name: object, box: [295, 273, 431, 410], ignore: true}
    - {name: object, box: [517, 327, 826, 491]}
    - {name: object, box: [590, 326, 699, 401]}
    - {name: object, box: [619, 386, 716, 474]}
    - {name: object, box: [711, 367, 814, 458]}
    - {name: object, box: [548, 438, 622, 491]}
    - {name: object, box: [653, 461, 738, 491]}
  train/diffusion_vla_11.jpg:
    - {name: can, box: [427, 245, 483, 316]}
    - {name: cup, box: [383, 304, 428, 362]}
    - {name: bowl, box: [532, 253, 622, 330]}
    - {name: cup, box: [527, 336, 616, 399]}
    - {name: object, box: [627, 253, 848, 399]}
    - {name: object, box: [146, 287, 210, 338]}
    - {name: bottle, box: [176, 310, 244, 373]}
    - {name: object, box: [127, 346, 180, 399]}
    - {name: can, box: [233, 306, 277, 371]}
    - {name: can, box: [211, 368, 260, 399]}
    - {name: object, box: [99, 232, 312, 399], ignore: true}
    - {name: object, box: [391, 55, 559, 117]}
    - {name: tvm, box: [409, 90, 574, 131], ignore: true}
    - {name: box, box: [225, 43, 290, 130]}
    - {name: object, box: [201, 25, 238, 115], ignore: true}
    - {name: object, box: [58, 256, 106, 286]}
    - {name: object, box: [0, 25, 34, 51], ignore: true}
    - {name: object, box: [819, 92, 848, 115], ignore: true}
  train/diffusion_vla_12.jpg:
    - {name: object, box: [3, 127, 421, 433]}
    - {name: object, box: [235, 144, 362, 220]}
    - {name: object, box: [154, 150, 267, 209]}
    - {name: object, box: [142, 232, 212, 301]}
    - {name: object, box: [108, 273, 148, 308]}
    - {name: object, box: [220, 257, 308, 328], ignore: true}
    - {name: object, box: [383, 260, 649, 476]}
    - {name: object, box: [434, 303, 516, 381]}
    - {name: object, box: [429, 351, 500, 446]}
    - {name: object, box: [567, 315, 633, 403]}
    - {name: object, box: [506, 289, 563, 369]}
    - {name: object, box: [485, 279, 582, 379]}
    - {name: screwdriver, box: [488, 427, 564, 452]}
  train/diffusion_vla_13.jpg:
    - {name: can, box: [396, 258, 434, 333]}
    - {name: object, box: [394, 339, 450, 393]}
    - {name: bowl, box: [500, 333, 602, 408]}
    - {name: plate, box: [735, 343, 848, 408]}
    - {name: object, box: [622, 251, 848, 408]}
    - {name: cup, box: [178, 290, 248, 340]}
    - {name: object, box: [101, 336, 156, 394]}
    - {name: bottle, box: [150, 317, 203, 362]}
    - {name: can, box: [186, 358, 229, 386]}
    - {name: object, box: [70, 225, 290, 408], ignore: true}
    - {name: object, box: [396, 55, 556, 95]}
    - {name: tvm, box: [431, 90, 571, 130], ignore: true}
    - {name: box, box: [223, 43, 289, 129]}
    - {name: object, box: [199, 25, 237, 115], ignore: true}
    - {name: object, box: [54, 256, 104, 285]}
    - {name: object, box: [0, 25, 32, 51], ignore: true}
    - {name: spatula, box: [820, 91, 848, 134]}
  train/diffusion_vla_14.jpg:
    - {name: cup, box: [297, 295, 348, 374]}
    - {name: plate, box: [433, 122, 537, 164]}
    - {name: object, box: [348, 74, 651, 331], ignore: true}
    - {name: object, box: [292, 76, 327, 150], ignore: true}
    - {name: object, box: [192, 97, 220, 121], ignore: true}
  train/diffusion_vla_15.jpg:
    - {name: bowl, box: [91, 199, 170, 274]}
    - {name: bowl, box: [155, 139, 292, 297]}
    - {name: object, box: [577, 181, 729, 361]}
  train/diffusion_vla_16.jpg:
    - {name: object, box: [143, 273, 220, 343]}
    - {name: object, box: [288, 230, 361, 269]}
    - {name: bowl, box: [490, 224, 584, 296]}
    - {name: object, box: [398, 338, 457, 383]}
    - {name: pitcher, box: [541, 290, 652, 449]}
  train/diffusion_vla_17.jpg:
    - {name: object, box: [52, 295, 216, 433]}
    - {name: object, box: [199, 231, 394, 421]}
    - {name: object, box: [497, 404, 571, 477]}
  train/dream2flow_01.jpg:
    - {name: object, box: [73, 189, 407, 626]}
    - {name: object, box: [222, 84, 380, 511]}
    - {name: object, box: [388, 390, 442, 426]}
    - {name: object, box: [401, 379, 452, 409]}
    - {name: object, box: [440, 404, 492, 449]}
    - {name: object, box: [454, 396, 505, 441]}
  train/dream2flow_02.jpg:
    - {name: bowl, box: [121, 100, 260, 221]}
    - {name: object, box: [160, 102, 561, 415]}
  train/dream2flow_03.jpg:
    - {name: bowl, box: [484, 283, 609, 375]}
    - {name: object, box: [529, 237, 610, 269]}
  train/dream2flow_04.jpg:
    - {name: bowl, box: [441, 260, 532, 323]}
    - {name: object, box: [487, 276, 752, 366]}
  train/drvla_01.jpg:
    - {name: bowl, box: [277, 178, 314, 215]}
    - {name: bowl, box: [252, 153, 289, 181]}
    - {name: bowl, box: [248, 139, 284, 156]}
    - {name: bottle, box: [284, 114, 312, 173]}
    - {name: box, box: [342, 138, 426, 238]}
    - {name: object, box: [166, 137, 220, 161]}
    - {name: cup, box: [221, 128, 241, 157]}
    - {name: plate, box: [208, 135, 251, 145]}
    - {name: object, box: [232, 148, 252, 163]}
    - {name: cup, box: [169, 127, 182, 140]}
    - {name: object, box: [136, 118, 153, 132]}
    - {name: object, box: [134, 102, 144, 118]}
    - {name: object, box: [303, 133, 335, 188]}
    - {name: object, box: [328, 132, 351, 186], ignore: true}
    - {name: object, box: [153, 125, 178, 131], ignore: true}
    - {name: object, box: [177, 109, 185, 120], ignore: true}
    - {name: object, box: [0, 156, 30, 170], ignore: true}
  train/drvla_02.jpg:
    - {name: bowl, box: [0, 0, 44, 110]}
    - {name: bowl, box: [0, 117, 91, 240]}
    - {name: object, box: [82, 127, 172, 179]}
    - {name: object, box: [250, 103, 426, 214]}
    - {name: object, box: [188, 171, 227, 193], ignore: true}
  train/drvla_03.jpg:
    - {name: bowl, box: [167, 119, 212, 150]}
    - {name: cup, box: [145, 152, 174, 190]}
    - {name: hammer, box: [179, 150, 223, 182]}
    - {name: object, box: [0, 0, 119, 57], ignore: true}
    - {name: object, box: [0, 225, 12, 240], ignore: true}
    - {name: object, box: [277, 139, 302, 154], ignore: true}
    - {name: object, box: [283, 179, 321, 200], ignore: true}
  train/drvla_04.jpg:
    - {name: bowl, box: [181, 90, 258, 157]}
    - {name: hammer, box: [251, 40, 302, 106]}
    - {name: cup, box: [299, 96, 343, 139]}
  train/fast_imitation_01.jpg:
    - {name: object, box: [374, 86, 398, 120]}
    - {name: cup, box: [589, 44, 621, 89]}
    - {name: bottle, box: [566, 4, 596, 68]}
    - {name: object, box: [489, 69, 566, 95]}
    - {name: object, box: [593, 0, 640, 96], ignore: true}
    - {name: object, box: [214, 32, 321, 96], ignore: true}
    - {name: object, box: [139, 0, 239, 68], ignore: true}
    - {name: object, box: [506, 170, 556, 213], ignore: true}
    - {name: object, box: [399, 46, 430, 101], ignore: true}
  train/fast_imitation_02.jpg:
    - {name: object, box: [9, 86, 419, 360]}
    - {name: object, box: [119, 77, 171, 246]}
    - {name: object, box: [343, 204, 496, 360], ignore: true}
  train/fast_imitation_03.jpg:
    - {name: object, box: [306, 202, 414, 276]}
    - {name: box, box: [224, 156, 559, 360]}
    - {name: box, box: [114, 199, 629, 360], ignore: true}
  train/fast_imitation_04.jpg:
    - {name: pan, box: [274, 107, 621, 345]}
    - {name: spatula, box: [416, 0, 541, 309]}
    - {name: object, box: [433, 282, 560, 345]}
    - {name: object, box: [680, 0, 835, 119]}
    - {name: object, box: [53, 0, 218, 105], ignore: true}
  train/flair_01.jpg:
    - {name: plate, box: [102, 6, 396, 302]}
    - {name: object, box: [129, 51, 356, 282], ignore: true}
    - {name: object, box: [212, 333, 300, 373], ignore: true}
  train/flair_02.jpg:
    - {name: plate, box: [0, 0, 512, 512]}
    - {name: cup, box: [173, 25, 311, 170]}
    - {name: object, box: [54, 215, 143, 304]}
    - {name: object, box: [163, 269, 253, 357]}
    - {name: object, box: [71, 326, 161, 414]}
    - {name: object, box: [162, 366, 249, 454]}
    - {name: object, box: [311, 257, 409, 354]}
  train/general_flow_01.jpg:
    - {name: object, box: [66, 29, 134, 59]}
    - {name: cup, box: [126, 0, 180, 54]}
    - {name: can, box: [177, 0, 210, 44]}
    - {name: object, box: [307, 0, 394, 88]}
    - {name: can, box: [438, 143, 480, 243]}
    - {name: bottle, box: [370, 109, 399, 218]}
    - {name: object, box: [284, 197, 365, 232], ignore: true}
  train/general_flow_02.jpg:
    - {name: object, box: [249, 221, 535, 410]}
    - {name: object, box: [92, 114, 144, 229]}
    - {name: object, box: [3, 23, 163, 137]}
    - {name: object, box: [227, 82, 268, 131]}
    - {name: object, box: [258, 76, 292, 115]}
    - {name: bowl, box: [248, 16, 324, 49]}
    - {name: pitcher, box: [156, 0, 225, 44]}
    - {name: object, box: [256, 9, 278, 32]}
    - {name: object, box: [277, 10, 299, 32]}
    - {name: object, box: [297, 9, 319, 29]}
    - {name: object, box: [267, 0, 308, 13], ignore: true}
    - {name: object, box: [225, 147, 308, 197], ignore: true}
  train/general_flow_03.jpg:
    - {name: cup, box: [380, 294, 438, 380]}
    - {name: cup, box: [451, 315, 503, 397]}
    - {name: cup, box: [430, 239, 478, 310]}
    - {name: cup, box: [479, 242, 531, 311]}
    - {name: cup, box: [522, 256, 579, 334]}
    - {name: object, box: [246, 75, 483, 339]}
  train/general_flow_04.jpg:
    - {name: cup, box: [403, 320, 475, 387]}
  train/general_flow_05.jpg:
    - {name: cup, box: [18, 405, 104, 466]}
    - {name: object, box: [33, 293, 159, 389]}
    - {name: cup, box: [149, 243, 215, 293]}
    - {name: cup, box: [197, 188, 256, 238]}
    - {name: cup, box: [246, 159, 294, 207]}
    - {name: cup, box: [308, 122, 344, 167]}
    - {name: cup, box: [366, 114, 400, 156]}
    - {name: cup, box: [416, 119, 453, 167]}
    - {name: cup, box: [457, 131, 491, 181]}
    - {name: object, box: [486, 73, 533, 202]}
    - {name: cup, box: [543, 258, 594, 330]}
  train/general_flow_06.jpg:
    - {name: object, box: [0, 210, 117, 327]}
    - {name: cup, box: [0, 340, 55, 411]}
    - {name: cup, box: [95, 168, 159, 224]}
    - {name: cup, box: [168, 164, 222, 223]}
    - {name: object, box: [221, 166, 262, 237]}
    - {name: cup, box: [256, 165, 311, 230]}
    - {name: pitcher, box: [317, 111, 412, 233]}
    - {name: object, box: [433, 150, 513, 231]}
    - {name: cup, box: [506, 172, 562, 231]}
    - {name: cup, box: [557, 179, 618, 233]}
    - {name: cup, box: [574, 240, 632, 307]}
    - {name: cup, box: [304, 245, 368, 298]}
  train/general_flow_07.jpg:
    - {name: cup, box: [134, 114, 195, 178]}
    - {name: cup, box: [188, 29, 248, 101]}
    - {name: object, box: [315, 37, 339, 74]}
    - {name: object, box: [344, 34, 369, 70]}
    - {name: object, box: [369, 33, 392, 67]}
    - {name: object, box: [323, 105, 366, 153]}
    - {name: object, box: [366, 107, 405, 144]}
    - {name: object, box: [371, 151, 445, 253]}
    - {name: object, box: [210, 199, 338, 256]}
    - {name: cup, box: [364, 280, 410, 330]}
    - {name: bowl, box: [351, 309, 415, 359]}
    - {name: cup, box: [413, 260, 455, 305]}
    - {name: bowl, box: [409, 289, 460, 331]}
    - {name: object, box: [471, 235, 520, 287]}
    - {name: cup, box: [474, 280, 518, 317]}
    - {name: bowl, box: [464, 295, 525, 344]}
    - {name: knife, box: [304, 368, 353, 410]}
    - {name: pliers, box: [350, 360, 417, 410]}
  train/general_flow_08.jpg:
    - {name: object, box: [176, 220, 227, 275]}
    - {name: object, box: [248, 182, 333, 263]}
    - {name: object, box: [336, 168, 386, 214]}
    - {name: object, box: [327, 274, 380, 344]}
    - {name: object, box: [633, 213, 689, 263]}
    - {name: object, box: [684, 264, 737, 316]}
    - {name: object, box: [731, 297, 848, 396]}
    - {name: object, box: [764, 371, 842, 424]}
  train/general_flow_09.jpg:
    - {name: object, box: [151, 197, 319, 317]}
    - {name: object, box: [227, 182, 280, 250]}
    - {name: object, box: [303, 175, 356, 252]}
    - {name: object, box: [359, 170, 424, 245]}
    - {name: cup, box: [416, 103, 465, 168]}
    - {name: can, box: [422, 165, 454, 223]}
    - {name: object, box: [186, 243, 285, 312]}
    - {name: bottle, box: [152, 240, 229, 269]}
    - {name: object, box: [354, 310, 412, 359]}
    - {name: object, box: [790, 416, 848, 472], ignore: true}
  train/general_flow_10.jpg:
    - {name: bottle, box: [289, 39, 327, 142]}
    - {name: bottle, box: [326, 41, 362, 149]}
    - {name: bottle, box: [313, 116, 344, 173]}
    - {name: object, box: [362, 95, 504, 152]}
    - {name: scissors, box: [360, 147, 460, 168]}
    - {name: pen, box: [452, 151, 517, 174], ignore: true}
    - {name: object, box: [377, 304, 443, 338]}
    - {name: object, box: [0, 182, 254, 472], ignore: true}
  train/general_flow_11.jpg:
    - {name: object, box: [310, 314, 366, 352]}
  train/general_flow_12.jpg:
    - {name: object, box: [365, 62, 436, 167]}
    - {name: bottle, box: [380, 94, 418, 203]}
    - {name: object, box: [431, 129, 466, 184]}
    - {name: pliers, box: [476, 136, 514, 188]}
    - {name: knife, box: [473, 108, 536, 185]}
    - {name: object, box: [439, 174, 503, 209]}
  train/general_flow_13.jpg:
    - {name: box, box: [0, 106, 85, 237]}
    - {name: bowl, box: [0, 199, 108, 276]}
    - {name: can, box: [40, 201, 99, 291]}
    - {name: object, box: [144, 150, 274, 264]}
    - {name: cup, box: [254, 148, 330, 225]}
    - {name: object, box: [258, 54, 347, 119]}
    - {name: object, box: [381, 46, 464, 123]}
    - {name: cup, box: [304, 18, 344, 80]}
    - {name: cup, box: [351, 24, 394, 91]}
    - {name: cup, box: [409, 24, 448, 55]}
    - {name: can, box: [380, 0, 409, 67]}
    - {name: object, box: [310, 0, 335, 20]}
    - {name: object, box: [360, 0, 383, 26]}
    - {name: object, box: [416, 0, 440, 26]}
    - {name: object, box: [478, 74, 522, 168]}
    - {name: object, box: [459, 0, 558, 80]}
    - {name: object, box: [214, 242, 467, 410]}
  train/general_flow_14.jpg:
    - {name: box, box: [0, 107, 80, 221]}
    - {name: bowl, box: [0, 194, 98, 259]}
    - {name: can, box: [25, 192, 79, 273]}
    - {name: cup, box: [71, 147, 136, 218]}
    - {name: object, box: [229, 264, 415, 382]}
    - {name: object, box: [244, 75, 308, 132]}
    - {name: object, box: [375, 71, 433, 131]}
    - {name: cup, box: [297, 43, 335, 91]}
    - {name: cup, box: [338, 50, 376, 105]}
    - {name: cup, box: [393, 51, 427, 78]}
    - {name: can, box: [366, 0, 400, 74]}
    - {name: object, box: [300, 11, 327, 44]}
    - {name: object, box: [344, 18, 368, 53]}
    - {name: object, box: [398, 19, 422, 53]}
    - {name: object, box: [449, 154, 492, 218]}
    - {name: object, box: [428, 0, 492, 106]}
  train/general_flow_15.jpg:
    - {name: cup, box: [379, 21, 433, 97]}
    - {name: object, box: [380, 1, 409, 25]}
    - {name: object, box: [371, 137, 399, 185]}
    - {name: object, box: [398, 125, 448, 183]}
    - {name: object, box: [439, 133, 499, 175]}
    - {name: object, box: [391, 191, 489, 296]}
    - {name: can, box: [261, 178, 311, 267]}
    - {name: object, box: [178, 258, 240, 299]}
    - {name: can, box: [534, 337, 578, 447]}
    - {name: object, box: [437, 374, 481, 447], ignore: true}
    - {name: object, box: [208, 327, 324, 431], ignore: true}
  train/human2robot_01.jpg:
    - {name: pitcher, box: [0, 34, 88, 254]}
    - {name: pan, box: [114, 121, 343, 219]}
  train/human2robot_02.jpg:
    - {name: object, box: [447, 168, 502, 189]}
    - {name: object, box: [556, 177, 586, 202]}
    - {name: object, box: [393, 175, 558, 240], ignore: true}
    - {name: object, box: [479, 95, 515, 120], ignore: true}
    - {name: object, box: [409, 114, 445, 151], ignore: true}
  train/human2robot_03.jpg:
    - {name: box, box: [0, 19, 66, 139]}
    - {name: cup, box: [47, 19, 127, 133]}
    - {name: bottle, box: [161, 34, 208, 152]}
    - {name: bottle, box: [199, 45, 256, 158]}
    - {name: object, box: [615, 208, 709, 252]}
  train/human2robot_04.jpg:
    - {name: cup, box: [514, 233, 568, 325]}
    - {name: cup, box: [568, 222, 619, 308]}
  train/kitchen_yolo_dataset_01.jpg:
    - {name: can, box: [87, 338, 134, 384]}
    - {name: can, box: [201, 280, 231, 306]}
    - {name: can, box: [266, 218, 294, 253]}
    - {name: can, box: [329, 191, 349, 213]}
    - {name: object, box: [87, 256, 159, 324]}
    - {name: object, box: [109, 296, 140, 320]}
    - {name: object, box: [184, 211, 240, 268]}
    - {name: object, box: [249, 179, 292, 226]}
    - {name: object, box: [300, 158, 337, 196]}
    - {name: object, box: [99, 233, 157, 257]}
    - {name: object, box: [191, 137, 244, 206]}
    - {name: object, box: [0, 351, 46, 413]}
    - {name: object, box: [0, 383, 32, 409]}
    - {name: object, box: [309, 95, 356, 159]}
    - {name: tvm, box: [355, 86, 403, 144]}
    - {name: tvm, box: [484, 21, 527, 61]}
    - {name: tvm, box: [531, 14, 594, 64]}
    - {name: object, box: [396, 68, 490, 143], ignore: true}
    - {name: object, box: [336, 154, 400, 187], ignore: true}
    - {name: object, box: [246, 9, 346, 51], ignore: true}
    - {name: object, box: [511, 59, 621, 77], ignore: true}
    - {name: object, box: [309, 179, 324, 192], ignore: true}
    - {name: object, box: [256, 213, 276, 225], ignore: true}
    - {name: object, box: [196, 239, 239, 266], ignore: true}
  train/kitchen_yolo_dataset_02.jpg:
    - {name: can, box: [47, 274, 112, 330]}
    - {name: can, box: [286, 309, 354, 388]}
    - {name: can, box: [480, 369, 542, 432]}
    - {name: object, box: [0, 119, 96, 240]}
    - {name: object, box: [24, 206, 76, 234]}
    - {name: object, box: [198, 174, 276, 291]}
    - {name: object, box: [215, 138, 274, 179]}
    - {name: object, box: [367, 226, 455, 336]}
    - {name: object, box: [394, 283, 415, 328]}
    - {name: object, box: [504, 271, 613, 373]}
    - {name: object, box: [532, 336, 568, 371]}
    - {name: object, box: [386, 102, 507, 230]}
    - {name: object, box: [482, 241, 514, 264]}
    - {name: object, box: [4, 76, 46, 113]}
    - {name: object, box: [41, 76, 79, 111]}
    - {name: object, box: [0, 57, 41, 82], ignore: true}
    - {name: object, box: [202, 225, 260, 287], ignore: true}
    - {name: object, box: [393, 161, 477, 224], ignore: true}
  train/kitchen_yolo_dataset_03.jpg:
    - {name: object, box: [77, 56, 209, 181]}
    - {name: object, box: [139, 134, 183, 170]}
    - {name: object, box: [384, 0, 524, 168]}
    - {name: object, box: [408, 91, 472, 161]}
    - {name: can, box: [0, 242, 53, 303]}
    - {name: can, box: [231, 236, 313, 311]}
    - {name: can, box: [535, 236, 630, 311]}
  train/kitchen_yolo_dataset_04.jpg:
    - {name: can, box: [258, 218, 391, 391]}
  train/kitchenutensils_01.jpg:
    - {name: object, box: [19, 24, 827, 482]}
  train/kitchenutensils_02.jpg:
    - {name: object, box: [79, 90, 491, 517]}
    - {name: object, box: [208, 113, 787, 421]}
  train/kite_manip_01.jpg:
    - {name: bottle, box: [493, 236, 538, 390]}
  train/kuda_dynamics_01.jpg:
    - {name: object, box: [346, 39, 391, 87]}
    - {name: object, box: [549, 88, 588, 135]}
    - {name: object, box: [394, 133, 446, 189]}
    - {name: object, box: [206, 197, 268, 257]}
    - {name: object, box: [411, 250, 468, 315]}
  train/kuda_dynamics_02.jpg:
    - {name: object, box: [42, 123, 135, 200]}
    - {name: object, box: [129, 143, 222, 215]}
    - {name: object, box: [224, 154, 315, 230]}
    - {name: object, box: [327, 169, 420, 243]}
    - {name: object, box: [623, 93, 804, 233]}
  train/kuda_dynamics_03.jpg:
    - {name: object, box: [334, 52, 381, 101]}
    - {name: object, box: [542, 111, 588, 165]}
    - {name: object, box: [224, 170, 279, 224]}
    - {name: object, box: [459, 238, 510, 299]}
  train/kuda_dynamics_04.jpg:
    - {name: object, box: [221, 74, 602, 309]}
  train/learn_ransac_01.jpg:
    - {name: object, box: [244, 102, 620, 409], ignore: true}
    - {name: object, box: [168, 144, 200, 172]}
    - {name: object, box: [158, 200, 203, 245]}
    - {name: object, box: [141, 272, 199, 324]}
    - {name: object, box: [114, 328, 177, 389]}
    - {name: object, box: [202, 309, 235, 342]}
    - {name: object, box: [193, 362, 240, 387]}
    - {name: object, box: [232, 373, 266, 406]}
    - {name: object, box: [221, 140, 250, 166]}
    - {name: object, box: [235, 156, 264, 185]}
    - {name: pen, box: [202, 194, 248, 265]}
    - {name: cup, box: [412, 97, 481, 166]}
    - {name: object, box: [396, 153, 492, 192]}
    - {name: object, box: [345, 302, 401, 394]}
    - {name: object, box: [556, 131, 584, 157]}
    - {name: object, box: [560, 370, 592, 402]}
    - {name: object, box: [591, 371, 622, 403]}
    - {name: object, box: [254, 348, 288, 381]}
    - {name: object, box: [285, 355, 318, 387]}
    - {name: object, box: [316, 356, 348, 387]}
    - {name: pen, box: [281, 389, 379, 408]}
    - {name: pen, box: [455, 374, 548, 394]}
    - {name: pen, box: [221, 286, 302, 353]}
    - {name: object, box: [312, 110, 399, 151]}
    - {name: object, box: [266, 141, 298, 169]}
    - {name: object, box: [307, 136, 341, 158]}
    - {name: object, box: [322, 157, 360, 196]}
    - {name: object, box: [487, 175, 523, 210]}
    - {name: object, box: [520, 181, 551, 209]}
    - {name: object, box: [486, 234, 521, 273]}
    - {name: object, box: [460, 295, 495, 334]}
    - {name: object, box: [546, 292, 583, 329]}
    - {name: object, box: [584, 338, 619, 373]}
    - {name: object, box: [587, 310, 616, 339]}
    - {name: object, box: [565, 241, 593, 270]}
    - {name: object, box: [276, 208, 345, 271]}
    - {name: object, box: [237, 254, 291, 302]}
    - {name: object, box: [419, 366, 455, 401]}
    - {name: object, box: [377, 206, 411, 239]}
    - {name: pen, box: [448, 316, 525, 376]}
    - {name: pen, box: [378, 233, 413, 297]}
    - {name: pen, box: [410, 236, 456, 313]}
    - {name: object, box: [449, 247, 470, 270]}
    - {name: object, box: [324, 295, 365, 333]}
    - {name: object, box: [397, 335, 427, 365]}
    - {name: object, box: [540, 341, 571, 370]}
    - {name: object, box: [520, 222, 582, 278]}
    - {name: object, box: [337, 268, 403, 305]}
    - {name: pen, box: [500, 143, 576, 168]}
    - {name: object, box: [511, 345, 546, 379]}
    - {name: box, box: [733, 129, 825, 312]}
  train/lerftogo_01.jpg:
    - {name: can, box: [0, 142, 104, 353]}
    - {name: object, box: [0, 59, 129, 178]}
    - {name: pan, box: [244, 308, 411, 353]}
    - {name: object, box: [271, 225, 312, 353]}
    - {name: object, box: [161, 157, 661, 351], ignore: true}
    - {name: object, box: [227, 71, 324, 154], ignore: true}
    - {name: object, box: [568, 114, 797, 203], ignore: true}
    - {name: object, box: [358, 139, 424, 164], ignore: true}
  train/lerftogo_02.jpg:
    - {name: object, box: [115, 68, 295, 266]}
    - {name: object, box: [0, 260, 132, 372]}
    - {name: object, box: [331, 169, 440, 288]}
    - {name: object, box: [370, 178, 546, 372]}
    - {name: object, box: [596, 143, 848, 358]}
    - {name: object, box: [682, 259, 814, 361]}
    - {name: object, box: [386, 68, 592, 186], ignore: true}
  train/lerftogo_03.jpg:
    - {name: pan, box: [192, 274, 557, 344]}
    - {name: object, box: [622, 188, 694, 344]}
    - {name: object, box: [34, 148, 618, 298], ignore: true}
    - {name: object, box: [26, 76, 151, 178], ignore: true}
    - {name: object, box: [456, 85, 715, 189], ignore: true}
  train/lerftogo_04.jpg:
    - {name: bottle, box: [155, 44, 251, 273]}
    - {name: bottle, box: [394, 3, 546, 78]}
    - {name: pan, box: [273, 165, 697, 318]}
    - {name: object, box: [714, 243, 848, 318]}
    - {name: object, box: [308, 114, 564, 262], ignore: true}
    - {name: object, box: [632, 132, 683, 180], ignore: true}
  train/lerftogo_05.jpg:
    - {name: object, box: [52, 183, 244, 336]}
    - {name: object, box: [301, 70, 681, 382]}
    - {name: object, box: [587, 109, 670, 281], ignore: true}
    - {name: object, box: [0, 74, 99, 201], ignore: true}
    - {name: object, box: [644, 68, 768, 199], ignore: true}
    - {name: object, box: [163, 170, 270, 199], ignore: true}
  train/lerftogo_06.jpg:
    - {name: object, box: [293, 162, 524, 382]}
    - {name: object, box: [615, 240, 816, 382]}
    - {name: object, box: [346, 74, 521, 208], ignore: true}
    - {name: object, box: [581, 175, 694, 208], ignore: true}
  train/lerftogo_07.jpg:
    - {name: pan, box: [611, 42, 848, 288]}
    - {name: object, box: [705, 23, 848, 233]}
  train/lerftogo_08.jpg:
    - {name: cup, box: [177, 211, 274, 351]}
    - {name: cup, box: [390, 170, 500, 301]}
    - {name: cup, box: [340, 252, 459, 365]}
    - {name: cup, box: [344, 362, 476, 453]}
    - {name: cup, box: [529, 254, 653, 389]}
    - {name: object, box: [59, 205, 142, 286], ignore: true}
    - {name: object, box: [320, 166, 390, 230], ignore: true}
  train/lerftogo_09.jpg:
    - {name: object, box: [77, 41, 314, 212]}
    - {name: object, box: [22, 140, 344, 485], ignore: true}
    - {name: object, box: [387, 18, 598, 136]}
    - {name: object, box: [399, 174, 678, 355]}
    - {name: object, box: [620, 140, 780, 220]}
    - {name: object, box: [0, 21, 118, 115], ignore: true}
  train/lerftogo_10.jpg:
    - {name: cup, box: [356, 254, 433, 349]}
    - {name: cup, box: [509, 216, 582, 305]}
    - {name: object, box: [388, 190, 500, 284]}
    - {name: object, box: [151, 172, 237, 254], ignore: true}
    - {name: object, box: [421, 102, 558, 192], ignore: true}
    - {name: object, box: [265, 212, 314, 235], ignore: true}
  train/map_01.jpg:
    - {name: can, box: [246, 111, 263, 152]}
    - {name: can, box: [279, 109, 295, 150]}
    - {name: bowl, box: [223, 121, 270, 141]}
    - {name: bowl, box: [269, 121, 312, 137]}
    - {name: plate, box: [497, 112, 542, 120]}
    - {name: object, box: [566, 106, 577, 121]}
    - {name: object, box: [327, 54, 350, 115], ignore: true}
  train/map_02.jpg:
    - {name: object, box: [265, 205, 388, 299]}
    - {name: object, box: [199, 218, 256, 293]}
    - {name: object, box: [447, 219, 544, 296]}
    - {name: object, box: [410, 264, 471, 284]}
    - {name: bowl, box: [389, 330, 444, 363]}
    - {name: object, box: [109, 344, 181, 427], ignore: true}
  train/map_03.jpg:
    - {name: tvm, box: [0, 9, 174, 241]}
    - {name: object, box: [175, 205, 224, 267]}
    - {name: object, box: [216, 216, 257, 254]}
    - {name: object, box: [271, 190, 316, 260]}
    - {name: object, box: [335, 226, 381, 306]}
    - {name: object, box: [260, 257, 334, 294]}
    - {name: object, box: [299, 304, 344, 333]}
    - {name: object, box: [233, 296, 284, 313]}
    - {name: object, box: [484, 84, 513, 106]}
    - {name: box, box: [434, 245, 469, 341]}
    - {name: box, box: [451, 249, 523, 346]}
    - {name: box, box: [516, 311, 593, 375]}
    - {name: object, box: [420, 156, 555, 250], ignore: true}
    - {name: object, box: [404, 368, 532, 480], ignore: true}
    - {name: object, box: [604, 300, 640, 389], ignore: true}
    - {name: object, box: [546, 446, 614, 480], ignore: true}
  train/map_04.jpg:
    - {name: tvm, box: [96, 0, 333, 293]}
    - {name: object, box: [324, 246, 392, 333]}
    - {name: object, box: [381, 260, 429, 314]}
    - {name: object, box: [456, 236, 517, 332]}
    - {name: object, box: [558, 314, 640, 440]}
    - {name: object, box: [439, 335, 549, 405]}
    - {name: object, box: [395, 371, 468, 399]}
    - {name: object, box: [397, 394, 470, 426]}
    - {name: object, box: [24, 125, 77, 174]}
    - {name: object, box: [2, 233, 40, 289]}
    - {name: bowl, box: [11, 246, 94, 304]}
    - {name: object, box: [68, 139, 107, 175], ignore: true}
    - {name: object, box: [11, 366, 170, 477], ignore: true}
  train/map_05.jpg:
    - {name: object, box: [162, 302, 229, 424]}
    - {name: object, box: [35, 251, 114, 356]}
    - {name: object, box: [41, 364, 156, 416]}
    - {name: object, box: [0, 413, 69, 446]}
    - {name: box, box: [304, 326, 361, 436]}
    - {name: box, box: [329, 326, 412, 439]}
    - {name: box, box: [421, 366, 522, 455]}
    - {name: object, box: [291, 193, 449, 319], ignore: true}
    - {name: object, box: [514, 229, 640, 464], ignore: true}
    - {name: object, box: [306, 93, 475, 121], ignore: true}
    - {name: object, box: [0, 304, 23, 355], ignore: true}
    - {name: object, box: [0, 439, 66, 461], ignore: true}
  train/map_06.jpg:
    - {name: cup, box: [146, 187, 211, 245]}
    - {name: cup, box: [416, 224, 474, 307]}
    - {name: object, box: [455, 197, 496, 241]}
    - {name: bottle, box: [289, 73, 337, 246]}
    - {name: cup, box: [318, 184, 359, 229]}
    - {name: object, box: [353, 169, 410, 251]}
    - {name: object, box: [365, 69, 424, 171]}
  train/map_07.jpg:
    - {name: cup, box: [266, 96, 334, 154]}
    - {name: cup, box: [332, 94, 403, 149]}
    - {name: object, box: [184, 68, 260, 126]}
    - {name: object, box: [196, 58, 243, 89], ignore: true}
    - {name: object, box: [384, 114, 424, 126]}
    - {name: object, box: [411, 0, 484, 126], ignore: true}
  train/map_08.jpg:
    - {name: tvm, box: [506, 0, 640, 251]}
    - {name: object, box: [425, 123, 472, 163]}
    - {name: object, box: [446, 195, 470, 230]}
    - {name: bowl, box: [434, 211, 508, 244]}
    - {name: object, box: [39, 280, 74, 294]}
    - {name: object, box: [0, 151, 79, 229]}
    - {name: object, box: [464, 134, 494, 168], ignore: true}
    - {name: object, box: [391, 275, 559, 347], ignore: true}
  train/map_09.jpg:
    - {name: can, box: [234, 68, 269, 151]}
    - {name: cup, box: [262, 62, 303, 145]}
    - {name: cup, box: [301, 57, 346, 141]}
    - {name: box, box: [346, 26, 396, 139]}
    - {name: bottle, box: [0, 56, 23, 169]}
    - {name: box, box: [391, 119, 477, 138]}
    - {name: object, box: [393, 0, 454, 119], ignore: true}
  train/map_10.jpg:
    - {name: can, box: [559, 157, 598, 230]}
    - {name: can, box: [626, 163, 640, 231]}
    - {name: bowl, box: [533, 163, 602, 199]}
    - {name: bowl, box: [617, 169, 637, 197]}
  train/map_11.jpg:
    - {name: cup, box: [6, 89, 89, 166]}
    - {name: cup, box: [171, 59, 227, 131]}
    - {name: object, box: [284, 94, 312, 122]}
    - {name: object, box: [330, 90, 356, 109]}
    - {name: object, box: [321, 106, 371, 120]}
    - {name: object, box: [266, 0, 330, 96], ignore: true}
