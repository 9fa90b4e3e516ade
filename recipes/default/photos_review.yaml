# Model-labelled: a vision-language model judged the contact sheets and drew these boxes and parts.
bare: [box]
solid: [bottle, bowl, pan, racket, tvm]
looped: [scissors]
convex: [contain, display, hit]
# Only a picture of one thing on a plain background counts as complete.
incomplete: ["*"]
reject:
  - bottle/duyhuy_5-020-1.jpg
  - bottle/duyhuy_5-050-1.jpg
  - bottle/duyhuy_5-079-1.jpg
  - bottle/duyhuy_5-089-1.jpg
  - bottle/office31_amazon-frame-0004.jpg
  - bottle/office31_amazon-frame-0027.jpg
  - bottle/office31_amazon-frame-0028.jpg
  - bottle/trashnet_glass207.jpg
  - bottle/trashnet_glass249.jpg
  - bottle/trashnet_glass326.jpg
  - bottle/trashnet_glass348.jpg
  - bottle/trashnet_glass407.jpg
  - bottle/trashnet_glass411.jpg
  - bottle/trashnet_glass480.jpg
  - bottle/trashnet_plastic21.jpg
  - bottle/trashnet_plastic331.jpg
  - bottle/trashnet_plastic351.jpg
  - bowl/mondo_product-15.jpg
  - bowl/pixabay_spoon-046.jpg
  - bowl/pixabay_spoon-048.jpg
  - bowl/pixabay_spoon-164.jpg
  - cup/caltech101_image-0009.jpg
  - cup/caltech101_image-0011.jpg
  - cup/caltech101_image-0019.jpg
  - cup/caltech101_image-0026.jpg
  - cup/caltech101_image-0028.jpg
  - cup/caltech101_image-0042.jpg
  - cup/caltech101_image-0054.jpg
  - cup/caltech256_041-0012.jpg
  - cup/caltech256_041-0016.jpg
  - cup/caltech256_041-0018.jpg
  - cup/caltech256_041-0022.jpg
  - cup/caltech256_041-0027.jpg
  - cup/caltech256_041-0036.jpg
  - cup/caltech256_041-0042.jpg
  - cup/caltech256_041-0045.jpg
  - cup/caltech256_041-0049.jpg
  - cup/caltech256_041-0055.jpg
  - cup/caltech256_041-0073.jpg
  - cup/caltech256_041-0080.jpg
  - cup/caltech256_041-0081.jpg
  - cup/caltech256_041-0086.jpg
  - cup/office31_amazon-frame-0003.jpg
  - cup/office31_amazon-frame-0008.jpg
  - cup/office31_amazon-frame-0010.jpg
  - cup/office31_amazon-frame-0024.jpg
  - cup/office31_amazon-frame-0026.jpg
  - cup/office31_amazon-frame-0032.jpg
  - cup/office31_amazon-frame-0041.jpg
  - cup/office31_amazon-frame-0048.jpg
  - cup/office31_amazon-frame-0050.jpg
  - cup/office31_amazon-frame-0054.jpg
  - cup/office31_amazon-frame-0060.jpg
  - cup/office31_amazon-frame-0064.jpg
  - cup/office31_amazon-frame-0068.jpg
  - cup/office31_amazon-frame-0071.jpg
  - cup/office31_amazon-frame-0075.jpg
  - cup/office31_amazon-frame-0078.jpg
  - cup/office31_amazon-frame-0094.jpg
  - drill/dewaltshop_D25033K-B1-1-01-10554255.jpg
  - drill/dewaltshop_D25033K-B1-5jpg-01455429.jpg
  - drill/dewaltshop_upload-335.jpg
  - drill/dewaltshop_z2373416510802.jpg
  - drill/msignite_Akkuschrauber-mit-Ladegeraet-R7309309.jpg
  - hammer/dewaltshop_8.jpg
  - hammer/konkle_20060627-xml-hammer.jpg
  - hammer/msignite_.jpg
  - hammer/msignite_Hammer-vertical.jpg
  - knife/fiap_treino-talheres-faca9.jpg
  - knife/knifeshop_adamas1.jpg
  - knife/knifeshop_malibu1.jpg
  - knife/vlmkitchen_knife2.jpg
  - pan/arkapots_3033435-inline-s-flare-pot-03-jpg.jpg
  - pan/arkapots_UiJbF3oBi3hVRumjGY85-jpg.jpg
  - pan/arkapots_images114-jpg-234.jpg
  - pan/arkapots_images171-jpg.jpg
  - pan/arkapots_images56-jpg.jpg
  - pan/bestech_fry-pan-straight-ns.jpg
  - pan/vlmkitchen_pot2.jpg
  - racket/ankoa_1-1.jpg
  - racket/ankoa_102-1.jpg
  - racket/ankoa_103-1-87.jpg
  - racket/ankoa_107-1.jpg
  - racket/ankoa_16-1-107.jpg
  - racket/ankoa_32-1.jpg
  - racket/ankoa_8-1-231.jpg
  - racket/ankoa_9-1.jpg
  - racket/racketshop_badminton-racket-16.jpg
  - racket/racketshop_badminton-racket-17.jpg
  - racket/racketshop_badminton-racket-24.jpg
  - racket/racketshop_badminton-racket-25.jpg
  - racket/racketshop_badminton-racket-4.jpg
  - racket/racketshop_badminton-racket-6.jpg
  - racket/racketshop_badminton-racket-7.jpg
  - racket/racketshop_badminton-racket-8.jpg
  - racket/racketshop_squash-racket-10.jpg
  - racket/racketshop_squash-racket-11.jpg
  - racket/racketshop_squash-racket-13.jpg
  - racket/racketshop_squash-racket-3.jpg
  - racket/racketshop_squash-racket-6.jpg
  - racket/racketshop_tennis-racket-1.jpg
  - racket/racketshop_tennis-racket-16.jpg
  - racket/racketshop_tennis-racket-17.jpg
  - racket/racketshop_tennis-racket-3.jpg
  - racket/wighugan_cat-1.jpg
  - racket/wighugan_product-6.jpg
  - scissors/caltech101_image-0004.jpg
  - scissors/caltech101_image-0005.jpg
  - scissors/caltech101_image-0006.jpg
  - scissors/caltech101_image-0007.jpg
  - scissors/caltech101_image-0018.jpg
  - scissors/caltech101_image-0020.jpg
  - scissors/caltech101_image-0028.jpg
  - scissors/office31_amazon-frame-0003.jpg
  - scissors/office31_amazon-frame-0009.jpg
  - scissors/office31_amazon-frame-0027.jpg
  - scissors/office31_amazon-frame-0041.jpg
  - scissors/office31_amazon-frame-0095.jpg
  - scissors/office31_amazon-frame-0100.jpg
  - spoon/pixabay_spoon-016.jpg
  - spoon/pixabay_spoon-039.jpg
  - spoon/pixabay_spoon-066.jpg
  - spoon/pixabay_spoon-081.jpg
  - spoon/pixabay_spoon-116.jpg
  - spoon/pixabay_spoon-123.jpg
  - spoon/pixabay_spoon-137.jpg
  - spoon/pixabay_spoon-143.jpg
  - spoon/pixabay_spoon-150.jpg
  - spoon/pixabay_spoon-154.jpg
  - tvm/caltech256_046-0020.jpg
  - tvm/caltech256_046-0040.jpg
  - tvm/caltech256_046-0055.jpg
  - tvm/caltech256_046-0063.jpg
  - tvm/caltech256_046-0073.jpg
  - tvm/caltech256_046-0086.jpg
  - tvm/caltech256_046-0096.jpg
  - tvm/caltech256_046-0107.jpg
  - tvm/caltech256_046-0127.jpg
  - tvm/caltech256_046-0131.jpg
  - tvm/office31_amazon-frame-0008.jpg
  - tvm/office31_amazon-frame-0019.jpg
  - tvm/office31_amazon-frame-0027.jpg
  - tvm/office31_amazon-frame-0042.jpg
  - tvm/office31_amazon-frame-0049.jpg
  - tvm/office31_amazon-frame-0051.jpg
  - tvm/office31_amazon-frame-0053.jpg
  - tvm/office31_amazon-frame-0065.jpg
  - tvm/office31_amazon-frame-0074.jpg
  - tvm/office31_dslr-frame-0013.jpg
  - tvm/office31_dslr-frame-0015.jpg
  - tvm/office31_dslr-frame-0020.jpg
  - tvm/office31_webcam-frame-0017.jpg
  - tvm/office31_webcam-frame-0025.jpg
  - tvm/office31_webcam-frame-0026.jpg
  - tvm/office31_webcam-frame-0027.jpg
  - tvm/office31_webcam-frame-0033.jpg
