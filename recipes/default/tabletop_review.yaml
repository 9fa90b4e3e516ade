# Model-labelled: a vision-language model drew a box on every thing that a hand could pick up, and these parts.
least_side: 14
bare: [box, object]
uniform: {can: w-grasp, pen: grasp, plate: support}
solid: [bottle, bowl, pan, racket, tvm]
looped: [scissors]
convex: [contain, display, hit]
reject: [
  tabletop/ctrlworld_droid-subset-2-2-f45.jpg]
validation: [
  tabletop/droid_Thu-Apr-20-13-14-39-2023-22246076.jpg, tabletop/droid_Thu-Apr-20-15-24-23-2023-29838012.jpg,
  tabletop/droid_Thu-Apr-20-15-43-06-2023-23404442.jpg, tabletop/droid_Thu-Apr-20-15-53-31-2023-29838012.jpg,
  tabletop/droid_Thu-Apr-20-23-34-06-2023-21582473.jpg, tabletop/droid_Thu-Apr-27-14-18-45-2023-23404442.jpg,
  tabletop/droid_Thu-Aug-17-17-08-59-2023-22008760.jpg, tabletop/droid_Thu-Aug-17-22-26-13-2023-23897859.jpg,
  tabletop/droid_Thu-Aug-24-13-25-55-2023-25916956.jpg, tabletop/droid_Thu-Jul-20-11-56-28-2023-23897859.jpg,
  tabletop/droid_Thu-Jul-27-09-47-17-2023-24400334.jpg, tabletop/droid_Thu-May-11-17-54-46-2023-27904255.jpg,
  tabletop/droid_Thu-May-18-20-18-31-2023-20103212.jpg, tabletop/droid_Thu-May-18-20-59-54-2023-20655732.jpg,
  tabletop/droid_Thu-May-25-13-51-20-2023-23404442.jpg, tabletop/droid_Thu-Nov-16-16-34-50-2023-22008760.jpg,
  tabletop/droid_Thu-Nov-16-18-56-33-2023-24259877.jpg, tabletop/droid_Thu-Nov-30-19-40-18-2023-22008760.jpg,
  tabletop/droid_Thu-Oct-19-10-24-35-2023-24259877.jpg, tabletop/droid_Thu-Sep-21-09-56-15-2023-24259877.jpg,
  tabletop/droid_Tue-Apr-25-11-59-29-2023-29838012.jpg, tabletop/droid_Tue-Aug-15-23-16-34-2023-27904255.jpg,
  tabletop/droid_Tue-Aug-15-23-23-15-2023-23897859.jpg, tabletop/lmo_000061.jpg, tabletop/lmo_000203.jpg,
  tabletop/lmo_000338.jpg, tabletop/lmo_000425.jpg, tabletop/lmo_000446.jpg, tabletop/lmo_000477.jpg,
  tabletop/lmo_000549.jpg, tabletop/lmo_000607.jpg, tabletop/lmo_000648.jpg, tabletop/lmo_000667.jpg,
  tabletop/lmo_000756.jpg, tabletop/lmo_000758.jpg, tabletop/lmo_000769.jpg, tabletop/lmo_000770.jpg,
  tabletop/lmo_000856.jpg, tabletop/lmo_001168.jpg]
