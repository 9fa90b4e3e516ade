# Model-labelled: a vision-language model judged these objects on contact sheets, and drew these parts.
images:
  bowl/pixabay_spoon-063.jpg:
    - {box: [198, 50, 424, 266], rest: scoop, parts: {grasp: [[424, 46, 428, 49, 428, 149, 336, 243, 234, 143, 329, 46]]}}
  cup/caltech101_image-0012.jpg:
    - {box: [157, 0, 268, 103]}
  knife/fiap_treino-talheres-faca5.jpg:
    - {box: [17, 23, 209, 219], rest: cut, parts: {grasp: [[213, 117, 183, 147, 92, 58, 129, 19, 213, 19]]}}
  knife/fiap_treino-talheres-faca7.jpg:
    - {box: [19, 74, 230, 119], rest: grasp, parts: {cut: [[110, 70, 234, 70, 234, 123, 109, 123]]}}
  knife/knifeshop_brachial1.jpg:
    - {box: [7, 17, 389, 440], rest: cut, parts: {grasp: [[393, 205, 393, 444, 268, 444, 80, 280, 253, 82]]}}
  knife/knifeshop_bugout1.jpg:
    - {box: [22, 12, 492, 254], rest: cut, parts: {grasp: [[493, 8, 496, 15, 496, 148, 266, 258, 258, 258, 155, 42, 227, 8]]}}
  knife/knifeshop_infidel2.jpg:
    - {box: [26, 28, 485, 473], rest: grasp, parts: {cut: [[489, 214, 389, 310, 188, 101, 268, 24, 489, 24]]}}
  knife/knifeshop_mkt1.jpg:
    - {box: [24, 22, 490, 485], rest: cut, parts: {grasp: [[493, 18, 494, 19, 494, 179, 312, 385, 86, 184, 233, 18]]}}
  knife/knifeshop_para1.jpg:
    - {box: [14, 14, 388, 438], rest: grasp, parts: {cut: [[211, 10, 278, 90, 78, 258, 10, 178, 10, 10]]}}
  knife/knifeshop_sprint1.jpg:
    - {box: [31, 22, 484, 489], rest: cut, parts: {grasp: [[488, 201, 302, 396, 84, 188, 246, 18, 488, 18]]}}
  knife/knifeshop_utx1.jpg:
    - {box: [16, 14, 390, 440], rest: grasp, parts: {cut: [[189, 10, 260, 91, 60, 266, 12, 211, 12, 10]]}}
  knife/knifeshop_yojimbo1.jpg:
    - {box: [15, 14, 388, 439], rest: grasp, parts: {cut: [[216, 10, 282, 89, 81, 258, 11, 175, 11, 10]]}}
  knife/vlmkitchen_knife3.jpg:
    - {box: [227, 10, 287, 502], rest: grasp, parts: {cut: [[291, 245, 223, 245, 223, 6, 291, 6]]}}
  pan/arkapots_61k23xiSpmS-AC-UL320-jpg.jpg:
    - {box: [7, 15, 250, 412], wrong_outline: true}
  pan/bestech_deep-kadai-ha.jpg:
    - {box: [12, 43, 478, 283], rest: body, parts: {contain: [[396, 97, 376, 127, 320, 147, 242, 153, 163, 147, 107, 127, 87, 97, 107, 68, 163, 48, 242, 42, 320, 48, 376, 68]], grasp: [[-11, 110, 87, 127, 87, 209, -11, 209], [393, 12, 498, 12, 498, 110, 432, 110]]}}
  pan/fiap_treino-panelas-panela6.jpg:
    - {box: [65, 32, 219, 107], rest: body, parts: {grasp: [[56, 36, 91, 38, 91, 60, 56, 60], [189, 45, 221, 45, 221, 71, 189, 68], [154, 41, 152, 47, 147, 51, 141, 52, 134, 51, 130, 47, 128, 41, 130, 36, 134, 32, 141, 30, 147, 32, 152, 36]]}}
  scissors/azurecv_scissors-14.jpg:
    - {box: [39, 28, 411, 342], rest: grasp, parts: {cut: [[415, 191, 415, 346, 269, 346, 125, 231, 258, 65]]}}
  scissors/azurecv_scissors-6.jpg:
    - {box: [199, 98, 359, 309], rest: cut, parts: {grasp: [[195, 96, 197, 94, 276, 94, 335, 180, 229, 253, 195, 204]]}}
  scissors/caltech101_image-0035.jpg:
    - {box: [94, 30, 196, 274], rest: grasp, parts: {cut: [[200, 175, 90, 176, 90, 26, 200, 26]]}}
  scissors/office31_amazon-frame-0001.jpg:
    - {box: [3, 64, 297, 237], rest: grasp, parts: {cut: [[301, 146, 301, 228, 296, 241, 165, 241, 111, 219, 165, 89]]}}
  scissors/office31_amazon-frame-0005.jpg:
    - {box: [6, 40, 295, 256], rest: grasp, parts: {cut: [[135, 260, 2, 260, 2, 142, 83, 96, 166, 242]]}}
  scissors/office31_amazon-frame-0006.jpg:
    - {box: [24, 89, 285, 211], rest: grasp, parts: {cut: [[111, 85, 108, 215, 20, 215, 20, 85]]}}
  scissors/office31_amazon-frame-0007.jpg:
    - {box: [13, 13, 278, 276], rest: grasp, parts: {cut: [[172, 280, 9, 280, 9, 160, 101, 76, 235, 221]]}}
  scissors/office31_amazon-frame-0014.jpg:
    - {box: [26, 101, 274, 198], rest: grasp, parts: {cut: [[137, 97, 230, 97, 278, 101, 278, 202, 129, 202]]}}
  scissors/office31_amazon-frame-0015.jpg:
    - {box: [12, 66, 287, 232], rest: grasp, parts: {cut: [[141, 236, 8, 236, 8, 101, 88, 75]]}}
  scissors/office31_amazon-frame-0021.jpg:
    - {box: [0, 74, 296, 226], rest: grasp, parts: {cut: [[300, 118, 300, 214, 294, 230, 193, 230, 123, 204, 172, 71]]}}
  scissors/office31_amazon-frame-0022.jpg:
    - {box: [20, 100, 280, 201], rest: grasp, parts: {cut: [[155, 96, 215, 96, 284, 102, 284, 205, 145, 205]]}}
  scissors/office31_amazon-frame-0034.jpg:
    - {box: [17, 98, 278, 195], rest: cut, parts: {grasp: [[280, 94, 282, 117, 282, 199, 184, 199, 175, 94]]}}
  scissors/office31_amazon-frame-0044.jpg:
    - {box: [0, 105, 300, 195], rest: cut, parts: {grasp: [[303, 101, 304, 109, 304, 199, 132, 199, 113, 101]]}}
  scissors/office31_amazon-frame-0049.jpg:
    - {box: [26, 35, 281, 265], rest: grasp, parts: {cut: [[131, 269, 22, 269, 22, 120, 41, 106, 150, 256]]}}
  scissors/office31_amazon-frame-0076.jpg:
    - {box: [23, 75, 282, 193], rest: cut, parts: {grasp: [[170, 197, 151, 71, 286, 71, 286, 197]]}}
  scissors/office31_amazon-frame-0091.jpg:
    - {box: [35, 113, 284, 196], rest: cut, parts: {grasp: [[172, 200, 171, 109, 288, 109, 288, 200]]}}
  scissors/office31_amazon-frame-0094.jpg:
    - {box: [25, 63, 284, 231], rest: cut, parts: {grasp: [[269, 59, 288, 91, 288, 150, 244, 176, 176, 59]]}}
  scissors/office31_dslr-frame-0007.jpg:
    - {box: [45, 173, 458, 337], rest: cut, parts: {grasp: [[453, 169, 462, 204, 462, 313, 353, 341, 221, 341, 179, 179, 219, 169]]}}
  scissors/office31_webcam-frame-0002.jpg:
    - {box: [44, 187, 393, 273], rest: grasp, parts: {cut: [[208, 183, 397, 183, 397, 277, 207, 277]]}}
  scissors/office31_webcam-frame-0009.jpg:
    - {box: [33, 97, 298, 253], rest: cut, parts: {grasp: [[284, 93, 302, 132, 302, 179, 187, 230, 134, 110, 172, 93]]}}
  scissors/office31_webcam-frame-0013.jpg:
    - {box: [60, 41, 216, 250], rest: cut, parts: {grasp: [[56, 42, 64, 37, 151, 37, 186, 91, 85, 156, 56, 111]]}}
  scissors/office31_webcam-frame-0025.jpg:
    - {box: [40, 95, 320, 282], rest: grasp, parts: {cut: [[324, 181, 324, 286, 212, 286, 152, 250, 228, 124]]}}