validation:
  - drill/dewaltshop_21.jpg
  - drill/dewaltshop_D25143K-B1-01-11153417.jpg
  - drill/dewaltshop_DCD778D2-B1-04480242.jpg
  - drill/dewaltshop_DCF850N-01-01592835.jpg
  - drill/dewaltshop_DCF894P2-image5-02-01314385.jpg
  - drill/dewaltshop_be-tong-pin-dewalt-dch273b.jpg
  - drill/dewaltshop_may-van-vit-dung-pin-18v-dewalt-dcf885n.jpg
  - drill/dewaltshop_upload-301.jpg
  - drill/dewaltshop_upload-490.jpg
  - drill/tailwind_14805480.jpg
  - pan/arkapots_31EMu-HDQ0L-SL500-jpg.jpg
  - pan/arkapots_Cooking-or-boiling-on-a-gas-stove-using-a-stockp.jpg
  - pan/arkapots_how-long-to-boil-water-52da6263-4f75-49ee-b082-e.jpg
  - pan/arkapots_images100-jpg.jpg
  - pan/arkapots_images157-jpg.jpg
  - pan/arkapots_images246-jpg.jpg
  - pan/arkapots_pot-placed-on-gas-stove-260nw-584415031-jpg.jpg
  - pan/bestech_fry-pan-taper-ha.jpg
  - racket/ankoa_101-1-82.jpg
  - racket/ankoa_105-1-92.jpg
  - racket/ankoa_15-1.jpg
  - racket/racketshop_badminton-racket-14.jpg
  - racket/racketshop_badminton-racket-21.jpg
  - racket/racketshop_squash-racket-23.jpg
  - racket/racketshop_tennis-racket-10.jpg
  - racket/racketshop_tennis-racket-15.jpg
  - racket/racketshop_tennis-racket-21.jpg
  - tvm/caltech256_046-0003.jpg
  - tvm/caltech256_046-0015.jpg
  - tvm/caltech256_046-0025.jpg
  - tvm/caltech256_046-0041.jpg
  - tvm/caltech256_046-0052.jpg
  - tvm/caltech256_046-0062.jpg
  - tvm/caltech256_046-0106.jpg
  - tvm/caltech256_046-0117.jpg
  - tvm/caltech256_046-0130.jpg
  - tvm/office31_amazon-frame-0010.jpg
  - tvm/office31_amazon-frame-0020.jpg
  - tvm/office31_amazon-frame-0029.jpg
  - tvm/office31_amazon-frame-0041.jpg
  - tvm/office31_amazon-frame-0060.jpg
  - tvm/office31_amazon-frame-0068.jpg
  - tvm/office31_amazon-frame-0079.jpg
  - tvm/office31_amazon-frame-0089.jpg
  - tvm/office31_amazon-frame-0099.jpg
  - tvm/office31_dslr-frame-0010.jpg