objects:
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
    - name: knife
      box: [239, 182, 320, 210]
      parts:
        cut: [235, 197, 304, 179, 322, 186, 322, 208, 235, 213]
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
    - name: pot
      box: [96, 168, 224, 277]
      parts:
        contain: [101, 221, 121, 192, 161, 178, 202, 180, 221, 201, 210, 230, 173, 250, 133, 254, 107, 241]
        grasp: [141, 257, 193, 250, 191, 270, 167, 276, 143, 273]
    - {name: object, box: [115, 176, 208, 252]}
    - {name: object, box: [267, 168, 306, 219]}
    - {name: object, box: [322, 179, 401, 248]}
    - {name: object, box: [229, 246, 329, 326]}
  tabletop/bridge_rss-toykitchen2-set-table-00.jpg:
    - {name: object, box: [29, 75, 117, 135]}
    - name: pot
      box: [99, 50, 178, 92]
      parts:
        contain: [112, 67, 120, 55, 138, 51, 157, 54, 165, 65, 158, 77, 139, 82, 120, 78]
        grasp: [98, 56, 113, 56, 110, 72, 98, 72, 98, 43, 179, 43, 179, 83, 161, 84, 166, 68, 170, 44, 98, 44]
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
    - name: fork
      box: [126, 237, 313, 291]
      parts:
        grasp: [121, 266, 251, 252, 257, 275, 125, 297]
        pierce: [252, 252, 310, 230, 316, 258, 274, 277, 257, 270]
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
  tabletop/droid_Fri-May-12-17-46-12-2023-23897859.jpg:
    - {name: box, box: [107, 85, 201, 161]}
    - {name: object, box: [164, 123, 189, 143]}
    - {name: object, box: [190, 118, 199, 138]}
    - {name: box, box: [169, 106, 190, 126]}
    - {name: object, box: [161, 77, 208, 108]}
    - {name: screwdriver, box: [169, 72, 175, 88]}
    - {name: object, box: [227, 50, 262, 59]}
    - {name: object, box: [234, 31, 256, 51]}
    - {name: object, box: [209, 88, 256, 99], ignore: true}
    - {name: object, box: [265, 84, 279, 98], ignore: true}
    - {name: object, box: [30, 46, 84, 93], ignore: true}
    - {name: object, box: [71, 11, 114, 50], ignore: true}
    - {name: object, box: [63, 132, 105, 180], ignore: true}
    - {name: object, box: [141, 24, 157, 31], ignore: true}
  tabletop/droid_Fri-May-19-10-39-59-2023-26638268.jpg:
    - {name: object, box: [82, 127, 93, 139]}
    - {name: object, box: [106, 116, 117, 128]}
    - {name: box, box: [297, 127, 320, 162]}
    - {name: object, box: [0, 89, 32, 115], ignore: true}
    - {name: object, box: [86, 91, 96, 98], ignore: true}
  tabletop/droid_Fri-May-19-16-28-01-2023-20521388.jpg:
    - {name: bowl, box: [118, 68, 168, 99]}
    - {name: object, box: [97, 86, 114, 96]}
    - {name: object, box: [200, 27, 282, 50], ignore: true}
    - {name: object, box: [100, 0, 195, 43], ignore: true}
    - {name: object, box: [234, 73, 271, 106], ignore: true}
    - {name: object, box: [117, 136, 146, 171], ignore: true}
    - {name: object, box: [195, 0, 320, 27], ignore: true}
  tabletop/droid_Fri-Nov-17-22-37-43-2023-24400334.jpg:
    - {name: object, box: [133, 63, 159, 74]}
    - {name: object, box: [119, 71, 146, 101]}
    - {name: object, box: [144, 77, 154, 87]}
    - {name: object, box: [143, 81, 165, 100], ignore: true}
    - {name: object, box: [105, 70, 178, 120]}
  tabletop/droid_Fri-Nov-3-16-47-35-2023-22008760.jpg:
    - {name: bowl, box: [154, 111, 189, 138]}
    - {name: object, box: [204, 116, 263, 163]}
    - {name: screwdriver, box: [218, 104, 233, 119]}
    - {name: tvm, box: [178, 47, 220, 77]}
    - {name: tvm, box: [230, 55, 288, 86]}
    - {name: object, box: [118, 48, 177, 76], ignore: true}
    - {name: object, box: [208, 69, 227, 84], ignore: true}
    - {name: tvm, box: [291, 59, 320, 82], ignore: true}
  tabletop/droid_Fri-Oct-20-18-01-13-2023-24259877.jpg:
    - {name: pot, box: [208, 40, 244, 66]}
    - {name: object, box: [198, 35, 212, 52]}
    - {name: object, box: [224, 36, 241, 43]}
    - {name: object, box: [239, 40, 250, 56]}
    - {name: object, box: [221, 47, 230, 53], ignore: true}
    - {name: object, box: [22, 6, 88, 50]}
    - {name: object, box: [81, 11, 143, 43], ignore: true}
    - {name: object, box: [255, 50, 309, 71], ignore: true}
    - {name: object, box: [273, 14, 291, 30], ignore: true}
  tabletop/droid_Fri-Oct-27-19-51-23-2023-24400334.jpg:
    - {name: bowl, box: [107, 98, 142, 126]}
    - {name: object, box: [92, 103, 101, 111]}
  tabletop/droid_Fri-Sep-1-18-42-20-2023-27904255.jpg:
    - {name: plate, box: [122, 68, 156, 80]}
    - {name: object, box: [154, 66, 184, 81]}
    - {name: spoon, box: [134, 83, 165, 91]}
    - {name: fork, box: [141, 84, 175, 94]}
    - {name: object, box: [23, 84, 61, 107], ignore: true}
    - {name: object, box: [102, 18, 141, 32], ignore: true}
  tabletop/droid_Fri-Sep-22-12-30-22-2023-28221883.jpg:
    - {name: object, box: [227, 76, 306, 166]}
    - {name: bowl, box: [153, 84, 180, 111]}
    - {name: object, box: [154, 96, 174, 107], ignore: true}
    - {name: object, box: [184, 105, 192, 117], ignore: true}
    - {name: object, box: [200, 29, 289, 56], ignore: true}
    - {name: object, box: [66, 46, 95, 59], ignore: true}
    - {name: object, box: [153, 25, 160, 38], ignore: true}
  tabletop/droid_Fri-Sep-22-13-26-24-2023-27432424.jpg:
    - {name: bowl, box: [154, 134, 206, 180]}
    - {name: object, box: [166, 155, 175, 163]}
    - {name: object, box: [162, 164, 171, 173]}
    - {name: object, box: [171, 169, 180, 176]}
    - {name: object, box: [179, 162, 187, 169]}
    - {name: object, box: [180, 157, 194, 177], ignore: true}
    - {name: object, box: [93, 119, 111, 141], ignore: true}
    - {name: object, box: [30, 45, 42, 65]}
    - {name: object, box: [49, 48, 80, 64], ignore: true}
  tabletop/droid_Fri-Sep-22-13-55-16-2023-28221883.jpg:
    - {name: bowl, box: [136, 91, 159, 107]}
    - {name: cup, box: [166, 96, 176, 109]}
    - {name: cup, box: [135, 82, 149, 92]}
    - {name: spoon, box: [141, 89, 149, 102]}
    - {name: object, box: [191, 34, 293, 64], ignore: true}
    - {name: object, box: [50, 42, 95, 71], ignore: true}
    - {name: object, box: [296, 45, 314, 66], ignore: true}
  tabletop/droid_Fri-Sep-22-15-58-58-2023-27432424.jpg:
    - {name: bowl, box: [59, 78, 89, 89]}
    - {name: bowl, box: [60, 87, 89, 94]}
    - {name: bowl, box: [61, 92, 89, 102]}
    - {name: cup, box: [88, 79, 101, 95]}
    - {name: plate, box: [139, 89, 165, 101]}
    - {name: pitcher, box: [141, 59, 171, 87]}
    - {name: cup, box: [97, 88, 112, 101], ignore: true}
    - {name: cup, box: [105, 70, 115, 89], ignore: true}
    - {name: bottle, box: [70, 57, 86, 78], ignore: true}
    - {name: object, box: [184, 95, 206, 100], ignore: true}
    - {name: object, box: [239, 59, 289, 92], ignore: true}
    - {name: object, box: [144, 119, 171, 144], ignore: true}
    - {name: object, box: [109, 128, 133, 141], ignore: true}
    - {name: object, box: [164, 146, 175, 156]}
    - {name: object, box: [214, 77, 234, 86], ignore: true}
    - {name: object, box: [220, 146, 250, 171], ignore: true}
  tabletop/droid_Mon-Apr-17-15-55-32-2023-29838012.jpg:
    - {name: drill, box: [150, 92, 199, 148]}
    - {name: pen, box: [132, 100, 139, 122]}
    - {name: cup, box: [147, 73, 161, 92]}
    - {name: object, box: [0, 21, 67, 59], ignore: true}
    - {name: object, box: [95, 0, 168, 70], ignore: true}
    - {name: object, box: [214, 45, 250, 82], ignore: true}
    - {name: object, box: [264, 18, 320, 66], ignore: true}
  tabletop/droid_Mon-Apr-24-16-11-46-2023-23404442.jpg:
    - {name: cup, box: [185, 70, 205, 90]}
  tabletop/droid_Mon-Apr-24-16-14-05-2023-29838012.jpg:
    - {name: cup, box: [125, 113, 152, 151]}
    - {name: pen, box: [151, 99, 177, 111]}
    - {name: object, box: [227, 123, 241, 150], ignore: true}
    - {name: object, box: [157, 0, 271, 10], ignore: true}
  tabletop/droid_Mon-Aug-21-17-50-32-2023-27432424.jpg:
    - {name: bottle, box: [174, 53, 186, 86]}
    - {name: object, box: [196, 70, 237, 100]}
    - {name: object, box: [138, 112, 195, 155]}
    - {name: bottle, box: [241, 85, 255, 109]}
    - {name: object, box: [234, 105, 279, 126]}
    - {name: box, box: [262, 60, 309, 97]}
    - {name: object, box: [285, 95, 302, 103]}
    - {name: object, box: [283, 14, 320, 66]}
    - {name: object, box: [229, 51, 284, 74], ignore: true}
    - {name: object, box: [98, 46, 114, 75], ignore: true}
    - {name: object, box: [27, 73, 59, 102], ignore: true}
  tabletop/droid_Mon-Aug-21-20-57-38-2023-27432424.jpg:
    - {name: object, box: [79, 86, 146, 147]}
    - {name: bottle, box: [144, 90, 157, 111]}
    - {name: object, box: [162, 100, 174, 111]}
    - {name: spoon, box: [160, 74, 179, 97]}
    - {name: cup, box: [136, 75, 150, 91]}
    - {name: cup, box: [140, 57, 152, 69]}
    - {name: object, box: [64, 8, 94, 37]}
    - {name: object, box: [86, 0, 109, 27]}
    - {name: object, box: [283, 73, 320, 107], ignore: true}
  tabletop/droid_Mon-Aug-21-21-11-27-2023-25916956.jpg:
    - {name: object, box: [161, 136, 220, 179]}
    - {name: spoon, box: [168, 139, 186, 161]}
    - {name: bowl, box: [156, 108, 182, 120]}
    - {name: object, box: [115, 118, 155, 131]}
    - {name: cup, box: [144, 124, 155, 136]}
    - {name: cup, box: [166, 125, 175, 133]}
    - {name: object, box: [178, 108, 197, 134], ignore: true}
    - {name: object, box: [146, 79, 196, 104], ignore: true}
    - {name: object, box: [119, 90, 134, 96], ignore: true}
    - {name: object, box: [182, 63, 225, 96], ignore: true}
  tabletop/droid_Mon-Aug-21-21-46-48-2023-25916956.jpg:
    - {name: pan, box: [112, 89, 169, 118]}
    - {name: scissors, box: [68, 110, 98, 117]}
    - {name: bowl, box: [81, 118, 121, 148]}
    - {name: object, box: [84, 123, 111, 144], ignore: true}
    - {name: spoon, box: [124, 132, 151, 146]}
    - {name: object, box: [116, 96, 139, 106], ignore: true}
    - {name: object, box: [140, 113, 160, 123], ignore: true}
    - {name: object, box: [111, 55, 160, 82], ignore: true}
    - {name: box, box: [80, 61, 99, 68]}
    - {name: object, box: [279, 64, 305, 84], ignore: true}
    - {name: object, box: [212, 139, 239, 160], ignore: true}
  tabletop/droid_Mon-Aug-21-22-35-45-2023-27432424.jpg:
    - {name: bottle, box: [171, 49, 185, 88]}
    - {name: object, box: [191, 66, 203, 83]}
    - {name: object, box: [192, 91, 204, 100]}
    - {name: cup, box: [195, 97, 221, 124]}
    - {name: object, box: [160, 105, 167, 120]}
    - {name: object, box: [195, 104, 294, 180]}
    - {name: object, box: [120, 0, 140, 34]}
    - {name: object, box: [143, 7, 152, 24], ignore: true}
    - {name: object, box: [178, 162, 207, 180], ignore: true}
  tabletop/droid_Mon-Jul-10-21-16-04-2023-27085680.jpg:
    - {name: object, box: [192, 75, 282, 131]}
    - {name: object, box: [206, 88, 221, 100]}
    - {name: object, box: [249, 96, 265, 102]}
    - {name: plate, box: [278, 98, 318, 121]}
    - {name: object, box: [280, 103, 299, 112]}
    - {name: object, box: [274, 151, 303, 176]}
    - {name: object, box: [305, 164, 320, 180]}
    - {name: object, box: [220, 162, 272, 180]}
    - {name: object, box: [279, 110, 299, 119], ignore: true}
    - {name: object, box: [316, 109, 320, 127], ignore: true}
    - {name: object, box: [179, 96, 187, 100], ignore: true}
    - {name: object, box: [198, 34, 248, 64], ignore: true}
    - {name: object, box: [124, 128, 146, 140], ignore: true}
  tabletop/droid_Mon-Jul-17-11-45-52-2023-23897859.jpg:
    - {name: object, box: [141, 36, 190, 125]}
    - {name: cup, box: [188, 79, 213, 108]}
    - {name: bottle, box: [189, 63, 198, 80]}
    - {name: bottle, box: [192, 36, 209, 57]}
    - {name: pan, box: [190, 56, 210, 72]}
    - {name: cup, box: [216, 46, 233, 76]}
    - {name: object, box: [81, 77, 146, 122]}
    - {name: object, box: [72, 102, 83, 110]}
    - {name: object, box: [114, 55, 124, 71], ignore: true}
    - {name: object, box: [127, 29, 148, 63], ignore: true}
    - {name: object, box: [211, 53, 219, 62], ignore: true}
    - {name: object, box: [43, 30, 89, 52], ignore: true}
    - {name: object, box: [51, 66, 69, 96], ignore: true}
  tabletop/droid_Mon-Jun-5-17-22-55-2023-20521388.jpg:
    - {name: object, box: [159, 74, 165, 87]}
    - {name: object, box: [131, 80, 145, 90]}
    - {name: object, box: [130, 87, 144, 95]}
    - {name: object, box: [156, 95, 166, 105]}
    - {name: object, box: [153, 101, 169, 111]}
    - {name: object, box: [211, 0, 314, 17], ignore: true}
    - {name: object, box: [58, 43, 75, 53], ignore: true}
    - {name: object, box: [207, 43, 236, 63], ignore: true}
  tabletop/droid_Mon-Jun-5-23-21-16-2023-20655732.jpg:
    - {name: object, box: [134, 106, 165, 125]}
    - {name: object, box: [177, 138, 188, 144]}
    - {name: object, box: [109, 104, 167, 131], ignore: true}
    - {name: object, box: [241, 121, 301, 180], ignore: true}
    - {name: object, box: [212, 148, 238, 180], ignore: true}
    - {name: object, box: [80, 39, 141, 77], ignore: true}
    - {name: object, box: [38, 64, 73, 88], ignore: true}
    - {name: object, box: [191, 95, 243, 123], ignore: true}
    - {name: object, box: [295, 127, 320, 180], ignore: true}
  tabletop/droid_Mon-May-1-14-42-57-2023-23404442.jpg:
    - {name: object, box: [180, 61, 294, 116]}
    - {name: cup, box: [134, 78, 162, 103]}
    - {name: plate, box: [124, 73, 150, 91]}
    - {name: plate, box: [160, 134, 214, 180]}
    - {name: object, box: [118, 110, 152, 141]}
    - {name: object, box: [196, 106, 241, 136]}
    - {name: object, box: [146, 135, 160, 151]}
    - {name: object, box: [168, 76, 177, 83]}
    - {name: object, box: [149, 73, 170, 88]}
    - {name: pen, box: [163, 72, 178, 76]}
    - {name: object, box: [132, 79, 142, 87]}
    - {name: object, box: [157, 129, 174, 144], ignore: true}
    - {name: tvm, box: [254, 0, 320, 11], ignore: true}
  tabletop/droid_Mon-May-1-15-00-03-2023-23404442.jpg:
    - {name: object, box: [159, 69, 279, 122]}
    - {name: plate, box: [154, 95, 178, 116]}
    - {name: object, box: [169, 91, 197, 115]}
    - {name: pen, box: [165, 115, 172, 140]}
    - {name: plate, box: [129, 134, 171, 177]}
    - {name: cup, box: [199, 109, 222, 139]}
    - {name: object, box: [227, 102, 253, 124]}
    - {name: object, box: [236, 121, 271, 151]}
    - {name: object, box: [204, 146, 240, 180]}
    - {name: object, box: [225, 146, 246, 162]}
    - {name: object, box: [174, 156, 192, 171]}
    - {name: object, box: [191, 150, 208, 164]}
    - {name: object, box: [203, 105, 216, 110], ignore: true}
    - {name: object, box: [202, 70, 216, 76]}
    - {name: tvm, box: [252, 0, 320, 15]}
  tabletop/droid_Mon-May-15-02-29-59-2023-20103212.jpg:
    - {name: cup, box: [44, 88, 94, 139]}
    - {name: object, box: [156, 63, 186, 73]}
    - {name: cup, box: [233, 20, 248, 39]}
    - {name: cup, box: [277, 18, 293, 39]}
    - {name: object, box: [222, 32, 282, 54], ignore: true}
    - {name: object, box: [202, 43, 212, 50], ignore: true}
  tabletop/droid_Mon-May-15-22-16-59-2023-20655732.jpg:
    - {name: cup, box: [182, 86, 216, 121]}
    - {name: pen, box: [144, 92, 163, 108]}
    - {name: object, box: [269, 24, 302, 32], ignore: true}
    - {name: object, box: [7, 38, 59, 63], ignore: true}
  tabletop/droid_Mon-May-22-11-49-13-2023-20655732.jpg:
    - {name: cup, box: [91, 99, 116, 120]}
    - {name: object, box: [120, 71, 225, 159], ignore: true}
    - {name: object, box: [31, 91, 66, 106], ignore: true}
    - {name: object, box: [282, 0, 320, 30], ignore: true}
    - {name: tvm, box: [157, 2, 202, 23], ignore: true}
  tabletop/droid_Mon-May-29-20-55-37-2023-27904255.jpg:
    - {name: pitcher, box: [91, 56, 129, 108]}
    - {name: pot, box: [98, 104, 137, 136]}
    - {name: object, box: [77, 114, 150, 158]}
    - {name: cup, box: [148, 95, 165, 120]}
    - {name: plate, box: [129, 91, 164, 106]}
    - {name: object, box: [162, 86, 186, 109]}
    - {name: bottle, box: [192, 79, 208, 114]}
    - {name: object, box: [192, 117, 227, 137]}
    - {name: object, box: [82, 106, 98, 129]}
    - {name: tvm, box: [182, 21, 241, 81]}
    - {name: object, box: [138, 4, 190, 91], ignore: true}
    - {name: object, box: [245, 79, 286, 94], ignore: true}
    - {name: object, box: [231, 4, 320, 80], ignore: true}
    - {name: bowl, box: [17, 84, 45, 100]}
    - {name: object, box: [38, 71, 93, 98], ignore: true}
    - {name: box, box: [0, 71, 21, 95]}
    - {name: object, box: [262, 102, 293, 136], ignore: true}
    - {name: object, box: [101, 44, 130, 59], ignore: true}
  tabletop/droid_Mon-May-29-22-44-36-2023-20103212.jpg:
    - {name: cup, box: [176, 55, 192, 79]}
    - {name: object, box: [137, 28, 166, 73]}
    - {name: object, box: [0, 124, 49, 180], ignore: true}
    - {name: object, box: [18, 0, 130, 36], ignore: true}
    - {name: object, box: [64, 60, 102, 82], ignore: true}
    - {name: object, box: [275, 38, 320, 63], ignore: true}
    - {name: object, box: [0, 48, 46, 102], ignore: true}
    - {name: object, box: [273, 79, 320, 113], ignore: true}
    - {name: object, box: [239, 55, 273, 73], ignore: true}
  tabletop/droid_Mon-May-8-14-48-00-2023-29838012.jpg:
    - {name: bowl, box: [148, 57, 188, 86]}
    - {name: pen, box: [158, 66, 168, 76]}
    - {name: plate, box: [109, 61, 146, 81]}
    - {name: plate, box: [186, 66, 215, 83]}
    - {name: object, box: [92, 80, 145, 114]}
    - {name: object, box: [141, 90, 159, 104]}
    - {name: object, box: [125, 102, 142, 117]}
    - {name: object, box: [170, 90, 221, 134]}
    - {name: object, box: [211, 100, 225, 114]}
    - {name: object, box: [194, 85, 212, 96]}
    - {name: object, box: [218, 83, 231, 94]}
    - {name: object, box: [256, 104, 291, 139], ignore: true}
  tabletop/droid_Mon-May-8-15-21-24-2023-23404442.jpg:
    - {name: bowl, box: [123, 119, 167, 162]}
    - {name: pen, box: [131, 132, 158, 153]}
    - {name: object, box: [113, 86, 145, 108]}
    - {name: object, box: [155, 82, 186, 100]}
    - {name: object, box: [175, 94, 206, 120]}
    - {name: object, box: [165, 72, 185, 85]}
    - {name: object, box: [191, 79, 204, 96]}
    - {name: object, box: [203, 106, 216, 111]}
    - {name: object, box: [159, 150, 210, 180]}
    - {name: object, box: [236, 105, 288, 151]}
    - {name: object, box: [243, 70, 270, 89], ignore: true}
    - {name: object, box: [179, 2, 202, 41], ignore: true}
  tabletop/droid_Mon-Nov-13-16-42-51-2023-24400334.jpg:
    - {name: object, box: [75, 87, 112, 98]}
    - {name: object, box: [105, 99, 143, 128]}
    - {name: object, box: [156, 80, 187, 88]}
    - {name: object, box: [165, 92, 192, 117]}
    - {name: object, box: [197, 110, 252, 142]}
    - {name: object, box: [207, 70, 230, 96]}
    - {name: object, box: [221, 21, 241, 64], ignore: true}
  tabletop/droid_Mon-Nov-6-15-54-43-2023-22008760.jpg:
    - {name: object, box: [146, 150, 170, 174]}
    - {name: object, box: [115, 169, 162, 180]}
    - {name: object, box: [179, 138, 219, 171]}
    - {name: object, box: [168, 85, 257, 148], ignore: true}
    - {name: object, box: [224, 123, 254, 134], ignore: true}
    - {name: object, box: [132, 48, 142, 52]}
    - {name: object, box: [134, 95, 142, 101]}
    - {name: tvm, box: [81, 53, 106, 73]}
    - {name: tvm, box: [183, 54, 201, 67]}
    - {name: tvm, box: [275, 2, 320, 48]}
    - {name: object, box: [230, 20, 266, 64], ignore: true}
    - {name: object, box: [43, 71, 105, 86], ignore: true}
    - {name: tvm, box: [264, 48, 287, 80], ignore: true}
  tabletop/droid_Mon-Oct-16-11-09-21-2023-20521388.jpg:
    - {name: plate, box: [125, 54, 165, 77]}
    - {name: object, box: [144, 49, 157, 63]}
    - {name: object, box: [188, 52, 238, 86]}
    - {name: object, box: [174, 77, 189, 91]}
    - {name: object, box: [232, 95, 244, 111]}
    - {name: object, box: [192, 144, 225, 180], ignore: true}
    - {name: object, box: [198, 0, 320, 45], ignore: true}
    - {name: object, box: [115, 44, 143, 63], ignore: true}
  tabletop/droid_Mon-Oct-2-11-01-46-2023-20521388.jpg:
    - {name: object, box: [75, 125, 97, 157]}
    - {name: pan, box: [96, 118, 125, 141]}
    - {name: object, box: [125, 134, 147, 159]}
    - {name: object, box: [148, 138, 162, 160]}
    - {name: object, box: [144, 113, 165, 131]}
    - {name: pot, box: [168, 111, 216, 142]}
    - {name: object, box: [186, 114, 196, 122]}
    - {name: object, box: [222, 107, 242, 124]}
    - {name: can, box: [232, 120, 263, 152]}
    - {name: tvm, box: [242, 47, 294, 77]}
    - {name: object, box: [0, 70, 73, 86], ignore: true}
    - {name: object, box: [141, 61, 239, 82], ignore: true}
    - {name: object, box: [22, 115, 54, 160], ignore: true}
  tabletop/droid_Mon-Oct-30-00-58-04-2023-27085680.jpg:
    - {name: box, box: [152, 67, 198, 97]}
    - {name: object, box: [179, 97, 245, 133]}
    - {name: object, box: [186, 92, 202, 107]}
    - {name: object, box: [203, 95, 229, 113]}
    - {name: object, box: [177, 91, 189, 101]}
    - {name: object, box: [200, 104, 210, 110], ignore: true}
    - {name: bottle, box: [71, 64, 84, 95]}
    - {name: cup, box: [84, 85, 96, 101]}
    - {name: bottle, box: [66, 82, 76, 97]}
    - {name: plate, box: [24, 89, 56, 99]}
    - {name: object, box: [29, 91, 41, 97]}
    - {name: object, box: [121, 86, 142, 105]}
    - {name: object, box: [121, 75, 139, 89]}
    - {name: object, box: [145, 81, 154, 90]}
    - {name: bowl, box: [196, 86, 219, 96]}
    - {name: cup, box: [218, 88, 234, 99]}
    - {name: plate, box: [221, 86, 261, 104]}
    - {name: object, box: [242, 101, 254, 113]}
    - {name: object, box: [82, 71, 94, 85], ignore: true}
    - {name: object, box: [100, 78, 115, 92], ignore: true}
    - {name: object, box: [14, 77, 68, 94], ignore: true}
    - {name: object, box: [294, 120, 320, 143], ignore: true}
  tabletop/droid_Mon-Sep-18-17-08-51-2023-32907025.jpg:
    - {name: object, box: [127, 67, 138, 75]}
    - {name: object, box: [129, 74, 139, 82]}
    - {name: object, box: [130, 82, 140, 89]}
    - {name: object, box: [131, 88, 141, 96]}
    - {name: object, box: [145, 86, 155, 96]}
    - {name: object, box: [165, 96, 176, 110]}
    - {name: object, box: [173, 93, 184, 105]}
    - {name: object, box: [72, 84, 82, 91]}
    - {name: object, box: [45, 92, 55, 97]}
    - {name: object, box: [98, 71, 121, 80], ignore: true}
  tabletop/droid_Mon-Sep-4-19-43-55-2023-24400334.jpg:
    - {name: object, box: [136, 75, 148, 83]}
    - {name: object, box: [116, 56, 228, 86], ignore: true}
    - {name: object, box: [77, 88, 189, 180], ignore: true}
    - {name: pliers, box: [109, 126, 128, 145]}
    - {name: object, box: [135, 135, 159, 157]}
    - {name: tvm, box: [0, 12, 36, 38], ignore: true}
    - {name: object, box: [21, 35, 63, 45], ignore: true}
  tabletop/droid_Sat-Apr-29-17-41-34-2023-25455306.jpg:
    - {name: box, box: [142, 82, 171, 123]}
    - {name: object, box: [151, 86, 168, 96]}
    - {name: box, box: [168, 68, 202, 92]}
    - {name: scissors, box: [175, 69, 192, 78]}
    - {name: box, box: [223, 76, 293, 113]}
    - {name: cup, box: [212, 109, 254, 150]}
    - {name: pen, box: [212, 99, 230, 127]}
    - {name: object, box: [49, 144, 64, 160], ignore: true}
    - {name: object, box: [284, 114, 293, 121], ignore: true}
  tabletop/droid_Sat-Apr-29-17-44-28-2023-23748752.jpg:
    - {name: box, box: [97, 48, 139, 76]}
    - {name: object, box: [108, 51, 121, 60]}
    - {name: cup, box: [149, 59, 169, 84]}
    - {name: pen, box: [160, 56, 172, 71]}
    - {name: box, box: [179, 54, 226, 91]}
    - {name: scissors, box: [188, 57, 219, 75]}
    - {name: box, box: [199, 74, 272, 129]}
    - {name: object, box: [130, 136, 143, 145], ignore: true}
  tabletop/droid_Sat-Apr-29-18-47-08-2023-25455306.jpg:
    - {name: box, box: [118, 98, 184, 131]}
    - {name: box, box: [126, 120, 195, 180]}
    - {name: object, box: [143, 121, 174, 144]}
    - {name: scissors, box: [176, 160, 217, 180]}
    - {name: object, box: [181, 86, 207, 105]}
    - {name: plate, box: [216, 81, 280, 109]}
    - {name: box, box: [213, 65, 255, 83]}
    - {name: object, box: [49, 144, 64, 160], ignore: true}
    - {name: object, box: [284, 114, 293, 121], ignore: true}
  tabletop/droid_Sat-Apr-29-21-19-14-2023-23748752.jpg:
    - {name: box, box: [0, 24, 71, 54]}
    - {name: object, box: [72, 17, 123, 38]}
    - {name: object, box: [88, 67, 165, 92]}
    - {name: object, box: [106, 90, 126, 110]}
    - {name: object, box: [165, 73, 180, 84]}
    - {name: object, box: [154, 0, 212, 6], ignore: true}
  tabletop/droid_Sat-Apr-29-21-34-25-2023-25455306.jpg:
    - {name: cup, box: [112, 50, 144, 86]}
    - {name: pen, box: [118, 42, 129, 65]}
    - {name: object, box: [160, 31, 186, 46]}
    - {name: object, box: [86, 105, 115, 131]}
    - {name: object, box: [39, 35, 137, 112]}
    - {name: bottle, box: [126, 0, 145, 19]}
  tabletop/droid_Sat-Apr-29-21-43-33-2023-23748752.jpg:
    - {name: cup, box: [150, 33, 176, 69]}
    - {name: pen, box: [156, 25, 163, 42]}
    - {name: object, box: [54, 39, 76, 52]}
    - {name: object, box: [80, 34, 99, 46]}
    - {name: object, box: [101, 20, 178, 44]}
    - {name: bottle, box: [179, 0, 196, 31]}
  tabletop/droid_Sat-Apr-29-23-38-01-2023-23748752.jpg:
    - {name: box, box: [54, 56, 120, 99]}
    - {name: object, box: [44, 54, 95, 87]}
    - {name: cup, box: [153, 64, 175, 90]}
    - {name: pen, box: [147, 63, 166, 77]}
    - {name: scissors, box: [184, 57, 208, 80]}
    - {name: box, box: [157, 49, 224, 93]}
    - {name: object, box: [147, 57, 159, 63], ignore: true}
    - {name: object, box: [117, 127, 129, 135], ignore: true}
    - {name: object, box: [130, 18, 180, 39], ignore: true}
  tabletop/droid_Sat-Aug-12-16-10-55-2023-24400334.jpg:
    - {name: object, box: [131, 73, 171, 103]}
    - {name: object, box: [168, 77, 178, 85], ignore: true}
    - {name: object, box: [77, 45, 107, 56], ignore: true}
    - {name: object, box: [0, 167, 21, 180], ignore: true}
    - {name: tvm, box: [50, 20, 79, 41], ignore: true}
  tabletop/droid_Sat-Dec-2-10-11-40-2023-29838012.jpg:
    - {name: box, box: [182, 72, 250, 134]}
    - {name: object, box: [178, 115, 200, 144]}
    - {name: object, box: [198, 142, 208, 152]}
    - {name: object, box: [154, 155, 162, 165]}
    - {name: bowl, box: [145, 174, 170, 180]}
    - {name: object, box: [174, 173, 186, 180]}
    - {name: object, box: [166, 142, 195, 158], ignore: true}
    - {name: object, box: [159, 164, 184, 172], ignore: true}
    - {name: bowl, box: [102, 102, 123, 112]}
    - {name: object, box: [137, 95, 179, 123]}
    - {name: object, box: [116, 64, 178, 107], ignore: true}
    - {name: tvm, box: [76, 59, 101, 88]}
    - {name: object, box: [62, 89, 87, 98]}
    - {name: object, box: [84, 95, 93, 100]}
    - {name: object, box: [43, 84, 59, 90]}
    - {name: cup, box: [59, 78, 67, 87]}
    - {name: object, box: [24, 138, 48, 159]}
    - {name: object, box: [48, 144, 103, 180]}
    - {name: box, box: [100, 155, 135, 180]}
    - {name: object, box: [44, 129, 104, 157], ignore: true}
    - {name: object, box: [144, 120, 159, 129], ignore: true}
  tabletop/droid_Sat-Dec-2-16-13-25-2023-24259877.jpg:
    - {name: pen, box: [164, 122, 189, 149]}
    - {name: pen, box: [196, 98, 201, 126]}
    - {name: pen, box: [208, 96, 213, 116]}
    - {name: object, box: [206, 121, 236, 160]}
    - {name: object, box: [225, 106, 240, 120]}
    - {name: object, box: [218, 12, 320, 71], ignore: true}
  tabletop/droid_Sat-Jul-1-00-17-32-2023-23404442.jpg:
    - {name: object, box: [169, 145, 206, 180]}
    - {name: bottle, box: [224, 26, 237, 62]}
    - {name: bottle, box: [235, 32, 247, 62]}
    - {name: cup, box: [207, 41, 216, 52]}
    - {name: object, box: [246, 0, 270, 61], ignore: true}
    - {name: pot, box: [123, 24, 136, 32]}
    - {name: object, box: [71, 20, 105, 38], ignore: true}
    - {name: object, box: [146, 17, 166, 34], ignore: true}
    - {name: object, box: [312, 86, 320, 96], ignore: true}
    - {name: object, box: [175, 48, 189, 52], ignore: true}
  tabletop/droid_Sat-Jul-1-16-37-19-2023-28221883.jpg:
    - {name: bowl, box: [157, 95, 184, 110]}
    - {name: bowl, box: [170, 111, 202, 131]}
    - {name: spoon, box: [191, 132, 238, 161]}
    - {name: object, box: [149, 105, 189, 123]}
    - {name: object, box: [132, 48, 195, 99]}
    - {name: object, box: [178, 68, 255, 113], ignore: true}
    - {name: object, box: [253, 75, 320, 150], ignore: true}
  tabletop/droid_Sat-Jul-1-17-40-05-2023-21582473.jpg:
    - {name: object, box: [195, 102, 224, 122]}
    - {name: object, box: [239, 75, 269, 96]}
    - {name: object, box: [130, 57, 150, 65], ignore: true}
    - {name: object, box: [215, 15, 268, 70], ignore: true}
  tabletop/droid_Sat-Jul-15-17-16-53-2023-25455306.jpg:
    - {name: bottle, box: [96, 0, 134, 84]}
    - {name: object, box: [224, 37, 286, 50], ignore: true}
    - {name: object, box: [245, 22, 277, 36], ignore: true}
    - {name: object, box: [285, 7, 320, 45], ignore: true}
  tabletop/droid_Sat-Jul-29-19-48-45-2023-27904255.jpg:
    - {name: bottle, box: [220, 103, 235, 135]}
    - {name: object, box: [198, 83, 215, 101]}
    - {name: bottle, box: [180, 69, 188, 90]}
    - {name: bottle, box: [186, 56, 196, 84]}
    - {name: bottle, box: [215, 52, 229, 94]}
    - {name: cup, box: [153, 53, 162, 66]}
    - {name: object, box: [121, 50, 147, 72], ignore: true}
    - {name: object, box: [164, 60, 177, 69], ignore: true}
    - {name: object, box: [275, 48, 320, 139], ignore: true}
  tabletop/droid_Sat-Jun-3-19-27-11-2023-23897859.jpg:
    - {name: tvm, box: [8, 10, 88, 74]}
    - {name: plate, box: [167, 87, 201, 125]}
    - {name: plate, box: [137, 85, 175, 102]}
    - {name: spoon, box: [144, 86, 175, 100]}
    - {name: bowl, box: [211, 74, 235, 91]}
    - {name: plate, box: [233, 84, 264, 101]}
    - {name: cup, box: [211, 99, 231, 114]}
    - {name: cup, box: [223, 94, 239, 110]}
    - {name: cup, box: [249, 100, 267, 115]}
    - {name: bowl, box: [236, 111, 264, 133]}
    - {name: cup, box: [254, 125, 308, 163]}
    - {name: object, box: [276, 100, 314, 124]}
    - {name: object, box: [264, 105, 282, 114]}
    - {name: object, box: [267, 115, 291, 124]}
    - {name: object, box: [289, 123, 313, 136]}
    - {name: object, box: [135, 89, 249, 180]}
    - {name: object, box: [119, 69, 195, 123]}
    - {name: object, box: [95, 21, 170, 71], ignore: true}
    - {name: object, box: [186, 2, 257, 73], ignore: true}
    - {name: object, box: [0, 32, 32, 63], ignore: true}
    - {name: object, box: [57, 54, 104, 61], ignore: true}
  tabletop/droid_Sat-Nov-11-16-56-07-2023-24400334.jpg:
    - {name: object, box: [102, 120, 139, 150]}
    - {name: object, box: [164, 47, 178, 58]}
    - {name: object, box: [195, 48, 203, 54]}
    - {name: object, box: [211, 53, 226, 66]}
    - {name: object, box: [236, 58, 253, 70]}
    - {name: spoon, box: [249, 65, 258, 85]}
    - {name: cup, box: [277, 63, 302, 83]}
    - {name: object, box: [280, 50, 316, 70], ignore: true}
    - {name: object, box: [242, 17, 281, 60]}
    - {name: box, box: [221, 4, 244, 19]}
    - {name: box, box: [200, 16, 254, 54], ignore: true}
    - {name: object, box: [130, 2, 189, 48], ignore: true}
    - {name: object, box: [275, 0, 320, 54], ignore: true}
    - {name: object, box: [127, 70, 221, 134], ignore: true}
    - {name: object, box: [271, 68, 320, 91], ignore: true}
  tabletop/droid_Sat-Nov-18-01-29-23-2023-22008760.jpg:
    - {name: object, box: [98, 60, 169, 110]}
    - {name: bottle, box: [137, 63, 147, 81]}
    - {name: bottle, box: [151, 65, 161, 84]}
    - {name: object, box: [116, 76, 126, 85]}
    - {name: object, box: [126, 75, 138, 84]}
    - {name: object, box: [116, 84, 129, 92]}
    - {name: object, box: [143, 84, 155, 91]}
    - {name: object, box: [128, 70, 153, 94], ignore: true}
    - {name: pen, box: [241, 122, 271, 139]}
    - {name: object, box: [259, 91, 290, 116], ignore: true}
  tabletop/droid_Sat-Sep-2-10-49-34-2023-24400334.jpg:
    - {name: cup, box: [111, 67, 132, 82]}
    - {name: cup, box: [152, 65, 169, 82]}
    - {name: cup, box: [171, 76, 195, 96]}
    - {name: cup, box: [133, 86, 154, 103], ignore: true}
    - {name: object, box: [217, 89, 231, 105]}
    - {name: object, box: [195, 82, 204, 91]}
    - {name: object, box: [202, 86, 211, 94]}
    - {name: object, box: [210, 90, 218, 97]}
    - {name: object, box: [182, 74, 190, 85]}
    - {name: object, box: [189, 78, 196, 88]}
    - {name: object, box: [224, 73, 232, 90], ignore: true}
    - {name: object, box: [182, 22, 296, 88], ignore: true}
    - {name: object, box: [0, 50, 39, 118], ignore: true}
    - {name: object, box: [139, 59, 146, 75], ignore: true}
    - {name: object, box: [261, 14, 320, 54], ignore: true}
  tabletop/droid_Sat-Sep-2-15-08-57-2023-22008760.jpg:
    - {name: bowl, box: [106, 32, 151, 66]}
    - {name: object, box: [96, 35, 128, 53]}
    - {name: object, box: [123, 34, 143, 53]}
    - {name: object, box: [117, 49, 130, 56], ignore: true}
    - {name: bowl, box: [142, 11, 172, 28]}
    - {name: object, box: [140, 0, 159, 16]}
    - {name: object, box: [158, 10, 169, 16]}
    - {name: object, box: [257, 55, 310, 96]}
    - {name: object, box: [20, 5, 70, 38], ignore: true}
    - {name: object, box: [0, 35, 41, 54], ignore: true}
    - {name: object, box: [218, 0, 275, 11], ignore: true}
  tabletop/droid_Sun-Apr-23-11-13-52-2023-21582473.jpg:
    - {name: cup, box: [154, 55, 171, 79]}
    - {name: box, box: [135, 62, 185, 106]}
    - {name: box, box: [94, 64, 139, 87]}
    - {name: object, box: [124, 75, 138, 88]}
    - {name: object, box: [72, 89, 106, 107]}
    - {name: object, box: [70, 113, 93, 127]}
    - {name: object, box: [62, 126, 90, 141]}
    - {name: object, box: [156, 111, 169, 128]}
    - {name: object, box: [0, 0, 152, 34], ignore: true}
    - {name: object, box: [114, 26, 152, 55], ignore: true}
    - {name: object, box: [277, 75, 320, 154], ignore: true}
    - {name: object, box: [200, 10, 262, 41], ignore: true}
    - {name: object, box: [262, 56, 304, 70], ignore: true}
  tabletop/droid_Sun-Jun-25-18-38-43-2023-20103212.jpg:
    - {name: object, box: [103, 49, 163, 93]}
    - {name: object, box: [163, 125, 256, 172], ignore: true}
    - {name: object, box: [92, 113, 151, 126]}
    - {name: object, box: [261, 121, 320, 152]}
    - {name: tvm, box: [297, 61, 320, 127]}
    - {name: object, box: [239, 95, 288, 130], ignore: true}
    - {name: object, box: [195, 57, 241, 116], ignore: true}
    - {name: object, box: [54, 125, 93, 130], ignore: true}
  tabletop/droid_Sun-Jun-4-17-37-03-2023-20655732.jpg:
    - {name: pitcher, box: [160, 106, 197, 144]}
    - {name: cup, box: [143, 117, 155, 132]}
    - {name: object, box: [129, 166, 168, 180], ignore: true}
    - {name: object, box: [68, 100, 132, 134], ignore: true}
    - {name: object, box: [250, 16, 320, 64], ignore: true}
    - {name: object, box: [159, 54, 225, 82], ignore: true}
  tabletop/droid_Sun-Jun-4-20-03-19-2023-27904255.jpg:
    - {name: bottle, box: [104, 88, 115, 114]}
    - {name: object, box: [111, 112, 126, 121]}
    - {name: object, box: [166, 107, 184, 120]}
    - {name: object, box: [176, 121, 191, 142]}
    - {name: object, box: [144, 122, 179, 142]}
    - {name: object, box: [98, 107, 141, 133], ignore: true}
    - {name: object, box: [131, 88, 171, 122], ignore: true}
    - {name: object, box: [56, 93, 80, 113]}
    - {name: object, box: [80, 89, 99, 106]}
    - {name: object, box: [40, 92, 66, 113], ignore: true}
    - {name: object, box: [81, 131, 129, 171], ignore: true}
    - {name: object, box: [39, 169, 77, 180]}
    - {name: object, box: [166, 143, 200, 180]}
    - {name: object, box: [171, 128, 217, 180], ignore: true}
    - {name: tvm, box: [246, 52, 282, 77]}
    - {name: object, box: [202, 61, 250, 107], ignore: true}
    - {name: object, box: [5, 166, 46, 180], ignore: true}
  tabletop/droid_Sun-Jun-4-20-15-00-2023-23897859.jpg:
    - {name: pan, box: [182, 76, 240, 111]}
    - {name: object, box: [218, 88, 236, 100]}
    - {name: object, box: [165, 88, 196, 107]}
    - {name: bowl, box: [241, 86, 278, 111]}
    - {name: object, box: [181, 53, 206, 85]}
    - {name: object, box: [206, 44, 241, 79]}
    - {name: object, box: [150, 81, 168, 91]}
    - {name: object, box: [152, 51, 168, 61]}
    - {name: object, box: [120, 60, 132, 67]}
    - {name: bottle, box: [129, 39, 144, 60]}
    - {name: object, box: [170, 106, 216, 148], ignore: true}
    - {name: object, box: [210, 71, 271, 91], ignore: true}
    - {name: object, box: [271, 58, 320, 106]}
    - {name: box, box: [271, 105, 320, 117]}
    - {name: object, box: [282, 116, 320, 136], ignore: true}
    - {name: tvm, box: [198, 1, 232, 33]}
    - {name: tvm, box: [264, 9, 320, 41], ignore: true}
    - {name: object, box: [0, 68, 59, 121], ignore: true}
    - {name: object, box: [54, 84, 96, 147], ignore: true}
    - {name: object, box: [145, 4, 168, 29], ignore: true}
    - {name: object, box: [126, 151, 137, 163], ignore: true}
    - {name: object, box: [104, 57, 142, 72], ignore: true}
  tabletop/droid_Sun-May-28-15-05-15-2023-24259877.jpg:
    - {name: object, box: [13, 22, 64, 59]}
    - {name: object, box: [0, 18, 22, 60]}
    - {name: object, box: [4, 0, 56, 24]}
    - {name: object, box: [0, 0, 7, 18]}
    - {name: object, box: [131, 135, 142, 152]}
    - {name: pot, box: [159, 118, 179, 131]}
    - {name: object, box: [207, 10, 259, 104], ignore: true}
    - {name: object, box: [64, 29, 104, 40], ignore: true}
    - {name: object, box: [243, 94, 273, 114], ignore: true}
    - {name: object, box: [291, 105, 320, 143], ignore: true}
  tabletop/droid_Sun-May-28-16-46-31-2023-20521388.jpg:
    - {name: object, box: [157, 106, 170, 116]}
    - {name: pot, box: [178, 119, 214, 144]}
    - {name: object, box: [71, 0, 123, 26], ignore: true}
    - {name: object, box: [273, 38, 320, 64], ignore: true}
    - {name: object, box: [252, 76, 294, 111], ignore: true}
    - {name: object, box: [69, 56, 88, 82], ignore: true}
    - {name: object, box: [154, 0, 268, 27], ignore: true}
  tabletop/droid_Sun-May-28-21-43-34-2023-23897859.jpg:
    - {name: object, box: [98, 75, 140, 133]}
    - {name: object, box: [105, 97, 139, 130], ignore: true}
    - {name: box, box: [116, 61, 159, 85]}
    - {name: object, box: [143, 86, 157, 101]}
    - {name: object, box: [164, 85, 178, 99]}
    - {name: object, box: [158, 99, 165, 107]}
    - {name: object, box: [175, 98, 182, 105]}
    - {name: object, box: [156, 111, 164, 119]}
    - {name: object, box: [174, 109, 182, 118]}
    - {name: object, box: [179, 119, 189, 129]}
    - {name: object, box: [188, 92, 196, 101]}
    - {name: object, box: [189, 102, 197, 111]}
    - {name: object, box: [197, 98, 224, 115]}
    - {name: pot, box: [193, 79, 219, 97]}
    - {name: object, box: [28, 52, 89, 74], ignore: true}
    - {name: object, box: [166, 18, 189, 80], ignore: true}
    - {name: object, box: [121, 0, 207, 48], ignore: true}
    - {name: object, box: [202, 20, 320, 64], ignore: true}
    - {name: object, box: [258, 77, 275, 92], ignore: true}
    - {name: object, box: [288, 70, 320, 100], ignore: true}
  tabletop/droid_Sun-May-7-16-13-00-2023-27904255.jpg:
    - {name: cup, box: [172, 100, 194, 124]}
    - {name: pen, box: [178, 96, 185, 105]}
    - {name: bowl, box: [212, 167, 247, 180]}
    - {name: object, box: [146, 54, 177, 84], ignore: true}
    - {name: object, box: [179, 41, 241, 93], ignore: true}
    - {name: object, box: [114, 83, 136, 102], ignore: true}
  tabletop/droid_Sun-May-7-16-29-15-2023-27904255.jpg:
    - {name: cup, box: [109, 81, 136, 115]}
    - {name: pot, box: [80, 106, 130, 146]}
    - {name: pen, box: [148, 88, 170, 97]}
    - {name: object, box: [174, 66, 320, 159]}
    - {name: spoon, box: [203, 84, 217, 118]}
    - {name: spoon, box: [181, 88, 205, 111]}
    - {name: object, box: [231, 107, 289, 135]}
    - {name: object, box: [228, 96, 270, 116]}
    - {name: object, box: [188, 79, 226, 116], ignore: true}
    - {name: object, box: [236, 72, 247, 81], ignore: true}
    - {name: object, box: [165, 135, 180, 158]}
    - {name: object, box: [175, 127, 289, 180], ignore: true}
    - {name: object, box: [128, 55, 151, 65]}
    - {name: object, box: [94, 33, 129, 66], ignore: true}
    - {name: object, box: [138, 16, 186, 46], ignore: true}
    - {name: object, box: [57, 73, 86, 114], ignore: true}
  tabletop/droid_Sun-Nov-26-17-07-38-2023-22008760.jpg:
    - {name: object, box: [115, 104, 198, 175]}
    - {name: pen, box: [196, 97, 212, 102]}
    - {name: object, box: [176, 63, 204, 85]}
    - {name: box, box: [0, 85, 79, 180]}
    - {name: object, box: [69, 154, 102, 180]}
    - {name: object, box: [144, 72, 168, 87], ignore: true}
    - {name: tvm, box: [204, 0, 241, 12]}
    - {name: object, box: [300, 125, 320, 145], ignore: true}
  tabletop/droid_Sun-Oct-1-18-11-47-2023-27085680.jpg:
    - {name: object, box: [157, 61, 220, 106]}
    - {name: pitcher, box: [220, 80, 241, 102]}
    - {name: pot, box: [242, 95, 272, 118]}
    - {name: pan, box: [269, 118, 320, 136]}
    - {name: pot, box: [272, 132, 320, 171]}
    - {name: object, box: [153, 102, 230, 152]}
    - {name: object, box: [166, 145, 221, 180]}
    - {name: object, box: [314, 144, 320, 155], ignore: true}
  tabletop/droid_Sun-Sep-3-19-40-30-2023-23897859.jpg:
    - {name: plate, box: [128, 77, 155, 91]}
    - {name: object, box: [152, 66, 175, 79]}
    - {name: object, box: [172, 74, 205, 92]}
    - {name: bowl, box: [192, 60, 217, 75]}
  tabletop/droid_Sun-Sep-3-21-35-33-2023-27904255.jpg:
    - {name: can, box: [128, 62, 143, 88]}
    - {name: object, box: [135, 39, 142, 64]}
    - {name: object, box: [16, 80, 61, 96], ignore: true}
    - {name: object, box: [104, 18, 142, 32], ignore: true}
  tabletop/droid_Thu-Apr-20-13-14-39-2023-22246076.jpg:
    - {name: bowl, box: [160, 110, 188, 126]}
    - {name: pen, box: [133, 127, 156, 132]}
    - {name: object, box: [189, 92, 204, 104], ignore: true}
    - {name: object, box: [225, 83, 259, 104], ignore: true}
  tabletop/droid_Thu-Apr-20-15-24-23-2023-29838012.jpg:
    - {name: cup, box: [151, 116, 172, 142]}
    - {name: pen, box: [173, 160, 190, 180]}
  tabletop/droid_Thu-Apr-20-15-43-06-2023-23404442.jpg:
    - {name: cup, box: [208, 135, 248, 170]}
    - {name: pen, box: [149, 134, 175, 139]}
    - {name: object, box: [143, 0, 229, 12], ignore: true}
  tabletop/droid_Thu-Apr-20-15-53-31-2023-29838012.jpg:
    - {name: cup, box: [174, 54, 203, 83]}
    - {name: pen, box: [201, 66, 215, 70]}
    - {name: object, box: [45, 25, 65, 37], ignore: true}
  tabletop/droid_Thu-Apr-20-23-34-06-2023-21582473.jpg:
    - {name: cup, box: [174, 66, 188, 86]}
    - {name: pen, box: [186, 76, 192, 81]}
    - {name: box, box: [106, 59, 154, 90]}
    - {name: object, box: [121, 52, 163, 69], ignore: true}
    - {name: object, box: [182, 30, 202, 59], ignore: true}
    - {name: object, box: [205, 34, 248, 60], ignore: true}
    - {name: object, box: [0, 0, 98, 41], ignore: true}
    - {name: object, box: [36, 41, 106, 77], ignore: true}
    - {name: object, box: [14, 70, 43, 96], ignore: true}
    - {name: object, box: [166, 5, 195, 38], ignore: true}
  tabletop/droid_Thu-Apr-27-14-18-45-2023-23404442.jpg:
    - {name: pen, box: [202, 75, 220, 90]}
    - {name: cup, box: [279, 95, 320, 132]}
    - {name: object, box: [167, 25, 191, 48], ignore: true}
    - {name: object, box: [96, 0, 141, 25], ignore: true}
    - {name: object, box: [234, 0, 320, 68], ignore: true}
    - {name: tvm, box: [171, 0, 207, 30], ignore: true}
  tabletop/droid_Thu-Aug-17-17-08-59-2023-22008760.jpg:
    - {name: cup, box: [179, 83, 195, 104]}
    - {name: object, box: [150, 96, 159, 106]}
    - {name: object, box: [150, 114, 162, 129]}
  tabletop/droid_Thu-Aug-17-22-26-13-2023-23897859.jpg:
    - {name: object, box: [129, 31, 152, 93]}
    - {name: bottle, box: [155, 38, 176, 89]}
    - {name: bowl, box: [174, 59, 198, 77]}
    - {name: bowl, box: [191, 55, 217, 70]}
    - {name: object, box: [192, 54, 211, 62], ignore: true}
    - {name: object, box: [260, 73, 281, 90]}
    - {name: object, box: [161, 86, 272, 180]}
    - {name: object, box: [169, 55, 176, 81], ignore: true}
    - {name: object, box: [216, 4, 250, 24], ignore: true}
  tabletop/droid_Thu-Aug-24-13-25-55-2023-25916956.jpg:
    - {name: bottle, box: [35, 82, 75, 141]}
    - {name: object, box: [16, 126, 39, 151]}
    - {name: object, box: [118, 58, 131, 71]}
    - {name: object, box: [116, 70, 139, 116], ignore: true}
    - {name: bottle, box: [135, 0, 158, 41]}
    - {name: box, box: [156, 7, 178, 40]}
    - {name: object, box: [57, 34, 124, 133], ignore: true}
    - {name: object, box: [123, 96, 320, 180], ignore: true}
    - {name: object, box: [277, 64, 301, 111]}
    - {name: object, box: [298, 51, 320, 96], ignore: true}
    - {name: object, box: [0, 135, 46, 180], ignore: true}
  tabletop/droid_Thu-Jul-20-10-56-49-2023-29838012.jpg:
    - {name: bottle, box: [166, 46, 175, 70]}
    - {name: bottle, box: [175, 42, 182, 74]}
    - {name: cup, box: [161, 65, 175, 80]}
    - {name: bottle, box: [154, 66, 163, 85]}
    - {name: bottle, box: [179, 64, 190, 85]}
    - {name: object, box: [199, 81, 208, 92]}
    - {name: object, box: [120, 77, 135, 98]}
    - {name: object, box: [96, 111, 113, 129]}
    - {name: bottle, box: [128, 113, 139, 140]}
    - {name: object, box: [148, 123, 160, 152]}
    - {name: bottle, box: [90, 89, 102, 114]}
    - {name: object, box: [93, 82, 142, 120], ignore: true}
    - {name: object, box: [136, 111, 164, 141], ignore: true}
    - {name: object, box: [127, 0, 162, 66], ignore: true}
    - {name: object, box: [0, 143, 40, 179], ignore: true}
    - {name: object, box: [210, 80, 219, 87], ignore: true}
  tabletop/droid_Thu-Jul-20-11-56-28-2023-23897859.jpg:
    - {name: plate, box: [106, 45, 152, 70]}
    - {name: cup, box: [140, 29, 155, 48]}
    - {name: object, box: [131, 85, 171, 124]}
    - {name: bowl, box: [195, 19, 217, 33]}
    - {name: object, box: [205, 21, 215, 28]}
    - {name: object, box: [294, 9, 320, 37]}
    - {name: object, box: [224, 146, 248, 166], ignore: true}
  tabletop/droid_Thu-Jul-27-09-47-17-2023-24400334.jpg:
    - {name: cup, box: [110, 91, 124, 108]}
    - {name: bowl, box: [121, 96, 154, 119]}
    - {name: hammer, box: [91, 110, 123, 126]}
    - {name: tvm, box: [174, 38, 191, 49]}
    - {name: tvm, box: [191, 39, 211, 50]}
    - {name: object, box: [239, 21, 320, 50], ignore: true}
    - {name: object, box: [27, 34, 64, 60], ignore: true}
    - {name: object, box: [8, 73, 54, 83], ignore: true}
  tabletop/droid_Thu-Jun-15-14-06-47-2023-23897859.jpg:
    - {name: cup, box: [106, 98, 124, 120]}
    - {name: object, box: [131, 105, 174, 161]}
    - {name: object, box: [176, 53, 200, 64]}
    - {name: plate, box: [205, 102, 264, 138]}
    - {name: object, box: [211, 106, 243, 125]}
    - {name: pot, box: [199, 135, 253, 179]}
    - {name: bottle, box: [212, 122, 227, 139]}
    - {name: object, box: [236, 103, 279, 113]}
    - {name: object, box: [296, 0, 320, 68], ignore: true}
  tabletop/droid_Thu-Jun-22-16-56-12-2023-20521388.jpg:
    - {name: object, box: [129, 56, 137, 71]}
    - {name: object, box: [182, 64, 194, 74]}
    - {name: object, box: [174, 70, 196, 86], ignore: true}
    - {name: object, box: [147, 76, 159, 86]}
    - {name: object, box: [138, 80, 158, 99]}
    - {name: object, box: [176, 92, 192, 105]}
    - {name: object, box: [174, 101, 192, 111], ignore: true}
    - {name: object, box: [248, 32, 320, 63], ignore: true}
    - {name: object, box: [148, 0, 250, 38], ignore: true}
    - {name: object, box: [238, 68, 249, 88], ignore: true}
    - {name: object, box: [131, 51, 139, 58], ignore: true}
  tabletop/droid_Thu-Jun-29-12-56-00-2023-20521388.jpg:
    - {name: object, box: [103, 98, 132, 115]}
    - {name: object, box: [127, 108, 136, 128]}
    - {name: can, box: [143, 112, 154, 131]}
    - {name: pot, box: [131, 102, 167, 119]}
    - {name: object, box: [170, 136, 191, 149]}
    - {name: object, box: [173, 148, 247, 180]}
    - {name: object, box: [243, 75, 270, 104]}
    - {name: object, box: [292, 95, 320, 119]}
    - {name: object, box: [214, 36, 320, 70], ignore: true}
    - {name: object, box: [107, 61, 129, 96], ignore: true}
    - {name: object, box: [269, 146, 320, 180], ignore: true}
  tabletop/droid_Thu-Jun-29-19-27-47-2023-27085680.jpg:
    - {name: bottle, box: [214, 69, 222, 86]}
    - {name: cup, box: [177, 75, 183, 86]}
    - {name: object, box: [45, 121, 96, 152]}
    - {name: object, box: [180, 73, 195, 89], ignore: true}
    - {name: tvm, box: [85, 15, 160, 79]}
    - {name: object, box: [221, 73, 240, 84], ignore: true}
    - {name: object, box: [0, 89, 80, 171], ignore: true}
    - {name: object, box: [218, 27, 243, 39], ignore: true}
    - {name: tvm, box: [214, 43, 241, 71], ignore: true}
  tabletop/droid_Thu-Mar-2-16-21-08-2023-29838012.jpg:
    - {name: cup, box: [119, 92, 136, 113]}
    - {name: pen, box: [118, 89, 132, 109]}
    - {name: object, box: [76, 49, 107, 93]}
    - {name: object, box: [30, 76, 85, 98]}
    - {name: object, box: [128, 56, 147, 72]}
    - {name: object, box: [0, 90, 85, 180], ignore: true}
    - {name: object, box: [40, 57, 88, 121], ignore: true}
  tabletop/droid_Thu-Mar-2-18-30-44-2023-29838012.jpg:
    - {name: object, box: [119, 51, 170, 83]}
    - {name: can, box: [69, 95, 98, 127]}
    - {name: cup, box: [123, 108, 142, 134]}
    - {name: pen, box: [179, 102, 186, 120]}
    - {name: object, box: [178, 12, 189, 24]}
    - {name: object, box: [127, 59, 166, 78], ignore: true}
  tabletop/droid_Thu-Mar-9-19-36-25-2023-29838012.jpg:
    - {name: cup, box: [154, 119, 172, 136]}
    - {name: pen, box: [177, 120, 188, 133]}
    - {name: object, box: [114, 116, 142, 154]}
    - {name: object, box: [170, 63, 184, 78]}
  tabletop/droid_Thu-May-11-15-04-35-2023-29838012.jpg:
    - {name: object, box: [16, 66, 181, 174]}
    - {name: object, box: [85, 32, 170, 83]}
    - {name: object, box: [133, 29, 173, 52]}
    - {name: bowl, box: [122, 78, 160, 109]}
    - {name: pen, box: [123, 92, 148, 98]}
    - {name: object, box: [136, 97, 149, 104], ignore: true}
    - {name: object, box: [102, 59, 116, 73]}
    - {name: object, box: [196, 103, 217, 122]}
  tabletop/droid_Thu-May-11-17-34-39-2023-27904255.jpg:
    - {name: tvm, box: [152, 14, 241, 85]}
    - {name: box, box: [129, 90, 161, 113]}
    - {name: cup, box: [164, 96, 186, 121]}
    - {name: pen, box: [175, 94, 180, 105]}
    - {name: object, box: [174, 88, 193, 107]}
    - {name: object, box: [132, 61, 173, 83], ignore: true}
    - {name: fork, box: [220, 83, 236, 100], ignore: true}
  tabletop/droid_Thu-May-11-17-37-21-2023-23897859.jpg:
    - {name: tvm, box: [42, 11, 151, 102]}
    - {name: object, box: [159, 81, 183, 102]}
    - {name: cup, box: [199, 73, 220, 95]}
    - {name: box, box: [151, 108, 198, 139]}
    - {name: pen, box: [169, 121, 184, 151]}
    - {name: fork, box: [145, 71, 164, 76]}
    - {name: object, box: [11, 113, 71, 170], ignore: true}
    - {name: object, box: [83, 96, 132, 121], ignore: true}
  tabletop/droid_Thu-May-11-17-54-46-2023-27904255.jpg:
    - {name: tvm, box: [186, 0, 320, 105]}
    - {name: object, box: [139, 73, 197, 108]}
    - {name: cup, box: [165, 100, 181, 121]}
    - {name: object, box: [209, 112, 229, 127]}
    - {name: pen, box: [178, 128, 189, 157]}
    - {name: object, box: [232, 101, 271, 136]}
    - {name: fork, box: [274, 111, 298, 152]}
    - {name: object, box: [164, 60, 207, 89], ignore: true}
    - {name: object, box: [50, 94, 107, 127], ignore: true}
  tabletop/droid_Thu-May-18-20-18-31-2023-20103212.jpg:
    - {name: cup, box: [147, 84, 174, 117]}
    - {name: object, box: [64, 56, 116, 78]}
    - {name: object, box: [0, 54, 59, 111], ignore: true}
    - {name: object, box: [63, 43, 118, 65], ignore: true}
    - {name: object, box: [130, 50, 141, 54]}
    - {name: object, box: [11, 12, 96, 46], ignore: true}
  tabletop/droid_Thu-May-18-20-59-54-2023-20655732.jpg:
    - {name: cup, box: [129, 95, 151, 121]}
    - {name: pen, box: [154, 127, 180, 154]}
    - {name: cup, box: [155, 85, 165, 99]}
    - {name: object, box: [163, 65, 178, 82]}
    - {name: object, box: [27, 81, 77, 97], ignore: true}
    - {name: object, box: [105, 66, 162, 84], ignore: true}
    - {name: object, box: [186, 81, 215, 99]}
    - {name: object, box: [205, 58, 224, 93], ignore: true}
    - {name: tvm, box: [110, 25, 144, 59]}
    - {name: box, box: [88, 35, 107, 57]}
    - {name: object, box: [173, 55, 200, 67], ignore: true}
    - {name: object, box: [222, 88, 239, 94], ignore: true}
    - {name: object, box: [175, 71, 188, 92], ignore: true}
    - {name: tvm, box: [227, 29, 250, 70], ignore: true}
  tabletop/droid_Thu-May-25-13-51-20-2023-23404442.jpg:
    - {name: box, box: [130, 96, 162, 113]}
    - {name: object, box: [106, 103, 118, 112]}
    - {name: object, box: [185, 111, 204, 123]}
    - {name: object, box: [222, 104, 248, 108]}
    - {name: object, box: [106, 91, 157, 101], ignore: true}
    - {name: object, box: [49, 79, 81, 97], ignore: true}
  tabletop/droid_Thu-May-4-13-34-49-2023-29838012.jpg:
    - {name: bowl, box: [167, 40, 197, 64]}
    - {name: pen, box: [188, 72, 211, 89]}
    - {name: object, box: [221, 66, 240, 103], ignore: true}
    - {name: object, box: [14, 129, 68, 180], ignore: true}
    - {name: object, box: [241, 7, 311, 33], ignore: true}
  tabletop/droid_Thu-May-4-14-39-02-2023-23404442.jpg:
    - {name: bowl, box: [147, 99, 189, 136]}
    - {name: pen, box: [90, 83, 115, 91]}
    - {name: object, box: [15, 15, 64, 31]}
    - {name: object, box: [63, 17, 73, 22]}
    - {name: tvm, box: [23, 0, 83, 16]}
    - {name: object, box: [33, 124, 61, 136], ignore: true}
    - {name: object, box: [280, 18, 314, 41], ignore: true}
    - {name: object, box: [170, 0, 195, 14], ignore: true}
  tabletop/droid_Thu-Nov-16-16-34-50-2023-22008760.jpg:
    - {name: object, box: [199, 89, 268, 147]}
    - {name: object, box: [209, 101, 241, 121]}
    - {name: object, box: [214, 112, 229, 132]}
    - {name: object, box: [167, 140, 195, 178]}
    - {name: object, box: [143, 125, 181, 180]}
    - {name: object, box: [261, 135, 288, 155], ignore: true}
    - {name: tvm, box: [53, 0, 89, 20], ignore: true}
  tabletop/droid_Thu-Nov-16-18-56-33-2023-24259877.jpg:
    - {name: object, box: [145, 102, 166, 115]}
    - {name: pot, box: [169, 95, 205, 115]}
    - {name: object, box: [173, 88, 221, 109]}
    - {name: object, box: [196, 75, 219, 89]}
    - {name: object, box: [205, 95, 234, 113], ignore: true}
    - {name: object, box: [138, 110, 250, 143]}
    - {name: object, box: [0, 21, 144, 155], ignore: true}
  tabletop/droid_Thu-Nov-30-19-40-18-2023-22008760.jpg:
    - {name: object, box: [56, 91, 99, 117]}
    - {name: object, box: [108, 84, 146, 111]}
    - {name: object, box: [0, 124, 22, 154]}
    - {name: object, box: [166, 92, 203, 148]}
    - {name: box, box: [213, 139, 259, 180]}
    - {name: cup, box: [227, 168, 244, 180]}
    - {name: object, box: [0, 18, 70, 66], ignore: true}
  tabletop/droid_Thu-Oct-19-10-24-35-2023-24259877.jpg:
    - {name: object, box: [199, 94, 211, 106]}
    - {name: object, box: [198, 84, 208, 94]}
    - {name: object, box: [189, 94, 199, 104]}
    - {name: object, box: [187, 104, 199, 113], ignore: true}
    - {name: object, box: [6, 7, 77, 52]}
    - {name: object, box: [71, 11, 111, 45], ignore: true}
    - {name: object, box: [241, 48, 289, 75], ignore: true}
    - {name: object, box: [214, 80, 250, 109], ignore: true}
    - {name: object, box: [265, 16, 285, 30], ignore: true}
  tabletop/droid_Thu-Sep-21-09-56-15-2023-24259877.jpg:
    - {name: object, box: [136, 104, 150, 120]}
    - {name: object, box: [155, 98, 168, 107]}
    - {name: object, box: [191, 98, 202, 109]}
    - {name: pot, box: [224, 48, 249, 66]}
    - {name: object, box: [175, 49, 194, 59], ignore: true}
    - {name: object, box: [46, 64, 69, 79], ignore: true}
    - {name: object, box: [27, 11, 59, 48], ignore: true}
    - {name: object, box: [250, 23, 269, 42], ignore: true}
    - {name: object, box: [11, 120, 34, 138], ignore: true}
  tabletop/droid_Tue-Apr-25-11-59-29-2023-29838012.jpg:
    - {name: cup, box: [147, 90, 166, 114]}
    - {name: pen, box: [165, 74, 173, 87]}
    - {name: object, box: [225, 55, 255, 84]}
    - {name: object, box: [207, 57, 226, 79]}
    - {name: object, box: [129, 42, 161, 55], ignore: true}
  tabletop/droid_Tue-Aug-15-23-16-34-2023-27904255.jpg:
    - {name: object, box: [134, 94, 172, 146]}
    - {name: object, box: [140, 114, 170, 145], ignore: true}
    - {name: object, box: [124, 99, 156, 119]}
    - {name: box, box: [169, 72, 184, 90]}
    - {name: object, box: [112, 72, 143, 86]}
    - {name: object, box: [111, 79, 123, 91]}
    - {name: box, box: [129, 49, 144, 74]}
    - {name: cup, box: [141, 55, 151, 79], ignore: true}
    - {name: tvm, box: [74, 1, 117, 59]}
    - {name: object, box: [34, 38, 84, 114], ignore: true}
  tabletop/droid_Tue-Aug-15-23-23-15-2023-23897859.jpg:
    - {name: box, box: [107, 69, 135, 89]}
    - {name: object, box: [192, 52, 232, 91]}
    - {name: object, box: [195, 51, 232, 64], ignore: true}
    - {name: object, box: [51, 139, 90, 175]}
    - {name: object, box: [0, 116, 74, 180]}
    - {name: cup, box: [30, 84, 67, 118]}
    - {name: object, box: [7, 73, 45, 91], ignore: true}
    - {name: box, box: [0, 88, 30, 138]}
    - {name: object, box: [289, 100, 320, 116], ignore: true}
  tabletop/droid_Tue-Jul-11-23-27-49-2023-29838012.jpg:
    - {name: bottle, box: [101, 64, 112, 88]}
    - {name: object, box: [99, 41, 119, 76]}
    - {name: bowl, box: [113, 70, 137, 89]}
    - {name: bowl, box: [128, 89, 149, 105]}
    - {name: object, box: [146, 63, 173, 101]}
    - {name: bottle, box: [165, 81, 176, 104]}
    - {name: object, box: [134, 66, 144, 76]}
    - {name: box, box: [142, 58, 156, 77]}
    - {name: object, box: [105, 84, 122, 97], ignore: true}
    - {name: box, box: [0, 121, 48, 168]}
    - {name: object, box: [66, 71, 86, 120], ignore: true}
    - {name: object, box: [195, 91, 223, 123], ignore: true}
  tabletop/droid_Tue-Jul-18-14-04-48-2023-27904255.jpg:
    - {name: bottle, box: [11, 26, 44, 71]}
    - {name: bottle, box: [37, 45, 56, 71]}
    - {name: bottle, box: [49, 39, 67, 65]}
    - {name: object, box: [75, 35, 87, 61]}
    - {name: plate, box: [136, 11, 166, 46]}
    - {name: spoon, box: [139, 4, 158, 45]}
    - {name: object, box: [141, 12, 189, 56], ignore: true}
    - {name: cup, box: [203, 44, 226, 79]}
    - {name: object, box: [185, 34, 197, 61]}
    - {name: object, box: [193, 6, 229, 54], ignore: true}
    - {name: object, box: [211, 52, 288, 84]}
    - {name: object, box: [219, 71, 296, 93]}
    - {name: bowl, box: [229, 15, 270, 36]}
    - {name: object, box: [293, 0, 320, 55]}
  tabletop/droid_Tue-Jul-18-22-11-57-2023-27904255.jpg:
    - {name: bottle, box: [261, 43, 320, 160]}
    - {name: bottle, box: [49, 31, 75, 72]}
    - {name: bottle, box: [107, 43, 117, 65]}
    - {name: object, box: [100, 59, 110, 68]}
    - {name: plate, box: [178, 28, 202, 57]}
    - {name: object, box: [175, 36, 227, 72], ignore: true}
    - {name: object, box: [221, 26, 264, 79], ignore: true}
    - {name: object, box: [228, 77, 298, 121]}
    - {name: object, box: [265, 39, 307, 66], ignore: true}
    - {name: object, box: [304, 127, 320, 149], ignore: true}
  tabletop/droid_Tue-Jul-18-22-21-56-2023-29838012.jpg:
    - {name: bottle, box: [45, 85, 72, 139]}
    - {name: bottle, box: [64, 88, 81, 125]}
    - {name: bottle, box: [72, 110, 84, 133]}
    - {name: bottle, box: [79, 83, 98, 124]}
    - {name: bottle, box: [87, 76, 99, 114]}
    - {name: bottle, box: [100, 73, 113, 116]}
    - {name: bottle, box: [111, 70, 129, 111]}
    - {name: can, box: [134, 96, 148, 133]}
    - {name: object, box: [152, 113, 164, 120]}
    - {name: bottle, box: [171, 70, 179, 94]}
    - {name: bottle, box: [227, 66, 239, 92]}
    - {name: bottle, box: [273, 79, 285, 97]}
    - {name: pot, box: [0, 131, 64, 180]}
    - {name: object, box: [44, 151, 71, 176]}
    - {name: object, box: [129, 63, 168, 97], ignore: true}
    - {name: object, box: [179, 73, 224, 104], ignore: true}
    - {name: object, box: [172, 39, 186, 64], ignore: true}
    - {name: object, box: [209, 43, 223, 75], ignore: true}
  tabletop/droid_Tue-Jul-18-22-54-29-2023-23404442.jpg:
    - {name: bowl, box: [116, 98, 138, 113]}
    - {name: cup, box: [136, 100, 155, 121]}
    - {name: cup, box: [138, 75, 149, 100]}
    - {name: object, box: [120, 82, 140, 100]}
    - {name: bottle, box: [128, 59, 140, 86]}
    - {name: object, box: [95, 88, 122, 100]}
    - {name: bottle, box: [14, 73, 39, 108]}
    - {name: bottle, box: [49, 63, 68, 105]}
    - {name: bottle, box: [31, 68, 52, 105]}
    - {name: object, box: [64, 60, 96, 114], ignore: true}
    - {name: bottle, box: [228, 81, 260, 160]}
    - {name: object, box: [185, 116, 209, 129]}
    - {name: object, box: [154, 39, 240, 132], ignore: true}
    - {name: object, box: [0, 77, 14, 107], ignore: true}
  tabletop/droid_Tue-Jul-18-23-49-54-2023-29838012.jpg:
    - {name: cup, box: [75, 127, 104, 161]}
    - {name: bottle, box: [40, 124, 81, 164]}
    - {name: bottle, box: [0, 144, 32, 180]}
    - {name: object, box: [36, 160, 119, 180]}
    - {name: plate, box: [111, 104, 148, 127]}
    - {name: bowl, box: [116, 100, 140, 118]}
    - {name: cup, box: [184, 110, 208, 135]}
    - {name: object, box: [199, 105, 224, 125]}
    - {name: object, box: [84, 41, 173, 111], ignore: true}
    - {name: bottle, box: [171, 61, 182, 100]}
    - {name: object, box: [164, 32, 179, 68], ignore: true}
    - {name: object, box: [246, 63, 291, 98], ignore: true}
    - {name: object, box: [69, 118, 107, 144]}
  tabletop/droid_Tue-Jun-13-01-26-43-2023-20655732.jpg:
    - {name: cup, box: [185, 104, 210, 131]}
    - {name: object, box: [248, 121, 269, 153]}
  tabletop/droid_Tue-Jun-20-04-01-59-2023-20655732.jpg:
    - {name: object, box: [56, 98, 119, 137]}
    - {name: object, box: [67, 106, 115, 136], ignore: true}
    - {name: object, box: [148, 94, 190, 175]}
    - {name: object, box: [188, 90, 320, 180], ignore: true}
    - {name: object, box: [258, 0, 320, 125], ignore: true}
  tabletop/droid_Tue-Jun-27-01-38-17-2023-20655732.jpg:
    - {name: object, box: [147, 83, 208, 108]}
    - {name: object, box: [179, 92, 191, 102]}
    - {name: object, box: [138, 80, 145, 94]}
    - {name: object, box: [126, 81, 132, 87]}
    - {name: object, box: [161, 74, 204, 84]}
    - {name: object, box: [142, 67, 162, 86], ignore: true}
    - {name: object, box: [177, 4, 246, 73], ignore: true}
  tabletop/droid_Tue-Jun-6-01-46-18-2023-20103212.jpg:
    - {name: tvm, box: [0, 0, 145, 89]}
    - {name: object, box: [118, 74, 161, 100]}
    - {name: object, box: [122, 85, 160, 100], ignore: true}
    - {name: cup, box: [195, 64, 209, 81]}
    - {name: object, box: [218, 86, 228, 94]}
    - {name: object, box: [175, 83, 183, 92]}
    - {name: object, box: [178, 78, 219, 107]}
    - {name: object, box: [113, 21, 176, 76], ignore: true}
    - {name: object, box: [177, 65, 186, 75], ignore: true}
    - {name: cup, box: [238, 45, 249, 59]}
    - {name: cup, box: [248, 47, 259, 61]}
    - {name: object, box: [256, 48, 304, 71], ignore: true}
    - {name: object, box: [261, 85, 320, 120], ignore: true}
    - {name: object, box: [171, 21, 191, 48], ignore: true}
    - {name: object, box: [214, 49, 230, 57], ignore: true}
  tabletop/droid_Tue-Jun-6-14-03-37-2023-24259877.jpg:
    - {name: object, box: [199, 88, 210, 100]}
    - {name: object, box: [207, 48, 214, 57]}
    - {name: object, box: [227, 43, 238, 58]}
    - {name: object, box: [217, 78, 226, 89], ignore: true}
    - {name: object, box: [296, 45, 320, 63], ignore: true}
    - {name: object, box: [0, 7, 39, 46], ignore: true}
  tabletop/droid_Tue-May-16-15-29-07-2023-20103212.jpg:
    - {name: box, box: [125, 61, 176, 94]}
    - {name: object, box: [171, 81, 200, 101]}
    - {name: cup, box: [219, 66, 246, 91]}
    - {name: pen, box: [282, 69, 302, 82]}
    - {name: object, box: [270, 32, 320, 48], ignore: true}
  tabletop/droid_Tue-May-2-11-00-03-2023-29838012.jpg:
    - {name: cup, box: [162, 41, 188, 71]}
    - {name: pen, box: [133, 73, 161, 83]}
    - {name: object, box: [76, 91, 104, 116]}
    - {name: object, box: [59, 70, 117, 98]}
    - {name: object, box: [71, 53, 107, 78]}
    - {name: object, box: [110, 52, 122, 66]}
    - {name: object, box: [109, 65, 119, 71]}
    - {name: object, box: [114, 24, 136, 53]}
    - {name: object, box: [44, 154, 125, 180], ignore: true}
  tabletop/droid_Tue-May-2-11-21-18-2023-23404442.jpg:
    - {name: bowl, box: [132, 126, 170, 163]}
    - {name: plate, box: [159, 92, 191, 114]}
    - {name: plate, box: [138, 171, 176, 180]}
    - {name: pen, box: [138, 99, 155, 113]}
    - {name: object, box: [117, 98, 129, 106]}
    - {name: object, box: [149, 92, 161, 101]}
    - {name: object, box: [179, 86, 187, 95]}
    - {name: object, box: [198, 88, 212, 113]}
    - {name: object, box: [208, 94, 231, 112]}
    - {name: object, box: [216, 116, 250, 140]}
    - {name: object, box: [184, 115, 195, 126]}
    - {name: object, box: [190, 128, 206, 140]}
    - {name: object, box: [209, 114, 221, 119]}
    - {name: object, box: [110, 117, 143, 149]}
    - {name: object, box: [200, 125, 232, 165]}
    - {name: object, box: [188, 151, 222, 180]}
    - {name: object, box: [244, 110, 304, 162]}
    - {name: object, box: [264, 79, 295, 102], ignore: true}
    - {name: object, box: [0, 0, 100, 34], ignore: true}
    - {name: object, box: [23, 48, 80, 70], ignore: true}
    - {name: object, box: [145, 145, 158, 156], ignore: true}
  tabletop/droid_Tue-May-30-00-35-21-2023-20655732.jpg:
    - {name: object, box: [162, 80, 187, 93]}
    - {name: object, box: [66, 39, 105, 54], ignore: true}
    - {name: object, box: [207, 11, 320, 111], ignore: true}
  tabletop/droid_Tue-May-30-17-22-22-2023-23897859.jpg:
    - {name: cup, box: [73, 82, 95, 104]}
    - {name: cup, box: [52, 93, 82, 118]}
    - {name: cup, box: [23, 111, 58, 129]}
    - {name: cup, box: [41, 124, 80, 165]}
    - {name: object, box: [36, 122, 65, 144]}
    - {name: plate, box: [109, 74, 140, 91]}
    - {name: cup, box: [139, 66, 156, 81]}
    - {name: pitcher, box: [193, 61, 233, 99]}
    - {name: pitcher, box: [169, 45, 193, 67]}
    - {name: object, box: [175, 84, 191, 101]}
    - {name: object, box: [188, 64, 198, 72]}
    - {name: object, box: [216, 73, 225, 81]}
    - {name: object, box: [105, 89, 135, 105]}
    - {name: object, box: [159, 68, 176, 77]}
    - {name: object, box: [8, 123, 31, 139]}
    - {name: object, box: [55, 173, 87, 180], ignore: true}
    - {name: object, box: [189, 48, 202, 60], ignore: true}
    - {name: object, box: [0, 149, 27, 180], ignore: true}
  tabletop/droid_Tue-May-9-03-45-06-2023-20655732.jpg:
    - {name: cup, box: [106, 126, 129, 160]}
    - {name: box, box: [106, 46, 166, 94]}
    - {name: object, box: [127, 55, 154, 74], ignore: true}
  tabletop/droid_Tue-May-9-12-20-31-2023-23404442.jpg:
    - {name: cup, box: [184, 76, 212, 110]}
    - {name: pen, box: [196, 86, 208, 92]}
    - {name: object, box: [212, 52, 320, 117]}
    - {name: object, box: [172, 49, 193, 60]}
    - {name: object, box: [188, 48, 216, 56]}
    - {name: object, box: [225, 45, 241, 51]}
    - {name: object, box: [271, 15, 295, 33], ignore: true}
  tabletop/droid_Tue-Nov-21-08-54-10-2023-22008760.jpg:
    - {name: cup, box: [144, 102, 155, 120]}
    - {name: cup, box: [175, 118, 190, 142]}
    - {name: object, box: [82, 138, 108, 162]}
    - {name: object, box: [21, 128, 79, 162]}
    - {name: object, box: [7, 148, 39, 180]}
    - {name: object, box: [12, 168, 26, 178], ignore: true}
    - {name: box, box: [151, 77, 219, 138]}
    - {name: tvm, box: [35, 40, 64, 54]}
    - {name: tvm, box: [0, 39, 33, 54], ignore: true}
    - {name: object, box: [86, 52, 152, 80], ignore: true}
    - {name: object, box: [77, 11, 98, 25], ignore: true}
    - {name: object, box: [31, 100, 89, 135], ignore: true}
    - {name: object, box: [63, 88, 79, 97], ignore: true}
  tabletop/droid_Tue-Oct-10-11-44-46-2023-24259877.jpg:
    - {name: can, box: [146, 68, 164, 88]}
    - {name: pan, box: [175, 71, 198, 91]}
    - {name: object, box: [160, 96, 189, 109]}
    - {name: object, box: [207, 58, 214, 71]}
    - {name: object, box: [232, 71, 244, 82]}
    - {name: object, box: [182, 65, 192, 72]}
    - {name: tvm, box: [154, 1, 184, 32]}
    - {name: object, box: [21, 0, 146, 57], ignore: true}
    - {name: object, box: [280, 88, 320, 157], ignore: true}
    - {name: object, box: [213, 56, 230, 71], ignore: true}
  tabletop/droid_Tue-Oct-31-13-54-28-2023-27085680.jpg:
    - {name: object, box: [103, 79, 165, 121]}
    - {name: object, box: [119, 94, 142, 108], ignore: true}
    - {name: box, box: [64, 114, 105, 140]}
    - {name: object, box: [78, 100, 105, 117], ignore: true}
    - {name: object, box: [80, 142, 131, 180]}
    - {name: plate, box: [127, 151, 204, 180]}
    - {name: bowl, box: [158, 114, 191, 141]}
    - {name: pitcher, box: [167, 94, 183, 114]}
    - {name: pot, box: [180, 108, 202, 128]}
    - {name: pan, box: [200, 126, 246, 141]}
    - {name: pan, box: [188, 136, 244, 175]}
    - {name: spoon, box: [193, 129, 210, 159]}
    - {name: object, box: [195, 151, 216, 160]}
    - {name: object, box: [182, 134, 194, 149]}
    - {name: pan, box: [218, 135, 244, 180]}
    - {name: bowl, box: [236, 146, 257, 170]}
    - {name: cup, box: [258, 147, 288, 180]}
    - {name: object, box: [243, 169, 266, 180]}
    - {name: object, box: [307, 169, 320, 180]}
    - {name: object, box: [279, 149, 320, 180]}
  tabletop/droid_Wed-Apr-19-17-10-49-2023-27904255.jpg:
    - {name: cup, box: [206, 111, 225, 135]}
    - {name: pen, box: [169, 112, 180, 125]}
    - {name: object, box: [153, 91, 203, 110]}
    - {name: object, box: [136, 93, 154, 100]}
    - {name: object, box: [199, 129, 208, 135], ignore: true}
    - {name: tvm, box: [0, 36, 34, 77], ignore: true}
    - {name: object, box: [57, 41, 123, 73], ignore: true}
  tabletop/droid_Wed-Apr-19-18-03-15-2023-21582473.jpg:
    - {name: cup, box: [163, 101, 178, 124]}
    - {name: bottle, box: [175, 66, 187, 102]}
    - {name: object, box: [168, 81, 246, 138]}
    - {name: object, box: [158, 95, 165, 107]}
    - {name: bowl, box: [191, 73, 218, 85], ignore: true}
    - {name: object, box: [70, 43, 111, 65], ignore: true}
    - {name: object, box: [125, 40, 151, 53]}
    - {name: object, box: [0, 0, 130, 48], ignore: true}
    - {name: object, box: [0, 57, 34, 89], ignore: true}
  tabletop/droid_Wed-Apr-26-10-22-38-2023-23404442.jpg:
    - {name: cup, box: [105, 32, 131, 57]}
    - {name: object, box: [136, 26, 247, 78]}
    - {name: pen, box: [141, 88, 170, 105]}
  tabletop/droid_Wed-Apr-26-16-26-41-2023-24259877.jpg:
    - {name: bowl, box: [162, 55, 199, 76]}
    - {name: object, box: [144, 76, 166, 86]}
    - {name: object, box: [165, 78, 213, 112]}
    - {name: fork, box: [121, 96, 144, 119]}
    - {name: cup, box: [202, 70, 222, 90]}
    - {name: object, box: [36, 0, 175, 36], ignore: true}
    - {name: object, box: [230, 23, 282, 80], ignore: true}
    - {name: object, box: [264, 71, 295, 85], ignore: true}
  tabletop/droid_Wed-Aug-16-17-27-17-2023-27085680.jpg:
    - {name: box, box: [156, 105, 176, 127]}
    - {name: cup, box: [184, 105, 195, 121]}
    - {name: bottle, box: [194, 94, 202, 120]}
    - {name: object, box: [195, 119, 204, 125]}
    - {name: object, box: [163, 146, 183, 167]}
    - {name: object, box: [135, 122, 161, 160]}
    - {name: object, box: [119, 120, 202, 157], ignore: true}
    - {name: object, box: [170, 102, 186, 119], ignore: true}
    - {name: object, box: [193, 152, 215, 180]}
    - {name: object, box: [227, 166, 270, 180]}
    - {name: object, box: [259, 148, 320, 180], ignore: true}
    - {name: object, box: [189, 59, 220, 180], ignore: true}
    - {name: object, box: [210, 139, 259, 175], ignore: true}
    - {name: object, box: [239, 23, 320, 54], ignore: true}
  tabletop/droid_Wed-Aug-16-18-22-41-2023-27085680.jpg:
    - {name: object, box: [169, 90, 200, 146]}
    - {name: bowl, box: [149, 114, 166, 125]}
    - {name: object, box: [165, 118, 179, 131]}
    - {name: bowl, box: [163, 123, 180, 135]}
    - {name: object, box: [90, 156, 169, 180]}
    - {name: object, box: [0, 77, 54, 98], ignore: true}
    - {name: object, box: [63, 129, 89, 168], ignore: true}
  tabletop/droid_Wed-Aug-23-12-22-37-2023-27432424.jpg:
    - {name: pan, box: [205, 64, 274, 104]}
    - {name: object, box: [224, 60, 274, 78]}
    - {name: pan, box: [154, 54, 200, 77]}
    - {name: bottle, box: [212, 115, 242, 170]}
    - {name: can, box: [269, 120, 306, 156]}
    - {name: bottle, box: [208, 60, 216, 79]}
    - {name: box, box: [191, 15, 207, 33]}
    - {name: object, box: [152, 76, 168, 169]}
    - {name: spatula, box: [245, 150, 296, 180], ignore: true}
    - {name: object, box: [299, 116, 320, 154], ignore: true}
    - {name: object, box: [147, 30, 193, 59], ignore: true}
    - {name: object, box: [57, 50, 80, 64], ignore: true}
  tabletop/droid_Wed-Aug-23-21-21-22-2023-27085680.jpg:
    - {name: plate, box: [132, 112, 170, 139]}
    - {name: bowl, box: [193, 126, 236, 162]}
    - {name: object, box: [208, 139, 218, 148]}
    - {name: object, box: [208, 147, 217, 156]}
    - {name: object, box: [215, 144, 224, 153]}
    - {name: object, box: [201, 139, 209, 149]}
    - {name: object, box: [229, 132, 280, 180]}
    - {name: object, box: [238, 140, 274, 180], ignore: true}
    - {name: bottle, box: [233, 91, 252, 124]}
    - {name: object, box: [299, 120, 320, 139]}
    - {name: object, box: [130, 56, 138, 74]}
    - {name: object, box: [129, 52, 151, 98]}
    - {name: box, box: [151, 81, 169, 93]}
    - {name: object, box: [141, 86, 162, 96], ignore: true}
  tabletop/droid_Wed-Jul-19-16-45-44-2023-27085680.jpg:
    - {name: cup, box: [135, 101, 146, 116]}
    - {name: object, box: [138, 118, 192, 148]}
    - {name: bottle, box: [262, 71, 282, 124]}
    - {name: object, box: [270, 124, 296, 134]}
    - {name: object, box: [309, 141, 320, 158], ignore: true}
    - {name: object, box: [50, 98, 100, 115], ignore: true}
    - {name: object, box: [102, 144, 121, 159], ignore: true}
  tabletop/droid_Wed-Mar-8-13-54-21-2023-23404442.jpg:
    - {name: tvm, box: [219, 17, 276, 79]}
    - {name: object, box: [161, 63, 172, 88], ignore: true}
    - {name: object, box: [119, 68, 144, 95], ignore: true}
  tabletop/droid_Wed-Mar-8-19-43-01-2023-29838012.jpg:
    - {name: cup, box: [56, 50, 89, 72]}
    - {name: pen, box: [100, 66, 111, 72]}
    - {name: object, box: [68, 67, 120, 76], ignore: true}
    - {name: object, box: [197, 64, 256, 74], ignore: true}
    - {name: object, box: [121, 0, 159, 14], ignore: true}
    - {name: object, box: [120, 61, 161, 73], ignore: true}
  tabletop/droid_Wed-May-10-09-49-34-2023-29838012.jpg:
    - {name: plate, box: [160, 92, 212, 136]}
    - {name: cup, box: [155, 54, 178, 82]}
    - {name: object, box: [94, 102, 147, 146]}
    - {name: object, box: [121, 57, 144, 78]}
    - {name: object, box: [101, 70, 120, 103]}
    - {name: object, box: [88, 38, 113, 50]}
    - {name: object, box: [49, 12, 90, 41]}
    - {name: object, box: [248, 166, 289, 180], ignore: true}
    - {name: object, box: [52, 107, 78, 126], ignore: true}
    - {name: object, box: [159, 55, 168, 65], ignore: true}
  tabletop/droid_Wed-May-17-18-07-10-2023-20655732.jpg:
    - {name: cup, box: [128, 118, 146, 139]}
    - {name: pen, box: [117, 134, 127, 148]}
    - {name: object, box: [61, 97, 92, 112], ignore: true}
    - {name: object, box: [8, 65, 61, 100], ignore: true}
    - {name: object, box: [151, 104, 170, 120], ignore: true}
  tabletop/droid_Wed-May-17-21-13-40-2023-20655732.jpg:
    - {name: cup, box: [142, 88, 163, 115]}
    - {name: pen, box: [162, 103, 180, 110]}
    - {name: object, box: [30, 89, 87, 109], ignore: true}
    - {name: object, box: [83, 43, 139, 81]}
    - {name: object, box: [0, 54, 86, 102], ignore: true}
    - {name: object, box: [59, 29, 105, 51], ignore: true}
  tabletop/droid_Wed-May-3-09-38-31-2023-29838012.jpg:
    - {name: object, box: [79, 72, 146, 128]}
    - {name: cup, box: [178, 105, 194, 123]}
    - {name: pen, box: [180, 102, 187, 117]}
    - {name: object, box: [155, 109, 177, 124]}
    - {name: object, box: [181, 127, 192, 137]}
    - {name: object, box: [148, 138, 158, 148]}
    - {name: object, box: [150, 149, 163, 160]}
    - {name: object, box: [195, 136, 222, 168]}
    - {name: object, box: [210, 138, 220, 149]}
    - {name: object, box: [165, 154, 204, 180]}
    - {name: object, box: [201, 169, 211, 180]}
    - {name: plate, box: [153, 121, 175, 135], ignore: true}
    - {name: plate, box: [196, 115, 217, 132], ignore: true}
  tabletop/droid_Wed-May-31-13-18-31-2023-20655732.jpg:
    - {name: object, box: [95, 108, 118, 120]}
    - {name: object, box: [117, 71, 172, 121]}
    - {name: object, box: [27, 85, 78, 111], ignore: true}
    - {name: object, box: [127, 19, 168, 54], ignore: true}
    - {name: object, box: [171, 0, 255, 38], ignore: true}
  tabletop/droid_Wed-Nov-1-11-41-32-2023-29838012.jpg:
    - {name: cup, box: [119, 141, 139, 168]}
    - {name: object, box: [150, 154, 159, 168]}
    - {name: pen, box: [165, 139, 184, 150]}
    - {name: pen, box: [157, 122, 163, 136]}
    - {name: object, box: [164, 115, 174, 125]}
    - {name: bottle, box: [180, 100, 188, 120]}
    - {name: object, box: [150, 80, 220, 126]}
    - {name: object, box: [22, 15, 75, 65], ignore: true}
    - {name: object, box: [28, 89, 109, 155], ignore: true}
    - {name: object, box: [106, 38, 170, 114], ignore: true}
  tabletop/droid_Wed-Nov-29-13-24-58-2023-20521388.jpg:
    - {name: object, box: [148, 101, 169, 127]}
    - {name: bowl, box: [179, 117, 212, 144]}
    - {name: object, box: [209, 135, 233, 159]}
    - {name: object, box: [208, 161, 244, 176]}
    - {name: object, box: [131, 139, 142, 158]}
    - {name: object, box: [138, 148, 164, 180], ignore: true}
    - {name: object, box: [242, 164, 261, 180], ignore: true}
    - {name: tvm, box: [23, 41, 89, 71], ignore: true}
    - {name: object, box: [157, 14, 194, 95], ignore: true}
    - {name: object, box: [304, 63, 320, 89], ignore: true}
    - {name: object, box: [159, 90, 191, 118], ignore: true}
    - {name: object, box: [133, 64, 144, 88], ignore: true}
  tabletop/droid_Wed-Oct-4-10-16-28-2023-20521388.jpg:
    - {name: pot, box: [154, 49, 182, 71]}
    - {name: object, box: [216, 65, 230, 81]}
    - {name: cup, box: [239, 70, 256, 88]}
    - {name: object, box: [238, 95, 250, 116]}
    - {name: object, box: [155, 128, 176, 153]}
    - {name: bottle, box: [152, 115, 166, 136]}
    - {name: object, box: [116, 110, 133, 128]}
    - {name: can, box: [118, 111, 139, 137]}
    - {name: object, box: [149, 149, 161, 178]}
    - {name: cup, box: [105, 144, 124, 175]}
    - {name: object, box: [193, 146, 232, 180], ignore: true}
    - {name: object, box: [189, 4, 304, 43], ignore: true}
    - {name: object, box: [86, 25, 130, 66], ignore: true}
    - {name: object, box: [117, 128, 129, 138], ignore: true}
    - {name: object, box: [305, 129, 317, 138], ignore: true}
  tabletop/lmo_000061.jpg:
    - {name: tvm, box: [225, 0, 439, 176]}
    - {name: tvm, box: [129, 20, 275, 168]}
    - {name: bowl, box: [162, 189, 223, 231]}
    - {name: object, box: [186, 138, 284, 246]}
    - {name: box, box: [236, 201, 281, 253]}
    - {name: cup, box: [148, 249, 211, 315]}
    - {name: object, box: [206, 291, 248, 334]}
    - {name: cup, box: [126, 289, 184, 373]}
    - {name: object, box: [185, 330, 255, 419]}
    - {name: object, box: [251, 390, 302, 441]}
    - {name: box, box: [32, 304, 184, 480]}
    - {name: object, box: [0, 293, 130, 401]}
    - {name: object, box: [31, 277, 71, 318]}
    - {name: object, box: [300, 215, 404, 294]}
    - {name: object, box: [391, 261, 476, 336]}
    - {name: object, box: [504, 208, 574, 268]}
    - {name: pitcher, box: [489, 124, 566, 243]}
    - {name: object, box: [386, 118, 484, 268]}
    - {name: drill, box: [380, 113, 500, 166]}
    - {name: bottle, box: [353, 163, 389, 237]}
    - {name: object, box: [339, 145, 392, 189]}
    - {name: bottle, box: [438, 34, 476, 120]}
    - {name: object, box: [482, 107, 548, 131]}
    - {name: object, box: [282, 200, 329, 230]}
    - {name: object, box: [584, 11, 640, 187]}
    - {name: box, box: [175, 354, 388, 480]}
    - {name: object, box: [0, 99, 166, 268], ignore: true}
    - {name: object, box: [457, 0, 607, 132], ignore: true}
    - {name: object, box: [296, 171, 357, 206], ignore: true}
  tabletop/lmo_000203.jpg:
    - {name: bowl, box: [229, 0, 301, 44]}
    - {name: box, box: [311, 25, 359, 89]}
    - {name: object, box: [376, 36, 431, 71]}
    - {name: object, box: [466, 19, 545, 79]}
    - {name: cup, box: [174, 72, 243, 134]}
    - {name: object, box: [56, 41, 142, 168]}
    - {name: object, box: [0, 24, 31, 113]}
    - {name: object, box: [50, 82, 64, 99]}
    - {name: cup, box: [127, 139, 186, 194]}
    - {name: object, box: [207, 158, 247, 198]}
    - {name: object, box: [136, 202, 226, 294]}
    - {name: object, box: [161, 304, 201, 344]}
    - {name: box, box: [32, 143, 132, 294]}
    - {name: object, box: [0, 145, 109, 307]}
    - {name: object, box: [316, 144, 407, 293]}
    - {name: bottle, box: [400, 125, 449, 183]}
    - {name: object, box: [389, 182, 479, 318]}
    - {name: object, box: [451, 179, 508, 241]}
    - {name: drill, box: [484, 96, 601, 232]}
    - {name: pitcher, box: [493, 199, 578, 316]}
    - {name: object, box: [296, 283, 382, 364]}
    - {name: object, box: [377, 325, 430, 378]}
    - {name: box, box: [114, 259, 241, 407]}
    - {name: object, box: [306, 0, 388, 36], ignore: true}
    - {name: object, box: [68, 0, 139, 54], ignore: true}
    - {name: object, box: [591, 7, 640, 71], ignore: true}
    - {name: object, box: [0, 118, 39, 161], ignore: true}
    - {name: object, box: [93, 0, 232, 61], ignore: true}
  tabletop/lmo_000338.jpg:
    - {name: bowl, box: [100, 0, 179, 33]}
    - {name: box, box: [185, 27, 237, 100]}
    - {name: cup, box: [19, 49, 98, 129]}
    - {name: object, box: [30, 126, 82, 174]}
    - {name: object, box: [0, 170, 40, 220]}
    - {name: object, box: [143, 109, 260, 236]}
    - {name: object, box: [231, 66, 341, 284]}
    - {name: bottle, box: [277, 38, 323, 143]}
    - {name: object, box: [256, 54, 314, 86]}
    - {name: drill, box: [355, 21, 500, 146]}
    - {name: pitcher, box: [371, 104, 469, 275]}
    - {name: object, box: [166, 229, 232, 306]}
    - {name: object, box: [207, 265, 309, 352]}
    - {name: object, box: [312, 246, 439, 364]}
    - {name: object, box: [529, 61, 640, 149]}
    - {name: box, box: [533, 111, 631, 183]}
    - {name: bottle, box: [542, 0, 614, 71]}
    - {name: object, box: [186, 0, 274, 68]}
    - {name: object, box: [571, 225, 640, 357]}
    - {name: object, box: [344, 30, 366, 57], ignore: true}
    - {name: tvm, box: [282, 0, 557, 20], ignore: true}
  tabletop/lmo_000425.jpg:
    - {name: tvm, box: [250, 0, 493, 139]}
    - {name: object, box: [269, 120, 352, 196]}
    - {name: bowl, box: [247, 176, 289, 217]}
    - {name: box, box: [299, 177, 342, 207]}
    - {name: drill, box: [271, 194, 343, 266]}
    - {name: object, box: [331, 125, 449, 243]}
    - {name: pitcher, box: [386, 78, 458, 169]}
    - {name: object, box: [446, 128, 486, 179]}
    - {name: object, box: [457, 126, 539, 210]}
    - {name: object, box: [330, 254, 386, 319]}
    - {name: object, box: [256, 273, 287, 304]}
    - {name: cup, box: [232, 237, 284, 280]}
    - {name: cup, box: [197, 284, 250, 337]}
    - {name: object, box: [146, 283, 215, 348]}
    - {name: object, box: [216, 306, 279, 364]}
    - {name: object, box: [238, 351, 269, 380]}
    - {name: bottle, box: [175, 339, 262, 419]}
    - {name: box, box: [109, 314, 205, 443]}
    - {name: object, box: [83, 307, 156, 389]}
    - {name: box, box: [486, 40, 549, 98]}
    - {name: bottle, box: [475, 0, 527, 51]}
    - {name: object, box: [577, 0, 629, 49]}
    - {name: object, box: [564, 29, 640, 107], ignore: true}
    - {name: object, box: [123, 127, 256, 261], ignore: true}
    - {name: object, box: [146, 239, 207, 286], ignore: true}
    - {name: object, box: [204, 104, 280, 182], ignore: true}
    - {name: object, box: [56, 404, 139, 480], ignore: true}
    - {name: object, box: [68, 313, 100, 346], ignore: true}
    - {name: object, box: [386, 96, 413, 125], ignore: true}
    - {name: box, box: [207, 329, 294, 464], ignore: true}
  tabletop/lmo_000446.jpg:
    - {name: tvm, box: [213, 0, 432, 111]}
    - {name: bowl, box: [92, 114, 159, 164]}
    - {name: object, box: [132, 59, 231, 174]}
    - {name: box, box: [174, 140, 216, 193]}
    - {name: drill, box: [190, 161, 307, 297]}
    - {name: object, box: [229, 145, 277, 170]}
    - {name: object, box: [298, 95, 356, 153]}
    - {name: bottle, box: [429, 0, 469, 114]}
    - {name: box, box: [421, 109, 491, 169]}
    - {name: object, box: [510, 105, 566, 170]}
    - {name: pitcher, box: [375, 111, 453, 218]}
    - {name: object, box: [275, 143, 409, 291]}
    - {name: object, box: [414, 198, 454, 257]}
    - {name: object, box: [388, 251, 450, 312]}
    - {name: object, box: [244, 291, 333, 373]}
    - {name: cup, box: [57, 192, 129, 260]}
    - {name: object, box: [109, 259, 154, 300]}
    - {name: object, box: [54, 306, 147, 408]}
    - {name: object, box: [106, 383, 149, 414]}
    - {name: bottle, box: [92, 390, 153, 480]}
    - {name: object, box: [518, 79, 640, 296]}
    - {name: object, box: [105, 6, 126, 28]}
    - {name: box, box: [44, 350, 218, 480]}
    - {name: object, box: [7, 232, 118, 339], ignore: true}
    - {name: object, box: [464, 0, 614, 121], ignore: true}
    - {name: object, box: [0, 0, 96, 182], ignore: true}
    - {name: object, box: [304, 154, 350, 196], ignore: true}
  tabletop/lmo_000477.jpg:
    - {name: tvm, box: [187, 0, 375, 83]}
    - {name: bowl, box: [100, 102, 168, 152]}
    - {name: object, box: [116, 41, 216, 161]}
    - {name: box, box: [182, 115, 228, 169]}
    - {name: drill, box: [214, 106, 350, 226]}
    - {name: object, box: [279, 48, 334, 104]}
    - {name: object, box: [307, 91, 375, 211]}
    - {name: object, box: [348, 54, 439, 201]}
    - {name: pitcher, box: [373, 28, 451, 118]}
    - {name: box, box: [409, 32, 456, 68]}
    - {name: object, box: [456, 14, 516, 64]}
    - {name: bottle, box: [381, 0, 414, 44]}
    - {name: object, box: [434, 96, 463, 151]}
    - {name: object, box: [457, 118, 506, 174]}
    - {name: object, box: [419, 156, 498, 224]}
    - {name: cup, box: [102, 176, 171, 245]}
    - {name: object, box: [174, 226, 219, 266]}
    - {name: object, box: [184, 265, 235, 361]}
    - {name: object, box: [234, 321, 274, 376]}
    - {name: bottle, box: [264, 297, 309, 402]}
    - {name: box, box: [0, 282, 180, 470]}
    - {name: object, box: [0, 261, 130, 396]}
    - {name: object, box: [0, 231, 43, 270]}
    - {name: object, box: [500, 0, 640, 120]}
    - {name: box, box: [166, 286, 384, 475]}
    - {name: object, box: [57, 223, 191, 321], ignore: true}
    - {name: object, box: [0, 0, 104, 196], ignore: true}
  tabletop/lmo_000549.jpg:
    - {name: bowl, box: [201, 0, 279, 46]}
    - {name: box, box: [291, 21, 341, 89]}
    - {name: object, box: [358, 30, 414, 63]}
    - {name: object, box: [452, 0, 529, 61]}
    - {name: cup, box: [151, 81, 225, 147]}
    - {name: object, box: [147, 138, 191, 179]}
    - {name: cup, box: [101, 159, 161, 221]}
    - {name: object, box: [0, 79, 104, 186]}
    - {name: box, box: [0, 179, 102, 350]}
    - {name: object, box: [0, 159, 69, 321]}
    - {name: object, box: [126, 221, 222, 321]}
    - {name: object, box: [162, 312, 204, 354]}
    - {name: bottle, box: [79, 344, 154, 394]}
    - {name: drill, box: [291, 109, 355, 261]}
    - {name: object, box: [343, 113, 533, 226]}
    - {name: object, box: [350, 164, 514, 280]}
    - {name: pitcher, box: [505, 115, 599, 219]}
    - {name: object, box: [522, 222, 576, 274]}
    - {name: object, box: [454, 274, 555, 372]}
    - {name: box, box: [604, 56, 640, 146]}
    - {name: box, box: [114, 277, 246, 441]}
    - {name: object, box: [0, 439, 54, 480]}
    - {name: object, box: [280, 0, 366, 37], ignore: true}
    - {name: object, box: [21, 0, 104, 70], ignore: true}
    - {name: object, box: [582, 0, 640, 68], ignore: true}
  tabletop/lmo_000607.jpg:
    - {name: tvm, box: [163, 0, 437, 168]}
    - {name: object, box: [136, 131, 230, 221]}
    - {name: drill, box: [84, 166, 171, 275]}
    - {name: box, box: [153, 198, 194, 246]}
    - {name: object, box: [169, 206, 221, 239]}
    - {name: object, box: [169, 105, 347, 300]}
    - {name: pitcher, box: [314, 93, 397, 218]}
    - {name: object, box: [355, 171, 393, 247]}
    - {name: object, box: [374, 193, 438, 278]}
    - {name: object, box: [97, 266, 247, 390]}
    - {name: object, box: [284, 140, 330, 200]}
    - {name: bottle, box: [424, 1, 480, 161]}
    - {name: box, box: [476, 81, 536, 169]}
    - {name: object, box: [544, 102, 608, 158]}
    - {name: object, box: [517, 136, 640, 218]}
    - {name: cup, box: [14, 241, 93, 309]}
    - {name: object, box: [1, 286, 48, 329]}
    - {name: object, box: [0, 332, 49, 382]}
    - {name: bowl, box: [79, 199, 114, 222]}
    - {name: object, box: [0, 82, 94, 254], ignore: true}
    - {name: object, box: [66, 89, 157, 168], ignore: true}
    - {name: object, box: [457, 0, 640, 114], ignore: true}
  tabletop/lmo_000648.jpg:
    - {name: bowl, box: [0, 79, 89, 131]}
    - {name: object, box: [30, 35, 144, 173]}
    - {name: box, box: [104, 118, 156, 188]}
    - {name: cup, box: [0, 149, 66, 249]}
    - {name: object, box: [0, 208, 37, 271]}
    - {name: object, box: [154, 140, 214, 169]}
    - {name: drill, box: [183, 75, 357, 256]}
    - {name: object, box: [266, 96, 368, 204]}
    - {name: box, box: [263, 199, 329, 237]}
    - {name: object, box: [300, 48, 446, 243]}
    - {name: pitcher, box: [359, 64, 439, 154]}
    - {name: box, box: [418, 91, 456, 143]}
    - {name: bottle, box: [355, 0, 396, 107]}
    - {name: object, box: [427, 139, 457, 211]}
    - {name: object, box: [447, 165, 526, 252]}
    - {name: object, box: [384, 209, 466, 292]}
    - {name: object, box: [450, 113, 500, 157]}
    - {name: object, box: [490, 29, 640, 214]}
    - {name: tvm, box: [146, 0, 351, 97]}
    - {name: object, box: [38, 273, 148, 403]}
    - {name: bottle, box: [93, 267, 167, 480]}
    - {name: object, box: [154, 344, 211, 419]}
    - {name: box, box: [18, 318, 394, 480]}
    - {name: object, box: [396, 0, 475, 61], ignore: true}
    - {name: tvm, box: [554, 0, 640, 29], ignore: true}
  tabletop/lmo_000667.jpg:
    - {name: tvm, box: [395, 0, 640, 168]}
    - {name: object, box: [327, 77, 395, 179]}
    - {name: box, box: [313, 136, 340, 184]}
    - {name: drill, box: [141, 98, 271, 243]}
    - {name: object, box: [209, 86, 368, 284]}
    - {name: pitcher, box: [399, 111, 480, 275]}
    - {name: object, box: [350, 163, 400, 223]}
    - {name: object, box: [376, 218, 439, 298]}
    - {name: object, box: [333, 256, 408, 359]}
    - {name: object, box: [92, 208, 221, 311]}
    - {name: object, box: [29, 193, 141, 234]}
    - {name: object, box: [15, 226, 66, 260]}
    - {name: cup, box: [98, 133, 143, 201]}
    - {name: object, box: [146, 159, 184, 196]}
    - {name: object, box: [49, 106, 146, 187]}
    - {name: box, box: [0, 118, 86, 218]}
    - {name: object, box: [0, 77, 51, 132]}
    - {name: object, box: [433, 141, 516, 212]}
    - {name: bottle, box: [134, 64, 158, 102]}
    - {name: cup, box: [179, 141, 218, 194]}
    - {name: object, box: [574, 323, 640, 480]}
    - {name: object, box: [171, 0, 299, 104], ignore: true}
    - {name: object, box: [299, 0, 393, 89], ignore: true}
    - {name: object, box: [564, 146, 640, 279], ignore: true}
    - {name: bowl, box: [256, 101, 300, 132], ignore: true}
    - {name: object, box: [163, 97, 183, 109], ignore: true}
  tabletop/lmo_000756.jpg:
    - {name: tvm, box: [266, 0, 467, 111]}
    - {name: tvm, box: [191, 0, 271, 66], ignore: true}
    - {name: bowl, box: [153, 106, 213, 146]}
    - {name: object, box: [193, 66, 273, 166]}
    - {name: box, box: [224, 131, 261, 180]}
    - {name: pitcher, box: [251, 110, 330, 200]}
    - {name: drill, box: [325, 94, 452, 154]}
    - {name: object, box: [331, 105, 411, 261]}
    - {name: object, box: [249, 146, 355, 282]}
    - {name: box, box: [277, 261, 356, 302]}
    - {name: object, box: [411, 164, 469, 234]}
    - {name: object, box: [444, 204, 484, 263]}
    - {name: object, box: [332, 249, 401, 314]}
    - {name: bottle, box: [461, 9, 500, 139]}
    - {name: box, box: [490, 88, 550, 159]}
    - {name: object, box: [543, 114, 592, 167]}
    - {name: object, box: [543, 93, 640, 243]}
    - {name: cup, box: [113, 161, 176, 224]}
    - {name: object, box: [111, 202, 149, 240]}
    - {name: cup, box: [69, 194, 119, 269]}
    - {name: object, box: [89, 249, 186, 318]}
    - {name: object, box: [123, 296, 169, 337]}
    - {name: bottle, box: [65, 270, 126, 387]}
    - {name: box, box: [0, 236, 66, 377]}
    - {name: object, box: [0, 182, 51, 270]}
    - {name: object, box: [0, 165, 61, 246]}
    - {name: box, box: [82, 286, 239, 434]}
    - {name: object, box: [174, 51, 194, 70]}
    - {name: object, box: [0, 0, 159, 161], ignore: true}
    - {name: object, box: [496, 0, 640, 125], ignore: true}
  tabletop/lmo_000758.jpg:
    - {name: tvm, box: [313, 0, 509, 61]}
    - {name: bowl, box: [189, 42, 247, 81]}
    - {name: object, box: [234, 11, 301, 106]}
    - {name: box, box: [255, 74, 289, 122]}
    - {name: pitcher, box: [273, 62, 353, 150]}
    - {name: drill, box: [350, 63, 476, 132]}
    - {name: object, box: [347, 69, 414, 221]}
    - {name: object, box: [262, 99, 355, 229]}
    - {name: box, box: [281, 218, 356, 246]}
    - {name: object, box: [417, 139, 475, 203]}
    - {name: object, box: [443, 179, 485, 238]}
    - {name: object, box: [328, 210, 393, 269]}
    - {name: bottle, box: [489, 0, 536, 114]}
    - {name: box, box: [516, 70, 571, 139]}
    - {name: object, box: [567, 101, 609, 157]}
    - {name: object, box: [551, 143, 640, 239]}
    - {name: cup, box: [144, 94, 204, 154]}
    - {name: object, box: [139, 129, 173, 166]}
    - {name: cup, box: [97, 118, 144, 188]}
    - {name: object, box: [106, 178, 201, 236]}
    - {name: object, box: [138, 221, 179, 259]}
    - {name: bottle, box: [86, 189, 136, 297]}
    - {name: box, box: [0, 125, 83, 274]}
    - {name: object, box: [0, 85, 81, 182]}
    - {name: object, box: [34, 79, 92, 161]}
    - {name: box, box: [91, 218, 231, 334]}
    - {name: object, box: [68, 0, 199, 82], ignore: true}
    - {name: object, box: [539, 0, 640, 96], ignore: true}
  tabletop/lmo_000769.jpg:
    - {name: tvm, box: [220, 0, 421, 56]}
    - {name: bowl, box: [101, 67, 166, 121]}
    - {name: object, box: [131, 4, 232, 118]}
    - {name: box, box: [180, 91, 224, 141]}
    - {name: object, box: [231, 87, 277, 114]}
    - {name: object, box: [296, 40, 351, 90]}
    - {name: bottle, box: [423, 0, 462, 63]}
    - {name: box, box: [454, 16, 511, 98]}
    - {name: object, box: [505, 41, 552, 111]}
    - {name: object, box: [504, 4, 640, 268]}
    - {name: drill, box: [292, 86, 426, 175]}
    - {name: pitcher, box: [223, 112, 294, 200]}
    - {name: object, box: [303, 121, 382, 284]}
    - {name: object, box: [250, 164, 348, 314]}
    - {name: object, box: [376, 148, 435, 221]}
    - {name: object, box: [396, 213, 452, 261]}
    - {name: cup, box: [81, 153, 146, 211]}
    - {name: object, box: [89, 206, 126, 241]}
    - {name: cup, box: [55, 221, 107, 282]}
    - {name: object, box: [93, 260, 175, 351]}
    - {name: object, box: [129, 323, 170, 363]}
    - {name: object, box: [175, 315, 216, 361]}
    - {name: bottle, box: [91, 367, 149, 421]}
    - {name: box, box: [0, 254, 93, 421]}
    - {name: object, box: [0, 261, 56, 371]}
    - {name: object, box: [0, 188, 40, 261]}
    - {name: box, box: [99, 300, 251, 468]}
    - {name: object, box: [0, 0, 104, 171], ignore: true}
    - {name: object, box: [532, 0, 596, 50], ignore: true}
    - {name: object, box: [519, 114, 541, 132], ignore: true}
  tabletop/lmo_000770.jpg:
    - {name: tvm, box: [114, 0, 325, 86]}
    - {name: bowl, box: [0, 120, 72, 191]}
    - {name: object, box: [14, 31, 147, 171]}
    - {name: box, box: [92, 139, 149, 196]}
    - {name: object, box: [147, 116, 205, 155]}
    - {name: object, box: [216, 52, 283, 110]}
    - {name: bottle, box: [352, 0, 392, 59]}
    - {name: box, box: [388, 0, 459, 90]}
    - {name: object, box: [446, 19, 504, 94]}
    - {name: object, box: [471, 0, 640, 232]}
    - {name: drill, box: [241, 90, 393, 175]}
    - {name: pitcher, box: [172, 147, 247, 264]}
    - {name: object, box: [272, 145, 383, 329]}
    - {name: object, box: [216, 209, 351, 382]}
    - {name: object, box: [349, 157, 421, 244]}
    - {name: object, box: [391, 227, 449, 287]}
    - {name: cup, box: [0, 234, 72, 306]}
    - {name: object, box: [6, 306, 56, 351]}
    - {name: cup, box: [0, 350, 44, 421]}
    - {name: object, box: [54, 361, 136, 480]}
    - {name: object, box: [104, 444, 151, 480]}
    - {name: object, box: [157, 419, 216, 480]}
    - {name: box, box: [107, 393, 239, 480], ignore: true}
    - {name: object, box: [477, 97, 499, 118], ignore: true}
  tabletop/lmo_000856.jpg:
    - {name: tvm, box: [377, 0, 640, 146]}
    - {name: bowl, box: [243, 49, 304, 89]}
    - {name: object, box: [296, 28, 379, 125]}
    - {name: box, box: [299, 94, 323, 127]}
    - {name: pitcher, box: [276, 89, 353, 204]}
    - {name: object, box: [266, 141, 315, 205]}
    - {name: drill, box: [381, 116, 504, 239]}
    - {name: object, box: [311, 118, 401, 300]}
    - {name: object, box: [225, 196, 339, 291]}
    - {name: object, box: [386, 224, 471, 289]}
    - {name: object, box: [379, 269, 454, 333]}
    - {name: bottle, box: [556, 77, 640, 218]}
    - {name: box, box: [570, 182, 640, 260]}
    - {name: object, box: [566, 300, 640, 480]}
    - {name: cup, box: [174, 87, 229, 149]}
    - {name: object, box: [150, 114, 185, 150]}
    - {name: cup, box: [101, 90, 145, 161]}
    - {name: object, box: [64, 160, 174, 206]}
    - {name: object, box: [76, 199, 121, 236]}
    - {name: bottle, box: [0, 146, 62, 256]}
    - {name: box, box: [0, 71, 80, 189]}
    - {name: object, box: [0, 31, 63, 120]}
    - {name: object, box: [50, 42, 123, 129]}
    - {name: box, box: [0, 200, 171, 316]}
    - {name: object, box: [138, 30, 158, 61]}
    - {name: object, box: [151, 0, 271, 71], ignore: true}
    - {name: object, box: [282, 0, 389, 30], ignore: true}
    - {name: object, box: [626, 254, 640, 289], ignore: true}
  tabletop/lmo_001168.jpg:
    - {name: tvm, box: [232, 0, 468, 71]}
    - {name: bowl, box: [76, 59, 154, 106]}
    - {name: object, box: [132, 17, 229, 139]}
    - {name: box, box: [166, 94, 216, 154]}
    - {name: pitcher, box: [216, 68, 297, 211]}
    - {name: drill, box: [287, 54, 451, 129]}
    - {name: object, box: [289, 66, 437, 234]}
    - {name: object, box: [376, 119, 429, 179]}
    - {name: object, box: [439, 165, 497, 232]}
    - {name: object, box: [446, 226, 500, 274]}
    - {name: object, box: [197, 181, 282, 279]}
    - {name: bottle, box: [456, 0, 504, 120]}
    - {name: box, box: [491, 60, 564, 144]}
    - {name: object, box: [555, 94, 614, 154]}
    - {name: object, box: [561, 146, 640, 225]}
    - {name: cup, box: [16, 125, 100, 205]}
    - {name: object, box: [8, 174, 61, 222]}
    - {name: object, box: [0, 235, 104, 334]}
    - {name: box, box: [0, 284, 163, 480]}
    - {name: object, box: [0, 0, 86, 121], ignore: true}
    - {name: object, box: [507, 0, 640, 118], ignore: true}
    - {name: object, box: [120, 14, 143, 34], ignore: true}
