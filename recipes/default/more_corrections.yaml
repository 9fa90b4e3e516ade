# Model-labelled: a vision-language model judged these objects on contact sheets, and drew these parts.
images:
  cutlery/cutlery_01.jpg:
    - {box: [462, 157, 555, 573], rest: grasp, parts: {pierce: [[559, 280, 458, 277, 458, 153, 559, 153]]}}
    - {box: [48, 163, 293, 529], name: spoon, rest: grasp, parts: {scoop: [[282, 159, 297, 165, 297, 236, 270, 298, 92, 221, 119, 159]]}}
  cutlery/cutlery_02.jpg:
    - {box: [6, 3, 629, 635], rest: grasp, parts: {pierce: [[2, 284, 2, 11, 14, -1, 283, -1, 373, 89, 91, 373]]}}
  cutlery/cutlery_03.jpg:
    - {box: [63, 233, 604, 350], rest: grasp, parts: {pierce: [[436, 354, 429, 229, 608, 229, 608, 354]]}}
  cutlery/cutlery_04.jpg:
    - {box: [253, 24, 377, 613], rest: grasp, parts: {pierce: [[381, 227, 249, 227, 249, 20, 381, 20]]}}
  cutlery/cutlery_05.jpg:
    - {box: [277, 11, 365, 630], rest: grasp, parts: {pierce: [[369, 207, 273, 208, 273, 7, 369, 7]]}}
  cutlery/cutlery_06.jpg:
    - {box: [268, 39, 357, 597], rest: grasp, parts: {pierce: [[361, 224, 264, 226, 264, 35, 361, 35]]}}
  cutlery/cutlery_07.jpg:
    - {box: [26, 32, 582, 610], rest: grasp, parts: {pierce: [[294, 614, 50, 614, 22, 590, 22, 386, 122, 271, 390, 503]]}}
  cutlery/cutlery_08.jpg:
    - {box: [44, 49, 616, 594], rest: grasp, parts: {pierce: [[620, 309, 524, 399, 282, 138, 382, 45, 620, 45]]}}
  cutlery/cutlery_09.jpg:
    - {box: [25, 99, 613, 558], rest: grasp, parts: {pierce: [[21, 318, 21, 95, 21, 95, 292, 95, 331, 124, 124, 396]]}}
  cutlery/cutlery_10.jpg:
    - {box: [288, 38, 357, 593], rest: grasp, parts: {pierce: [[361, 229, 284, 229, 284, 34, 361, 34]]}}
  cutlery/cutlery_11.jpg:
    - {box: [41, 61, 587, 572], rest: grasp, parts: {pierce: [[37, 306, 37, 60, 40, 57, 265, 57, 344, 122, 129, 382]]}}
  cutlery/cutlery_12.jpg:
    - {box: [0, 233, 603, 409], rest: grasp, parts: {pierce: [[403, 229, 607, 229, 607, 413, 374, 413]]}}
  cutlery/cutlery_13.jpg:
    - {box: [230, 14, 300, 272], rest: grasp, parts: {pierce: [[304, 119, 226, 108, 226, 10, 304, 10]]}}
    - {box: [314, 132, 418, 476], rest: grasp, parts: {scoop: [[422, 255, 310, 253, 310, 128, 422, 128]]}}
    - {box: [213, 302, 295, 574], rest: grasp, parts: {scoop: [[299, 394, 209, 391, 209, 298, 299, 298]]}}
    - {box: [89, 14, 208, 346], rest: grasp, parts: {scoop: [[85, 216, 212, 240, 212, 334, 209, 350, 85, 350]]}}
    - {box: [532, 203, 640, 286], rest: scoop}
  cutlery/cutlery_14.jpg:
    - {box: [91, 113, 524, 559], rest: grasp, parts: {pierce: [[87, 118, 96, 109, 260, 109, 335, 185, 136, 380, 87, 330]]}}
  cutlery/cutlery_15.jpg:
    - {box: [28, 14, 590, 626], rest: grasp, parts: {pierce: [[587, 10, 594, 16, 594, 281, 533, 348, 257, 99, 338, 10]]}}
  cutlery/cutlery_16.jpg:
    - {box: [15, 0, 338, 640], rest: grasp, parts: {pierce: [[342, 272, 50, 156, 113, -4, 342, -4]]}}
  cutlery/cutlery_17.jpg:
    - {box: [143, 168, 492, 482], rest: grasp, parts: {pierce: [[490, 164, 496, 171, 496, 312, 442, 358, 305, 199, 345, 164]]}}
  cutlery/cutlery_18.jpg:
    - {box: [103, 135, 503, 218], rest: grasp, parts: {scoop: [[367, 222, 357, 131, 507, 131, 507, 222]]}}
    - {box: [62, 228, 535, 352], rest: grasp, parts: {scoop: [[368, 356, 354, 224, 539, 224, 539, 356]]}}
    - {box: [21, 372, 618, 535], rest: grasp, parts: {scoop: [[395, 539, 378, 368, 622, 368, 622, 539]]}}
  cutlery/cutlery_19.jpg:
    - {box: [466, 155, 564, 576], rest: grasp, parts: {pierce: [[568, 283, 462, 280, 462, 151, 568, 151]]}}
    - {box: [52, 160, 296, 533], rest: grasp, parts: {scoop: [[285, 156, 300, 162, 300, 236, 274, 297, 94, 221, 121, 156]]}}
  cutlery/cutlery_20.jpg:
    - {box: [71, 160, 570, 485], name: fork, rest: grasp, parts: {pierce: [[67, 347, 67, 169, 74, 156, 272, 156, 314, 179, 190, 413]]}}
  cutlery/cutlery_21.jpg:
    - {box: [284, 81, 357, 582], rest: grasp, parts: {pierce: [[361, 246, 280, 250, 280, 77, 361, 77]]}}
    - {box: [74, 135, 318, 607], rest: grasp, parts: {pierce: [[70, 137, 82, 131, 213, 131, 269, 250, 70, 344]]}}
    - {box: [345, 95, 445, 588], rest: grasp, parts: {pierce: [[449, 259, 341, 245, 341, 91, 449, 91]]}}
  cutlery/cutlery_22.jpg:
    - {box: [16, 228, 464, 328], rest: grasp, parts: {pierce: [[341, 332, 323, 224, 468, 224, 468, 332]]}}
    - {box: [121, 179, 470, 285], rest: grasp, parts: {pierce: [[360, 289, 334, 175, 474, 175, 474, 289]]}}
    - {box: [0, 50, 431, 210], rest: grasp, parts: {pierce: [[435, 173, 319, 207, 272, 46, 435, 46]]}}
    - {box: [21, 285, 466, 416], rest: grasp, parts: {scoop: [[470, 409, 420, 420, 340, 420, 310, 281, 470, 281]]}}
    - {box: [39, 405, 489, 500], rest: grasp, parts: {scoop: [[345, 504, 333, 401, 493, 401, 493, 504]]}}
    - {box: [42, 518, 495, 640], rest: grasp, parts: {scoop: [[499, 641, 483, 644, 364, 644, 335, 514, 499, 514]]}}
  cutlery/cutlery_23.jpg:
    - {box: [5, 178, 621, 475], rest: grasp, parts: {pierce: [[625, 242, 625, 479, 383, 479, 492, 191]]}}
  cutlery/cutlery_24.jpg:
    - {box: [47, 82, 577, 540], rest: grasp, parts: {pierce: [[577, 78, 581, 83, 581, 305, 476, 388, 278, 138, 354, 78]]}}
  cutlery/cutlery_25.jpg:
    - {box: [13, 346, 587, 536], rest: grasp, parts: {pierce: [[591, 521, 498, 540, 431, 540, 390, 342, 591, 342]]}}
  cutlery/cutlery_26.jpg:
    - {box: [203, 447, 617, 550], rest: grasp, parts: {pierce: [[330, 443, 338, 554, 199, 554, 199, 443]]}}
    - {box: [96, 321, 564, 405], rest: grasp, parts: {pierce: [[243, 317, 238, 409, 92, 409, 92, 317]]}}
    - {box: [61, 138, 453, 299], rest: grasp, parts: {scoop: [[57, 268, 57, 134, 214, 134, 158, 301]]}}
    - {box: [187, 89, 574, 210], rest: grasp, parts: {scoop: [[183, 212, 183, 85, 322, 85, 296, 214, 192, 214]]}}
  cutlery/cutlery_27.jpg:
    - {box: [280, 67, 362, 621], rest: grasp, parts: {pierce: [[366, 252, 276, 252, 276, 63, 366, 63]]}}
  cutlery/cutlery_28.jpg:
    - {box: [36, 109, 595, 505], rest: grasp, parts: {pierce: [[32, 332, 32, 109, 34, 105, 259, 105, 322, 142, 166, 410]]}}
  cutlery/cutlery_29.jpg:
    - {box: [38, 154, 614, 493], rest: grasp, parts: {pierce: [[618, 345, 472, 423, 328, 151, 330, 150, 618, 150]]}}
  cutlery/cutlery_30.jpg:
    - {box: [21, 32, 322, 640], rest: grasp, parts: {pierce: [[326, 287, 58, 178, 119, 28, 326, 28]]}}
  cutlery/cutlery_31.jpg:
    - {box: [0, 246, 594, 417], rest: grasp, parts: {pierce: [[386, 242, 598, 242, 598, 421, 364, 421]]}}
  cutlery/cutlery_32.jpg:
    - {box: [63, 40, 572, 577], name: fork, rest: grasp, parts: {pierce: [[59, 271, 59, 37, 60, 36, 293, 36, 363, 105, 130, 341]]}}
  cutlery/cutlery_33.jpg:
    - {box: [163, 34, 519, 597], rest: grasp, parts: {pierce: [[516, 30, 523, 34, 523, 297, 510, 320, 250, 172, 331, 30]]}}
  cutlery/cutlery_34.jpg:
    - {box: [5, 15, 637, 638], rest: grasp, parts: {pierce: [[1, 284, 1, 11, 295, 11, 372, 86, 91, 372]]}}
  cutlery/cutlery_35.jpg:
    - {box: [12, 0, 626, 640], rest: grasp, parts: {pierce: [[610, -4, 630, 15, 630, 270, 544, 359, 259, 83, 343, -4]]}}
  cutlery/cutlery_36.jpg:
    - {box: [204, 398, 619, 610], rest: grasp, parts: {pierce: [[200, 536, 200, 410, 206, 394, 364, 394, 297, 572]]}}
    - {box: [153, 257, 593, 467], rest: grasp, parts: {pierce: [[149, 400, 149, 253, 311, 253, 243, 435]]}}
    - {box: [105, 174, 441, 329], rest: grasp, parts: {scoop: [[101, 276, 101, 201, 112, 170, 213, 170, 166, 300]]}}
    - {box: [203, 85, 526, 191], rest: grasp, parts: {scoop: [[199, 183, 199, 92, 201, 81, 305, 81, 283, 195, 260, 195]]}}
  cutlery/cutlery_37.jpg:
    - {box: [84, 23, 556, 619], rest: grasp, parts: {pierce: [[80, 31, 96, 19, 281, 19, 380, 153, 108, 353, 80, 315]]}}
  cutlery/cutlery_38.jpg:
    - {box: [75, 83, 608, 317], rest: grasp, parts: {pierce: [[486, 79, 520, 79, 612, 104, 612, 321, 419, 321]]}}
  cutlery/cutlery_39.jpg:
    - {box: [35, 73, 611, 521], rest: grasp, parts: {scoop: [[276, 525, 55, 525, 31, 491, 31, 304, 130, 236, 313, 500]]}}
  cutlery/cutlery_40.jpg:
    - {box: [69, 63, 558, 557], rest: grasp, parts: {scoop: [[65, 65, 71, 59, 272, 59, 348, 136, 125, 357, 65, 296]]}}
  cutlery/cutlery_41.jpg:
    - {box: [270, 60, 368, 605], rest: grasp, parts: {scoop: [[372, 253, 266, 254, 266, 56, 372, 56]]}}
  cutlery/cutlery_42.jpg:
    - {box: [248, 13, 389, 626], rest: grasp, parts: {scoop: [[393, 185, 244, 184, 244, 9, 393, 9]]}}
  cutlery/cutlery_43.jpg:
    - {box: [124, 110, 551, 534], rest: grasp, parts: {scoop: [[120, 282, 120, 121, 135, 106, 327, 106, 365, 144, 175, 336]]}}
  cutlery/cutlery_44.jpg:
    - {box: [49, 18, 606, 628], rest: grasp, parts: {scoop: [[286, 632, 45, 632, 45, 332, 61, 315, 343, 570]]}}
  cutlery/cutlery_45.jpg:
    - {box: [31, 172, 600, 408], rest: grasp, parts: {scoop: [[604, 336, 454, 388, 379, 168, 604, 168]]}}
  hand_tools/hand_tools_01.jpg:
    - {box: [37, 210, 608, 370], ignore: true}
  hand_tools/hand_tools_02.jpg:
    - {box: [24, 293, 640, 423], wrong_outline: true, ignore: true}
  hand_tools/hand_tools_03.jpg:
    - {box: [43, 143, 194, 308], ignore: true}
    - {box: [92, 338, 537, 466], rest: grasp, parts: {pound: [[552, 500, 485, 500, 460, 417, 460, 381, 431, 328, 551, 327]]}}
    - {box: [247, 103, 419, 230], rest: body}
    - {box: [165, 247, 421, 386], rest: grasp, parts: {pinch: [[161, 372, 161, 243, 256, 243, 239, 382]]}}
  hand_tools/hand_tools_04.jpg:
    - {box: [178, 56, 302, 383], ignore: true}
    - {box: [349, 456, 499, 530], ignore: true}
    - {box: [105, 425, 327, 514], wrong_outline: true, ignore: true}
    - {box: [331, 296, 473, 414], rest: grasp, parts: {pinch: [[422, 292, 477, 292, 477, 418, 414, 418]]}}
  hand_tools/hand_tools_05.jpg:
    - {box: [51, 122, 531, 560], wrong_outline: true, ignore: true}
  hand_tools/hand_tools_06.jpg:
    - {box: [29, 146, 552, 538], ignore: true}
  hand_tools/hand_tools_07.jpg:
    - {box: [197, 157, 454, 612], wrong_outline: true, ignore: true}
  hand_tools/hand_tools_08.jpg:
    - {box: [252, 268, 352, 420], ignore: true}
    - {box: [73, 40, 275, 526], rest: grasp, parts: {pound: [[279, 432, 279, 530, 94, 530, 82, 487]]}}
    - {box: [411, 243, 544, 383], rest: body}
    - {box: [342, 373, 549, 565], rest: grasp, parts: {pinch: [[338, 459, 338, 369, 446, 369, 367, 480]]}}
  hand_tools/hand_tools_09.jpg:
    - {box: [282, 314, 498, 462], ignore: true}
    - {box: [204, 135, 252, 338], ignore: true}
    - {box: [41, 436, 316, 554], ignore: true}
    - {box: [361, 89, 570, 381], rest: grasp, parts: {pound: [[563, 232, 629, 320, 516, 404, 482, 359, 530, 306]]}}
  hand_tools/hand_tools_10.jpg:
    - {box: [200, 99, 410, 405], ignore: true}
    - {box: [432, 158, 489, 372], ignore: true}
    - {box: [205, 387, 568, 578], rest: grasp, parts: {pound: [[506, 383, 572, 383, 572, 582, 502, 582]]}}
    - {box: [58, 165, 179, 558], wrong_outline: true, ignore: true}
  hand_tools/hand_tools_11.jpg:
    - {box: [133, 82, 452, 597], wrong_outline: true, ignore: true}
  hand_tools/hand_tools_12.jpg:
    - {box: [154, 85, 495, 612], wrong_outline: true, ignore: true}
  hand_tools/hand_tools_13.jpg:
    - {box: [120, 379, 640, 528], wrong_outline: true, ignore: true}
    - {box: [173, 326, 552, 389], rest: body}
    - {box: [46, 235, 176, 508], rest: grasp, parts: {pinch: [[180, 331, 42, 312, 42, 299, 51, 231, 180, 231]]}}
    - {box: [196, 124, 589, 314], rest: body, parts: {engine: [[190, 122, 293, 122, 293, 227, 190, 227]], grasp: [[314, 143, 469, 143, 469, 253, 314, 253]]}}
  hand_tools/hand_tools_14.jpg:
    - {box: [69, 86, 525, 198], ignore: true}
    - {box: [458, 188, 640, 550], rest: grasp, parts: {pound: [[644, 242, 454, 253, 454, 184, 644, 184]]}}
    - {box: [363, 241, 488, 538], rest: grasp, parts: {pinch: [[474, 237, 484, 338, 359, 351, 359, 237]]}}
    - {box: [0, 204, 310, 543], rest: body, parts: {engine: [[29, 196, 223, 196, 223, 264, 29, 264]], grasp: [[66, 296, 223, 287, 213, 347, 163, 358, 153, 438, 63, 438]]}}
  hand_tools/hand_tools_15.jpg:
    - {box: [282, 48, 550, 541], rest: grasp, parts: {pinch: [[278, 360, 538, 408, 513, 545, 278, 545]]}}
  hand_tools/hand_tools_16.jpg:
    - {box: [36, 209, 558, 358], ignore: true}
  hand_tools/hand_tools_17.jpg:
    - {box: [109, 388, 447, 514], ignore: true}
    - {box: [360, 166, 617, 364], ignore: true}
    - {box: [49, 175, 186, 384], wrong_outline: true, ignore: true}
    - {box: [190, 132, 336, 405], rest: grasp, parts: {pound: [[340, 173, 186, 180, 186, 128, 340, 128]]}}
  hand_tools/hand_tools_18.jpg:
    - {box: [36, 85, 183, 334], ignore: true}
    - {box: [53, 374, 551, 478], wrong_outline: true, ignore: true}
    - {box: [220, 56, 500, 272], rest: grasp, parts: {pinch: [[481, 302, 371, 256, 393, 179, 451, 164, 517, 214]]}}
    - {box: [259, 271, 628, 419], rest: body, parts: {engine: [[565, 265, 634, 265, 634, 338, 565, 338]], grasp: [[386, 278, 535, 278, 535, 368, 386, 368]]}}
  hand_tools/hand_tools_19.jpg:
    - {box: [28, 135, 508, 468], rest: grasp, parts: {pinch: [[504, 131, 512, 143, 512, 286, 422, 345, 283, 135, 289, 131]]}}
  hand_tools/hand_tools_20.jpg:
    - {box: [112, 88, 541, 596], ignore: true}
  hand_tools/hand_tools_21.jpg:
    - {box: [27, 189, 604, 408], ignore: true}
  hand_tools/hand_tools_22.jpg:
    - {box: [138, 182, 550, 460], ignore: true}
  hand_tools/hand_tools_23.jpg:
    - {box: [329, 155, 572, 363], ignore: true}
    - {box: [89, 163, 295, 244], ignore: true}
    - {box: [124, 333, 448, 413], ignore: true}
    - {box: [40, 436, 446, 581], rest: grasp, parts: {pound: [[439, 608, 342, 591, 387, 532, 409, 436, 469, 447]]}}
  hand_tools/hand_tools_24.jpg:
    - {box: [62, 152, 471, 239], ignore: true}
    - {box: [451, 222, 620, 567], ignore: true}
    - {box: [226, 260, 466, 517], rest: grasp, parts: {pinch: [[470, 444, 318, 269, 332, 256, 470, 256]]}}
    - {box: [0, 244, 230, 538], rest: body, parts: {engine: [[64, 241, 228, 241, 228, 308, 64, 308]], grasp: [[84, 329, 190, 329, 202, 450, 117, 450, 113, 373, 84, 368]]}}
  hand_tools/hand_tools_25.jpg:
    - {box: [428, 244, 497, 508], ignore: true}
    - {box: [300, 80, 388, 296], wrong_outline: true, ignore: true}
    - {box: [50, 241, 341, 578], rest: grasp, parts: {pound: [[46, 272, 89, 237, 186, 237, 195, 248, 47, 369, 46, 368]]}}
    - {box: [244, 179, 331, 419], rest: grasp, parts: {pinch: [[311, 175, 325, 241, 240, 258, 240, 175]]}}
  hand_tools/hand_tools_26.jpg:
    - {box: [0, 87, 625, 551], wrong_outline: true, ignore: true}
  hand_tools/hand_tools_27.jpg:
    - {box: [258, 79, 477, 631], ignore: true}
  hand_tools/hand_tools_28.jpg:
    - {box: [95, 97, 538, 585], wrong_outline: true, ignore: true}
  imagenet/imagenet_01.jpg:
    - {box: [32, 30, 473, 355], rest: cut, parts: {unknown: [[18, 368, 255, 131, 314, 226, 41, 392]]}}
  imagenet/imagenet_02.jpg:
    - {box: [0, 70, 266, 223], rest: cut, parts: {grasp: [[-9, 59, 206, 135, 180, 184, -9, 131]]}}
  imagenet/imagenet_03.jpg:
    - {box: [0, 4, 700, 240], wrong_outline: true, ignore: true}
  imagenet/imagenet_04.jpg:
    - {box: [7, 7, 488, 493], parts: {grasp: [[-20, 342, 183, 126, 250, 174, 48, 409], [102, 455, 264, 261, 331, 309, 156, 509]]}}
  imagenet/imagenet_05.jpg:
    - {box: [123, 76, 446, 473], wrong_outline: true, ignore: true}
  imagenet/imagenet_06.jpg:
    - {box: [3, 108, 575, 478], rest: engine, parts: {grasp: [[61, 275, 108, 167, 231, 96, 354, 136, 354, 238, 200, 290]], cut: [[329, 275, 553, 167, 590, 228, 354, 351]]}}
  imagenet/imagenet_07.jpg:
    - {box: [128, 131, 251, 395], rest: grasp, parts: {pierce: [[162, 286, 220, 286, 220, 404, 162, 404]]}}
  imagenet/imagenet_08.jpg:
    - {box: [18, 116, 442, 390], rest: body, parts: {contain: [[374, 194, 351, 230, 287, 258, 200, 267, 114, 258, 50, 230, 27, 194, 50, 157, 114, 130, 200, 121, 287, 130, 351, 157]], grasp: [[209, 280, 323, 267, 449, 342, 449, 399, 392, 394, 301, 319, 209, 312]]}}
  imagenet/imagenet_09.jpg:
    - {box: [9, 67, 294, 230], rest: body, parts: {contain: [[273, 162, 260, 188, 230, 207, 187, 213, 144, 207, 113, 188, 101, 162, 113, 136, 144, 118, 187, 112, 230, 118, 260, 136]], grasp: [[0, 60, 30, 60, 122, 124, 104, 147, 0, 86], [260, 182, 302, 178, 299, 216, 257, 216]]}}
  imagenet/imagenet_10.jpg:
    - {box: [84, 33, 308, 374], rest: engine, parts: {grasp: [[226, 158, 296, 150, 296, 385, 226, 385]]}}
  imagenet/imagenet_11.jpg:
    - {box: [53, 61, 351, 349], rest: engine, parts: {grasp: [[216, 186, 268, 207, 204, 295, 143, 359, 123, 340]]}}
  imagenet/imagenet_12.jpg:
    - {box: [4, 41, 154, 129], rest: grasp, parts: {pound: [[0, 96, 0, 58, 9, 37, 61, 37, 31, 109]]}}
  imagenet/imagenet_13.jpg:
    - {box: [67, 69, 250, 140], rest: grasp, parts: {pound: [[98, 65, 116, 144, 68, 144, 63, 122, 63, 69, 81, 65]]}}
  imagenet/imagenet_14.jpg:
    - {box: [116, 37, 287, 511], rest: grasp, parts: {scoop: [[112, 403, 291, 406, 291, 515, 112, 515]]}}
  imagenet/imagenet_15.jpg:
    - {box: [150, 34, 329, 365], wrong_outline: true, ignore: true}
  imagenet/imagenet_16.jpg:
    - {box: [40, 111, 455, 380], rest: w-grasp, parts: {contain: [[357, 143, 339, 156, 292, 165, 227, 170, 163, 165, 116, 156, 98, 143, 116, 129, 163, 121, 227, 116, 292, 121, 339, 129]], grasp: [[350, 109, 466, 109, 466, 210, 372, 288, 366, 254]]}}
  imagenet/imagenet_17.jpg:
    - {box: [165, 14, 424, 372], rest: w-grasp, parts: {contain: [[348, 38, 338, 46, 310, 52, 273, 54, 235, 52, 207, 46, 197, 38, 207, 30, 235, 24, 273, 22, 310, 24, 338, 30]], grasp: [[352, 58, 436, 58, 436, 231, 340, 231]]}}
  imagenet/imagenet_18.jpg:
    - {box: [16, 16, 488, 462], rest: body, parts: {grasp: [[128, -5, 407, -5, 407, 198, 128, 198]]}}
  imagenet/imagenet_19.jpg:
    - {box: [17, 20, 350, 428], rest: body, parts: {grasp: [[27, 6, 367, 6, 367, 215, 27, 215]]}}
  imagenet/imagenet_20.jpg:
    - {box: [122, 48, 309, 75], rest: turn, parts: {grasp: [[227, 44, 313, 44, 313, 79, 226, 79]]}}
    - {box: [162, 102, 430, 135], rest: turn, parts: {grasp: [[309, 98, 434, 98, 434, 139, 309, 139]]}}
    - {box: [85, 160, 312, 193], rest: turn, parts: {grasp: [[192, 156, 316, 156, 316, 197, 191, 197]]}}
    - {box: [164, 225, 436, 259], rest: turn, parts: {grasp: [[313, 221, 440, 221, 440, 263, 313, 263]]}}
    - {box: [101, 299, 331, 334], rest: turn, parts: {grasp: [[208, 295, 335, 295, 335, 338, 207, 338]]}}
  imagenet/imagenet_21.jpg:
    - {box: [4, 197, 456, 268], rest: turn, parts: {grasp: [[228, 193, 227, 272, 0, 272, 0, 193]]}}
  imagenet/imagenet_22.jpg:
    - {box: [33, 263, 478, 296], rest: grasp, parts: {pierce: [[363, 259, 482, 259, 482, 300, 363, 300]]}}
    - {box: [44, 87, 484, 165], rest: grasp, parts: {support: [[381, 83, 488, 83, 488, 169, 379, 169]]}}
  imagenet/imagenet_23.jpg:
    - {box: [38, 111, 466, 360], rest: body, parts: {contain: [[441, 194, 415, 231, 349, 259, 257, 268, 165, 259, 98, 231, 73, 194, 98, 157, 165, 130, 257, 120, 349, 130, 415, 157]], grasp: [[31, 164, 70, 164, 70, 233, 31, 233], [445, 164, 480, 164, 480, 233, 445, 233]]}}
  imagenet/imagenet_24.jpg:
    - {box: [39, 0, 417, 456], rest: body, parts: {grasp: [[200, -8, 261, -8, 261, 71, 200, 71], [155, 99, 175, 124, 124, 289, 117, 390, 28, 365, 66, 263]]}}
  imagenet/imagenet_25.jpg:
    - {box: [59, 66, 163, 402], rest: body, parts: {grasp: [[94, 208, 188, 208, 188, 419, 94, 419]]}}
    - {box: [170, 57, 273, 400], rest: body, parts: {grasp: [[185, 202, 281, 202, 281, 417, 185, 417]]}}
    - {box: [309, 64, 436, 414], rest: body, parts: {grasp: [[336, 247, 423, 247, 423, 432, 336, 432]]}}
    - {box: [479, 76, 606, 418], rest: body, parts: {grasp: [[478, 255, 563, 255, 563, 435, 478, 435]]}}
  imagenet/imagenet_26.jpg:
    - {box: [24, 104, 426, 222], rest: body, parts: {grasp: [[145, 100, 430, 100, 430, 226, 145, 226]]}}
  pots/pots_01.jpg:
    - {box: [5, 8, 411, 409], rest: body, parts: {grasp: [[172, -1, 244, -1, 244, 66, 172, 66], [-4, 73, 72, 73, 72, 133, -4, 133], [348, 73, 424, 73, 424, 133, 348, 133]]}}
  pots/pots_02.jpg:
    - {box: [127, 53, 388, 364], rest: body, parts: {grasp: [[251, 98, 285, 98, 285, 233, 251, 233], [124, 215, 156, 215, 173, 285, 225, 298, 216, 328, 130, 328]]}}
  pots/pots_03.jpg:
    - {box: [63, 0, 371, 385], rest: body, parts: {contain: [[358, 145, 324, 190, 264, 216, 189, 210, 123, 178, 82, 126, 76, 68, 110, 24, 170, -2, 245, 4, 311, 36, 352, 88]], grasp: [[330, 276, 322, 297, 296, 312, 262, 319, 228, 312, 202, 297, 193, 276, 202, 255, 228, 240, 262, 233, 296, 240, 322, 255]]}}
  pots/pots_04.jpg:
    - {box: [88, 130, 293, 275], rest: body, parts: {grasp: [[176, 126, 211, 126, 211, 152, 176, 152], [81, 154, 117, 154, 117, 187, 81, 187], [263, 157, 296, 157, 296, 187, 263, 187]]}}
  pots/pots_05.jpg:
    - {box: [32, 116, 389, 344], rest: body, parts: {grasp: [[186, 119, 243, 119, 243, 157, 186, 157], [26, 195, 120, 199, 120, 247, 26, 247], [343, 149, 397, 149, 397, 199, 343, 199]]}}
  pots/pots_06.jpg:
    - {box: [102, 72, 313, 258], rest: body, parts: {grasp: [[240, 94, 236, 105, 225, 113, 210, 116, 195, 113, 184, 105, 179, 94, 184, 82, 195, 74, 210, 71, 225, 74, 236, 82]]}}
  pots/pots_07.jpg:
    - {box: [61, 91, 362, 303], rest: body, parts: {grasp: [[189, 85, 236, 85, 236, 136, 189, 136], [56, 142, 100, 147, 119, 200, 92, 200], [323, 142, 367, 139, 343, 203, 310, 200]]}}
  pots/pots_08.jpg:
    - {box: [40, 0, 372, 381], rest: body, parts: {contain: [[318, 161, 303, 241, 261, 301, 204, 322, 147, 301, 104, 241, 90, 161, 104, 80, 147, 21, 204, 0, 261, 21, 303, 80]], grasp: [[35, 125, 87, 125, 87, 237, 119, 294, 35, 273], [318, 72, 377, 83, 377, 210, 318, 241]]}}
  pots/pots_09.jpg:
    - {box: [101, 29, 389, 306], rest: body, parts: {grasp: [[192, 25, 285, 25, 285, 96, 192, 96], [96, 115, 146, 115, 146, 166, 96, 166], [321, 120, 394, 120, 394, 171, 321, 171]]}}
  pots/pots_10.jpg:
    - {box: [0, 54, 416, 416], rest: body, parts: {contain: [[400, 143, 376, 186, 306, 219, 212, 231, 119, 219, 49, 186, 25, 143, 49, 101, 119, 67, 212, 56, 306, 67, 376, 101]], grasp: [[-7, 188, 49, 188, 49, 266, -7, 266], [380, 188, 425, 188, 425, 266, 380, 266]]}}
  pots/pots_11.jpg:
    - {box: [47, 130, 366, 360], rest: body, parts: {grasp: [[174, 127, 243, 127, 243, 180, 174, 180], [42, 207, 109, 207, 109, 269, 42, 269], [304, 207, 375, 207, 375, 269, 304, 269]]}}
  pots/pots_12.jpg:
    - {box: [63, 0, 370, 416], rest: body, parts: {contain: [[360, 150, 325, 199, 263, 222, 189, 217, 119, 185, 78, 132, 73, 72, 108, 23, 170, 0, 244, 5, 314, 37, 355, 90]], grasp: [[330, 310, 321, 333, 295, 349, 260, 356, 226, 349, 200, 333, 191, 310, 200, 287, 226, 270, 260, 263, 295, 270, 321, 287]]}}
  pots/pots_13.jpg:
    - {box: [9, 34, 416, 347], rest: body, parts: {contain: [[348, 103, 328, 134, 278, 158, 208, 166, 138, 158, 88, 134, 68, 103, 88, 72, 138, 48, 208, 40, 278, 48, 328, 72]], grasp: [[2, 79, 68, 79, 68, 166, 2, 166], [353, 79, 425, 79, 425, 166, 353, 166]]}}
  pots/pots_14.jpg:
    - {box: [5, 3, 408, 403], rest: body, parts: {grasp: [[182, -4, 253, -4, 253, 61, 182, 61], [-2, 127, 93, 127, 93, 190, -2, 190], [369, 67, 418, 67, 418, 127, 369, 127]]}}
  pots/pots_15.jpg:
    - {box: [87, 53, 330, 339], rest: body, parts: {contain: [[329, 118, 313, 148, 270, 172, 212, 180, 153, 172, 110, 148, 94, 118, 110, 88, 153, 64, 212, 56, 270, 64, 313, 88]], unknown: [[59, 147, 115, 147, 115, 202, 59, 202]]}}
  pots/pots_16.jpg:
    - {box: [9, 104, 362, 378], wrong_outline: true, ignore: true}
  pots/pots_17.jpg:
    - {box: [0, 32, 412, 392], rest: body, parts: {grasp: [[175, 26, 241, 26, 241, 79, 175, 79], [-7, 99, 71, 99, 71, 159, -7, 159], [352, 88, 419, 88, 419, 150, 352, 150]]}}
  pots/pots_18.jpg:
    - {box: [36, 71, 385, 349], rest: body, parts: {grasp: [[162, 64, 263, 64, 263, 101, 162, 101], [28, 112, 81, 112, 81, 146, 28, 146], [344, 112, 394, 112, 394, 146, 344, 146]]}}
  pots/pots_19.jpg:
    - {box: [52, 74, 376, 334], rest: body, parts: {contain: [[324, 103, 310, 117, 270, 126, 216, 129, 162, 126, 122, 117, 108, 103, 122, 89, 162, 80, 216, 77, 270, 80, 310, 89]], grasp: [[49, 86, 108, 86, 108, 145, 49, 145], [324, 86, 383, 86, 383, 145, 324, 145]]}}
  pots/pots_20.jpg:
    - {box: [30, 86, 416, 416], rest: body, parts: {contain: [[374, 189, 354, 236, 294, 272, 213, 284, 132, 272, 72, 236, 51, 189, 72, 141, 132, 106, 213, 93, 294, 106, 354, 141]], grasp: [[262, 332, 401, 270, 428, 353, 381, 394, 267, 384]]}}
  pots/pots_21.jpg:
    - {box: [70, 41, 355, 311], rest: body, parts: {contain: [[314, 130, 298, 173, 257, 205, 200, 217, 144, 205, 102, 173, 87, 130, 102, 87, 144, 55, 200, 43, 257, 55, 298, 87]], grasp: [[268, 236, 314, 179, 363, 179, 360, 236, 291, 262]]}}
  pots/pots_22.jpg:
    - {box: [55, 36, 348, 352], rest: body, parts: {contain: [[344, 104, 326, 138, 275, 161, 207, 169, 138, 161, 87, 138, 70, 104, 87, 71, 138, 48, 207, 40, 275, 48, 326, 71]]}}
  pots/pots_23.jpg:
    - {box: [19, 11, 379, 348], rest: body, parts: {grasp: [[151, 9, 255, 9, 255, 81, 151, 81], [13, 133, 94, 149, 133, 187, 124, 216, 13, 178], [327, 100, 389, 100, 375, 168, 327, 197]]}}
  pots/pots_24.jpg:
    - {box: [95, 69, 389, 352], rest: body, parts: {contain: [[340, 146, 327, 182, 291, 209, 242, 218, 193, 209, 157, 182, 144, 146, 157, 109, 193, 82, 242, 73, 291, 82, 327, 109]], grasp: [[93, 82, 149, 71, 146, 130, 93, 173], [283, 245, 342, 217, 346, 162, 394, 162, 386, 241, 291, 264]]}}
  pots/pots_25.jpg:
    - {box: [27, 23, 395, 328], ignore: true}
  pots/pots_26.jpg:
    - {box: [19, 35, 392, 375], rest: body, parts: {contain: [[344, 81, 326, 101, 276, 115, 208, 121, 139, 115, 89, 101, 71, 81, 89, 61, 139, 47, 208, 41, 276, 47, 326, 61]], grasp: [[15, 93, 71, 93, 71, 149, 15, 149], [308, 109, 398, 109, 398, 173, 308, 173]]}}
  pots/pots_27.jpg:
    - {box: [13, 52, 360, 363], rest: body, parts: {contain: [[326, 150, 310, 196, 263, 230, 200, 243, 136, 230, 89, 196, 73, 150, 89, 103, 136, 69, 200, 56, 263, 69, 310, 103]], unknown: [[11, 196, 114, 196, 114, 256, 11, 256]], grasp: [[334, 150, 366, 150, 366, 215, 334, 215]]}}
  pots/pots_28.jpg:
    - {box: [63, 94, 333, 331], rest: body, parts: {grasp: [[182, 91, 234, 91, 234, 131, 182, 131], [60, 160, 101, 160, 101, 218, 60, 218], [304, 111, 340, 111, 340, 146, 304, 146]]}}
  pots/pots_29.jpg:
    - {box: [41, 15, 338, 321], rest: body, parts: {grasp: [[161, 10, 215, 10, 215, 59, 161, 59], [283, 93, 344, 93, 344, 144, 283, 144], [38, 81, 69, 81, 69, 127, 38, 127]]}}
  pots/pots_30.jpg:
    - {box: [33, 33, 362, 416], wrong_outline: true, ignore: true}
  pots/pots_31.jpg:
    - {box: [24, 56, 390, 416], rest: body, parts: {contain: [[351, 208, 331, 282, 279, 336, 207, 356, 135, 336, 83, 282, 63, 208, 83, 134, 135, 80, 207, 60, 279, 80, 331, 134]], grasp: [[15, 148, 69, 148, 65, 284, 79, 314, 15, 294], [353, 144, 403, 148, 399, 284, 339, 314]]}}
  pots/pots_32.jpg:
    - {box: [69, 75, 377, 362], rest: body, parts: {contain: [[332, 136, 316, 166, 271, 185, 210, 194, 148, 185, 104, 166, 87, 136, 104, 106, 148, 86, 210, 78, 271, 86, 316, 106]], grasp: [[258, 228, 324, 200, 337, 162, 382, 167, 374, 217, 266, 245], [64, 89, 89, 89, 89, 146, 64, 146]]}}
  pots/pots_33.jpg:
    - {box: [18, 19, 363, 416], rest: body, parts: {contain: [[352, 160, 334, 226, 283, 275, 215, 292, 146, 275, 96, 226, 78, 160, 96, 94, 146, 45, 215, 28, 283, 45, 334, 94]], grasp: [[5, 200, 71, 193, 78, 315, 153, 332, 144, 359, 49, 359]]}}
  pots/pots_34.jpg:
    - {box: [12, 81, 401, 342], rest: body, parts: {grasp: [[244, 149, 238, 168, 225, 182, 204, 186, 183, 182, 171, 168, 165, 149, 171, 130, 183, 115, 204, 111, 225, 115, 238, 130], [6, 147, 75, 147, 75, 241, 6, 241], [340, 147, 409, 147, 409, 241, 340, 241]]}}
  pots/pots_35.jpg:
    - {box: [22, 22, 394, 382], rest: body, parts: {contain: [[350, 130, 332, 182, 280, 222, 210, 236, 140, 222, 88, 182, 70, 130, 88, 78, 140, 38, 210, 24, 280, 38, 332, 78]], grasp: [[16, 170, 94, 170, 102, 290, 20, 280], [354, 94, 402, 94, 402, 186, 354, 186]]}}
  pots/pots_36.jpg:
    - {box: [36, 91, 391, 330], rest: body, parts: {contain: [[343, 119, 326, 130, 278, 138, 213, 142, 149, 138, 101, 130, 84, 119, 101, 107, 149, 100, 213, 96, 278, 100, 326, 107]], grasp: [[30, 130, 82, 130, 82, 169, 30, 169], [307, 136, 399, 136, 399, 180, 307, 180]]}}
  pots/pots_37.jpg:
    - {box: [17, 50, 365, 416], rest: body, parts: {contain: [[333, 164, 317, 219, 272, 259, 211, 274, 150, 259, 106, 219, 89, 164, 106, 109, 150, 68, 211, 54, 272, 68, 317, 109]], grasp: [[10, 160, 87, 156, 102, 251, 14, 241]]}}
  pots/pots_38.jpg:
    - {box: [43, 27, 406, 268], rest: body, parts: {contain: [[342, 56, 326, 66, 283, 71, 225, 73, 166, 71, 123, 66, 107, 56, 123, 46, 166, 40, 225, 38, 283, 40, 326, 46]], grasp: [[37, 19, 109, 19, 109, 73, 37, 73], [344, 28, 412, 28, 412, 81, 344, 81]]}}
  pots/pots_39.jpg:
    - {box: [76, 64, 329, 298], rest: body, parts: {grasp: [[173, 61, 228, 61, 228, 113, 173, 113], [72, 71, 102, 71, 122, 152, 79, 152], [302, 71, 336, 71, 329, 152, 283, 152]]}}
  pots/pots_40.jpg:
    - {box: [30, 128, 389, 305], rest: body, parts: {contain: [[316, 162, 300, 178, 260, 188, 204, 191, 148, 188, 107, 178, 92, 162, 107, 147, 148, 137, 204, 134, 260, 137, 300, 147]], grasp: [[22, 132, 84, 132, 84, 186, 22, 186], [331, 155, 399, 155, 399, 220, 331, 220]]}}
  pots/pots_41.jpg:
    - {box: [18, 32, 345, 294], rest: body, parts: {grasp: [[155, 26, 232, 26, 232, 47, 155, 47], [7, 91, 74, 121, 78, 167, 7, 144]]}}
  pots/pots_42.jpg:
    - {box: [34, 77, 380, 374], rest: body, parts: {grasp: [[164, 73, 246, 73, 246, 106, 164, 106], [27, 108, 64, 108, 64, 149, 27, 149], [348, 108, 387, 108, 387, 144, 348, 144]]}}
  pots/pots_43.jpg:
    - {box: [73, 97, 338, 351], rest: body, parts: {grasp: [[173, 96, 238, 96, 238, 127, 173, 127], [69, 130, 107, 130, 107, 166, 69, 166], [307, 134, 345, 134, 345, 170, 307, 170]]}}
  pots/pots_44.jpg:
    - {box: [102, 48, 394, 237], rest: body, parts: {contain: [[347, 62, 334, 67, 298, 72, 250, 73, 201, 72, 165, 67, 152, 62, 165, 58, 201, 53, 250, 51, 298, 53, 334, 58]], grasp: [[97, 47, 140, 47, 179, 89, 171, 125, 116, 117], [352, 78, 402, 73, 391, 133, 331, 133]]}}
  pots/pots_45.jpg:
    - {box: [17, 66, 403, 347], rest: body, parts: {grasp: [[166, 65, 254, 65, 254, 115, 166, 115], [13, 82, 71, 82, 71, 123, 13, 123], [353, 82, 409, 82, 409, 123, 353, 123]]}}
  pots/pots_47.jpg:
    - {box: [108, 83, 376, 397], wrong_outline: true, ignore: true}
  pots/pots_48.jpg:
    - {box: [113, 19, 307, 296], rest: body, parts: {grasp: [[239, 48, 235, 64, 224, 74, 208, 79, 193, 74, 182, 64, 178, 48, 182, 33, 193, 22, 208, 17, 224, 22, 235, 33]]}}
  pots/pots_49.jpg:
    - {box: [11, 106, 398, 312], rest: body, parts: {grasp: [[161, 99, 252, 99, 252, 140, 161, 140], [3, 138, 65, 138, 65, 180, 3, 180], [348, 138, 408, 138, 408, 180, 348, 180]]}}
  workshop/workshop_01.jpg:
    - {box: [259, 27, 3920, 1702], rest: cut, parts: {grasp: [[1604, 23, 2275, 1667, 2178, 1706, 255, 1706, 255, 491, 1401, 23]]}}
  workshop/workshop_02.jpg:
    - {box: [2, 9, 297, 297], rest: cut, parts: {grasp: [[299, 5, 301, 7, 301, 125, 266, 160, 135, 27, 156, 5]]}}
  workshop/workshop_03.jpg:
    - {box: [3, 12, 471, 268], rest: cut, parts: {grasp: [[-1, 153, -1, 8, 209, 8, 105, 208]]}}
  workshop/workshop_04.jpg:
    - {box: [62, 468, 4038, 909], rest: cut, parts: {grasp: [[1517, 464, 1512, 913, 58, 913, 58, 464]]}}
  workshop/workshop_05.jpg:
    - {box: [692, 0, 1461, 4080], ignore: true}
  workshop/workshop_06.jpg:
    - {box: [3, 2, 246, 248], rest: cut, parts: {grasp: [[105, -2, 152, 46, 38, 157, -1, 117, -1, -2]]}}
  workshop/workshop_07.jpg:
    - {box: [254, 51, 3175, 1767], rest: cut, parts: {grasp: [[250, 898, 250, 47, 1318, 47, 699, 1150]]}}
  workshop/workshop_08.jpg:
    - {box: [18, 308, 1190, 889], rest: cut, parts: {grasp: [[1194, 647, 914, 774, 702, 304, 1194, 304]]}}
  workshop/workshop_09.jpg:
    - {box: [6, 6, 197, 242], rest: cut, parts: {grasp: [[196, 2, 201, 6, 201, 103, 187, 122, 77, 39, 105, 2]]}}
  workshop/workshop_10.jpg:
    - {box: [556, 454, 3627, 1562], rest: grasp, parts: {cut: [[2053, 450, 2311, 1566, 552, 1566, 552, 698, 1624, 450]]}}
  workshop/workshop_11.jpg:
    - {box: [16, 85, 281, 214], rest: grasp, parts: {cut: [[12, 218, 12, 81, 142, 81, 138, 218, 12, 218]]}}
  workshop/workshop_12.jpg:
    - {box: [847, 698, 3552, 1652], rest: grasp, parts: {cut: [[843, 1309, 843, 694, 2278, 694, 2063, 1599]]}}
  workshop/workshop_13.jpg:
    - {box: [435, 423, 3590, 1531], rest: grasp, parts: {cut: [[1959, 419, 2044, 1535, 431, 1535, 431, 419]]}}
  workshop/workshop_14.jpg:
    - {box: [0, 11, 3238, 1470], wrong_outline: true, ignore: true}
  workshop/workshop_15.jpg:
    - {box: [16, 2, 342, 340], wrong_outline: true, ignore: true}
  workshop/workshop_16.jpg:
    - {box: [76, 99, 724, 699], wrong_outline: true, ignore: true}
  workshop/workshop_17.jpg:
    - {box: [230, 277, 3380, 1564], rest: grasp, parts: {cut: [[1722, 273, 2111, 1568, 226, 1568, 226, 686, 1600, 273]]}}
  workshop/workshop_18.jpg:
    - {box: [627, 486, 3657, 1276], rest: pinch, parts: {grasp: [[2009, 1280, 1967, 482, 3661, 482, 3661, 1280]]}}
  workshop/workshop_19.jpg:
    - {box: [37, 398, 835, 588], rest: pinch, parts: {grasp: [[477, 592, 469, 394, 839, 394, 839, 592]]}}
  workshop/workshop_20.jpg:
    - {box: [355, 924, 1607, 3480], rest: pinch, parts: {grasp: [[1611, 2660, 351, 2696, 351, 920, 1611, 920]]}}
  workshop/workshop_21.jpg:
    - {box: [8, 74, 344, 181], rest: pinch, parts: {grasp: [[153, 185, 152, 70, 348, 70, 348, 185]]}}
  workshop/workshop_22.jpg:
    - {box: [60, 75, 427, 325], rest: pinch, parts: {grasp: [[431, 212, 216, 306, 132, 114, 231, 71, 431, 71]]}}
  workshop/workshop_23.jpg:
    - {box: [50, 192, 974, 750], rest: grasp, parts: {pinch: [[560, 718, 54, 821, -8, 519, 266, 426, 393, 510, 516, 507]]}}
  workshop/workshop_24.jpg:
    - {box: [75, 213, 1139, 958], rest: pinch, parts: {grasp: [[1094, 209, 1143, 316, 1143, 602, 506, 895, 270, 382, 647, 209]]}}
  workshop/workshop_25.jpg:
    - {box: [916, 89, 3250, 1437], rest: pinch, parts: {grasp: [[2542, 85, 2766, 1283, 1919, 1441, 912, 1441, 912, 85]]}}
  workshop/workshop_26.jpg:
    - {box: [529, 351, 3704, 1521], rest: pinch, parts: {grasp: [[2810, 347, 2700, 1525, 525, 1525, 525, 347]]}}
  workshop/workshop_27.jpg:
    - {box: [607, 350, 3220, 1813], rest: grasp, parts: {pound: [[3430, 859, 3032, 1058, 2429, 447, 2602, 195, 3132, 262]]}}
  workshop/workshop_28.jpg:
    - {box: [547, 20, 3559, 1817], wrong_outline: true, ignore: true}