boxes_only:
  - drill/dewaltshop_dcd776c2-2.jpg
  - drill/msignite_Accuboorschroefmachine.jpg
  - drill/msignite_Drill-driver.jpg
  - knife/knifeshop_bow1.jpg
  - knife/knifeshop_kyroh1.jpg
  - knife/knifeshop_steepcoutry1.jpg
  - knife/knifeshop_terzuola1.jpg
  - knife/knifeshop_utx701.jpg
  - pan/arkapots_images140-jpg.jpg
no_parts:
  - knife/knifeshop_bugout1.jpg
  - scissors/office31_amazon-frame-0001.jpg
  - scissors/office31_amazon-frame-0005.jpg
  - scissors/office31_amazon-frame-0007.jpg
  - scissors/office31_amazon-frame-0015.jpg
  - scissors/office31_amazon-frame-0021.jpg
  - scissors/office31_amazon-frame-0049.jpg
  - scissors/office31_amazon-frame-0076.jpg
objects:
  bottle/duyhuy_5-004-1.jpg:
    - name: bottle
      box: [182, 7, 330, 507]
      parts:
        w-grasp: [170, -5, 342, -5, 342, 519, 170, 519]
        grasp: [172, 0, 345, 0, 345, 59, 172, 59]
  bottle/duyhuy_5-017-1.jpg:
    - name: bottle
      box: [182, 5, 335, 507]
      parts:
        w-grasp: [170, -7, 347, -7, 347, 519, 170, 519]
        grasp: [172, 0, 345, 0, 345, 54, 172, 54]
  bottle/duyhuy_5-033-1.jpg:
    - name: bottle
      box: [185, 5, 327, 507]
      parts:
        w-grasp: [172, -7, 340, -7, 340, 519, 172, 519]
        grasp: [172, 0, 345, 0, 345, 103, 172, 103]
  bottle/duyhuy_5-061-1.jpg:
    - name: bottle
      box: [175, 5, 327, 493]
      parts:
        w-grasp: [163, -7, 339, -7, 339, 505, 163, 505]
        grasp: [168, 0, 337, 0, 337, 53, 168, 53]
  bottle/office31_amazon-frame-0015.jpg:
    - name: bottle
      box: [107, 55, 180, 278]
      parts:
        w-grasp: [100, 48, 188, 48, 188, 286, 100, 286]
        grasp: [101, 50, 188, 50, 188, 87, 101, 87]
  bottle/office31_amazon-frame-0035.jpg:
    - name: bottle
      box: [112, 3, 186, 297]
      parts:
        w-grasp: [105, -4, 193, -4, 193, 304, 105, 304]
        grasp: [101, 0, 195, 0, 195, 61, 101, 61]
  bottle/trashnet_glass229.jpg:
    - name: bottle
      box: [64, 190, 332, 389]
      parts:
        w-grasp: [52, 177, 345, 177, 345, 401, 52, 401]
        grasp: [49, 172, 108, 172, 108, 295, 49, 295]
  bottle/trashnet_plastic49.jpg:
    - name: bottle
      box: [32, 143, 362, 367]
      parts:
        w-grasp: [20, 130, 374, 130, 374, 379, 20, 379]
        grasp: [25, 148, 91, 148, 91, 308, 25, 308]
  bowl/ikea_dinnerware177.jpg:
    - name: bowl
      box: [16, 72, 236, 178]
      parts:
        contain: [233, 110, 225, 124, 202, 135, 167, 143, 126, 146, 84, 143, 50, 135, 26, 124, 18, 110, 26, 96, 50, 85, 84, 77, 126, 74, 167, 77, 202, 85, 225, 96]
  bowl/ikea_dinnerware8.jpg:
    - name: bowl
      box: [16, 56, 236, 195]
      parts:
        contain: [234, 92, 226, 105, 202, 116, 167, 124, 126, 127, 84, 124, 49, 116, 25, 105, 17, 92, 25, 79, 49, 67, 84, 60, 126, 57, 167, 60, 202, 67, 226, 79]
  bowl/konkle_ASLVBOWL.jpg:
    - name: bowl
      box: [2, 36, 498, 457]
      parts:
        contain: [488, 120, 470, 150, 418, 175, 341, 192, 250, 198, 159, 192, 82, 175, 30, 150, 12, 120, 30, 90, 82, 65, 159, 48, 250, 43, 341, 48, 418, 65, 470, 90]
  cup/caltech256_041-0037.jpg:
    - name: cup
      box: [8, 8, 312, 309]
      parts:
        w-grasp: [0, 0, 320, 0, 320, 317, 0, 317]
        contain: [219, 48, 212, 62, 189, 74, 155, 82, 115, 85, 76, 82, 42, 74, 19, 62, 11, 48, 19, 34, 42, 23, 76, 15, 115, 12, 155, 15, 189, 23, 212, 34]
        grasp: [222, 54, 318, 54, 318, 246, 222, 246]
  cup/caltech256_041-0067.jpg:
    - name: cup
      box: [71, 44, 297, 254]
      parts:
        w-grasp: [63, 36, 305, 36, 305, 262, 63, 262]
        contain: [223, 63, 217, 70, 201, 75, 177, 78, 149, 79, 121, 78, 97, 75, 81, 70, 75, 63, 81, 57, 97, 52, 121, 49, 149, 47, 177, 49, 201, 52, 217, 57]
        grasp: [225, 71, 301, 71, 301, 222, 225, 222]
  cup/office31_amazon-frame-0040.jpg:
    - name: cup
      box: [76, 9, 254, 291]
      parts:
        w-grasp: [69, 1, 261, 1, 261, 299, 69, 299]
        grasp: [199, 36, 260, 36, 260, 195, 188, 195, 199, 144]
  cup/office31_amazon-frame-0087.jpg:
    - name: cup
      box: [16, 29, 290, 273]
      parts:
        w-grasp: [9, 22, 297, 22, 297, 280, 9, 280]
        contain: [204, 43, 197, 47, 177, 51, 147, 54, 112, 55, 76, 54, 46, 51, 26, 47, 19, 43, 26, 38, 46, 34, 76, 31, 112, 30, 147, 31, 177, 34, 197, 38]
        grasp: [208, 50, 296, 50, 296, 231, 208, 231]
  drill/dewaltshop_D25132K-B1-10594307.jpg:
    - name: drill
      box: [39, 81, 487, 433]
      parts:
        engine: [148, 74, 406, 74, 406, 199, 148, 199]
        grasp: [411, 111, 492, 111, 492, 325, 406, 325, 411, 222, 411, 212, 148, 212, 148, 414, 62, 414, 62, 207, 411, 207]
  drill/dewaltshop_DCD700C2-B1-05141444.jpg:
    - name: drill
      box: [76, 62, 453, 460]
      parts:
        engine: [241, 49, 463, 49, 463, 182, 241, 182]
        grasp: [234, 187, 369, 187, 382, 357, 276, 357]
  drill/dewaltshop_DCF894P2-image5-02-01314385.jpg:
    - {name: drill, box: [155, 158, 385, 380]}
  drill/dewaltshop_DCF894P2-image5-03-01314343.jpg:
    - {name: drill, box: [26, 101, 408, 446]}
  drill/dewaltshop_DWD022-B1-01-11351934.jpg:
    - name: drill
      box: [32, 101, 487, 438]
      parts:
        engine: [158, 94, 431, 94, 414, 197, 345, 246, 158, 246]
        grasp: [350, 246, 418, 177, 497, 369, 418, 389]
  drill/dewaltshop_dewalt-dcd777s2t.jpg:
    - name: drill
      box: [54, 20, 460, 487]
      parts:
        engine: [234, 12, 468, 12, 468, 143, 345, 158, 234, 167]
        grasp: [246, 177, 394, 160, 423, 369, 315, 369]
  drill/msignite_Accuboorschroefmachine.jpg:
    - {name: drill, box: [3, 3, 503, 374]}
  drill/msignite_CordlessDrill.jpg:
    - name: drill
      box: [101, 30, 470, 406]
      parts:
        engine: [94, 25, 283, 25, 283, 135, 94, 135]
        grasp: [172, 138, 283, 138, 241, 276, 148, 276]
  drill/msignite_Dewalt-DCD985L2-Combi-Drill.jpg:
    - {name: drill, box: [115, 20, 351, 328]}
    - {name: drill, box: [72, 92, 173, 259], ignore: true}
  drill/msignite_Drill-driver.jpg:
    - {name: drill, box: [14, 6, 431, 483]}
  drill/tailwind_6910004.jpg:
    - name: drill
      box: [37, 62, 446, 480]
      parts:
        engine: [197, 54, 453, 54, 453, 177, 197, 177]
        grasp: [226, 182, 369, 182, 357, 335, 258, 335]
  hammer/dewaltshop_7-1.jpg:
    - name: hammer
      box: [51, 99, 436, 369]
      parts:
        grasp: [39, 88, 448, 88, 448, 381, 39, 381]
        pound: [35, 162, 162, 81, 208, 138, 143, 203, 81, 242]
  hammer/konkle_fosnaugh-hammer.jpg:
    - name: hammer
      box: [46, 84, 498, 495]
      parts:
        grasp: [34, 72, 510, 72, 510, 507, 34, 507]
        pound: [36, 72, 264, 72, 260, 120, 188, 154, 144, 197, 72, 236, 36, 204]
  hammer/msignite_Any-old-hammer.jpg:
    - {name: hammer, box: [161, 86, 414, 509]}
  hammer/msignite_Ball-peen-hammer-380mm.jpg:
    - {name: hammer, box: [10, 3, 448, 142]}
  hammer/msignite_Buck-Knives-Hammer-5075278861.jpg:
    - name: hammer
      box: [42, 44, 475, 303]
      parts:
        grasp: [30, 32, 487, 32, 487, 315, 30, 315]
        pound: [345, 37, 414, 30, 487, 172, 431, 209, 382, 135]
  hammer/msignite_Hammer-1629587.jpg:
    - {name: hammer, box: [43, 23, 374, 380]}
  hammer/msignite_Hammer-2.jpg:
    - {name: hammer, box: [37, 112, 454, 279]}
  hammer/msignite_Head-of-IKEA-hammer.jpg:
    - {name: hammer, box: [55, 40, 509, 325]}
  hammer/msignite_Hultafors-HHSH-16.jpg:
    - {name: hammer, box: [9, 52, 500, 262]}
  hammer/msignite_IKEA-hammer.jpg:
    - {name: hammer, box: [23, 115, 498, 265]}
  hammer/msignite_Ingenieurhammer.jpg:
    - {name: hammer, box: [95, 92, 449, 383]}
  hammer/msignite_Latthammer-Typ-Nr-298-Picard-Wuppertal.jpg:
    - {name: hammer, box: [32, 29, 472, 253]}
  hammer/msignite_Mallory-1562068992.jpg:
    - {name: hammer, box: [32, 17, 224, 500]}
  hammer/msignite_Martillo-de-bola.jpg:
    - {name: hammer, box: [78, 60, 475, 291]}
  hammer/msignite_Stanley-graphite-claw-hammer.jpg:
    - {name: hammer, box: [37, 14, 239, 486]}
  hammer/msignite_StephensCabinPorch-Hammer.jpg:
    - {name: hammer, box: [60, 81, 475, 242]}
  hammer/tailwind_19682904.jpg:
    - {name: hammer, box: [35, 121, 477, 385]}
  pan/arkapots_1-5191-jpg.jpg:
    - {name: pan, box: [98, 2, 411, 236]}
  pan/arkapots_1-5304-jpg.jpg:
    - name: pan
      box: [9, 63, 414, 355]
      parts:
        contain: [228, 158, 220, 180, 197, 199, 162, 211, 122, 216, 81, 211, 46, 199, 23, 180, 15, 158, 23, 136, 46, 117, 81, 104, 122, 100, 162, 104, 197, 117, 220, 136]
        grasp: [238, 140, 327, 58, 416, 58, 416, 117, 304, 145, 257, 201]
  pan/arkapots_1-760-Southern-Deviled-Eggs-jpg.jpg:
    - {name: pan, box: [0, 63, 416, 339]}
  pan/arkapots_12-jpg.jpg:
    - name: pan
      box: [58, 19, 383, 365]
      parts:
        contain: [244, 185, 237, 233, 218, 273, 189, 300, 155, 310, 122, 300, 93, 273, 74, 233, 67, 185, 74, 137, 93, 96, 122, 69, 155, 60, 189, 69, 218, 96, 237, 137]
        grasp: [238, 112, 355, 12, 393, 35, 257, 145]
  pan/arkapots_16-jpg.jpg:
    - name: pan
      box: [42, 63, 388, 280]
      parts:
        contain: [223, 112, 216, 128, 197, 142, 168, 151, 134, 155, 101, 151, 72, 142, 53, 128, 46, 112, 53, 96, 72, 82, 101, 73, 134, 70, 168, 73, 197, 82, 216, 96]
        grasp: [222, 117, 393, 117, 393, 182, 222, 182]
  pan/arkapots_165017-jpg.jpg:
    - name: pan
      box: [42, 54, 404, 339]
      parts:
        contain: [399, 223, 386, 251, 348, 274, 291, 290, 224, 295, 158, 290, 101, 274, 63, 251, 50, 223, 63, 196, 101, 172, 158, 157, 224, 151, 291, 157, 348, 172, 386, 196]
        grasp: [206, 47, 252, 47, 252, 147, 206, 147]
  pan/arkapots_17-jpg.jpg:
    - name: pan
      box: [14, 58, 379, 351]
      parts:
        contain: [375, 179, 368, 222, 348, 258, 318, 282, 283, 291, 248, 282, 218, 258, 198, 222, 191, 179, 198, 136, 218, 100, 248, 75, 283, 67, 318, 75, 348, 100, 368, 136]
        grasp: [12, 47, 192, 129, 178, 199, 12, 122]
  pan/arkapots_31EMu-HDQ0L-SL500-jpg.jpg:
    - {name: pan, box: [9, 23, 407, 397]}
  pan/arkapots_360-F-273355937-ryI65lQmMeRduzSOY6XqmwqLXOkkwnce.jpg:
    - {name: pan, box: [21, 108, 339, 323]}
  pan/arkapots_4-jpg.jpg:
    - name: pan
      box: [0, 84, 372, 287]
      parts:
        contain: [368, 141, 362, 161, 344, 177, 318, 188, 287, 192, 257, 188, 231, 177, 213, 161, 207, 141, 213, 122, 231, 106, 257, 95, 287, 91, 318, 95, 344, 106, 362, 122]
        grasp: [0, 89, 140, 98, 210, 145, 201, 201, 117, 145, 0, 140]
  pan/arkapots_41RednXhjZL-AC-UL320-jpg.jpg:
    - {name: pan, box: [23, 5, 411, 346]}
  pan/arkapots_61k23xiSpmS-AC-UL320-jpg.jpg:
    - {name: pan, box: [2, 2, 346, 402]}
  pan/arkapots_Cooking-or-boiling-on-a-gas-stove-using-a-stockp.jpg:
    - {name: pan, box: [12, 12, 383, 339]}
  pan/arkapots_D2115-248-008-1200-jpg.jpg:
    - name: pan
      box: [58, 0, 369, 402]
      parts:
        contain: [314, 173, 305, 209, 278, 240, 237, 260, 189, 267, 141, 260, 101, 240, 74, 209, 64, 173, 74, 137, 101, 106, 141, 86, 189, 79, 237, 86, 278, 106, 305, 137]
        grasp: [271, 93, 332, 0, 379, 9, 299, 117]
  pan/arkapots_Milk-hot-pot-big3-jpg.jpg:
    - name: pan
      box: [12, 64, 406, 362]
      parts:
        contain: [223, 164, 215, 179, 193, 191, 159, 199, 120, 202, 81, 199, 47, 191, 25, 179, 17, 164, 25, 149, 47, 137, 81, 129, 120, 126, 159, 129, 193, 137, 215, 149]
        grasp: [220, 170, 400, 50, 416, 84, 236, 216]
  pan/arkapots_Soft-Boiled-Eggs-1-jpg.jpg:
    - name: pan
      box: [0, 79, 355, 346]
      parts:
        contain: [349, 164, 342, 193, 320, 219, 288, 236, 250, 241, 212, 236, 180, 219, 158, 193, 151, 164, 158, 134, 180, 109, 212, 92, 250, 86, 288, 92, 320, 109, 342, 134]
        grasp: [0, 222, 168, 210, 168, 243, 0, 271]
  pan/arkapots_an-of-boiling-water-on-top-of-a-stove-with-the-b.jpg:
    - name: pan
      box: [33, 51, 402, 276]
      parts:
        contain: [265, 127, 257, 141, 232, 153, 195, 161, 152, 164, 109, 161, 72, 153, 47, 141, 39, 127, 47, 113, 72, 101, 109, 94, 152, 91, 195, 94, 232, 101, 257, 113]
        grasp: [264, 100, 397, 42, 409, 79, 273, 136]
  pan/arkapots_boil-over-jpg.jpg:
    - {name: pan, box: [7, 103, 367, 351]}
  pan/arkapots_boiling-water-pan-487761702-jpg.jpg:
    - {name: pan, box: [77, 9, 411, 379]}
  pan/arkapots_boiling-water-pan-kitchen-hot-260nw-1220075107-j.jpg:
    - {name: pan, box: [0, 65, 351, 379]}
  pan/arkapots_boiling-water-pot-gas-flame-260nw-1025107321-jpg.jpg:
    - {name: pan, box: [28, 37, 362, 276]}
  pan/arkapots_how-long-to-boil-water-52da6263-4f75-49ee-b082-e.jpg:
    - {name: pan, box: [133, 86, 414, 409]}
  pan/arkapots_how-to-boil-water-in-stainless-steel-pot-jpg.jpg:
    - {name: pan, box: [47, 47, 369, 304]}
    - {name: bowl, box: [35, 222, 159, 348]}
  pan/arkapots_image11-jpeg-jpg.jpg:
    - name: pan
      box: [63, 61, 407, 367]
      parts:
        contain: [263, 162, 255, 199, 235, 230, 204, 251, 167, 258, 131, 251, 100, 230, 79, 199, 72, 162, 79, 126, 100, 95, 131, 74, 167, 67, 204, 74, 235, 95, 255, 126]
        grasp: [245, 238, 280, 234, 416, 332, 393, 374, 252, 280]
  pan/arkapots_images100-jpg.jpg:
    - {name: pan, box: [79, 89, 416, 381]}
  pan/arkapots_images114-jpg.jpg:
    - {name: pan, box: [21, 108, 409, 313]}
  pan/arkapots_images130-jpg.jpg:
    - name: pan
      box: [33, 12, 383, 351]
      parts:
        contain: [375, 152, 367, 174, 346, 194, 313, 206, 275, 211, 236, 206, 204, 194, 182, 174, 174, 152, 182, 129, 204, 110, 236, 97, 275, 93, 313, 97, 346, 110, 367, 129]
        grasp: [23, 19, 51, 5, 187, 112, 168, 140]
  pan/arkapots_images140-jpg.jpg:
    - {name: pan, box: [0, 98, 369, 414]}
    - {name: spoon, box: [222, 23, 339, 234], ignore: true}
  pan/arkapots_images148-jpg.jpg:
    - {name: pan, box: [129, 122, 372, 276]}
  pan/arkapots_images157-jpg.jpg:
    - {name: pan, box: [21, 136, 388, 292]}
  pan/arkapots_images176-jpg.jpg:
    - {name: pan, box: [42, 147, 337, 308]}
  pan/arkapots_images182-jpg.jpg:
    - {name: pan, box: [35, 105, 397, 318]}
  pan/arkapots_images190-jpg.jpg:
    - {name: pan, box: [51, 77, 416, 238]}
  pan/arkapots_images228-jpg.jpg:
    - {name: pan, box: [105, 61, 414, 379]}
  pan/arkapots_images246-jpg.jpg:
    - {name: pan, box: [40, 117, 271, 271]}
  pan/arkapots_images256-jpg.jpg:
    - {name: pan, box: [0, 122, 414, 362]}
    - {name: pan, box: [0, 0, 414, 140], ignore: true}
  pan/arkapots_images308-jpg.jpg:
    - {name: pan, box: [28, 187, 257, 311]}
  pan/arkapots_images327-jpg.jpg:
    - {name: pan, box: [0, 115, 339, 369]}
  pan/arkapots_images377-jpg.jpg:
    - {name: pan, box: [26, 37, 400, 374]}
  pan/arkapots_images56-jpg-536.jpg:
    - {name: pan, box: [33, 19, 416, 358]}
  pan/arkapots_images71-jpg.jpg:
    - {name: pan, box: [35, 61, 381, 323]}
  pan/arkapots_pot-placed-on-gas-stove-260nw-584415031-jpg.jpg:
    - {name: pan, box: [0, 40, 311, 243]}
  pan/bestech_deep-kadai-ha.jpg:
    - name: pot
      box: [12, 39, 485, 286]
      parts:
        contain: [437, 118, 424, 147, 385, 171, 327, 187, 258, 193, 190, 187, 132, 171, 93, 147, 79, 118, 93, 90, 132, 65, 190, 49, 258, 44, 327, 49, 385, 65, 424, 90]
        grasp: [5, 128, 81, 128, 98, 202, 5, 202]
  pan/fiap_teste-panelas-teste10.jpg:
    - {name: pan, box: [0, 71, 179, 176]}
  pan/fiap_treino-panelas-panela6.jpg:
    - {name: pot, box: [63, 32, 220, 106]}
    - {name: pan, box: [5, 118, 149, 196]}
  pan/fiap_treino-panelas-panela9.jpg:
    - name: pan
      box: [16, 53, 226, 160]
      parts:
        grasp: [148, 75, 231, 75, 231, 106, 148, 106]
  pan/vlmkitchen_pan1.jpg:
    - name: pan
      box: [15, 34, 500, 475]
      parts:
        contain: [351, 302, 339, 364, 303, 417, 250, 452, 187, 464, 124, 452, 71, 417, 35, 364, 23, 302, 35, 239, 71, 186, 124, 151, 187, 139, 250, 151, 303, 186, 339, 239]
        grasp: [308, 167, 473, 20, 512, 54, 340, 207]
  pan/vlmkitchen_pan3.jpg:
    - name: pan
      box: [20, 118, 497, 426]
      parts:
        contain: [381, 281, 367, 316, 329, 346, 271, 366, 203, 373, 135, 366, 77, 346, 39, 316, 25, 281, 39, 245, 77, 216, 135, 196, 203, 189, 271, 196, 329, 216, 367, 245]
        grasp: [340, 202, 480, 103, 512, 138, 374, 236]
  pan/vlmkitchen_pot1.jpg:
    - name: pan
      box: [17, 140, 510, 411]
      parts:
        contain: [299, 222, 289, 251, 259, 276, 214, 293, 161, 299, 108, 293, 64, 276, 34, 251, 23, 222, 34, 192, 64, 167, 108, 150, 161, 144, 214, 150, 259, 167, 289, 192]
        grasp: [303, 192, 512, 192, 512, 276, 303, 276]
  racket/ankoa_16-1.jpg:
    - name: racket
      box: [187, 7, 330, 505]
      parts:
        hit: [172, 0, 345, 0, 345, 194, 172, 194]
        grasp: [234, 350, 283, 350, 283, 510, 234, 510]
  racket/ankoa_8-1-232.jpg:
    - {name: racket, box: [178, 6, 334, 509]}
  racket/ankoa_8-1-233.jpg:
    - {name: racket, box: [175, 6, 339, 509]}
  racket/ankoa_8-1.jpg:
    - {name: racket, box: [170, 3, 339, 509]}
  racket/racketshop_badminton-racket-11.jpg:
    - {name: racket, box: [196, 55, 423, 509]}
  racket/racketshop_badminton-racket-9.jpg:
    - {name: racket, box: [161, 170, 357, 509]}
  racket/racketshop_squash-racket-14.jpg:
    - {name: racket, box: [37, 49, 509, 460]}
  racket/racketshop_squash-racket-24.jpg:
    - {name: racket, box: [0, 210, 449, 365]}
  racket/racketshop_squash-racket-4.jpg:
    - name: racket
      box: [0, 54, 480, 337]
      parts:
        hit: [123, 172, 295, 37, 492, 37, 492, 209, 160, 271]
        grasp: [-5, 295, 79, 256, 98, 290, 0, 345]
  racket/racketshop_tennis-racket-12.jpg:
    - name: racket
      box: [86, 49, 431, 458]
      parts:
        hit: [316, 166, 307, 216, 281, 258, 241, 287, 194, 297, 148, 287, 108, 258, 82, 216, 73, 166, 82, 116, 108, 74, 148, 46, 194, 36, 241, 46, 281, 74, 307, 116]
        grasp: [310, 364, 350, 330, 443, 433, 404, 473]
  racket/racketshop_tennis-racket-2.jpg:
    - name: racket
      box: [160, 30, 345, 480]
      parts:
        hit: [148, 25, 357, 25, 357, 278, 148, 278]
        grasp: [222, 350, 283, 350, 283, 487, 222, 487]
  racket/racketshop_tennis-racket-23.jpg:
    - {name: racket, box: [0, 58, 440, 480]}
    - {name: racket, box: [78, 78, 509, 472]}
  racket/racketshop_tennis-racket-4.jpg:
    - name: racket
      box: [180, 44, 485, 460]
      parts:
        hit: [420, 150, 410, 197, 383, 236, 341, 263, 293, 272, 244, 263, 203, 236, 176, 197, 166, 150, 176, 104, 203, 64, 244, 38, 293, 28, 341, 38, 383, 64, 410, 104]
        grasp: [364, 325, 414, 300, 497, 443, 450, 473]
  racket/wighugan_product-4.jpg:
    - name: racket
      box: [153, 12, 298, 500]
      parts:
        hit: [143, 5, 308, 5, 308, 194, 143, 194]
        grasp: [207, 345, 251, 345, 251, 507, 207, 507]
  spatula/fiap_treino-utensilios-utensilio7-crop59.jpg:
    - name: spatula
      box: [5, 10, 43, 151]
      parts:
        grasp: [1, 6, 47, 6, 47, 155, 1, 155]
        support: [0, 115, 47, 115, 47, 154, 0, 154]
  spatula/vlmkitchen_spatula3.jpg:
    - name: spatula
      box: [32, 34, 455, 475]
      parts:
        grasp: [20, 22, 468, 22, 468, 487, 20, 487]
        support: [20, 394, 192, 276, 241, 310, 172, 487, 20, 487]
  spoon/edinburgh_dessertspoonraw8.jpg:
    - name: spoon
      box: [57, 118, 404, 288]
      parts:
        grasp: [44, 106, 416, 106, 416, 300, 44, 300]
        scoop: [49, 103, 194, 103, 194, 226, 49, 226]
  spoon/fiap_treino-talheres-colher4.jpg:
    - name: spoon
      box: [5, 3, 219, 219]
      parts:
        grasp: [0, -2, 224, -2, 224, 224, 0, 224]
        scoop: [0, 0, 65, 0, 92, 65, 65, 89, 0, 65]
  tvm/caltech256_046-0004.jpg:
    - name: tvm
      box: [1, 21, 199, 180]
      parts:
        display: [9, 29, 192, 29, 192, 145, 9, 145]
  tvm/caltech256_046-0028.jpg:
    - name: tvm
      box: [0, 6, 206, 208]
      parts:
        display: [42, 29, 176, 32, 192, 152, 62, 176]
  tvm/caltech256_046-0060.jpg:
    - name: tvm
      box: [1, 1, 201, 200]
      parts:
        display: [19, 21, 184, 21, 184, 140, 19, 140]
  tvm/office31_amazon-frame-0025.jpg:
    - name: tvm
      box: [58, 53, 245, 247]
      parts:
        display: [65, 62, 238, 62, 238, 196, 65, 196]
  tvm/office31_dslr-frame-0019.jpg:
    - name: tvm
      box: [145, 44, 364, 460]
      parts:
        display: [155, 59, 246, 113, 239, 414, 153, 283]
