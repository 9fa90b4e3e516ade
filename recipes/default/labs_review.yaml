# Model-labelled: a vision-language model drew a box on every thing that a hand could pick up, and these parts.
least_side: 14
bare: [box, object]
uniform: {can: w-grasp, pen: grasp, plate: support}
solid: [bottle, bowl, pan, racket, tvm]
looped: [scissors]
convex: [contain, display, hit]
validation: [
  "train/omnimanip_*", "train/pi0_experiment_in_the_wi_*", "train/zeromimic_*"]
no_parts: [
  train/chatvla_10.jpg, train/robopen_06.jpg, train/robopen_09.jpg, train/tau0_vla_02.jpg, train/xr_1_vla_01.jpg]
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
    - name: pot
      box: [312, 176, 567, 370]
      parts:
        grasp: [305, 259, 356, 236, 373, 310, 328, 305, 305, 259, 305, 167, 563, 167, 561, 236, 538, 249, 515, 213, 546, 169, 305, 169]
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
    - name: fork
      box: [186, 250, 299, 316]
      parts:
        grasp: [183, 311, 264, 271, 269, 278, 188, 320]
        pierce: [264, 272, 293, 246, 301, 254, 271, 278]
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
    - name: pitcher
      box: [611, 309, 720, 414]
      parts:
        w-grasp: [625, 336, 650, 350, 684, 353, 706, 336, 723, 368, 699, 414, 650, 417, 610, 368]
        grasp: [632, 360, 652, 362, 646, 409, 616, 409, 618, 377]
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
    - name: pitcher
      box: [438, 212, 554, 316]
      parts:
        w-grasp: [489, 238, 518, 250, 553, 238, 555, 318, 484, 318]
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
    - name: spatula
      box: [424, 150, 695, 185]
      parts:
        grasp: [528, 152, 703, 149, 703, 177, 528, 180]
        support: [419, 144, 528, 156, 528, 180, 419, 193]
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
    - name: pitcher
      box: [541, 290, 652, 449]
      parts:
        w-grasp: [552, 350, 577, 368, 620, 368, 643, 350, 659, 404, 631, 439, 559, 436, 537, 404]
        grasp: [573, 368, 597, 368, 591, 452, 566, 452]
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
    - name: pitcher
      box: [317, 111, 412, 233]
      parts:
        w-grasp: [318, 157, 341, 169, 366, 163, 380, 190, 388, 228, 325, 228]
        grasp: [366, 154, 385, 145, 414, 179, 410, 209, 388, 224, 382, 212, 395, 195, 380, 176]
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
  train/memer_policy_01.jpg:
    - {name: bowl, box: [354, 101, 416, 133]}
    - {name: bowl, box: [436, 121, 526, 160]}
    - {name: object, box: [278, 124, 379, 189]}
    - {name: spoon, box: [302, 114, 347, 158]}
    - {name: object, box: [457, 147, 640, 256]}
    - {name: object, box: [384, 187, 640, 274]}
    - {name: object, box: [486, 164, 630, 214], ignore: true}
    - {name: object, box: [414, 209, 607, 274], ignore: true}
  train/memer_policy_02.jpg:
    - {name: box, box: [226, 29, 337, 128]}
    - {name: box, box: [326, 40, 457, 164]}
    - {name: box, box: [434, 51, 640, 252]}
    - {name: object, box: [271, 173, 453, 252]}
  train/memer_policy_03.jpg:
    - {name: object, box: [227, 105, 409, 209]}
    - {name: object, box: [334, 91, 434, 139]}
    - {name: object, box: [251, 46, 314, 87]}
    - {name: object, box: [259, 0, 307, 16]}
    - {name: object, box: [307, 0, 339, 17], ignore: true}
  train/object_detection_01.jpg:
    - {name: bottle, box: [163, 84, 299, 473]}
    - {name: pitcher, box: [292, 129, 457, 450]}
    - {name: cup, box: [0, 355, 158, 566]}
    - {name: cup, box: [157, 458, 319, 685]}
    - {name: cup, box: [334, 360, 477, 576]}
    - {name: plate, box: [0, 324, 62, 445]}
    - {name: plate, box: [426, 380, 477, 530]}
    - {name: pen, box: [59, 350, 168, 366]}
  train/octo_models_01.jpg:
    - {name: object, box: [327, 195, 376, 245]}
    - {name: plate, box: [366, 194, 429, 237]}
    - {name: object, box: [266, 234, 316, 268]}
    - name: pot
      box: [250, 221, 319, 284]
      parts:
        contain: [251, 244, 259, 232, 279, 226, 302, 232, 316, 247, 312, 263, 291, 268, 267, 263]
    - {name: object, box: [211, 189, 351, 301]}
    - {name: object, box: [200, 134, 289, 177], ignore: true}
    - {name: object, box: [46, 323, 111, 360], ignore: true}
    - {name: object, box: [626, 179, 640, 264], ignore: true}
    - {name: object, box: [0, 0, 61, 26], ignore: true}
  train/octo_models_02.jpg:
    - {name: bowl, box: [180, 137, 316, 238]}
    - {name: object, box: [198, 160, 286, 212]}
    - {name: object, box: [356, 176, 409, 213]}
    - {name: bowl, box: [436, 137, 570, 234]}
    - {name: object, box: [444, 250, 503, 286]}
    - {name: pliers, box: [174, 268, 406, 331]}
    - {name: object, box: [536, 0, 640, 107], ignore: true}
    - {name: object, box: [27, 168, 49, 181], ignore: true}
  train/octo_models_03.jpg:
    - {name: object, box: [306, 59, 336, 165]}
    - {name: object, box: [206, 243, 383, 343]}
    - {name: object, box: [456, 257, 569, 344], ignore: true}
  train/octo_models_04.jpg:
    - {name: bowl, box: [138, 224, 290, 346]}
    - {name: bowl, box: [346, 188, 469, 281]}
    - {name: object, box: [368, 204, 444, 257]}
    - {name: object, box: [543, 107, 640, 239], ignore: true}
  train/octo_models_05.jpg:
    - {name: object, box: [236, 294, 302, 343]}
    - {name: object, box: [274, 114, 437, 178]}
    - {name: object, box: [575, 36, 597, 47], ignore: true}
  train/octo_models_06.jpg:
    - {name: object, box: [296, 301, 325, 337]}
    - {name: object, box: [315, 76, 411, 255], ignore: true}
  train/octo_models_07.jpg:
    - {name: pen, box: [288, 251, 366, 276]}
  train/omnimanip_01.jpg:
    - {name: object, box: [306, 143, 339, 182]}
    - {name: object, box: [403, 9, 494, 124]}
    - {name: object, box: [468, 26, 568, 146]}
  train/omnimanip_02.jpg:
    - {name: cup, box: [378, 191, 435, 278]}
    - {name: pen, box: [477, 211, 562, 225]}
  train/omnimanip_03.jpg:
    - {name: pitcher, box: [464, 143, 557, 224]}
    - {name: object, box: [383, 180, 435, 207]}
    - {name: pen, box: [356, 214, 507, 242]}
    - {name: object, box: [311, 224, 365, 262]}
    - {name: object, box: [0, 271, 168, 310], ignore: true}
  train/omnimanip_04.jpg:
    - {name: cup, box: [174, 132, 216, 186]}
    - {name: pitcher, box: [283, 211, 348, 256]}
    - {name: pen, box: [306, 269, 382, 292]}
    - {name: object, box: [412, 199, 486, 298]}
    - {name: object, box: [543, 162, 594, 272]}
  train/omnimanip_05.jpg:
    - {name: cup, box: [380, 204, 422, 237]}
    - {name: pitcher, box: [471, 186, 543, 235]}
    - {name: plate, box: [539, 190, 602, 223]}
  train/omnimanip_06.jpg:
    - {name: object, box: [257, 95, 363, 188]}
    - {name: hammer, box: [468, 54, 514, 132]}
  train/omnimanip_07.jpg:
    - {name: cup, box: [327, 224, 369, 257]}
    - {name: pitcher, box: [379, 182, 448, 235]}
    - {name: plate, box: [467, 194, 528, 226]}
    - {name: object, box: [582, 155, 632, 253]}
    - {name: object, box: [593, 124, 657, 165]}
  train/omnimanip_08.jpg:
    - {name: pitcher, box: [318, 226, 383, 274]}
    - {name: cup, box: [507, 135, 542, 168]}
    - {name: object, box: [538, 155, 565, 182]}
    - {name: object, box: [479, 142, 617, 262], ignore: true}
  train/open_teach_01.jpg:
    - {name: object, box: [190, 289, 278, 370]}
  train/openvla_01.jpg:
    - {name: object, box: [372, 141, 486, 249]}
    - {name: object, box: [535, 323, 669, 401]}
    - {name: object, box: [182, 175, 410, 308]}
    - {name: object, box: [511, 151, 666, 277]}
    - {name: object, box: [660, 216, 751, 309]}
    - {name: object, box: [662, 52, 848, 246], ignore: true}
    - {name: object, box: [470, 235, 484, 251]}
    - {name: object, box: [482, 233, 493, 245]}
    - {name: object, box: [487, 245, 503, 260]}
    - {name: object, box: [218, 274, 312, 332], ignore: true}
  train/openvla_02.jpg:
    - {name: object, box: [180, 6, 325, 146]}
    - {name: object, box: [10, 79, 299, 281]}
    - {name: object, box: [302, 179, 388, 283]}
    - {name: object, box: [214, 245, 327, 343]}
    - {name: object, box: [380, 203, 454, 298]}
    - {name: cup, box: [464, 199, 593, 301]}
    - {name: plate, box: [374, 292, 557, 419]}
  train/openvla_03.jpg:
    - {name: object, box: [180, 0, 257, 151]}
    - {name: object, box: [10, 26, 398, 292]}
    - {name: cup, box: [92, 163, 216, 272]}
    - {name: cup, box: [407, 125, 546, 246]}
    - name: pot
      box: [294, 193, 521, 386]
      parts:
        contain: [303, 266, 338, 210, 410, 195, 482, 215, 514, 277, 492, 348, 441, 381, 369, 369, 318, 328]
    - {name: object, box: [551, 218, 754, 315]}
    - {name: object, box: [556, 309, 668, 401]}
  train/openvla_04.jpg:
    - {name: box, box: [129, 247, 162, 300]}
    - {name: object, box: [225, 274, 254, 312]}
    - {name: object, box: [309, 297, 350, 344]}
    - {name: plate, box: [364, 211, 551, 296]}
  train/openvla_05.jpg:
    - {name: pot, box: [306, 234, 369, 327]}
  train/openvla_06.jpg:
    - {name: can, box: [274, 176, 393, 251]}
  train/openvla_07.jpg:
    - {name: object, box: [239, 0, 402, 115]}
    - {name: object, box: [10, 26, 396, 292]}
    - {name: cup, box: [380, 124, 505, 250]}
    - {name: object, box: [488, 142, 617, 289]}
    - {name: plate, box: [314, 250, 522, 399]}
    - {name: object, box: [602, 238, 759, 336]}
    - {name: object, box: [545, 310, 646, 401]}
  train/openvla_08.jpg:
    - {name: object, box: [10, 79, 291, 281]}
    - {name: pot, box: [70, 140, 220, 263]}
    - {name: object, box: [307, 177, 436, 239]}
    - {name: object, box: [336, 234, 418, 358]}
    - {name: cup, box: [206, 253, 334, 348]}
    - {name: cup, box: [451, 208, 564, 312]}
    - {name: object, box: [416, 294, 505, 411]}
  train/openvla_09.jpg:
    - {name: object, box: [10, 79, 301, 281]}
    - {name: object, box: [281, 231, 354, 344]}
    - {name: object, box: [434, 222, 497, 329]}
  train/openvla_10.jpg:
    - {name: pot, box: [172, 290, 332, 397]}
    - {name: bowl, box: [396, 236, 539, 344]}
    - {name: bowl, box: [608, 228, 731, 297]}
    - {name: object, box: [368, 383, 738, 477]}
  train/openvla_11.jpg:
    - {name: object, box: [10, 79, 299, 281]}
    - {name: pot, box: [70, 140, 220, 263]}
    - {name: cup, box: [292, 154, 404, 244]}
    - {name: object, box: [391, 210, 485, 325]}
    - {name: cup, box: [485, 219, 592, 331]}
    - {name: object, box: [261, 247, 343, 344]}
    - {name: object, box: [338, 332, 509, 412]}
  train/openvla_12.jpg:
    - {name: pot, box: [221, 274, 368, 374]}
    - {name: bowl, box: [445, 230, 598, 324]}
    - {name: object, box: [497, 268, 539, 296]}
  train/openvla_13.jpg:
    - {name: object, box: [9, 26, 398, 292]}
    - {name: cup, box: [505, 171, 660, 303]}
    - {name: cup, box: [592, 243, 738, 401]}
  train/openvla_14.jpg:
    - {name: object, box: [10, 79, 294, 281]}
    - {name: plate, box: [283, 199, 426, 299]}
    - {name: cup, box: [330, 246, 460, 355]}
    - {name: cup, box: [464, 205, 585, 310]}
  train/openvla_15.jpg:
    - {name: cup, box: [257, 94, 345, 269]}
    - {name: box, box: [433, 117, 551, 234]}
    - {name: object, box: [388, 151, 523, 328]}
    - {name: object, box: [155, 259, 354, 375]}
    - {name: object, box: [560, 214, 664, 287]}
  train/openvla_16.jpg:
    - {name: can, box: [399, 97, 454, 208]}
    - {name: object, box: [225, 246, 306, 327]}
  train/openvla_17.jpg:
    - {name: object, box: [10, 79, 299, 281]}
    - {name: object, box: [334, 180, 412, 283]}
    - {name: plate, box: [376, 247, 575, 404]}
    - {name: object, box: [471, 386, 561, 419], ignore: true}
  train/pi0_experiment_in_the_wi_01.jpg:
    - {name: pitcher, box: [717, 116, 848, 248]}
    - {name: bottle, box: [724, 92, 813, 180]}
    - {name: object, box: [662, 137, 693, 162]}
    - {name: bottle, box: [563, 101, 588, 158]}
    - {name: object, box: [439, 61, 563, 159]}
    - {name: object, box: [417, 83, 442, 158]}
    - {name: object, box: [141, 165, 206, 212]}
    - {name: bottle, box: [115, 103, 163, 159]}
    - {name: cup, box: [298, 131, 331, 161]}
    - {name: object, box: [0, 163, 87, 199], ignore: true}
    - {name: object, box: [284, 238, 440, 324], ignore: true}
    - {name: object, box: [85, 256, 199, 360], ignore: true}
    - {name: object, box: [33, 293, 131, 369], ignore: true}
    - {name: object, box: [823, 213, 848, 238], ignore: true}
  train/pi0_experiment_in_the_wi_02.jpg:
    - {name: bottle, box: [763, 208, 823, 279]}
    - {name: object, box: [579, 143, 798, 272]}
    - {name: object, box: [550, 154, 592, 240]}
    - {name: object, box: [243, 210, 307, 278]}
    - {name: object, box: [332, 203, 352, 220]}
    - {name: object, box: [343, 186, 365, 201]}
    - {name: cup, box: [417, 197, 450, 237]}
    - {name: object, box: [112, 196, 197, 232], ignore: true}
    - {name: object, box: [225, 137, 254, 185], ignore: true}
    - {name: object, box: [203, 303, 284, 379], ignore: true}
    - {name: object, box: [137, 320, 206, 374], ignore: true}
  train/pi0_experiment_in_the_wi_03.jpg:
    - {name: object, box: [94, 259, 190, 341]}
    - {name: bottle, box: [148, 317, 216, 373]}
    - {name: pen, box: [179, 385, 208, 442]}
    - {name: object, box: [236, 249, 298, 301]}
    - {name: bowl, box: [325, 253, 415, 329]}
    - {name: object, box: [210, 234, 504, 477]}
    - {name: cup, box: [453, 218, 486, 252]}
    - {name: object, box: [365, 219, 402, 233]}
    - {name: object, box: [419, 169, 447, 203]}
    - {name: object, box: [463, 179, 510, 216]}
    - {name: object, box: [0, 416, 151, 477]}
    - {name: cup, box: [219, 304, 298, 354]}
    - {name: object, box: [230, 339, 286, 403]}
    - {name: object, box: [269, 332, 299, 383]}
    - {name: object, box: [266, 365, 358, 449]}
    - {name: object, box: [343, 431, 362, 460], ignore: true}
    - {name: object, box: [170, 309, 204, 339], ignore: true}
  train/pi0_experiment_in_the_wi_04.jpg:
    - {name: object, box: [231, 128, 381, 217]}
    - {name: bowl, box: [414, 159, 466, 195]}
    - {name: spoon, box: [380, 181, 417, 210]}
    - {name: bottle, box: [449, 194, 507, 226]}
    - {name: object, box: [511, 186, 673, 276]}
    - {name: object, box: [392, 225, 571, 333]}
    - {name: cup, box: [549, 273, 653, 411]}
    - {name: knife, box: [457, 344, 521, 477]}
    - {name: bottle, box: [668, 224, 743, 316]}
    - {name: object, box: [679, 309, 833, 386]}
    - {name: object, box: [780, 272, 848, 356]}
    - {name: box, box: [685, 369, 848, 477]}
    - {name: object, box: [615, 217, 655, 240]}
    - {name: object, box: [452, 241, 512, 279]}
    - {name: object, box: [260, 145, 276, 159]}
    - {name: object, box: [260, 137, 364, 180], ignore: true}
    - {name: object, box: [379, 132, 519, 195], ignore: true}
    - {name: object, box: [24, 439, 68, 468], ignore: true}
    - {name: tvm, box: [244, 0, 364, 81], ignore: true}
    - {name: object, box: [271, 115, 292, 138], ignore: true}
  train/pi0_experiment_in_the_wi_05.jpg:
    - {name: cup, box: [529, 217, 571, 262]}
    - {name: object, box: [592, 245, 653, 301]}
    - {name: bottle, box: [454, 140, 493, 216]}
    - {name: tvm, box: [556, 58, 655, 203]}
    - {name: object, box: [521, 162, 550, 208]}
    - {name: object, box: [585, 154, 664, 195]}
    - {name: object, box: [496, 189, 579, 225], ignore: true}
    - {name: object, box: [601, 156, 674, 216], ignore: true}
    - {name: box, box: [401, 313, 460, 416]}
    - {name: object, box: [478, 0, 558, 142], ignore: true}
    - {name: object, box: [639, 45, 724, 128], ignore: true}
    - {name: object, box: [762, 352, 804, 375], ignore: true}
  train/pi0_experiment_in_the_wi_06.jpg:
    - {name: box, box: [291, 366, 375, 505]}
    - {name: pitcher, box: [454, 457, 574, 548]}
    - {name: box, box: [576, 345, 671, 464]}
    - {name: can, box: [610, 405, 655, 485]}
    - {name: box, box: [663, 362, 746, 435]}
    - {name: cup, box: [668, 425, 724, 492]}
    - {name: box, box: [428, 462, 615, 507]}
    - {name: object, box: [429, 425, 546, 468]}
    - {name: bottle, box: [386, 406, 423, 466]}
    - {name: bottle, box: [379, 437, 403, 467]}
    - {name: bowl, box: [74, 405, 171, 459]}
    - {name: object, box: [112, 379, 163, 414]}
    - {name: pan, box: [168, 404, 240, 452]}
    - {name: pot, box: [232, 408, 293, 440]}
    - {name: object, box: [68, 450, 172, 494]}
    - {name: object, box: [142, 447, 282, 476]}
    - {name: object, box: [580, 509, 848, 608]}
    - {name: object, box: [741, 494, 767, 534]}
    - {name: object, box: [768, 531, 848, 574]}
    - {name: object, box: [719, 383, 848, 516]}
    - {name: object, box: [675, 394, 721, 428]}
    - {name: tvm, box: [131, 288, 234, 362]}
    - {name: tvm, box: [246, 289, 383, 369]}
    - {name: tvm, box: [481, 315, 535, 346]}
    - {name: tvm, box: [698, 314, 790, 369]}
    - {name: object, box: [317, 99, 544, 270], ignore: true}
    - {name: object, box: [374, 402, 445, 445], ignore: true}
    - {name: object, box: [71, 360, 289, 407], ignore: true}
    - {name: object, box: [227, 433, 293, 460], ignore: true}
    - {name: object, box: [289, 227, 336, 274], ignore: true}
    - {name: object, box: [793, 308, 835, 379], ignore: true}
  train/pi0_experiment_in_the_wi_07.jpg:
    - {name: object, box: [187, 213, 326, 325]}
    - {name: object, box: [343, 232, 438, 287]}
    - {name: object, box: [335, 282, 440, 344]}
    - {name: box, box: [114, 303, 171, 423]}
    - {name: box, box: [145, 288, 183, 355]}
    - {name: bottle, box: [170, 342, 204, 425]}
    - {name: object, box: [191, 305, 211, 369]}
    - {name: object, box: [223, 334, 453, 423]}
    - {name: knife, box: [315, 348, 433, 365]}
    - {name: pitcher, box: [373, 357, 424, 421]}
    - {name: can, box: [264, 389, 296, 450]}
    - {name: bottle, box: [251, 398, 266, 427]}
    - {name: cup, box: [310, 406, 359, 448]}
    - {name: object, box: [288, 376, 339, 388]}
    - {name: object, box: [370, 431, 424, 475]}
    - {name: cup, box: [380, 419, 425, 445]}
    - {name: bottle, box: [438, 413, 469, 466]}
    - {name: bowl, box: [299, 446, 387, 521]}
    - {name: pan, box: [397, 461, 459, 542]}
    - {name: pot, box: [464, 461, 544, 530]}
    - {name: pan, box: [229, 485, 323, 553]}
    - {name: object, box: [98, 422, 237, 483]}
    - {name: object, box: [72, 472, 209, 565]}
    - {name: object, box: [19, 571, 238, 746]}
    - {name: object, box: [262, 571, 452, 734]}
    - {name: box, box: [276, 615, 408, 705]}
    - {name: object, box: [430, 574, 574, 694]}
    - {name: object, box: [280, 99, 478, 216], ignore: true}
    - {name: tvm, box: [521, 0, 636, 38]}
    - {name: object, box: [531, 50, 625, 66]}
    - {name: object, box: [0, 606, 33, 700], ignore: true}
  train/pi0_experiment_in_the_wi_08.jpg:
    - {name: can, box: [469, 249, 521, 321]}
    - {name: object, box: [495, 168, 829, 345]}
    - {name: object, box: [168, 396, 195, 415], ignore: true}
  train/pi0_experiment_in_the_wi_09.jpg:
    - {name: object, box: [71, 355, 207, 448]}
    - {name: object, box: [172, 208, 330, 338]}
    - {name: cup, box: [473, 222, 513, 274]}
    - {name: object, box: [421, 232, 502, 310], ignore: true}
    - {name: object, box: [752, 265, 848, 327], ignore: true}
  train/pi0_experiment_in_the_wi_10.jpg:
    - {name: object, box: [305, 252, 487, 373]}
    - {name: object, box: [64, 109, 260, 213], ignore: true}
    - {name: object, box: [289, 47, 383, 114], ignore: true}
    - {name: object, box: [28, 244, 91, 303], ignore: true}
  train/pi0_experiment_in_the_wi_11.jpg:
    - {name: object, box: [336, 228, 535, 346]}
    - {name: knife, box: [354, 244, 508, 274]}
    - {name: object, box: [248, 163, 378, 208]}
    - {name: object, box: [231, 116, 393, 180]}
    - {name: bowl, box: [380, 138, 415, 170]}
    - {name: cup, box: [401, 153, 432, 180]}
    - {name: object, box: [459, 140, 517, 174]}
    - {name: object, box: [442, 171, 464, 186]}
    - {name: bottle, box: [407, 167, 444, 193]}
    - {name: object, box: [419, 125, 500, 186], ignore: true}
    - {name: object, box: [24, 439, 68, 468], ignore: true}
    - {name: object, box: [104, 99, 189, 156], ignore: true}
    - {name: object, box: [393, 70, 411, 85], ignore: true}
  train/pi0_experiment_in_the_wi_12.jpg:
    - {name: bowl, box: [477, 252, 567, 322]}
    - {name: object, box: [436, 237, 486, 280]}
    - {name: object, box: [490, 227, 524, 252]}
    - {name: object, box: [515, 286, 544, 303]}
    - {name: object, box: [0, 265, 49, 365], ignore: true}
    - {name: object, box: [696, 128, 786, 199], ignore: true}
    - {name: object, box: [589, 128, 681, 170], ignore: true}
  train/pi0_experiment_in_the_wi_13.jpg:
    - {name: bowl, box: [471, 207, 562, 272]}
    - {name: bottle, box: [415, 219, 460, 301]}
    - {name: knife, box: [278, 201, 382, 238]}
    - {name: object, box: [229, 114, 338, 185]}
    - {name: object, box: [217, 118, 345, 191]}
    - {name: object, box: [256, 185, 379, 218]}
    - {name: cup, box: [401, 153, 433, 179]}
    - {name: object, box: [454, 140, 517, 174]}
    - {name: bottle, box: [413, 166, 446, 193]}
    - {name: object, box: [442, 171, 464, 186]}
    - {name: object, box: [389, 187, 408, 203]}
    - {name: object, box: [419, 147, 498, 186], ignore: true}
    - {name: box, box: [644, 368, 848, 477]}
    - {name: object, box: [24, 439, 68, 468], ignore: true}
  train/point_world_01.jpg:
    - {name: bowl, box: [355, 159, 379, 176]}
    - {name: object, box: [416, 144, 444, 159]}
    - {name: object, box: [435, 166, 466, 174]}
    - {name: object, box: [180, 179, 279, 236], ignore: true}
    - {name: object, box: [61, 207, 106, 273], ignore: true}
    - {name: object, box: [241, 281, 270, 300], ignore: true}
    - {name: object, box: [282, 300, 316, 360], ignore: true}
    - {name: object, box: [480, 284, 539, 339], ignore: true}
  train/point_world_02.jpg:
    - {name: pitcher, box: [353, 218, 429, 306]}
    - {name: object, box: [296, 165, 328, 193]}
    - {name: object, box: [416, 260, 484, 308]}
    - {name: tvm, box: [480, 164, 640, 360]}
    - {name: pitcher, box: [340, 150, 386, 200]}
    - {name: object, box: [280, 139, 336, 171], ignore: true}
    - {name: object, box: [164, 259, 214, 296], ignore: true}
    - {name: object, box: [187, 306, 246, 359], ignore: true}
  train/point_world_03.jpg:
    - {name: object, box: [86, 95, 212, 228]}
    - {name: bowl, box: [219, 191, 285, 231]}
    - {name: cup, box: [222, 134, 249, 189]}
    - {name: bottle, box: [299, 151, 326, 205]}
    - {name: object, box: [160, 213, 183, 240]}
    - {name: spoon, box: [239, 183, 257, 209]}
    - {name: object, box: [254, 180, 276, 193]}
    - {name: object, box: [252, 118, 281, 179]}
    - {name: pitcher, box: [405, 136, 438, 173]}
    - {name: object, box: [0, 296, 93, 360], ignore: true}
    - {name: object, box: [450, 254, 521, 294], ignore: true}
  train/point_world_04.jpg:
    - {name: object, box: [299, 260, 429, 344]}
    - {name: object, box: [409, 257, 516, 337]}
    - {name: object, box: [466, 288, 586, 360]}
    - {name: object, box: [343, 320, 473, 360]}
    - {name: object, box: [323, 309, 364, 347]}
    - {name: object, box: [302, 188, 424, 263]}
    - {name: box, box: [323, 151, 439, 189], ignore: true}
    - {name: object, box: [231, 184, 264, 227], ignore: true}
    - {name: object, box: [280, 263, 314, 289], ignore: true}
    - {name: object, box: [73, 282, 143, 332], ignore: true}
  train/point_world_05.jpg:
    - {name: cup, box: [331, 236, 361, 284]}
    - {name: can, box: [257, 277, 286, 329]}
    - {name: can, box: [299, 289, 329, 349]}
    - {name: can, box: [303, 262, 329, 306]}
    - {name: object, box: [213, 267, 391, 360]}
    - {name: plate, box: [354, 260, 460, 321]}
    - {name: object, box: [377, 290, 436, 319]}
    - {name: object, box: [423, 272, 444, 307]}
  train/point_world_06.jpg:
    - {name: object, box: [96, 56, 216, 157]}
    - {name: object, box: [121, 141, 184, 170]}
    - {name: object, box: [193, 151, 244, 210]}
    - {name: object, box: [213, 134, 264, 167]}
    - {name: object, box: [260, 130, 321, 161]}
    - {name: object, box: [244, 86, 320, 135]}
    - {name: object, box: [287, 49, 351, 116]}
    - {name: object, box: [281, 0, 343, 56], ignore: true}
    - {name: object, box: [200, 103, 263, 121], ignore: true}
  train/point_world_07.jpg:
    - {name: object, box: [283, 101, 359, 209]}
    - {name: object, box: [316, 54, 356, 129]}
    - {name: object, box: [346, 198, 400, 239]}
    - {name: object, box: [435, 135, 458, 149]}
    - {name: object, box: [187, 0, 286, 193], ignore: true}
    - {name: object, box: [521, 206, 586, 282], ignore: true}
    - {name: object, box: [463, 300, 582, 360], ignore: true}
  train/r3d_policy_01.jpg:
    - {name: object, box: [221, 304, 315, 350]}
    - {name: object, box: [320, 268, 426, 337]}
  train/r3d_policy_02.jpg:
    - {name: cup, box: [269, 250, 325, 329]}
  train/rdt_robotics_01.jpg:
    - {name: cup, box: [404, 184, 454, 239]}
    - {name: bottle, box: [529, 141, 563, 243]}
    - {name: object, box: [729, 43, 848, 343], ignore: true}
  train/rdt_robotics_02.jpg:
    - {name: pen, box: [514, 233, 539, 284]}
    - {name: object, box: [236, 220, 299, 286]}
    - {name: object, box: [240, 227, 292, 281], ignore: true}
    - {name: object, box: [632, 0, 838, 178]}
    - {name: object, box: [648, 166, 782, 292], ignore: true}
  train/rdt_robotics_03.jpg:
    - {name: cup, box: [407, 224, 458, 280]}
    - {name: bottle, box: [534, 188, 570, 289]}
  train/rdt_robotics_04.jpg:
    - {name: cup, box: [382, 235, 436, 297]}
    - {name: bottle, box: [488, 187, 523, 287]}
    - {name: object, box: [476, 158, 522, 186]}
    - {name: pen, box: [457, 156, 505, 174]}
    - {name: pen, box: [461, 170, 479, 181]}
    - {name: object, box: [131, 311, 191, 362]}
    - {name: object, box: [184, 325, 227, 362]}
    - {name: object, box: [793, 309, 848, 362], ignore: true}
  train/rdt_robotics_05.jpg:
    - {name: cup, box: [505, 215, 567, 281]}
    - {name: object, box: [302, 187, 345, 217]}
    - {name: object, box: [220, 153, 402, 308], ignore: true}
    - {name: object, box: [744, 308, 839, 334], ignore: true}
  train/rekep_robot_01.jpg:
    - {name: object, box: [231, 257, 670, 398]}
    - {name: tvm, box: [556, 163, 657, 225]}
    - {name: tvm, box: [206, 9, 312, 76], ignore: true}
    - {name: object, box: [722, 287, 762, 314], ignore: true}
    - {name: object, box: [591, 218, 619, 238], ignore: true}
    - {name: object, box: [87, 365, 144, 398], ignore: true}
    - {name: object, box: [121, 294, 163, 315], ignore: true}
  train/rialto_01.jpg:
    - {name: object, box: [392, 174, 429, 200]}
    - {name: object, box: [439, 136, 509, 198]}
    - {name: spoon, box: [441, 85, 471, 141]}
    - {name: spatula, box: [474, 114, 497, 140]}
    - {name: spoon, box: [489, 91, 527, 141]}
    - {name: box, box: [395, 253, 519, 303]}
    - {name: box, box: [380, 267, 506, 314]}
    - {name: box, box: [501, 246, 528, 322]}
    - {name: object, box: [448, 310, 495, 345]}
    - {name: cup, box: [287, 308, 347, 381]}
    - {name: object, box: [283, 288, 359, 316]}
    - {name: racket, box: [147, 318, 248, 377]}
    - {name: box, box: [159, 280, 298, 339]}
    - {name: object, box: [442, 368, 496, 391]}
    - {name: plate, box: [0, 178, 92, 308]}
    - {name: object, box: [0, 227, 150, 391]}
    - {name: object, box: [102, 175, 178, 293], ignore: true}
  train/rialto_02.jpg:
    - {name: plate, box: [541, 250, 654, 296]}
    - {name: object, box: [241, 214, 553, 383]}
    - {name: object, box: [421, 217, 524, 280]}
    - {name: object, box: [729, 19, 848, 64], ignore: true}
    - {name: object, box: [689, 85, 748, 110], ignore: true}
    - {name: object, box: [625, 137, 677, 201], ignore: true}
  train/rialto_03.jpg:
    - {name: bowl, box: [191, 148, 321, 204]}
    - {name: bottle, box: [641, 162, 681, 211]}
    - {name: box, box: [203, 0, 264, 36]}
    - {name: bottle, box: [264, 0, 337, 41]}
    - {name: cup, box: [400, 80, 441, 137]}
    - {name: object, box: [367, 24, 471, 140], ignore: true}
    - {name: object, box: [481, 47, 568, 134], ignore: true}
    - {name: object, box: [0, 0, 144, 32], ignore: true}
    - {name: object, box: [500, 203, 600, 252]}
    - {name: object, box: [506, 194, 582, 227], ignore: true}
    - {name: object, box: [627, 217, 750, 240]}
    - {name: object, box: [698, 213, 736, 224]}
    - {name: object, box: [598, 213, 629, 234], ignore: true}
    - {name: object, box: [502, 0, 729, 26], ignore: true}
    - {name: object, box: [379, 0, 426, 13], ignore: true}
  train/rialto_04.jpg:
    - {name: bottle, box: [273, 331, 337, 463]}
    - {name: object, box: [327, 370, 363, 412]}
    - {name: box, box: [323, 271, 406, 322]}
    - {name: box, box: [313, 293, 411, 336]}
    - {name: box, box: [203, 405, 383, 477]}
    - {name: box, box: [174, 452, 230, 477]}
    - {name: plate, box: [28, 240, 163, 286]}
    - {name: plate, box: [81, 224, 179, 279]}
    - {name: box, box: [0, 277, 68, 423]}
    - {name: box, box: [26, 277, 91, 412]}
    - {name: box, box: [49, 282, 103, 397]}
    - {name: box, box: [65, 284, 125, 388]}
    - {name: box, box: [95, 284, 150, 380]}
    - {name: object, box: [114, 244, 238, 388], ignore: true}
  train/rialto_05.jpg:
    - {name: plate, box: [71, 294, 233, 353]}
    - {name: object, box: [129, 345, 195, 391]}
    - {name: box, box: [76, 333, 218, 374]}
    - {name: box, box: [0, 344, 77, 383]}
    - {name: object, box: [290, 261, 555, 391]}
    - {name: object, box: [308, 305, 403, 382]}
    - {name: box, box: [528, 357, 683, 391]}
    - {name: box, box: [510, 373, 539, 391]}
    - {name: racket, box: [398, 189, 515, 206]}
    - {name: racket, box: [396, 201, 515, 213]}
    - {name: object, box: [434, 178, 468, 192]}
    - {name: cup, box: [441, 148, 481, 189]}
    - {name: object, box: [480, 145, 517, 191]}
    - {name: spoon, box: [464, 95, 496, 146]}
    - {name: spatula, box: [488, 121, 509, 146]}
    - {name: spoon, box: [503, 102, 518, 142]}
    - {name: box, box: [472, 213, 511, 294]}
    - {name: box, box: [504, 220, 515, 295], ignore: true}
  train/ricl_vla_01.jpg:
    - {name: object, box: [413, 165, 450, 216]}
    - {name: object, box: [448, 184, 500, 246]}
    - {name: bottle, box: [509, 191, 577, 311]}
    - {name: object, box: [444, 301, 499, 349]}
    - {name: plate, box: [400, 317, 529, 420]}
  train/ricl_vla_02.jpg:
    - {name: object, box: [264, 258, 315, 322]}
    - {name: object, box: [390, 271, 439, 324]}
    - {name: object, box: [420, 250, 468, 281]}
    - {name: object, box: [348, 313, 578, 477]}
  train/ricl_vla_03.jpg:
    - {name: object, box: [281, 206, 413, 334]}
    - {name: object, box: [424, 363, 479, 425]}
    - {name: object, box: [398, 357, 483, 420]}
  train/ricl_vla_04.jpg:
    - {name: object, box: [410, 333, 455, 377]}
    - {name: plate, box: [375, 347, 484, 436]}
  train/ricl_vla_05.jpg: []
  train/ricl_vla_06.jpg:
    - {name: object, box: [259, 256, 308, 319]}
    - {name: object, box: [409, 252, 460, 285]}
    - {name: object, box: [333, 324, 396, 390]}
    - {name: object, box: [358, 331, 604, 477]}
  train/rigvid_robot_01.jpg:
    - name: pitcher
      box: [146, 211, 398, 396]
      parts:
        w-grasp: [204, 242, 252, 255, 303, 242, 337, 346, 320, 397, 218, 397, 201, 335]
        contain: [220, 230, 235, 218, 273, 216, 291, 228, 275, 244, 239, 245]
        grasp: [141, 227, 207, 221, 204, 352, 161, 357]
    - {name: object, box: [433, 168, 696, 453]}
  train/rigvid_robot_02.jpg:
    - {name: object, box: [164, 149, 273, 359]}
    - {name: object, box: [535, 143, 643, 352]}
    - {name: box, box: [268, 0, 513, 350]}
  train/robo_affordances_01.jpg:
    - {name: pan, box: [121, 71, 486, 178]}
    - {name: can, box: [329, 164, 403, 289]}
    - {name: bottle, box: [526, 11, 606, 165]}
    - {name: can, box: [572, 69, 678, 207]}
    - {name: plate, box: [696, 158, 848, 240]}
  train/robo_affordances_02.jpg:
    - {name: knife, box: [150, 56, 199, 320]}
    - {name: object, box: [318, 312, 484, 409]}
    - {name: object, box: [343, 298, 529, 380]}
    - {name: object, box: [224, 327, 546, 449]}
    - {name: pan, box: [497, 0, 588, 53]}
    - {name: object, box: [440, 95, 681, 225], ignore: true}
    - {name: object, box: [807, 170, 848, 241], ignore: true}
  train/robo_affordances_03.jpg:
    - {name: pan, box: [267, 0, 344, 62]}
    - {name: knife, box: [47, 42, 67, 106]}
    - {name: object, box: [0, 182, 140, 219]}
    - {name: object, box: [81, 171, 124, 192]}
    - {name: object, box: [5, 180, 57, 210], ignore: true}
    - {name: object, box: [230, 95, 386, 178], ignore: true}
    - {name: object, box: [386, 106, 546, 194], ignore: true}
    - {name: object, box: [156, 348, 325, 477], ignore: true}
  train/robo_affordances_04.jpg:
    - name: pot
      box: [292, 219, 433, 311]
      parts:
        contain: [304, 235, 326, 222, 361, 220, 399, 225, 418, 239, 405, 255, 367, 260, 326, 254]
        grasp: [374, 265, 418, 252, 436, 260, 428, 271, 377, 280]
    - {name: object, box: [332, 237, 401, 261]}
  train/robo_affordances_05.jpg:
    - {name: knife, box: [325, 161, 376, 370]}
    - {name: object, box: [364, 370, 551, 424]}
    - {name: object, box: [340, 386, 634, 471]}
    - {name: pan, box: [649, 8, 739, 168]}
    - {name: object, box: [586, 212, 848, 319], ignore: true}
    - {name: object, box: [797, 0, 829, 38], ignore: true}
  train/robo_affordances_06.jpg:
    - {name: cup, box: [168, 139, 268, 245]}
    - {name: box, box: [229, 52, 367, 238]}
    - {name: pan, box: [189, 233, 556, 389]}
    - {name: object, box: [385, 24, 422, 96]}
    - {name: object, box: [434, 23, 468, 81]}
    - {name: object, box: [381, 8, 464, 38], ignore: true}
    - {name: object, box: [390, 135, 449, 185], ignore: true}
  train/robocup_home_01.jpg:
    - {name: bottle, box: [32, 162, 249, 782]}
    - {name: can, box: [211, 232, 293, 393]}
    - {name: box, box: [211, 387, 309, 623]}
    - {name: bottle, box: [445, 141, 554, 460]}
    - {name: object, box: [363, 148, 494, 256]}
    - {name: object, box: [286, 237, 343, 256]}
    - {name: object, box: [281, 165, 373, 250], ignore: true}
    - {name: object, box: [371, 228, 457, 312], ignore: true}
    - {name: object, box: [546, 214, 591, 295], ignore: true}
    - {name: object, box: [534, 293, 600, 382], ignore: true}
    - {name: object, box: [479, 388, 600, 705], ignore: true}
    - {name: pen, box: [544, 407, 600, 454]}
    - {name: object, box: [395, 579, 536, 709], ignore: true}
    - {name: object, box: [504, 103, 554, 205], ignore: true}
  train/robocup_home_02.jpg:
    - {name: bottle, box: [216, 67, 381, 605]}
    - {name: object, box: [359, 454, 600, 562]}
    - {name: object, box: [408, 326, 529, 390]}
    - {name: object, box: [523, 329, 561, 364]}
    - {name: object, box: [453, 411, 600, 516]}
    - {name: object, box: [0, 165, 239, 375], ignore: true}
    - {name: object, box: [350, 246, 478, 362], ignore: true}
    - {name: object, box: [546, 354, 579, 369], ignore: true}
  train/robocup_home_03.jpg:
    - {name: bottle, box: [73, 108, 238, 557]}
    - {name: bottle, box: [294, 104, 469, 653]}
    - {name: can, box: [0, 195, 68, 448]}
    - {name: object, box: [170, 136, 250, 254]}
    - {name: object, box: [234, 229, 329, 329]}
    - {name: object, box: [0, 0, 156, 272], ignore: true}
    - {name: object, box: [491, 329, 600, 549], ignore: true}
    - {name: object, box: [205, 252, 259, 299], ignore: true}
  train/robocup_home_04.jpg:
    - {name: bottle, box: [212, 93, 383, 670]}
    - {name: object, box: [462, 482, 600, 638]}
    - {name: bottle, box: [407, 276, 427, 348]}
    - {name: object, box: [107, 323, 237, 373], ignore: true}
    - {name: object, box: [442, 311, 600, 346], ignore: true}
    - {name: object, box: [382, 455, 423, 480], ignore: true}
    - {name: object, box: [443, 228, 462, 270], ignore: true}
  train/robocup_home_05.jpg:
    - {name: box, box: [198, 208, 362, 531]}
    - {name: object, box: [414, 163, 461, 229]}
    - {name: object, box: [515, 237, 568, 258]}
    - {name: object, box: [483, 148, 568, 208]}
    - {name: object, box: [272, 146, 395, 234]}
    - {name: object, box: [0, 85, 272, 290], ignore: true}
    - {name: object, box: [0, 277, 219, 389], ignore: true}
    - {name: object, box: [562, 220, 600, 243], ignore: true}
  train/robocup_home_06.jpg:
    - {name: box, box: [274, 437, 358, 630]}
    - {name: bottle, box: [347, 415, 600, 800]}
    - {name: object, box: [325, 292, 378, 312]}
    - {name: object, box: [410, 204, 585, 312]}
    - {name: object, box: [513, 366, 600, 418]}
    - {name: object, box: [360, 234, 417, 271]}
    - {name: object, box: [295, 374, 342, 388]}
    - {name: object, box: [270, 342, 359, 371], ignore: true}
    - {name: object, box: [299, 192, 424, 299], ignore: true}
    - {name: object, box: [442, 156, 600, 379], ignore: true}
    - {name: object, box: [230, 727, 242, 744], ignore: true}
  train/robocup_home_07.jpg:
    - {name: bottle, box: [269, 18, 463, 575]}
    - {name: pen, box: [518, 253, 600, 346]}
    - {name: object, box: [446, 298, 521, 367]}
    - {name: object, box: [0, 73, 223, 337]}
    - {name: object, box: [0, 288, 150, 379]}
    - {name: object, box: [32, 354, 150, 479]}
    - {name: object, box: [0, 437, 93, 527]}
    - {name: object, box: [32, 320, 568, 800], ignore: true}
    - {name: object, box: [116, 170, 295, 411], ignore: true}
    - {name: object, box: [420, 250, 536, 330], ignore: true}
    - {name: object, box: [5, 360, 64, 411], ignore: true}
  train/robocup_home_08.jpg:
    - {name: box, box: [170, 283, 307, 566]}
    - {name: bottle, box: [397, 72, 499, 421]}
    - {name: object, box: [341, 666, 366, 687]}
    - {name: object, box: [297, 270, 404, 362]}
    - {name: object, box: [183, 229, 271, 286]}
    - {name: object, box: [0, 171, 105, 293]}
    - {name: object, box: [0, 128, 195, 350], ignore: true}
    - {name: object, box: [522, 312, 600, 402], ignore: true}
    - {name: cup, box: [432, 0, 492, 48]}
  train/robocup_home_09.jpg:
    - {name: bottle, box: [259, 179, 405, 676]}
    - {name: object, box: [449, 315, 596, 534]}
    - {name: object, box: [534, 204, 600, 800]}
    - {name: can, box: [509, 163, 541, 230]}
    - {name: can, box: [554, 181, 586, 217]}
    - {name: object, box: [371, 230, 571, 420], ignore: true}
    - {name: object, box: [11, 234, 123, 266], ignore: true}
    - {name: object, box: [11, 186, 62, 203], ignore: true}
    - {name: object, box: [268, 150, 296, 201], ignore: true}
  train/robocup_home_10.jpg:
    - {name: box, box: [179, 310, 280, 516]}
    - {name: can, box: [288, 280, 429, 612]}
    - {name: object, box: [357, 178, 421, 204]}
    - {name: object, box: [459, 64, 600, 214]}
    - {name: object, box: [417, 101, 485, 147]}
    - {name: object, box: [353, 49, 491, 183], ignore: true}
    - {name: object, box: [252, 253, 377, 299], ignore: true}
    - {name: object, box: [469, 138, 600, 357], ignore: true}
    - {name: object, box: [271, 307, 320, 318], ignore: true}
  train/robocup_home_11.jpg:
    - {name: can, box: [198, 146, 368, 589]}
    - {name: object, box: [333, 40, 530, 422]}
    - {name: can, box: [179, 143, 206, 191]}
    - {name: object, box: [76, 189, 207, 320], ignore: true}
    - {name: object, box: [471, 190, 600, 384], ignore: true}
    - {name: object, box: [469, 674, 600, 800], ignore: true}
    - {name: object, box: [237, 768, 312, 800], ignore: true}
  train/robocup_home_12.jpg:
    - {name: can, box: [266, 279, 364, 536]}
    - {name: object, box: [300, 246, 348, 265], ignore: true}
    - {name: object, box: [468, 171, 512, 261], ignore: true}
    - {name: object, box: [32, 282, 82, 316], ignore: true}
  train/robocup_home_13.jpg:
    - {name: bottle, box: [293, 100, 456, 642]}
    - {name: object, box: [112, 332, 300, 455]}
    - {name: object, box: [58, 288, 290, 377]}
    - {name: object, box: [0, 76, 332, 304], ignore: true}
    - {name: object, box: [429, 246, 600, 507], ignore: true}
    - {name: object, box: [263, 268, 314, 318], ignore: true}
    - {name: object, box: [268, 433, 300, 460], ignore: true}
  train/robocup_home_14.jpg:
    - {name: can, box: [243, 211, 367, 513]}
    - {name: object, box: [301, 67, 524, 283]}
    - {name: object, box: [193, 288, 229, 306]}
    - {name: object, box: [209, 264, 246, 283]}
    - {name: object, box: [52, 247, 134, 307]}
    - {name: bottle, box: [125, 246, 177, 269]}
    - {name: object, box: [123, 217, 175, 250]}
    - {name: box, box: [489, 147, 600, 198]}
    - {name: object, box: [0, 238, 76, 345]}
    - {name: object, box: [0, 320, 119, 415]}
    - {name: object, box: [0, 398, 127, 538]}
    - {name: object, box: [518, 516, 596, 567], ignore: true}
    - {name: object, box: [576, 107, 600, 165], ignore: true}
  train/robocup_home_15.jpg:
    - {name: box, box: [192, 291, 325, 569]}
    - {name: bottle, box: [439, 46, 511, 279]}
    - {name: object, box: [129, 138, 339, 341]}
    - {name: object, box: [46, 363, 87, 382]}
    - {name: object, box: [54, 346, 92, 361]}
    - {name: object, box: [504, 277, 592, 298]}
    - {name: object, box: [517, 247, 558, 262]}
    - {name: object, box: [0, 502, 76, 595]}
    - {name: object, box: [330, 214, 442, 277], ignore: true}
    - {name: object, box: [496, 179, 600, 281], ignore: true}
  train/robocup_home_16.jpg:
    - {name: bottle, box: [259, 80, 398, 527]}
    - {name: object, box: [198, 127, 468, 217]}
    - {name: object, box: [514, 203, 546, 242]}
    - {name: object, box: [427, 40, 580, 242]}
    - {name: object, box: [560, 330, 600, 421]}
    - {name: object, box: [550, 567, 600, 662]}
    - {name: object, box: [250, 0, 546, 129], ignore: true}
  train/robocup_home_17.jpg:
    - {name: can, box: [196, 308, 329, 571]}
    - {name: object, box: [154, 22, 312, 213]}
    - {name: object, box: [283, 0, 489, 341]}
    - {name: object, box: [59, 78, 141, 154]}
    - {name: object, box: [442, 0, 600, 290], ignore: true}
    - {name: object, box: [31, 0, 170, 89], ignore: true}
    - {name: object, box: [393, 469, 600, 603], ignore: true}
  train/robopen_01.jpg:
    - {name: bottle, box: [238, 36, 292, 176]}
    - {name: pitcher, box: [291, 39, 398, 203]}
    - {name: object, box: [373, 63, 440, 183]}
    - {name: object, box: [428, 55, 538, 180]}
    - {name: box, box: [577, 15, 685, 137]}
    - {name: object, box: [647, 74, 790, 196]}
    - {name: object, box: [681, 65, 775, 127]}
    - {name: object, box: [712, 118, 753, 135]}
    - {name: object, box: [130, 160, 214, 213]}
    - {name: object, box: [202, 235, 566, 469]}
    - {name: object, box: [512, 197, 627, 269]}
    - {name: box, box: [584, 294, 656, 332]}
    - {name: object, box: [731, 138, 840, 272]}
    - {name: object, box: [755, 156, 838, 227], ignore: true}
    - {name: object, box: [536, 401, 748, 548]}
    - {name: object, box: [762, 386, 848, 548]}
    - {name: object, box: [0, 249, 64, 375]}
    - {name: object, box: [0, 93, 154, 222], ignore: true}
    - {name: bottle, box: [828, 237, 848, 274]}
  train/robopen_02.jpg:
    - {name: bottle, box: [230, 64, 279, 186]}
    - {name: cup, box: [274, 68, 366, 157]}
    - {name: cup, box: [285, 143, 347, 193]}
    - {name: object, box: [346, 72, 458, 219]}
    - {name: cup, box: [443, 83, 486, 177]}
    - {name: spoon, box: [458, 57, 500, 108]}
    - {name: bowl, box: [462, 92, 616, 220]}
    - {name: box, box: [577, 26, 729, 161]}
    - {name: plate, box: [648, 172, 805, 292]}
    - {name: object, box: [667, 217, 716, 257]}
    - {name: object, box: [655, 213, 729, 246], ignore: true}
    - {name: object, box: [263, 215, 568, 411]}
    - {name: pitcher, box: [237, 426, 365, 548]}
    - {name: object, box: [712, 331, 848, 502]}
    - {name: object, box: [0, 390, 250, 548], ignore: true}
    - {name: object, box: [530, 74, 582, 106], ignore: true}
  train/robopen_03.jpg:
    - name: pitcher
      box: [242, 247, 379, 440]
      parts:
        w-grasp: [274, 315, 317, 328, 363, 311, 347, 433, 295, 446, 252, 411]
        grasp: [247, 250, 291, 247, 274, 285, 265, 376, 239, 367]
    - {name: bottle, box: [416, 267, 513, 410]}
    - {name: object, box: [212, 240, 534, 446]}
    - {name: bowl, box: [243, 244, 308, 327]}
    - {name: object, box: [163, 186, 226, 234]}
    - {name: object, box: [368, 104, 441, 207]}
    - {name: object, box: [423, 106, 522, 211]}
    - {name: box, box: [538, 59, 650, 217]}
    - {name: object, box: [645, 123, 778, 231]}
    - {name: object, box: [678, 115, 764, 148]}
    - {name: object, box: [708, 159, 752, 177], ignore: true}
    - {name: object, box: [733, 182, 831, 304]}
    - {name: object, box: [759, 197, 831, 263], ignore: true}
    - {name: bottle, box: [813, 251, 848, 305]}
    - {name: object, box: [305, 441, 513, 583]}
    - {name: object, box: [716, 367, 848, 564]}
    - {name: object, box: [0, 434, 92, 583]}
    - {name: object, box: [66, 437, 257, 583], ignore: true}
  train/robopen_04.jpg:
    - {name: object, box: [59, 45, 120, 126]}
    - {name: cup, box: [163, 15, 201, 59]}
    - {name: bottle, box: [208, 14, 233, 55]}
    - {name: cup, box: [232, 18, 274, 63]}
    - {name: cup, box: [272, 10, 314, 57]}
    - {name: object, box: [309, 18, 350, 67]}
    - {name: object, box: [338, 9, 415, 81]}
    - {name: box, box: [425, 0, 478, 76]}
    - {name: plate, box: [391, 81, 478, 179]}
    - {name: object, box: [416, 93, 463, 130]}
    - {name: object, box: [407, 129, 435, 153]}
    - {name: object, box: [455, 124, 478, 156]}
    - {name: bottle, box: [393, 186, 426, 208]}
    - {name: bottle, box: [433, 185, 470, 206]}
    - {name: object, box: [366, 224, 478, 270]}
    - {name: pitcher, box: [115, 220, 182, 270]}
    - {name: object, box: [57, 168, 171, 226]}
    - {name: object, box: [186, 100, 240, 140], ignore: true}
  train/robopen_05.jpg:
    - {name: bottle, box: [181, 49, 234, 188]}
    - {name: object, box: [233, 100, 346, 217]}
    - {name: object, box: [244, 102, 302, 163]}
    - {name: object, box: [294, 136, 335, 167]}
    - {name: cup, box: [337, 115, 399, 195]}
    - {name: object, box: [389, 80, 468, 194]}
    - {name: object, box: [450, 71, 555, 169]}
    - {name: box, box: [587, 35, 672, 150]}
    - {name: bowl, box: [533, 239, 624, 321]}
    - {name: object, box: [204, 232, 539, 451]}
    - {name: object, box: [698, 151, 814, 292]}
    - {name: object, box: [731, 180, 814, 251], ignore: true}
    - {name: bottle, box: [809, 238, 848, 301]}
    - {name: pitcher, box: [483, 400, 664, 583]}
    - {name: object, box: [303, 445, 525, 583]}
    - {name: object, box: [741, 395, 848, 577]}
    - {name: object, box: [0, 108, 71, 275]}
    - {name: object, box: [0, 438, 77, 583]}
    - {name: object, box: [52, 440, 252, 583], ignore: true}
  train/robopen_06.jpg:
    - {name: object, box: [0, 5, 168, 96]}
    - {name: object, box: [9, 3, 151, 55], ignore: true}
    - {name: object, box: [0, 78, 142, 210]}
    - {name: object, box: [0, 180, 114, 269]}
    - {name: cup, box: [207, 84, 274, 194]}
    - {name: spatula, box: [234, 0, 339, 118]}
    - {name: cup, box: [277, 80, 369, 143]}
    - {name: cup, box: [274, 118, 356, 166]}
    - {name: cup, box: [271, 144, 358, 199]}
    - {name: object, box: [350, 87, 437, 201]}
    - {name: object, box: [422, 35, 580, 218]}
    - {name: object, box: [321, 214, 589, 380]}
    - {name: plate, box: [355, 208, 506, 332]}
    - {name: object, box: [382, 245, 507, 298]}
    - {name: object, box: [515, 142, 631, 260]}
    - {name: object, box: [530, 132, 579, 212]}
    - {name: object, box: [570, 195, 604, 220]}
    - {name: object, box: [578, 215, 615, 243]}
    - {name: object, box: [563, 214, 580, 235], ignore: true}
    - {name: object, box: [575, 126, 645, 197]}
    - {name: object, box: [657, 292, 848, 477]}
    - {name: object, box: [0, 329, 119, 439]}
    - {name: object, box: [0, 305, 259, 477], ignore: true}
  train/robopen_07.jpg:
    - {name: object, box: [0, 0, 119, 184]}
    - {name: object, box: [173, 108, 249, 168]}
    - {name: object, box: [259, 44, 386, 196]}
    - {name: cup, box: [367, 47, 432, 160]}
    - {name: object, box: [399, 71, 481, 174]}
    - {name: object, box: [478, 115, 630, 200]}
    - {name: object, box: [526, 140, 593, 178]}
    - {name: bowl, box: [282, 221, 416, 340]}
    - {name: object, box: [244, 222, 554, 431]}
    - {name: box, box: [574, 318, 639, 347]}
    - {name: plate, box: [692, 216, 832, 344]}
    - {name: cup, box: [738, 222, 839, 308]}
    - {name: cup, box: [769, 210, 848, 280]}
    - {name: pitcher, box: [52, 420, 195, 477]}
  train/robopen_08.jpg:
    - {name: bottle, box: [136, 15, 173, 56]}
    - {name: cup, box: [180, 20, 229, 64]}
    - {name: cup, box: [243, 13, 278, 49]}
    - {name: object, box: [294, 16, 356, 79]}
    - {name: object, box: [352, 13, 397, 63]}
    - {name: object, box: [381, 3, 452, 68]}
    - {name: spoon, box: [396, 24, 421, 51], ignore: true}
    - {name: box, box: [432, 0, 478, 83]}
    - {name: object, box: [33, 85, 108, 173]}
    - {name: object, box: [421, 85, 478, 136]}
    - {name: bottle, box: [426, 153, 462, 172]}
    - {name: bottle, box: [439, 209, 473, 232]}
    - {name: object, box: [347, 218, 460, 270]}
    - {name: object, box: [1, 196, 118, 256]}
    - {name: pitcher, box: [68, 238, 130, 270]}
    - {name: object, box: [291, 109, 323, 203], ignore: true}
    - {name: object, box: [191, 95, 229, 120], ignore: true}
  train/robopen_09.jpg:
    - {name: object, box: [0, 45, 158, 322]}
    - {name: object, box: [95, 339, 382, 477]}
    - {name: pitcher, box: [257, 121, 352, 221]}
    - {name: bottle, box: [352, 118, 405, 216]}
    - {name: cup, box: [388, 131, 452, 215]}
    - {name: spatula, box: [429, 66, 525, 157]}
    - {name: bottle, box: [436, 169, 469, 213]}
    - {name: bottle, box: [458, 169, 486, 211]}
    - {name: object, box: [475, 142, 542, 224]}
    - {name: bowl, box: [613, 201, 696, 268]}
    - {name: object, box: [627, 213, 658, 240]}
    - {name: object, box: [642, 208, 678, 230]}
    - {name: object, box: [644, 229, 689, 260]}
    - {name: object, box: [600, 203, 755, 341]}
    - {name: object, box: [0, 409, 30, 477], ignore: true}
  train/robopen_10.jpg:
    - {name: bottle, box: [162, 29, 197, 66]}
    - {name: cup, box: [196, 18, 235, 71]}
    - {name: cup, box: [312, 28, 347, 64]}
    - {name: cup, box: [341, 19, 384, 65]}
    - {name: object, box: [374, 22, 428, 69]}
    - {name: box, box: [430, 0, 478, 73]}
    - {name: plate, box: [403, 96, 478, 193]}
    - {name: object, box: [415, 129, 437, 150]}
    - {name: object, box: [437, 115, 470, 148]}
    - {name: object, box: [452, 142, 478, 164]}
    - {name: object, box: [444, 162, 466, 185]}
    - {name: object, box: [381, 220, 478, 270]}
    - {name: object, box: [57, 185, 170, 243]}
    - {name: pitcher, box: [121, 240, 184, 270]}
    - {name: object, box: [213, 155, 329, 202], ignore: true}
    - {name: object, box: [244, 20, 299, 40], ignore: true}
  train/robopen_11.jpg:
    - {name: bowl, box: [228, 62, 364, 168]}
    - {name: bottle, box: [189, 126, 238, 246]}
    - {name: cup, box: [251, 156, 315, 199]}
    - {name: cup, box: [242, 178, 318, 242]}
    - {name: object, box: [314, 107, 420, 258]}
    - {name: cup, box: [408, 125, 465, 226]}
    - {name: spoon, box: [437, 41, 508, 152]}
    - {name: object, box: [449, 122, 523, 223]}
    - {name: cup, box: [500, 109, 572, 212]}
    - {name: box, box: [556, 75, 712, 195]}
    - {name: plate, box: [594, 188, 787, 307]}
    - {name: object, box: [682, 195, 750, 246]}
    - {name: object, box: [641, 217, 700, 256]}
    - {name: object, box: [649, 253, 701, 289]}
    - {name: object, box: [716, 257, 767, 297]}
    - {name: object, box: [215, 279, 544, 474]}
    - {name: pitcher, box: [283, 512, 405, 623]}
    - {name: object, box: [0, 445, 203, 623], ignore: true}
  train/robopen_12.jpg:
    - {name: object, box: [0, 66, 181, 195]}
    - {name: bottle, box: [193, 45, 244, 177]}
    - {name: cup, box: [332, 110, 401, 184]}
    - {name: object, box: [390, 90, 466, 183]}
    - {name: object, box: [445, 68, 547, 186]}
    - {name: box, box: [577, 33, 656, 144]}
    - {name: object, box: [578, 99, 713, 201]}
    - {name: object, box: [610, 74, 706, 138]}
    - {name: object, box: [620, 112, 645, 130], ignore: true}
    - {name: object, box: [681, 142, 798, 275]}
    - {name: object, box: [715, 170, 795, 235], ignore: true}
    - {name: bottle, box: [785, 214, 848, 280]}
    - {name: object, box: [247, 215, 566, 417]}
    - {name: pitcher, box: [478, 375, 650, 548]}
    - {name: object, box: [309, 418, 519, 548]}
    - {name: object, box: [721, 358, 848, 530]}
    - {name: object, box: [0, 410, 96, 548]}
    - {name: object, box: [71, 413, 263, 548], ignore: true}
    - {name: object, box: [823, 248, 848, 276], ignore: true}
  train/robopen_13.jpg:
    - {name: object, box: [41, 35, 101, 136]}
    - {name: bottle, box: [144, 7, 181, 51]}
    - {name: cup, box: [187, 17, 222, 64]}
    - {name: cup, box: [238, 32, 280, 75]}
    - {name: cup, box: [280, 32, 323, 56]}
    - {name: object, box: [332, 12, 403, 79]}
    - {name: object, box: [384, 8, 453, 69]}
    - {name: spoon, box: [403, 33, 475, 68]}
    - {name: box, box: [451, 3, 478, 88]}
    - {name: plate, box: [389, 75, 478, 174]}
    - {name: object, box: [399, 78, 444, 118]}
    - {name: object, box: [396, 111, 448, 150]}
    - {name: object, box: [449, 103, 478, 140]}
    - {name: object, box: [411, 168, 478, 227]}
    - {name: object, box: [427, 176, 478, 220], ignore: true}
    - {name: object, box: [389, 224, 478, 270]}
    - {name: object, box: [43, 183, 158, 250]}
    - {name: pitcher, box: [74, 237, 146, 270]}
    - {name: object, box: [177, 103, 251, 203], ignore: true}
  train/robopen_14.jpg:
    - {name: bowl, box: [396, 96, 485, 175]}
    - {name: object, box: [367, 100, 423, 207]}
    - {name: object, box: [422, 112, 523, 208]}
    - {name: box, box: [549, 60, 648, 186]}
    - {name: bottle, box: [239, 158, 295, 302]}
    - {name: pitcher, box: [282, 241, 427, 426]}
    - {name: object, box: [212, 241, 533, 446]}
    - {name: object, box: [163, 186, 226, 234]}
    - {name: object, box: [631, 123, 763, 233]}
    - {name: object, box: [665, 115, 751, 170]}
    - {name: object, box: [691, 163, 729, 180], ignore: true}
    - {name: object, box: [717, 185, 818, 309]}
    - {name: object, box: [744, 203, 816, 267], ignore: true}
    - {name: bottle, box: [801, 244, 848, 310]}
    - {name: object, box: [305, 441, 513, 583]}
    - {name: object, box: [716, 367, 848, 541]}
    - {name: object, box: [0, 434, 92, 583]}
    - {name: object, box: [66, 437, 257, 583], ignore: true}
  train/robopen_15.jpg:
    - {name: bottle, box: [239, 38, 292, 177]}
    - {name: pitcher, box: [291, 40, 398, 203]}
    - {name: object, box: [374, 62, 441, 181]}
    - {name: object, box: [428, 104, 516, 188], ignore: true}
    - {name: box, box: [583, 14, 680, 199]}
    - {name: object, box: [693, 87, 839, 208]}
    - {name: object, box: [731, 79, 824, 138]}
    - {name: object, box: [760, 131, 800, 148], ignore: true}
    - {name: object, box: [782, 156, 848, 282]}
    - {name: object, box: [131, 161, 215, 214]}
    - {name: object, box: [245, 230, 621, 509]}
    - {name: object, box: [556, 370, 787, 548]}
    - {name: object, box: [767, 386, 848, 548]}
    - {name: object, box: [0, 95, 155, 186], ignore: true}
  train/robopen_16.jpg:
    - {name: bottle, box: [179, 48, 232, 187]}
    - {name: cup, box: [327, 116, 390, 196]}
    - {name: object, box: [368, 87, 490, 306]}
    - {name: object, box: [401, 81, 447, 129]}
    - {name: object, box: [483, 74, 555, 199]}
    - {name: box, box: [585, 35, 671, 150]}
    - {name: object, box: [588, 112, 731, 213]}
    - {name: object, box: [634, 73, 723, 147]}
    - {name: object, box: [698, 151, 816, 292]}
    - {name: object, box: [732, 180, 816, 251], ignore: true}
    - {name: bottle, box: [809, 238, 848, 297]}
    - {name: object, box: [236, 231, 574, 445]}
    - {name: pitcher, box: [483, 400, 664, 583]}
    - {name: object, box: [301, 446, 524, 583]}
    - {name: object, box: [741, 379, 848, 574]}
    - {name: object, box: [0, 438, 75, 583]}
    - {name: object, box: [52, 440, 252, 583], ignore: true}
  train/robopen_17.jpg:
    - {name: bottle, box: [168, 96, 221, 224]}
    - {name: cup, box: [223, 133, 304, 219]}
    - {name: object, box: [334, 98, 426, 228]}
    - {name: cup, box: [437, 137, 500, 211]}
    - {name: spoon, box: [506, 32, 551, 95]}
    - {name: object, box: [479, 98, 538, 192]}
    - {name: cup, box: [507, 92, 581, 188]}
    - {name: box, box: [542, 26, 680, 201]}
    - {name: plate, box: [627, 178, 794, 297]}
    - {name: object, box: [642, 172, 689, 215]}
    - {name: object, box: [689, 187, 726, 218]}
    - {name: object, box: [728, 200, 780, 237]}
    - {name: object, box: [685, 227, 728, 264]}
    - {name: object, box: [261, 251, 574, 442]}
    - {name: cup, box: [310, 272, 416, 368]}
    - {name: object, box: [458, 287, 556, 371]}
    - {name: pitcher, box: [228, 450, 363, 583]}
    - {name: object, box: [713, 348, 848, 521]}
    - {name: object, box: [0, 419, 218, 583], ignore: true}
  train/robopen_18.jpg:
    - {name: object, box: [0, 100, 151, 337]}
    - {name: bottle, box: [195, 46, 246, 178]}
    - {name: object, box: [244, 96, 351, 205]}
    - {name: object, box: [255, 98, 309, 155]}
    - {name: object, box: [302, 130, 341, 157]}
    - {name: cup, box: [342, 110, 402, 185]}
    - {name: object, box: [392, 76, 466, 183]}
    - {name: object, box: [445, 68, 547, 170]}
    - {name: box, box: [575, 33, 656, 141]}
    - {name: bowl, box: [132, 249, 163, 320]}
    - {name: object, box: [217, 218, 536, 424]}
    - {name: object, box: [675, 139, 791, 274]}
    - {name: object, box: [710, 170, 791, 235], ignore: true}
    - {name: bottle, box: [782, 213, 848, 279]}
    - {name: pitcher, box: [478, 377, 650, 548]}
    - {name: object, box: [309, 418, 519, 548]}
    - {name: object, box: [721, 350, 848, 522]}
    - {name: object, box: [0, 410, 97, 548]}
    - {name: object, box: [71, 413, 263, 548], ignore: true}
    - {name: object, box: [822, 248, 848, 276], ignore: true}
  train/robopen_19.jpg:
    - {name: bottle, box: [228, 66, 278, 187]}
    - {name: cup, box: [272, 71, 364, 159]}
    - {name: cup, box: [284, 146, 346, 195]}
    - {name: object, box: [345, 73, 456, 221]}
    - {name: cup, box: [443, 87, 487, 179]}
    - {name: spoon, box: [456, 53, 500, 110]}
    - {name: object, box: [462, 90, 536, 177]}
    - {name: cup, box: [506, 79, 580, 175]}
    - {name: box, box: [545, 28, 726, 177]}
    - {name: plate, box: [640, 175, 804, 293]}
    - {name: object, box: [645, 182, 698, 233]}
    - {name: object, box: [665, 217, 715, 258]}
    - {name: object, box: [698, 211, 727, 248]}
    - {name: object, box: [659, 176, 693, 191], ignore: true}
    - {name: bowl, box: [457, 247, 575, 351]}
    - {name: object, box: [262, 218, 567, 413]}
    - {name: pitcher, box: [235, 429, 364, 548]}
    - {name: object, box: [711, 333, 848, 502]}
    - {name: object, box: [0, 390, 248, 548], ignore: true}
  train/robopen_20.jpg:
    - {name: bottle, box: [184, 90, 233, 211]}
    - {name: cup, box: [242, 122, 317, 203]}
    - {name: object, box: [325, 72, 428, 213]}
    - {name: cup, box: [422, 128, 464, 196]}
    - {name: cup, box: [502, 87, 573, 178]}
    - {name: box, box: [535, 25, 665, 192]}
    - {name: plate, box: [615, 170, 772, 279]}
    - {name: object, box: [628, 162, 675, 202]}
    - {name: object, box: [673, 176, 708, 204]}
    - {name: object, box: [709, 187, 759, 222]}
    - {name: object, box: [669, 214, 710, 248]}
    - {name: object, box: [271, 236, 566, 415]}
    - {name: cup, box: [327, 275, 421, 370]}
    - {name: pitcher, box: [239, 423, 367, 548]}
    - {name: object, box: [696, 308, 848, 487]}
    - {name: object, box: [0, 395, 231, 548], ignore: true}
  train/roboset_01.jpg:
    - {name: object, box: [0, 82, 49, 144]}
    - {name: bottle, box: [52, 68, 93, 140]}
    - {name: cup, box: [83, 87, 124, 128]}
    - {name: cup, box: [96, 50, 132, 111]}
    - {name: object, box: [135, 38, 180, 95]}
    - {name: object, box: [167, 34, 195, 60]}
    - {name: object, box: [182, 23, 214, 54]}
    - {name: spoon, box: [164, 0, 188, 30]}
    - {name: box, box: [195, 0, 238, 40]}
    - {name: object, box: [221, 16, 261, 45]}
    - {name: bottle, box: [260, 15, 273, 42]}
    - {name: bottle, box: [297, 26, 315, 57]}
    - {name: object, box: [214, 62, 264, 79]}
    - {name: box, box: [262, 76, 278, 83]}
    - {name: object, box: [135, 93, 287, 163]}
    - {name: object, box: [330, 0, 412, 105]}
    - {name: pitcher, box: [277, 144, 365, 240]}
    - {name: object, box: [102, 153, 271, 240]}
  train/roboset_02.jpg:
    - {name: bottle, box: [42, 60, 73, 82]}
    - {name: cup, box: [66, 53, 119, 93]}
    - {name: object, box: [118, 26, 175, 105]}
    - {name: bowl, box: [136, 21, 206, 70]}
    - {name: spoon, box: [150, 0, 165, 30]}
    - {name: cup, box: [172, 64, 190, 88]}
    - {name: object, box: [188, 50, 206, 73], ignore: true}
    - {name: box, box: [206, 0, 240, 50]}
    - {name: plate, box: [244, 25, 312, 44]}
    - {name: object, box: [253, 18, 275, 36]}
    - {name: object, box: [266, 26, 281, 40]}
    - {name: object, box: [288, 21, 309, 34]}
    - {name: object, box: [289, 27, 303, 40]}
    - {name: object, box: [322, 0, 400, 101]}
    - {name: object, box: [171, 84, 290, 150]}
    - {name: pitcher, box: [252, 197, 340, 240]}
    - {name: object, box: [80, 132, 271, 240]}
  train/roboset_03.jpg:
    - {name: object, box: [0, 68, 78, 136]}
    - {name: bottle, box: [58, 59, 96, 110]}
    - {name: cup, box: [92, 79, 130, 118]}
    - {name: cup, box: [113, 45, 145, 100]}
    - {name: object, box: [145, 40, 186, 94]}
    - {name: object, box: [168, 34, 196, 80]}
    - {name: object, box: [191, 19, 221, 66]}
    - {name: spoon, box: [217, 0, 238, 26]}
    - {name: box, box: [197, 0, 240, 42]}
    - {name: object, box: [241, 16, 275, 45]}
    - {name: bottle, box: [299, 13, 313, 39]}
    - {name: bottle, box: [313, 13, 327, 39]}
    - {name: bowl, box: [196, 78, 256, 120]}
    - {name: object, box: [133, 92, 289, 182]}
    - {name: object, box: [331, 0, 405, 93]}
    - {name: object, box: [64, 180, 219, 240]}
  train/roboset_04.jpg:
    - {name: object, box: [0, 60, 96, 124]}
    - {name: bottle, box: [71, 51, 102, 89]}
    - {name: cup, box: [117, 61, 158, 104]}
    - {name: spoon, box: [141, 13, 179, 71]}
    - {name: cup, box: [139, 35, 172, 65]}
    - {name: cup, box: [155, 60, 183, 89]}
    - {name: object, box: [169, 34, 194, 80]}
    - {name: object, box: [181, 15, 219, 62]}
    - {name: box, box: [194, 0, 237, 37]}
    - {name: plate, box: [236, 24, 298, 44]}
    - {name: object, box: [247, 17, 263, 27]}
    - {name: object, box: [242, 26, 271, 38]}
    - {name: object, box: [273, 18, 294, 38]}
    - {name: bottle, box: [296, 20, 312, 47]}
    - {name: bottle, box: [312, 14, 326, 39]}
    - {name: object, box: [228, 60, 265, 74]}
    - {name: object, box: [325, 0, 395, 98]}
    - {name: object, box: [127, 109, 185, 184]}
    - {name: object, box: [89, 113, 248, 240]}
    - {name: object, box: [173, 91, 292, 174]}
    - {name: pitcher, box: [249, 131, 332, 240]}
  train/roboset_05.jpg:
    - {name: object, box: [74, 70, 267, 199]}
    - {name: object, box: [183, 73, 201, 93]}
    - {name: object, box: [194, 72, 206, 84]}
    - {name: object, box: [159, 98, 200, 127]}
    - {name: object, box: [185, 95, 234, 126]}
    - {name: object, box: [225, 98, 253, 119]}
    - {name: object, box: [250, 87, 279, 114]}
    - {name: object, box: [249, 71, 294, 104]}
    - {name: object, box: [310, 82, 344, 117]}
    - {name: object, box: [320, 114, 354, 147]}
    - {name: object, box: [275, 100, 335, 169]}
    - {name: object, box: [260, 112, 287, 155]}
    - {name: bottle, box: [225, 114, 265, 138]}
    - {name: bottle, box: [222, 130, 257, 167]}
    - {name: object, box: [194, 124, 230, 174]}
    - {name: object, box: [206, 154, 231, 179]}
    - {name: object, box: [164, 159, 194, 183]}
    - {name: object, box: [406, 0, 424, 17], ignore: true}
  train/roboset_06.jpg:
    - {name: object, box: [0, 44, 67, 132]}
    - {name: cup, box: [73, 58, 116, 124]}
    - {name: object, box: [115, 51, 153, 105]}
    - {name: bowl, box: [150, 68, 181, 96]}
    - {name: object, box: [157, 32, 198, 80]}
    - {name: bowl, box: [159, 2, 210, 34]}
    - {name: object, box: [195, 24, 213, 50], ignore: true}
    - {name: spoon, box: [206, 0, 227, 28]}
    - {name: box, box: [212, 0, 243, 45]}
    - {name: plate, box: [252, 24, 303, 43]}
    - {name: object, box: [265, 10, 288, 26]}
    - {name: object, box: [266, 24, 297, 38]}
    - {name: object, box: [289, 20, 309, 36]}
    - {name: object, box: [298, 21, 349, 54]}
    - {name: object, box: [333, 0, 413, 103]}
    - {name: object, box: [137, 87, 292, 182]}
    - {name: pitcher, box: [238, 202, 341, 240]}
    - {name: object, box: [61, 163, 244, 240]}
    - {name: object, box: [56, 62, 70, 77], ignore: true}
  train/roboset_07.jpg:
    - {name: object, box: [0, 26, 21, 51]}
    - {name: cup, box: [0, 71, 35, 119]}
    - {name: object, box: [3, 177, 78, 240]}
    - {name: spatula, box: [33, 196, 51, 240], ignore: true}
    - {name: plate, box: [209, 0, 276, 82]}
    - {name: bowl, box: [192, 62, 227, 100]}
    - {name: object, box: [203, 65, 219, 86]}
    - {name: object, box: [211, 98, 245, 131]}
    - {name: bottle, box: [260, 101, 287, 160]}
    - {name: object, box: [125, 93, 194, 212]}
    - {name: cup, box: [209, 136, 249, 184]}
    - {name: object, box: [198, 178, 213, 193]}
    - {name: object, box: [258, 187, 276, 206]}
    - {name: object, box: [292, 74, 410, 181], ignore: true}
  train/roboset_08.jpg:
    - {name: object, box: [0, 85, 66, 136]}
    - {name: bottle, box: [25, 64, 59, 89]}
    - {name: cup, box: [90, 79, 133, 103]}
    - {name: cup, box: [124, 44, 156, 101]}
    - {name: object, box: [148, 37, 193, 92]}
    - {name: object, box: [169, 31, 197, 74]}
    - {name: object, box: [194, 22, 223, 71]}
    - {name: spoon, box: [176, 0, 195, 26]}
    - {name: box, box: [201, 0, 243, 40]}
    - {name: object, box: [249, 14, 294, 45]}
    - {name: bottle, box: [294, 18, 309, 46]}
    - {name: bottle, box: [311, 18, 327, 45]}
    - {name: bowl, box: [196, 88, 260, 127]}
    - {name: object, box: [154, 87, 285, 147]}
    - {name: object, box: [334, 0, 407, 93]}
    - {name: pitcher, box: [234, 163, 340, 240]}
    - {name: object, box: [97, 122, 266, 240]}
  train/roboset_09.jpg:
    - {name: bottle, box: [46, 60, 82, 104]}
    - {name: cup, box: [81, 82, 130, 117]}
    - {name: object, box: [111, 28, 169, 108]}
    - {name: cup, box: [151, 38, 178, 86]}
    - {name: spoon, box: [167, 0, 182, 44]}
    - {name: cup, box: [175, 26, 199, 76]}
    - {name: object, box: [197, 25, 217, 69]}
    - {name: box, box: [199, 0, 239, 40]}
    - {name: plate, box: [244, 25, 311, 44]}
    - {name: object, box: [249, 24, 261, 37]}
    - {name: object, box: [259, 22, 277, 39]}
    - {name: object, box: [274, 20, 289, 35]}
    - {name: object, box: [292, 22, 304, 36]}
    - {name: object, box: [325, 0, 405, 100]}
    - {name: object, box: [143, 85, 294, 162]}
    - {name: cup, box: [172, 98, 227, 138]}
    - {name: pitcher, box: [257, 177, 338, 240]}
    - {name: object, box: [54, 130, 257, 240]}
  train/roboset_10.jpg:
    - {name: bottle, box: [38, 59, 71, 91]}
    - {name: cup, box: [66, 53, 114, 97]}
    - {name: cup, box: [88, 89, 115, 100], ignore: true}
    - {name: object, box: [107, 29, 165, 109]}
    - {name: cup, box: [145, 39, 174, 87]}
    - {name: spoon, box: [164, 5, 178, 44]}
    - {name: cup, box: [172, 26, 190, 76]}
    - {name: object, box: [192, 26, 217, 68]}
    - {name: box, box: [199, 0, 239, 52]}
    - {name: plate, box: [253, 24, 320, 44]}
    - {name: object, box: [268, 19, 284, 31]}
    - {name: object, box: [266, 29, 279, 39]}
    - {name: object, box: [286, 21, 308, 40]}
    - {name: object, box: [281, 24, 288, 35], ignore: true}
    - {name: object, box: [328, 0, 405, 97]}
    - {name: bowl, box: [221, 72, 279, 111]}
    - {name: object, box: [152, 86, 304, 152]}
    - {name: pitcher, box: [247, 196, 340, 240]}
    - {name: object, box: [92, 123, 277, 240]}
  train/roboset_11.jpg:
    - {name: object, box: [0, 73, 72, 156]}
    - {name: bottle, box: [31, 66, 64, 90]}
    - {name: cup, box: [61, 62, 101, 110]}
    - {name: object, box: [95, 58, 134, 112]}
    - {name: bowl, box: [141, 72, 176, 100]}
    - {name: object, box: [164, 30, 204, 81]}
    - {name: object, box: [191, 21, 222, 54]}
    - {name: spoon, box: [203, 0, 210, 28]}
    - {name: box, box: [208, 0, 241, 38]}
    - {name: plate, box: [245, 23, 307, 41]}
    - {name: object, box: [282, 14, 306, 35]}
    - {name: object, box: [262, 12, 287, 24]}
    - {name: object, box: [256, 18, 283, 36]}
    - {name: object, box: [303, 18, 332, 50]}
    - {name: object, box: [332, 0, 405, 90]}
    - {name: object, box: [149, 88, 302, 183]}
    - {name: object, box: [218, 108, 258, 130]}
    - {name: object, box: [64, 154, 247, 240]}
  train/roboset_12.jpg:
    - {name: object, box: [234, 85, 271, 105]}
    - {name: object, box: [123, 41, 329, 180]}
  train/roboset_13.jpg:
    - {name: object, box: [0, 26, 70, 96]}
    - {name: spatula, box: [0, 43, 56, 132]}
    - {name: cup, box: [0, 144, 40, 193]}
    - {name: object, box: [120, 0, 190, 119]}
    - {name: plate, box: [210, 0, 275, 82]}
    - {name: bottle, box: [231, 4, 256, 81]}
    - {name: bowl, box: [276, 26, 308, 61]}
    - {name: object, box: [218, 79, 235, 97]}
    - {name: object, box: [234, 92, 251, 107]}
    - {name: cup, box: [214, 125, 256, 176]}
    - {name: object, box: [248, 174, 274, 216]}
    - {name: object, box: [323, 74, 410, 181], ignore: true}
  train/roboset_14.jpg:
    - {name: object, box: [0, 0, 67, 43]}
    - {name: spatula, box: [0, 2, 40, 59]}
    - {name: cup, box: [0, 39, 50, 83]}
    - {name: object, box: [7, 92, 30, 115]}
    - {name: plate, box: [209, 0, 276, 82]}
    - {name: bottle, box: [226, 1, 253, 75]}
    - {name: object, box: [185, 52, 204, 72]}
    - {name: object, box: [200, 82, 214, 97]}
    - {name: object, box: [117, 104, 187, 223]}
    - {name: cup, box: [196, 128, 241, 173]}
    - {name: object, box: [204, 199, 222, 217]}
    - {name: bowl, box: [225, 186, 260, 224]}
    - {name: object, box: [269, 173, 295, 209]}
    - {name: object, box: [292, 74, 410, 181], ignore: true}
  train/robotics_transformer2_01.jpg:
    - {name: object, box: [0, 356, 87, 422]}
    - {name: bowl, box: [87, 374, 145, 415]}
    - {name: object, box: [147, 383, 184, 418]}
    - {name: bottle, box: [154, 308, 188, 393]}
    - {name: object, box: [186, 365, 259, 409]}
    - {name: object, box: [180, 398, 259, 431]}
    - {name: object, box: [226, 349, 297, 396]}
    - {name: object, box: [285, 336, 359, 380]}
    - {name: object, box: [316, 379, 357, 412]}
    - {name: object, box: [290, 380, 379, 409]}
    - {name: object, box: [273, 395, 380, 426]}
    - {name: pen, box: [257, 419, 313, 437]}
    - {name: object, box: [332, 417, 365, 444]}
    - {name: object, box: [360, 362, 471, 419]}
    - {name: object, box: [432, 337, 475, 364]}
    - {name: object, box: [397, 398, 450, 421]}
    - {name: object, box: [382, 418, 476, 446]}
    - {name: object, box: [469, 368, 534, 434]}
    - {name: object, box: [519, 359, 574, 417]}
    - {name: object, box: [577, 393, 695, 441]}
    - {name: object, box: [484, 435, 686, 465]}
    - {name: object, box: [270, 375, 292, 398], ignore: true}
    - {name: object, box: [185, 360, 218, 379], ignore: true}
  train/robotics_transformer2_02.jpg:
    - {name: bowl, box: [0, 417, 71, 483]}
    - {name: object, box: [0, 458, 95, 513]}
    - {name: object, box: [104, 415, 191, 500]}
    - {name: object, box: [168, 443, 239, 515]}
    - {name: object, box: [132, 385, 228, 435]}
    - {name: object, box: [173, 393, 227, 445]}
    - {name: object, box: [221, 388, 313, 464]}
    - {name: object, box: [267, 344, 378, 417]}
    - {name: object, box: [343, 292, 497, 412]}
    - {name: object, box: [307, 414, 362, 466]}
    - {name: object, box: [240, 446, 396, 497]}
    - {name: object, box: [306, 476, 396, 520]}
    - {name: object, box: [398, 421, 453, 474]}
    - {name: object, box: [426, 440, 545, 500]}
    - {name: pen, box: [424, 496, 528, 518]}
    - {name: object, box: [461, 365, 545, 450]}
    - {name: object, box: [533, 373, 597, 428]}
    - {name: object, box: [536, 399, 641, 505]}
    - {name: object, box: [704, 377, 783, 432]}
    - {name: object, box: [632, 417, 825, 453]}
    - {name: object, box: [666, 438, 848, 524]}
    - {name: object, box: [68, 418, 128, 478], ignore: true}
    - {name: object, box: [632, 450, 700, 494], ignore: true}
    - {name: object, box: [790, 421, 848, 468], ignore: true}
    - {name: tvm, box: [36, 144, 151, 225], ignore: true}
  train/robotics_transformer2_03.jpg:
    - {name: object, box: [255, 39, 298, 86]}
    - {name: bottle, box: [506, 0, 584, 132]}
    - {name: bottle, box: [142, 176, 268, 326]}
    - {name: bottle, box: [494, 197, 658, 331]}
  train/robotics_transformer2_04.jpg:
    - {name: object, box: [374, 22, 427, 60]}
    - {name: object, box: [481, 181, 561, 258]}
  train/robotics_transformer_x_01.jpg:
    - {name: object, box: [387, 264, 462, 325]}
    - {name: object, box: [292, 121, 488, 233]}
    - {name: object, box: [405, 341, 502, 405], ignore: true}
    - {name: object, box: [405, 137, 475, 199], ignore: true}
    - {name: object, box: [0, 248, 182, 322], ignore: true}
  train/robotics_transformer_x_02.jpg:
    - {name: pan, box: [308, 0, 374, 110]}
    - name: knife
      box: [144, 109, 174, 201]
      parts:
        grasp: [161, 106, 175, 108, 164, 162, 150, 160]
        cut: [150, 161, 164, 163, 156, 202, 141, 201]
    - name: pot
      box: [366, 192, 465, 234]
      parts:
        grasp: [363, 199, 383, 199, 388, 209, 363, 209, 363, 190, 466, 190, 466, 205, 447, 203, 447, 190, 363, 190]
    - {name: object, box: [70, 212, 156, 237]}
    - {name: object, box: [56, 200, 104, 230]}
    - {name: object, box: [96, 224, 186, 241]}
    - {name: object, box: [250, 149, 384, 212], ignore: true}
    - {name: object, box: [400, 149, 553, 218], ignore: true}
    - {name: object, box: [180, 368, 333, 480], ignore: true}
    - {name: object, box: [0, 330, 39, 371], ignore: true}
  train/robotics_transformer_x_03.jpg:
    - {name: object, box: [203, 309, 256, 369]}
    - {name: object, box: [240, 289, 423, 394]}
    - {name: object, box: [302, 278, 464, 332]}
    - {name: object, box: [336, 321, 421, 377]}
    - {name: object, box: [444, 292, 521, 425]}
    - {name: object, box: [356, 399, 468, 423]}
    - {name: object, box: [406, 386, 457, 406]}
    - {name: object, box: [0, 109, 182, 213], ignore: true}
    - {name: object, box: [496, 121, 554, 187], ignore: true}
  train/robotics_transformer_x_04.jpg:
    - {name: tvm, box: [0, 94, 191, 259]}
    - {name: object, box: [129, 390, 172, 414]}
    - {name: object, box: [161, 366, 193, 384]}
    - {name: object, box: [186, 367, 215, 386]}
    - {name: object, box: [239, 370, 274, 391]}
    - {name: object, box: [267, 372, 301, 393]}
    - {name: object, box: [296, 374, 331, 396]}
    - {name: object, box: [264, 319, 376, 357]}
    - {name: object, box: [243, 291, 297, 350], ignore: true}
    - {name: object, box: [171, 291, 211, 350], ignore: true}
    - {name: object, box: [112, 261, 166, 310], ignore: true}
    - {name: object, box: [597, 361, 626, 374], ignore: true}
    - {name: object, box: [0, 275, 68, 309], ignore: true}
  train/robotics_transformer_x_05.jpg:
    - {name: object, box: [283, 98, 316, 132]}
    - {name: object, box: [203, 161, 244, 201]}
    - {name: object, box: [284, 168, 309, 194]}
    - {name: object, box: [367, 164, 384, 173], ignore: true}
    - {name: object, box: [521, 259, 621, 350], ignore: true}
    - {name: object, box: [223, 249, 250, 275], ignore: true}
  train/robotics_transformer_x_06.jpg:
    - {name: tvm, box: [0, 68, 134, 210]}
    - {name: cup, box: [253, 304, 323, 388]}
    - {name: cup, box: [221, 233, 261, 277]}
    - {name: object, box: [232, 235, 253, 245]}
    - {name: object, box: [226, 358, 263, 383]}
    - {name: object, box: [299, 370, 342, 399]}
    - {name: object, box: [462, 318, 492, 330], ignore: true}
    - {name: object, box: [427, 316, 447, 324], ignore: true}
    - {name: object, box: [87, 211, 154, 256], ignore: true}
    - {name: object, box: [129, 257, 218, 293], ignore: true}
    - {name: object, box: [0, 218, 41, 246], ignore: true}
  train/robotics_transformer_x_07.jpg:
    - {name: object, box: [12, 248, 83, 316]}
    - {name: cup, box: [84, 231, 149, 313]}
    - {name: cup, box: [0, 298, 54, 376]}
    - {name: object, box: [181, 172, 249, 225]}
    - {name: object, box: [207, 149, 276, 194]}
    - {name: object, box: [264, 125, 355, 194]}
    - {name: object, box: [267, 192, 308, 239]}
    - {name: object, box: [306, 177, 356, 226]}
    - {name: object, box: [331, 164, 377, 211]}
    - {name: object, box: [338, 155, 394, 189]}
    - {name: object, box: [363, 163, 423, 219]}
    - {name: bowl, box: [372, 189, 442, 237]}
    - {name: bowl, box: [374, 235, 458, 299]}
    - {name: bowl, box: [385, 311, 480, 377]}
    - {name: object, box: [453, 358, 480, 378]}
    - {name: object, box: [275, 216, 340, 287]}
    - {name: object, box: [214, 243, 301, 335]}
  train/robotics_transformer_x_08.jpg:
    - {name: object, box: [28, 176, 231, 343]}
    - {name: object, box: [203, 177, 420, 322]}
    - {name: object, box: [199, 289, 264, 341]}
    - {name: object, box: [236, 266, 336, 318]}
    - {name: object, box: [261, 314, 316, 340]}
    - {name: object, box: [316, 308, 372, 368]}
    - {name: object, box: [396, 284, 459, 336]}
    - {name: object, box: [366, 312, 427, 372]}
    - {name: object, box: [0, 324, 40, 377]}
    - {name: object, box: [64, 329, 121, 374]}
    - {name: object, box: [196, 261, 239, 304]}
    - {name: object, box: [224, 191, 254, 221]}
    - {name: object, box: [16, 187, 47, 293], ignore: true}
    - {name: object, box: [126, 349, 257, 380], ignore: true}
    - {name: object, box: [368, 251, 432, 321], ignore: true}
    - {name: object, box: [266, 174, 307, 191], ignore: true}
    - {name: box, box: [465, 203, 640, 399]}
    - {name: box, box: [440, 141, 594, 257]}
    - {name: box, box: [471, 94, 549, 143]}
  train/robotics_transformer_x_09.jpg:
    - {name: object, box: [364, 235, 521, 327], ignore: true}
    - {name: object, box: [0, 178, 475, 282], ignore: true}
    - {name: object, box: [502, 208, 848, 477], ignore: true}
  train/robotics_transformer_x_10.jpg:
    - {name: object, box: [198, 245, 306, 313]}
    - {name: box, box: [0, 54, 106, 146]}
    - {name: object, box: [0, 139, 149, 280], ignore: true}
    - {name: object, box: [73, 7, 100, 77], ignore: true}
  train/robotics_transformer_x_11.jpg:
    - {name: object, box: [130, 251, 189, 292]}
    - {name: object, box: [193, 249, 251, 292]}
    - {name: object, box: [256, 253, 313, 293]}
    - {name: object, box: [762, 345, 848, 437], ignore: true}
  train/robotics_transformer_x_12.jpg:
    - {name: bottle, box: [202, 118, 336, 201]}
    - {name: object, box: [108, 211, 165, 267]}
    - {name: object, box: [319, 241, 403, 305]}
  train/robotics_transformer_x_13.jpg:
    - {name: object, box: [196, 359, 276, 440]}
    - {name: box, box: [381, 420, 449, 509]}
    - {name: bowl, box: [292, 268, 413, 391]}
    - {name: plate, box: [309, 138, 485, 271]}
    - {name: object, box: [438, 370, 514, 434]}
    - {name: object, box: [0, 149, 157, 292]}
    - {name: object, box: [514, 167, 720, 256], ignore: true}
  train/rt_hierarchy_01.jpg:
    - {name: object, box: [219, 166, 504, 531]}
    - {name: cup, box: [72, 296, 181, 428]}
    - {name: spoon, box: [92, 207, 166, 331]}
    - {name: object, box: [229, 140, 395, 211]}
    - {name: object, box: [215, 211, 253, 277], ignore: true}
  train/rt_hierarchy_02.jpg:
    - {name: object, box: [48, 79, 217, 280]}
    - {name: object, box: [219, 147, 266, 194]}
    - {name: cup, box: [51, 45, 91, 100]}
    - {name: bowl, box: [8, 68, 57, 89]}
    - {name: object, box: [0, 67, 8, 90], ignore: true}
  train/rt_hierarchy_03.jpg:
    - {name: object, box: [26, 22, 319, 386]}
    - {name: object, box: [270, 170, 602, 459]}
    - {name: object, box: [319, 86, 529, 222]}
  train/semantic_grasp_01.jpg:
    - {name: box, box: [374, 189, 512, 398]}
    - {name: tvm, box: [645, 200, 716, 293]}
    - {name: tvm, box: [304, 250, 377, 346]}
    - {name: tvm, box: [596, 228, 648, 317]}
    - {name: tvm, box: [0, 398, 58, 477]}
    - {name: object, box: [199, 125, 377, 232], ignore: true}
    - {name: object, box: [66, 182, 222, 265], ignore: true}
    - {name: object, box: [409, 156, 487, 182], ignore: true}
    - {name: object, box: [0, 33, 62, 166], ignore: true}
    - {name: box, box: [795, 343, 848, 477]}
    - {name: object, box: [755, 244, 803, 284], ignore: true}
  train/semantic_grasp_02.jpg:
    - {name: pen, box: [393, 217, 415, 336]}
    - {name: tvm, box: [270, 189, 464, 312]}
    - {name: tvm, box: [618, 164, 685, 257]}
    - {name: tvm, box: [575, 188, 622, 274]}
    - {name: box, box: [736, 308, 848, 462]}
    - {name: box, box: [793, 260, 848, 339]}
    - {name: object, box: [151, 68, 374, 189], ignore: true}
    - {name: object, box: [0, 123, 180, 206], ignore: true}
    - {name: object, box: [375, 114, 456, 136], ignore: true}
    - {name: object, box: [717, 208, 765, 248], ignore: true}
    - {name: object, box: [185, 426, 237, 477], ignore: true}
  train/simtoolreal_01.jpg:
    - {name: object, box: [81, 426, 565, 531]}
    - {name: object, box: [345, 542, 519, 641]}
    - {name: object, box: [296, 619, 784, 747]}
  train/surgicalkit_01.jpg:
    - {name: object, box: [338, 203, 506, 350]}
  train/tau0_vla_01.jpg:
    - {name: pitcher, box: [238, 201, 348, 295]}
    - name: pitcher
      box: [525, 199, 636, 292]
      parts:
        w-grasp: [532, 249, 559, 271, 589, 269, 584, 287, 559, 294, 534, 282]
        contain: [528, 237, 544, 209, 574, 201, 607, 217, 610, 247, 589, 267, 559, 268]
        grasp: [612, 227, 639, 227, 639, 248, 612, 248]
    - {name: cup, box: [458, 284, 522, 349]}
    - {name: object, box: [532, 313, 594, 377]}
    - {name: spoon, box: [541, 216, 632, 307]}
    - {name: spoon, box: [266, 112, 309, 218]}
    - {name: spoon, box: [339, 114, 381, 221]}
    - {name: spoon, box: [443, 161, 468, 207]}
    - {name: spoon, box: [514, 167, 541, 212]}
    - {name: object, box: [237, 93, 644, 189], ignore: true}
    - {name: object, box: [710, 144, 848, 251], ignore: true}
    - {name: object, box: [52, 0, 156, 90], ignore: true}
  train/tau0_vla_02.jpg:
    - {name: object, box: [262, 360, 470, 477]}
    - {name: object, box: [315, 402, 387, 465]}
    - {name: bowl, box: [413, 213, 470, 256]}
    - {name: object, box: [420, 214, 464, 250]}
    - {name: plate, box: [492, 208, 552, 274]}
    - {name: pan, box: [415, 124, 500, 186]}
    - {name: plate, box: [422, 83, 492, 132]}
    - {name: spatula, box: [409, 47, 483, 132]}
    - {name: bottle, box: [504, 135, 554, 194]}
    - {name: object, box: [546, 198, 577, 235]}
    - {name: plate, box: [581, 292, 648, 364]}
    - {name: plate, box: [606, 285, 664, 331]}
    - {name: object, box: [535, 319, 613, 399]}
    - {name: object, box: [579, 320, 729, 437]}
    - {name: object, box: [627, 421, 690, 477]}
    - {name: object, box: [583, 398, 632, 450]}
    - {name: object, box: [390, 0, 454, 72]}
    - {name: object, box: [343, 0, 383, 15], ignore: true}
  train/tau0_vla_03.jpg:
    - {name: bowl, box: [365, 84, 530, 200]}
    - {name: object, box: [392, 117, 447, 178]}
    - {name: object, box: [441, 140, 476, 183]}
    - {name: object, box: [396, 102, 440, 132]}
    - {name: object, box: [353, 0, 478, 88]}
    - {name: object, box: [91, 181, 592, 429]}
    - {name: object, box: [748, 161, 809, 227], ignore: true}
  train/tau0_vla_04.jpg:
    - {name: object, box: [210, 83, 393, 182]}
    - {name: object, box: [281, 175, 373, 259]}
    - {name: object, box: [248, 180, 403, 308]}
    - {name: object, box: [77, 118, 675, 429]}
    - {name: bowl, box: [372, 346, 600, 429]}
    - {name: object, box: [698, 0, 848, 92]}
    - {name: plate, box: [793, 0, 848, 28], ignore: true}
    - {name: object, box: [0, 379, 187, 429]}
  train/tau0_vla_05.jpg:
    - {name: object, box: [107, 3, 220, 123]}
    - {name: object, box: [29, 87, 226, 238]}
    - {name: object, box: [0, 0, 459, 271]}
    - {name: plate, box: [746, 146, 841, 328]}
  train/tiny_vla_01.jpg:
    - {name: object, box: [238, 243, 519, 424]}
    - {name: object, box: [110, 369, 156, 448]}
    - {name: object, box: [587, 310, 625, 347]}
    - {name: object, box: [698, 365, 746, 415]}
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
    - name: bowl
      box: [121, 491, 360, 672]
      parts:
        contain: [127, 584, 152, 536, 216, 503, 292, 496, 345, 520, 356, 563, 324, 611, 249, 641, 173, 638, 136, 616]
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
    - name: spoon
      box: [244, 138, 484, 276]
      parts:
        grasp: [237, 145, 255, 129, 396, 217, 383, 237]
        scoop: [385, 217, 448, 215, 491, 258, 469, 282, 394, 264]
  train/yolo_02.jpg:
    - {name: cup, box: [87, 69, 218, 201]}
    - {name: cup, box: [186, 0, 307, 46]}
    - {name: spoon, box: [343, 0, 613, 35]}
    - name: knife
      box: [271, 61, 614, 94]
      parts:
        grasp: [474, 50, 624, 50, 624, 97, 474, 97]
        cut: [261, 55, 474, 55, 474, 101, 261, 101]
    - {name: plate, box: [179, 113, 610, 541]}
    - {name: plate, box: [239, 171, 555, 487]}
    - {name: object, box: [213, 227, 586, 427]}
    - name: fork
      box: [316, 556, 610, 595]
      parts:
        grasp: [423, 552, 619, 552, 619, 599, 423, 599]
        pierce: [307, 546, 423, 552, 423, 599, 307, 601]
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
