# Model-labelled: a vision-language model judged these objects on contact sheets, and drew these parts.
images:
  train/3d_diffuser_actor_01.jpg:
    - {box: [167, 60, 674, 663], rest: contain or body}
  train/3d_diffuser_actor_03.jpg:
    - {box: [161, 25, 446, 422], rest: contain or body}
  train/3d_diffuser_actor_09.jpg:
    - {box: [142, 152, 185, 235]}
    - {box: [257, 144, 272, 190]}
  train/auto_rt_04.jpg:
    - {box: [360, 284, 393, 331], rest: contain or body}
  train/bridgedata_03.jpg:
    - {box: [299, 55, 479, 124], wrong_outline: true}
  train/bridgedata_04.jpg:
    - {box: [411, 289, 479, 430], rest: body, parts: {grasp: [[442, 284, 479, 288, 461, 394, 426, 390]]}}
  train/chain_of_affordance_05.jpg:
    - {box: [349, 148, 374, 189]}
  train/chatvla_01.jpg:
    - {box: [10, 299, 177, 442], rest: body, parts: {contain: [[23, 372, 81, 306, 164, 304, 114, 376]]}}
  train/chatvla_02.jpg:
    - {box: [534, 378, 720, 605], rest: body, parts: {contain: [[613, 388, 714, 421, 672, 524, 555, 481]]}}
  train/chatvla_03.jpg:
    - {box: [142, 308, 337, 477], rest: body, parts: {contain: [[148, 384, 217, 344, 288, 318, 330, 339, 282, 374, 193, 418]]}}
  train/chatvla_04.jpg:
    - {box: [265, 77, 309, 233], rest: body, parts: {grasp: [[258, 72, 284, 72, 290, 146, 266, 148]]}}
  train/chatvla_05.jpg:
    - {box: [655, 406, 690, 477], rest: grasp, parts: {body: [[651, 404, 673, 404, 673, 421, 667, 430, 653, 429]]}}
  train/chatvla_06.jpg:
    - {box: [514, 378, 679, 477], rest: contain or body}
    - {box: [493, 154, 551, 267], rest: grasp, parts: {body: [[526, 150, 557, 150, 554, 177, 526, 178]]}}
  train/chatvla_08.jpg:
    - {box: [488, 351, 599, 440], rest: contain or body}
    - {box: [566, 172, 614, 289], rest: grasp, parts: {body: [[558, 168, 591, 168, 587, 197, 558, 199]]}}
  train/chatvla_09.jpg:
    - {box: [552, 159, 599, 260], rest: grasp, parts: {body: [[579, 156, 603, 156, 600, 180, 579, 181]]}}
    - {box: [522, 340, 660, 459], rest: body, parts: {contain: [[525, 362, 590, 343, 657, 399, 655, 414, 584, 431]]}}
  train/chatvla_10.jpg:
    - {box: [478, 493, 575, 516], rest: support, parts: {grasp: [[531, 489, 534, 520, 475, 520, 474, 505, 474, 489]]}}
  train/clutter_segmentation_03.jpg:
    - {box: [790, 339, 846, 378], rest: contain or body}
  train/copa_2024_02.jpg:
    - {box: [76, 71, 340, 198], rest: contain or body, parts: {grasp: [[255, 92, 344, 62, 349, 98, 280, 123]]}}
  train/demo_generation_02.jpg:
    - {box: [250, 254, 369, 338], rest: body, parts: {contain: [[256, 271, 297, 256, 366, 255, 349, 274]], unknown: [[272, 273, 320, 273, 320, 295, 272, 295]]}}
  train/demo_generation_04.jpg:
    - {box: [293, 171, 368, 241], rest: contain or body}
  train/demo_generation_05.jpg:
    - {box: [222, 163, 299, 261], rest: contain or body}
  train/dex_vla_01.jpg:
    - {box: [0, 136, 68, 206], rest: contain or body}
  train/dexwild_03.jpg:
    - {box: [400, 300, 512, 393], rest: contain or body}
  train/dexwild_07.jpg:
    - {box: [396, 270, 609, 409], rest: contain or body}
  train/dexwild_08.jpg:
    - {box: [58, 304, 283, 414], rest: contain or body}
  train/dexwild_09.jpg:
    - {box: [601, 280, 735, 455], rest: contain or body}
  train/dexwild_11.jpg:
    - {box: [394, 238, 512, 398]}
    - {box: [625, 390, 670, 448]}
  train/dexwild_13.jpg:
    - {box: [498, 285, 651, 402], rest: body, parts: {contain: [[503, 320, 534, 291, 648, 292, 645, 329, 616, 332]], unknown: [[538, 329, 604, 329, 604, 359, 538, 359]]}}
  train/diffusion_vla_01.jpg:
    - {box: [0, 103, 404, 385], rest: contain or body}
  train/diffusion_vla_03.jpg:
    - {box: [0, 128, 399, 432], rest: contain or body}
    - {box: [421, 358, 525, 457], wrong_outline: true}
  train/diffusion_vla_04.jpg:
    - {box: [74, 120, 669, 477], rest: contain or body}
    - {box: [264, 257, 426, 309], wrong_outline: true}
  train/diffusion_vla_06.jpg:
    - {box: [135, 200, 337, 410], rest: body, parts: {grasp: [[190, 284, 193, 244, 258, 199, 274, 202, 272, 226, 263, 226, 260, 214, 207, 249, 207, 284]]}}
  train/diffusion_vla_09.jpg:
    - {box: [243, 164, 386, 285], rest: body, parts: {contain: [[254, 208, 296, 169, 338, 168, 379, 174, 350, 212, 323, 220]]}}
    - {box: [458, 165, 613, 323], rest: body, parts: {contain: [[466, 219, 497, 170, 554, 169, 607, 179, 576, 234, 558, 240, 501, 232]]}}
  train/diffusion_vla_10.jpg:
    - {box: [26, 174, 540, 491], rest: contain or body}
  train/diffusion_vla_12.jpg:
    - {box: [7, 138, 419, 428], rest: contain or body}
  train/diffusion_vla_17.jpg:
    - {box: [56, 297, 215, 432], rest: body, parts: {grasp: [[111, 385, 112, 341, 136, 296, 152, 296, 152, 323, 141, 323, 141, 310, 124, 344, 125, 385]]}}
    - {box: [203, 233, 392, 421], rest: body, parts: {contain: [[211, 312, 276, 239, 330, 237, 386, 250, 335, 323, 309, 329]]}}
  train/dream2flow_01.jpg:
    - {box: [74, 194, 406, 626]}
    - {box: [237, 85, 375, 506], rest: body, parts: {grasp: [[215, 71, 343, 71, 355, 363, 297, 363, 226, 258]]}}
  train/drvla_03.jpg:
    - {box: [180, 151, 222, 181], rest: grasp, parts: {pound: [[226, 164, 226, 178, 222, 185, 210, 185, 201, 179, 214, 157]]}}
  train/drvla_04.jpg:
    - {box: [254, 42, 300, 104], rest: grasp, parts: {pound: [[300, 38, 304, 41, 304, 63, 297, 73, 263, 51, 271, 38]]}}
  train/fast_imitation_02.jpg:
    - {box: [11, 87, 417, 360]}
    - {box: [121, 80, 171, 243]}
  train/general_flow_05.jpg:
    - {box: [488, 73, 531, 202]}
  train/general_flow_06.jpg:
    - {box: [0, 211, 116, 327], rest: contain or body}
  train/general_flow_09.jpg:
    - {box: [151, 201, 317, 316], rest: contain or body}
  train/general_flow_10.jpg:
    - {box: [360, 148, 457, 166], rest: cut, parts: {grasp: [[412, 144, 461, 144, 461, 150, 460, 170, 410, 170]]}}
  train/general_flow_12.jpg:
    - {box: [440, 175, 502, 208]}
    - {box: [472, 109, 536, 183], rest: grasp, parts: {cut: [[468, 110, 475, 105, 488, 105, 516, 141, 481, 169, 468, 152]]}}
    - {box: [366, 62, 435, 164]}
    - {box: [432, 130, 465, 183]}
  train/human2robot_02.jpg:
    - {box: [448, 169, 501, 189]}
  train/kitchen_yolo_dataset_01.jpg:
    - {box: [89, 257, 157, 323], rest: contain or body}
    - {box: [185, 212, 239, 267], rest: contain or body}
    - {box: [249, 180, 291, 225], rest: contain or body}
    - {box: [300, 158, 336, 193], rest: contain or body}
    - {box: [0, 353, 38, 409], rest: contain or body}
  train/kitchen_yolo_dataset_02.jpg:
    - {box: [0, 119, 94, 241], rest: contain or body}
    - {box: [199, 175, 276, 290], rest: contain or body}
    - {box: [369, 226, 455, 335], rest: contain or body}
    - {box: [506, 271, 612, 361], rest: contain or body}
    - {box: [388, 105, 500, 230], rest: contain or body}
  train/kitchen_yolo_dataset_03.jpg:
    - {box: [79, 57, 207, 180], rest: contain or body}
    - {box: [385, 0, 523, 167], rest: contain or body}
  train/kitchenutensils_01.jpg:
    - {box: [20, 25, 825, 480], rest: grasp, parts: {pinch: [[-6, 10, 210, 10, 254, 105, 167, 248, -6, 248]]}}
  train/kitchenutensils_02.jpg:
    - {box: [79, 92, 490, 529], parts: {grasp: [[190, 332, 287, 344, 505, 466, 481, 544, 178, 388]]}}
  train/lerftogo_01.jpg:
    - {box: [0, 60, 128, 177]}
  train/lerftogo_02.jpg:
    - {box: [598, 144, 848, 360]}
  train/lerftogo_04.jpg:
    - {box: [716, 244, 848, 318], rest: body, parts: {grasp: [[783, 245, 850, 241, 850, 299, 811, 299, 804, 278, 785, 264]]}}
  train/lerftogo_05.jpg:
    - {box: [303, 71, 681, 382]}
  train/map_03.jpg:
    - {box: [336, 227, 380, 306]}
  train/map_04.jpg:
    - {box: [558, 316, 640, 439]}
  train/map_05.jpg:
    - {box: [160, 303, 229, 425]}
    - {box: [0, 413, 69, 446]}
  train/map_06.jpg:
    - {box: [455, 197, 496, 241]}
    - {box: [364, 70, 425, 172]}
  train/map_07.jpg:
    - {box: [186, 69, 258, 127], rest: contain or body}
    - {box: [385, 115, 424, 126]}
  train/memer_policy_01.jpg:
    - {box: [458, 148, 640, 254], rest: contain or body}
    - {box: [383, 191, 637, 274], rest: contain or body}
    - {box: [279, 125, 377, 189], rest: body, parts: {contain: [[284, 141, 334, 126, 373, 138, 323, 159]]}}
  train/memer_policy_02.jpg:
    - {box: [270, 173, 453, 252], rest: contain or body}
  train/memer_policy_03.jpg:
    - {box: [227, 107, 407, 208], rest: body, parts: {contain: [[233, 138, 337, 108, 401, 134, 301, 177]]}}
  train/object_detection_01.jpg:
    - {box: [292, 126, 453, 448]}
  train/octo_models_01.jpg:
    - {box: [212, 190, 349, 302], rest: body, parts: {contain: [[216, 219, 280, 194, 346, 258, 281, 296]]}}
  train/octo_models_03.jpg:
    - {box: [306, 58, 336, 165]}
  train/openvla_01.jpg:
    - {box: [373, 141, 484, 247], rest: scoop, parts: {grasp: [[369, 137, 390, 140, 409, 168, 393, 178]]}}
    - {box: [535, 323, 670, 401], rest: body}
  train/openvla_02.jpg:
    - {box: [8, 78, 275, 278], rest: body, parts: {contain: [[17, 220, 164, 89, 272, 126, 136, 263]]}}
  train/openvla_03.jpg:
    - {box: [0, 32, 392, 293], rest: contain or body}
  train/openvla_07.jpg:
    - {box: [11, 24, 386, 291], rest: body, parts: {contain: [[27, 216, 231, 37, 374, 85, 190, 270]]}}
  train/openvla_08.jpg:
    - {box: [6, 78, 284, 280], rest: contain or body}
  train/openvla_09.jpg:
    - {box: [8, 79, 299, 279], rest: body, parts: {contain: [[21, 213, 174, 88, 290, 99, 147, 263]]}}
  train/openvla_11.jpg:
    - {box: [7, 78, 291, 279], rest: contain or body}
  train/openvla_13.jpg:
    - {box: [9, 25, 397, 292], rest: body, parts: {contain: [[26, 209, 236, 38, 384, 58, 195, 275]]}}
  train/openvla_14.jpg:
    - {box: [8, 79, 289, 279], rest: contain or body}
  train/openvla_17.jpg:
    - {box: [7, 79, 293, 279], rest: contain or body}
  train/point_world_02.jpg:
    - {box: [341, 150, 386, 200]}
  train/point_world_06.jpg:
    - {box: [246, 88, 317, 135]}
    - {box: [95, 58, 214, 138], parts: {grasp: [[91, 53, 165, 78, 155, 89, 91, 67]]}}
    - {box: [288, 51, 350, 114]}
  train/point_world_07.jpg:
    - {box: [347, 199, 399, 238]}
    - {box: [284, 103, 358, 207], rest: body, parts: {grasp: [[293, 126, 304, 100, 322, 100, 316, 128], [336, 128, 342, 106, 361, 114, 357, 137]]}}
  train/r3d_policy_01.jpg:
    - {box: [321, 269, 424, 336]}
  train/rekep_robot_01.jpg:
    - {box: [232, 258, 669, 396]}
  train/rialto_01.jpg:
    - {box: [440, 137, 508, 198], rest: contain or body}
    - {box: [489, 92, 527, 140], rest: scoop, parts: {grasp: [[485, 121, 508, 137, 504, 144, 486, 144, 485, 143]]}}
  train/rialto_02.jpg:
    - {box: [235, 218, 547, 384], rest: contain or body}
    - {box: [422, 218, 523, 280], rest: body, parts: {contain: [[424, 222, 440, 219, 521, 244, 503, 250, 430, 228]]}}
  train/rialto_03.jpg:
    - {box: [501, 209, 599, 251], rest: contain or body}
    - {box: [628, 217, 751, 241]}
  train/rialto_05.jpg:
    - {box: [290, 261, 555, 391], rest: contain or body}
    - {box: [504, 103, 517, 142], wrong_outline: true}
    - {box: [466, 96, 494, 145], rest: scoop, parts: {grasp: [[498, 120, 498, 149, 479, 149, 471, 132, 498, 119]]}}
    - {box: [308, 307, 402, 383], rest: body, parts: {contain: [[310, 313, 330, 308, 400, 333, 386, 341, 366, 341]]}}
  train/robo_affordances_02.jpg:
    - {box: [149, 58, 199, 320], rest: cut, parts: {grasp: [[203, 214, 145, 209, 145, 54, 203, 54]]}}
    - {box: [224, 333, 547, 449], rest: support, parts: {grasp: [[214, 407, 266, 398, 300, 429, 248, 459, 214, 450]]}}
    - {box: [495, 0, 584, 53]}
  train/robo_affordances_03.jpg:
    - {box: [0, 183, 139, 218]}
  train/robo_affordances_05.jpg:
    - {box: [325, 162, 375, 371], rest: cut, parts: {grasp: [[379, 287, 321, 277, 321, 158, 379, 158]]}}
    - {box: [340, 388, 634, 471], rest: support, parts: {grasp: [[331, 423, 386, 423, 397, 452, 331, 464]]}}
    - {box: [650, 10, 738, 167], rest: body, parts: {grasp: [[675, 2, 707, 2, 707, 73, 677, 73]], contain: [[738, 118, 734, 141, 722, 158, 707, 164, 691, 158, 680, 141, 676, 118, 680, 95, 691, 78, 707, 72, 722, 78, 734, 95]]}}
  train/robocup_home_02.jpg:
    - {box: [363, 455, 600, 567]}
  train/robocup_home_06.jpg:
    - {box: [516, 369, 600, 419]}
    - {box: [295, 375, 341, 387]}
  train/robocup_home_07.jpg:
    - {box: [0, 443, 92, 510]}
  train/robocup_home_09.jpg:
    - {box: [451, 321, 594, 533]}
  train/robocup_home_16.jpg:
    - {box: [432, 38, 579, 242]}
  train/robocup_home_17.jpg:
    - {box: [154, 26, 310, 212]}
  train/robopen_01.jpg:
    - {box: [430, 62, 537, 178], rest: contain or body}
    - {box: [649, 76, 790, 196], rest: contain or body}
    - {box: [731, 143, 837, 270], rest: contain or body}
  train/robopen_02.jpg:
    - {box: [457, 58, 500, 107], wrong_outline: true}
    - {box: [348, 73, 456, 218], rest: body, parts: {grasp: [[412, 70, 433, 70, 425, 115, 403, 115]]}}
  train/robopen_03.jpg:
    - {box: [424, 108, 521, 212], rest: contain or body}
    - {box: [734, 184, 832, 302], rest: contain or body}
  train/robopen_04.jpg:
    - {box: [343, 9, 412, 79]}
    - {box: [116, 220, 182, 270]}
  train/robopen_05.jpg:
    - {box: [233, 102, 346, 217], rest: contain or body}
    - {box: [452, 72, 553, 169], rest: contain or body}
    - {box: [698, 153, 815, 292], rest: contain or body}
  train/robopen_06.jpg:
    - {box: [234, 0, 339, 118], rest: support, parts: {grasp: [[279, 122, 236, 122, 230, 117, 230, 67, 250, 42, 307, 88]]}}
  train/robopen_07.jpg:
    - {box: [0, 0, 118, 183], rest: contain or body}
    - {box: [263, 45, 385, 195], rest: body, parts: {grasp: [[337, 42, 362, 47, 356, 73, 341, 86, 325, 75]]}}
    - {box: [53, 421, 195, 477]}
  train/robopen_08.jpg:
    - {box: [69, 239, 130, 270]}
  train/robopen_09.jpg:
    - {box: [603, 202, 760, 341], rest: contain or body}
    - {box: [95, 338, 380, 477]}
    - {box: [431, 67, 524, 156], rest: support, parts: {grasp: [[471, 160, 431, 160, 427, 156, 427, 124, 444, 107, 484, 147]]}}
    - {box: [258, 122, 351, 219], rest: w-grasp, parts: {body: [[277, 120, 349, 120, 353, 155, 277, 159]], grasp: [[254, 143, 289, 143, 289, 191, 254, 191]]}}
  train/robopen_10.jpg:
    - {box: [122, 241, 182, 270]}
  train/robopen_11.jpg:
    - {box: [439, 41, 508, 153], rest: grasp}
    - {box: [315, 110, 418, 260], rest: body, parts: {grasp: [[369, 107, 392, 107, 384, 153, 361, 152]]}}
  train/robopen_12.jpg:
    - {box: [446, 70, 545, 187], rest: contain or body}
    - {box: [580, 104, 711, 201], rest: contain or body}
    - {box: [684, 144, 797, 273], rest: contain or body}
  train/robopen_13.jpg:
    - {box: [403, 33, 477, 66], wrong_outline: true}
    - {box: [75, 238, 145, 270]}
  train/robopen_14.jpg:
    - {box: [632, 124, 762, 234], rest: contain or body}
    - {box: [718, 186, 817, 307], rest: contain or body}
  train/robopen_15.jpg:
    - {box: [693, 90, 839, 209], rest: contain or body}
    - {box: [783, 155, 848, 283], rest: contain or body}
  train/robopen_16.jpg:
    - {box: [487, 84, 553, 200], rest: contain or body}
    - {box: [589, 116, 727, 213], rest: contain or body}
    - {box: [701, 164, 816, 291], rest: contain or body}
  train/robopen_17.jpg:
    - {box: [336, 109, 424, 228]}
  train/robopen_18.jpg:
    - {box: [245, 97, 351, 206], rest: contain or body}
    - {box: [447, 69, 546, 168], rest: contain or body}
    - {box: [676, 141, 791, 274], rest: contain or body}
  train/robopen_19.jpg:
    - {box: [457, 54, 500, 109], wrong_outline: true}
    - {box: [347, 74, 456, 220], rest: body, parts: {grasp: [[415, 72, 436, 73, 427, 118, 404, 116]]}}
  train/robopen_20.jpg:
    - {box: [326, 73, 426, 214], rest: body, parts: {grasp: [[383, 71, 396, 71, 397, 114, 375, 112]]}}
  train/roboset_01.jpg:
    - {box: [222, 17, 261, 44], rest: contain or body}
    - {box: [215, 63, 263, 78], rest: contain or body}
  train/roboset_02.jpg:
    - {box: [119, 40, 173, 103]}
  train/roboset_03.jpg:
    - {box: [241, 16, 275, 45], rest: contain or body}
  train/roboset_04.jpg:
    - {box: [230, 60, 265, 74], rest: contain or body}
    - {box: [182, 16, 219, 62]}
    - {box: [143, 14, 179, 71], rest: grasp}
  train/roboset_06.jpg:
    - {box: [298, 21, 348, 53], rest: contain or body}
    - {box: [240, 202, 340, 240]}
  train/roboset_07.jpg:
    - {box: [124, 94, 193, 212], rest: contain or body}
    - {box: [3, 178, 78, 240]}
  train/roboset_08.jpg:
    - {box: [249, 17, 293, 44], rest: contain or body}
  train/roboset_09.jpg:
    - {box: [168, 0, 181, 43], rest: grasp}
    - {box: [110, 29, 172, 107], rest: body, parts: {grasp: [[129, 27, 142, 27, 142, 53, 130, 53]]}}
  train/roboset_10.jpg:
    - {box: [165, 5, 177, 44], rest: grasp}
    - {box: [112, 31, 164, 107], rest: body, parts: {grasp: [[126, 29, 138, 29, 139, 55, 127, 55]]}}
  train/roboset_11.jpg:
    - {box: [303, 18, 331, 50], rest: contain or body}
    - {box: [218, 109, 258, 129], rest: body, parts: {grasp: [[241, 114, 241, 116, 239, 118, 237, 118, 235, 118, 234, 116, 233, 114, 234, 112, 235, 110, 237, 110, 239, 110, 241, 112]]}}
  train/roboset_13.jpg:
    - {box: [120, 0, 190, 115], rest: contain or body}
    - {box: [0, 27, 70, 95]}
  train/roboset_14.jpg:
    - {box: [116, 105, 187, 220], rest: contain or body}
    - {box: [0, 0, 67, 42]}
  train/robotics_transformer2_01.jpg:
    - {box: [483, 435, 685, 465]}
  train/robotics_transformer2_02.jpg:
    - {box: [641, 424, 824, 454]}
  train/robotics_transformer_x_01.jpg:
    - {box: [288, 120, 484, 233], rest: contain or body}
  train/robotics_transformer_x_03.jpg:
    - {box: [356, 399, 466, 422]}
    - {box: [241, 290, 422, 394], rest: grasp, parts: {body: [[235, 283, 311, 288, 305, 336, 284, 358, 235, 356]]}}
  train/rt_hierarchy_01.jpg:
    - {box: [230, 140, 394, 208]}
  train/rt_hierarchy_02.jpg:
    - {box: [48, 81, 215, 280], rest: contain or body}
  train/simtoolreal_01.jpg:
    - {box: [84, 428, 564, 530], rest: body, parts: {grasp: [[383, 424, 568, 424, 568, 534, 383, 534]]}}
    - {box: [296, 621, 781, 746]}
  train/tau0_vla_01.jpg:
    - {box: [241, 201, 346, 294]}
  train/tau0_vla_02.jpg:
    - {box: [315, 402, 385, 464]}
    - {box: [418, 59, 483, 130], wrong_outline: true}
    - {box: [426, 126, 498, 185], rest: contain or body}
  train/tau0_vla_03.jpg:
    - {box: [352, 0, 477, 87]}
  train/tau0_vla_04.jpg:
    - {box: [215, 85, 393, 182]}
    - {box: [249, 181, 403, 308]}
  train/tau0_vla_05.jpg:
    - {box: [31, 92, 225, 239]}
  train/tiny_vla_01.jpg:
    - {box: [238, 243, 502, 424], rest: body, parts: {grasp: [[289, 308, 320, 308, 323, 389, 343, 407, 400, 404, 411, 389, 408, 308, 438, 308, 431, 403, 407, 422, 322, 422, 298, 393]]}}
  train/tiny_vla_03.jpg:
    - {box: [540, 185, 758, 342], rest: body, parts: {grasp: [[589, 186, 606, 181, 679, 200, 699, 227, 685, 231, 671, 212, 606, 196, 601, 207, 588, 204]]}}
  train/tiptop_robot_01.jpg:
    - {box: [590, 194, 844, 332], rest: body, parts: {contain: [[593, 233, 661, 196, 839, 247, 803, 285, 766, 296]]}}
  train/tiptop_robot_09.jpg:
    - {box: [405, 312, 640, 489], rest: body, parts: {contain: [[408, 406, 454, 323, 486, 313, 635, 327, 637, 370, 587, 436, 524, 454, 448, 446]]}}
  train/tiptop_robot_11.jpg:
    - {box: [69, 97, 219, 432], rest: contain or body}
    - {box: [270, 141, 397, 415], rest: contain or body}
    - {box: [438, 150, 573, 454], rest: contain or body}
  train/tiptop_robot_12.jpg:
    - {box: [92, 0, 402, 325], rest: contain or body}
  train/tiptop_robot_16.jpg:
    - {box: [98, 222, 334, 393], rest: body, parts: {contain: [[101, 319, 154, 236, 194, 224, 331, 242, 325, 290, 278, 338, 217, 358, 141, 348]]}}
  train/tool_detection_01.jpg:
    - {box: [432, 16, 682, 84], rest: pinch, parts: {grasp: [[565, 12, 680, 12, 686, 14, 686, 88, 545, 88]]}}
  train/uma_manipulation_01.jpg:
    - {box: [230, 231, 341, 340], rest: contain or body}
    - {box: [441, 226, 454, 278]}
    - {box: [279, 278, 314, 288]}
    - {box: [0, 211, 122, 269]}
  train/uma_manipulation_03.jpg:
    - {box: [7, 211, 116, 261]}
  train/umi_gripper_03.jpg:
    - {box: [37, 250, 151, 265]}
  train/umi_gripper_05.jpg:
    - {box: [483, 297, 520, 353]}
  train/umi_gripper_10.jpg:
    - {box: [18, 449, 352, 694], rest: contain or body}
  train/videomanip_02.jpg:
    - {box: [68, 334, 416, 650], rest: body, parts: {contain: [[85, 402, 253, 346, 403, 485, 191, 556]]}}
  train/x_humanoid_robomind_03.jpg:
    - {box: [143, 226, 215, 264], rest: body, parts: {grasp: [[165, 224, 191, 224, 189, 239, 186, 251, 170, 251, 167, 238]]}}
  train/x_humanoid_robomind_06.jpg:
    - {box: [57, 68, 270, 133], rest: contain or body}
  train/x_humanoid_robomind_09.jpg:
    - {box: [44, 69, 256, 137], rest: contain or body}
  train/x_humanoid_robomind_10.jpg:
    - {box: [154, 144, 250, 185], rest: body, parts: {grasp: [[190, 142, 215, 142, 214, 162, 190, 162]]}}
  train/xr_1_vla_01.jpg:
    - {box: [71, 122, 150, 193], rest: contain or body}
    - {box: [236, 176, 282, 191], rest: pinch, parts: {grasp: [[283, 172, 285, 192, 260, 195, 250, 195, 248, 174, 266, 172]]}}
    - {box: [119, 135, 133, 175], rest: turn, parts: {grasp: [[137, 152, 137, 153, 130, 179, 115, 175, 115, 160, 118, 148]]}}
    - {box: [330, 134, 352, 175], rest: turn, parts: {grasp: [[326, 134, 341, 130, 344, 130, 352, 157, 332, 163, 326, 142]]}}
    - {box: [307, 127, 344, 184], rest: grasp, parts: {pound: [[348, 179, 348, 183, 337, 188, 318, 188, 316, 183, 345, 171]]}}
  train/xr_1_vla_02.jpg:
    - {box: [293, 116, 386, 181], rest: body, parts: {contain: [[296, 118, 338, 118, 372, 134, 383, 173, 330, 173, 318, 138]]}}
  train/xr_1_vla_03.jpg:
    - {box: [53, 86, 128, 159], rest: body, parts: {contain: [[56, 115, 71, 89, 125, 88, 119, 112, 107, 118]]}}
  train/xr_1_vla_05.jpg:
    - {box: [17, 165, 152, 197], rest: contain or body}
    - {box: [251, 165, 382, 196], rest: contain or body}
  train/xr_1_vla_06.jpg:
    - {box: [12, 188, 32, 216]}
    - {box: [267, 88, 328, 149], rest: body, parts: {contain: [[271, 94, 296, 89, 325, 115, 327, 135, 306, 145, 293, 116]]}}
  train/xr_1_vla_07.jpg:
    - {box: [56, 77, 158, 200], rest: contain or body}
  train/xr_1_vla_08.jpg:
    - {box: [263, 154, 319, 182], rest: contain or body}
    - {box: [35, 201, 86, 232]}
    - {box: [120, 207, 285, 225]}
  train/xr_1_vla_11.jpg:
    - {box: [226, 162, 296, 176]}
    - {box: [153, 145, 184, 157], rest: body, parts: {grasp: [[162, 145, 174, 145, 172, 152, 164, 152]]}}
  train/xr_1_vla_13.jpg:
    - {box: [96, 155, 171, 209], rest: body, parts: {contain: [[98, 176, 111, 160, 169, 159, 169, 176]]}}
  train/yay_robot_01.jpg:
    - {box: [0, 404, 63, 543]}
  train/yay_robot_03.jpg:
    - {box: [466, 174, 578, 264]}
  train/yolo_02.jpg:
    - {box: [213, 228, 586, 421]}
    - {box: [181, 548, 200, 640], rest: grasp}
people:
  train/chatvla_03.jpg: [[0, 0, 314, 343]]
  train/clutter_segmentation_04.jpg: [[475, 0, 848, 461]]
  train/dexwild_01.jpg: [[22, 0, 338, 278]]
  train/general_flow_08.jpg: [[365, 293, 551, 472]]
  train/general_flow_09.jpg: [[449, 274, 661, 472]]
  train/human2robot_01.jpg: [[678, 114, 848, 428]]
  train/umi_gripper_01.jpg: [[0, 134, 356, 477]]
  train/umi_gripper_10.jpg: [[305, 0, 628, 333]]
  train/videomanip_01.jpg: [[390, 134, 848, 477]]
  train/videomanip_03.jpg: [[577, 286, 848, 477]]
  train/xr_1_vla_01.jpg: [[324, 0, 426, 113]]
