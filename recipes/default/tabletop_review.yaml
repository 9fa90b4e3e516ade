# Model-labelled: a vision-language model judged the contact sheets and drew these boxes and parts.
solid: [bottle, bowl, pan, racket, tvm]
looped: [scissors]
convex: [contain, display, hit]
reject:
  - tabletop/bridge_bridge-data-v1-berkeley-realkitchen1-dishwasher-.jpg
  - tabletop/bridge_bridge-data-v1-berkeley-tool-chest-pick-up-close.jpg
  - tabletop/ctrlworld_droid-subset-0-2-f0.jpg
  - tabletop/ctrlworld_droid-subset-0-2-f18.jpg
  - tabletop/ctrlworld_droid-subset-1-2-f29.jpg
  - tabletop/ctrlworld_droid-subset-18599-2-f0.jpg
  - tabletop/droid_Fri-Jul-14-15-07-31-2023-29838012.jpg
  - tabletop/droid_Fri-Jul-7-19-24-21-2023-25455306.jpg
  - tabletop/droid_Fri-Jun-30-21-44-03-2023-28221883.jpg
  - tabletop/droid_Fri-Sep-22-15-58-58-2023-27432424.jpg
  - tabletop/droid_Mon-May-29-20-55-37-2023-27904255.jpg
  - tabletop/droid_Mon-Sep-4-19-43-55-2023-24400334.jpg
  - tabletop/droid_Sat-Sep-2-10-49-34-2023-24400334.jpg
  - tabletop/droid_Sun-Jun-4-20-03-19-2023-27904255.jpg
  - tabletop/droid_Sun-May-7-16-29-15-2023-27904255.jpg
  - tabletop/droid_Thu-Jul-20-10-56-49-2023-29838012.jpg
  - tabletop/droid_Tue-Jul-18-14-04-48-2023-27904255.jpg
  - tabletop/droid_Tue-Jul-18-22-11-57-2023-27904255.jpg
  - tabletop/droid_Tue-Jul-18-22-21-56-2023-29838012.jpg
  - tabletop/droid_Tue-Jul-18-22-54-29-2023-23404442.jpg
  - tabletop/droid_Tue-Jul-18-23-49-54-2023-29838012.jpg
  - tabletop/droid_Tue-Oct-31-13-54-28-2023-27085680.jpg
validation:
  - tabletop/droid_Thu-Apr-20-13-14-39-2023-22246076.jpg
  - tabletop/droid_Thu-Apr-20-15-24-23-2023-29838012.jpg
  - tabletop/droid_Thu-Apr-20-15-43-06-2023-23404442.jpg
  - tabletop/droid_Thu-Apr-20-15-53-31-2023-29838012.jpg
  - tabletop/droid_Thu-Apr-20-23-34-06-2023-21582473.jpg
  - tabletop/droid_Thu-Apr-27-14-18-45-2023-23404442.jpg
  - tabletop/droid_Thu-Aug-17-17-08-59-2023-22008760.jpg
  - tabletop/droid_Thu-Aug-17-22-26-13-2023-23897859.jpg
  - tabletop/droid_Thu-Aug-24-13-25-55-2023-25916956.jpg
  - tabletop/droid_Thu-Jul-20-11-56-28-2023-23897859.jpg
  - tabletop/droid_Thu-Jul-27-09-47-17-2023-24400334.jpg
  - tabletop/droid_Thu-May-11-17-54-46-2023-27904255.jpg
  - tabletop/droid_Thu-May-18-20-18-31-2023-20103212.jpg
  - tabletop/droid_Thu-May-18-20-59-54-2023-20655732.jpg
  - tabletop/droid_Thu-May-25-13-51-20-2023-23404442.jpg
  - tabletop/droid_Thu-Nov-16-16-34-50-2023-22008760.jpg
  - tabletop/droid_Thu-Nov-16-18-56-33-2023-24259877.jpg
  - tabletop/droid_Thu-Nov-30-19-40-18-2023-22008760.jpg
  - tabletop/droid_Thu-Oct-19-10-24-35-2023-24259877.jpg
  - tabletop/droid_Thu-Sep-21-09-56-15-2023-24259877.jpg
  - tabletop/droid_Tue-Apr-25-11-59-29-2023-29838012.jpg
  - tabletop/droid_Tue-Aug-15-23-16-34-2023-27904255.jpg
  - tabletop/droid_Tue-Aug-15-23-23-15-2023-23897859.jpg
  - tabletop/lmo_000061.jpg
  - tabletop/lmo_000203.jpg
  - tabletop/lmo_000338.jpg
  - tabletop/lmo_000425.jpg
  - tabletop/lmo_000446.jpg
  - tabletop/lmo_000477.jpg
  - tabletop/lmo_000549.jpg
  - tabletop/lmo_000607.jpg
  - tabletop/lmo_000648.jpg
  - tabletop/lmo_000667.jpg
  - tabletop/lmo_000756.jpg
  - tabletop/lmo_000758.jpg
  - tabletop/lmo_000769.jpg
  - tabletop/lmo_000770.jpg
  - tabletop/lmo_000856.jpg
  - tabletop/lmo_001168.jpg
boxes_only:
  - tabletop/droid_Thu-Apr-20-13-14-39-2023-22246076.jpg
  - tabletop/droid_Thu-Apr-20-15-24-23-2023-29838012.jpg
  - tabletop/droid_Thu-Apr-20-15-43-06-2023-23404442.jpg
  - tabletop/droid_Thu-Apr-20-15-53-31-2023-29838012.jpg
  - tabletop/droid_Thu-Apr-20-23-34-06-2023-21582473.jpg
  - tabletop/droid_Thu-Apr-27-14-18-45-2023-23404442.jpg
  - tabletop/droid_Thu-Aug-17-17-08-59-2023-22008760.jpg
  - tabletop/droid_Thu-Aug-17-22-26-13-2023-23897859.jpg
  - tabletop/droid_Thu-Aug-24-13-25-55-2023-25916956.jpg
  - tabletop/droid_Thu-Jul-20-11-56-28-2023-23897859.jpg
  - tabletop/droid_Thu-Jul-27-09-47-17-2023-24400334.jpg
  - tabletop/droid_Thu-May-11-17-54-46-2023-27904255.jpg
  - tabletop/droid_Thu-May-18-20-18-31-2023-20103212.jpg
  - tabletop/droid_Thu-May-18-20-59-54-2023-20655732.jpg
  - tabletop/droid_Thu-May-25-13-51-20-2023-23404442.jpg
  - tabletop/droid_Thu-Nov-16-16-34-50-2023-22008760.jpg
  - tabletop/droid_Thu-Nov-16-18-56-33-2023-24259877.jpg
  - tabletop/droid_Thu-Nov-30-19-40-18-2023-22008760.jpg
  - tabletop/droid_Thu-Oct-19-10-24-35-2023-24259877.jpg
  - tabletop/droid_Thu-Sep-21-09-56-15-2023-24259877.jpg
  - tabletop/droid_Tue-Apr-25-11-59-29-2023-29838012.jpg
  - tabletop/droid_Tue-Aug-15-23-16-34-2023-27904255.jpg
  - tabletop/droid_Tue-Aug-15-23-23-15-2023-23897859.jpg
  - tabletop/lmo_000061.jpg
  - tabletop/lmo_000203.jpg
  - tabletop/lmo_000338.jpg
  - tabletop/lmo_000425.jpg
  - tabletop/lmo_000446.jpg
  - tabletop/lmo_000477.jpg
  - tabletop/lmo_000549.jpg
  - tabletop/lmo_000607.jpg
  - tabletop/lmo_000648.jpg
  - tabletop/lmo_000667.jpg
  - tabletop/lmo_000756.jpg
  - tabletop/lmo_000758.jpg
  - tabletop/lmo_000769.jpg
  - tabletop/lmo_000770.jpg
  - tabletop/lmo_000856.jpg
  - tabletop/lmo_001168.jpg
objects:
  tabletop/bridge_beans.jpg: []
  tabletop/bridge_bridge-data-v1-berkeley-laundry-machine-put-clot.jpg: []
  tabletop/bridge_bridge-data-v1-berkeley-realkitchen1-counter-pic.jpg: []
  tabletop/bridge_bridge-data-v1-berkeley-toykitchen1-put-banana-o.jpg:
    - {name: bowl, box: [112, 111, 165, 152], ignore: true}
    - {name: bowl, box: [172, 144, 249, 206], ignore: true}
    - {name: bottle, box: [215, 83, 252, 147], ignore: true}
  tabletop/bridge_bridge-data-v1-berkeley-toykitchen2-room8052-fli.jpg:
    - {name: cup, box: [260, 198, 320, 241], ignore: true}
  tabletop/bridge_bridge-data-v1-berkeley-toykitchen2-room8052-tur.jpg:
    - {name: cup, box: [162, 158, 202, 211]}
    - {name: other, box: [122, 153, 141, 172]}
    - {name: other, box: [266, 216, 318, 240]}
  tabletop/bridge_bridge-data-v1-berkeley-toykitchen4-put-banana-i.jpg:
    - {name: pan, box: [110, 96, 191, 186], ignore: true}
    - {name: bottle, box: [236, 160, 287, 241], ignore: true}
    - {name: other, box: [110, 7, 125, 54]}
  tabletop/bridge_bridge-data-v1-berkeley-toykitchen5-close-cabine.jpg: []
  tabletop/bridge_bridge-data-v1-berkeley-toykitchen6-put-beet-in-.jpg:
    - {name: pan, box: [157, 83, 243, 143], ignore: true}
  tabletop/bridge_bridge-data-v1-berkeley-toysink1-room8052-flip-p.jpg:
    - {name: bowl, box: [238, 0, 316, 19], ignore: true}
    - {name: pan, box: [128, 67, 221, 164], ignore: true}
    - {name: knife, box: [234, 182, 320, 215], ignore: true}
    - {name: other, box: [245, 12, 301, 53]}
  tabletop/bridge_bridge-data-v1-berkeley-toysink2-bww-put-knife-o.jpg:
    - {name: knife, box: [93, 96, 147, 147]}
    - {name: other, box: [20, 50, 61, 86]}
  tabletop/bridge_bridge-data-v2-datacol2-folding-table-fold-cloth.jpg: []
  tabletop/bridge_bridge-data-v2-datacol2-tabletop-dark-wood-many-.jpg:
    - {name: spoon, box: [34, 89, 130, 128]}
    - {name: other, box: [101, 90, 129, 108]}
  tabletop/bridge_bridge-data-v2-datacol2-toykitchen7-drawer-pnp-0.jpg: []
  tabletop/bridge_bridge-data-v2-datacol2-toykitchen7-sweep-granul.jpg:
    - {name: other, box: [197, 29, 236, 75]}
    - {name: other, box: [166, 10, 203, 66]}
  tabletop/bridge_bridge-data-v2-deepthought-folding-table-stack-b.jpg:
    - {name: cup, box: [11, 45, 51, 92], ignore: true}
    - {name: other, box: [189, 170, 205, 201]}
  tabletop/bridge_drawer.jpg: []
  tabletop/bridge_flap-toykitchen-sequential-tasks-toykitchen2-put.jpg:
    - {name: bowl, box: [23, 87, 81, 127]}
    - {name: bowl, box: [120, 50, 185, 94], ignore: true}
  tabletop/bridge_icra-toykitchen-fixed-cam-resetfree-push-sweep-t.jpg:
    - {name: other, box: [226, 64, 286, 136]}
    - {name: other, box: [159, 28, 208, 90]}
  tabletop/bridge_pnp.jpg:
    - {name: bowl, box: [93, 176, 223, 278]}
  tabletop/bridge_rss-toykitchen2-set-table-00.jpg:
    - {name: bowl, box: [110, 50, 165, 91]}
    - {name: spoon, box: [219, 131, 257, 212]}
    - {name: other, box: [179, 124, 225, 201]}
    - {name: other, box: [114, 90, 162, 149]}
  tabletop/bridge_unseen-cloth.jpg: []
  tabletop/bridge_unseen-pnp.jpg:
    - {name: bowl, box: [138, 109, 298, 231]}
    - {name: other, box: [123, 236, 315, 292]}
    - {name: other, box: [507, 96, 595, 191]}
    - {name: other, box: [429, 53, 516, 171]}
    - {name: other, box: [297, 0, 326, 45]}
  tabletop/ctrlworld_droid-new-setup-0001-2-f0.jpg:
    - {name: other, box: [28, 8, 129, 115]}
    - {name: other, box: [42, 131, 102, 192]}
  tabletop/ctrlworld_droid-new-setup-0001-2-f29.jpg:
    - {name: other, box: [0, 31, 86, 117]}
  tabletop/ctrlworld_droid-new-setup-0002-2-f31.jpg:
    - {name: bowl, box: [238, 74, 320, 154], ignore: true}
    - {name: other, box: [56, 120, 151, 192]}
    - {name: other, box: [225, 111, 288, 192]}
  tabletop/ctrlworld_droid-new-setup-0004-2-f0.jpg:
    - {name: other, box: [40, 132, 99, 192]}
  tabletop/ctrlworld_droid-new-setup-0004-2-f48.jpg: []
  tabletop/ctrlworld_droid-new-setup-0005-2-f0.jpg:
    - {name: other, box: [30, 131, 100, 192]}
  tabletop/ctrlworld_droid-new-setup-0006-2-f0.jpg:
    - {name: bowl, box: [28, 80, 111, 145], ignore: true}
    - {name: other, box: [26, 131, 101, 192]}
  tabletop/ctrlworld_droid-new-setup-0006-2-f14.jpg:
    - {name: other, box: [40, 132, 102, 192]}
  tabletop/ctrlworld_droid-new-setup-0008-2-f0.jpg:
    - {name: bowl, box: [209, 0, 318, 83]}
  tabletop/ctrlworld_droid-new-setup-0008-2-f15.jpg: []
  tabletop/ctrlworld_droid-new-setup-0009-2-f0.jpg:
    - {name: bowl, box: [49, 108, 146, 188], ignore: true}
  tabletop/ctrlworld_droid-new-setup-0010-2-f0.jpg: []
  tabletop/ctrlworld_droid-new-setup-0010-2-f28.jpg:
    - {name: bowl, box: [22, 106, 85, 163], ignore: true}
  tabletop/ctrlworld_droid-new-setup-0011-2-f19.jpg:
    - {name: other, box: [43, 132, 96, 192]}
  tabletop/ctrlworld_droid-new-setup-0012-2-f58.jpg:
    - {name: other, box: [56, 118, 125, 192]}
  tabletop/ctrlworld_droid-new-setup-0013-2-f70.jpg: []
  tabletop/ctrlworld_droid-subset-1-2-f0.jpg:
    - {name: other, box: [57, 102, 109, 160]}
  tabletop/ctrlworld_droid-subset-1799-2-f0.jpg: []
  tabletop/ctrlworld_droid-subset-1799-2-f13.jpg:
    - {name: other, box: [56, 141, 106, 192]}
  tabletop/ctrlworld_droid-subset-18599-2-f24.jpg:
    - {name: bowl, box: [189, 94, 308, 172]}
  tabletop/ctrlworld_droid-subset-199-2-f0.jpg:
    - {name: bowl, box: [169, 102, 208, 142], ignore: true}
  tabletop/ctrlworld_droid-subset-199-2-f11.jpg: []
  tabletop/ctrlworld_droid-subset-2-2-f0.jpg: []
  tabletop/ctrlworld_droid-subset-2-2-f45.jpg: []
  tabletop/ctrlworld_droid-subset-3-2-f0.jpg:
    - {name: other, box: [71, 30, 105, 99]}
  tabletop/ctrlworld_droid-subset-3-2-f26.jpg:
    - {name: bottle, box: [208, 9, 305, 117], ignore: true}
  tabletop/ctrlworld_droid-subset-4-2-f0.jpg: []
  tabletop/ctrlworld_droid-subset-5-2-f0.jpg:
    - {name: other, box: [145, 52, 197, 105]}
  tabletop/ctrlworld_droid-subset-5-2-f20.jpg:
    - {name: other, box: [160, 78, 280, 174]}
  tabletop/ctrlworld_droid-subset-6-2-f0.jpg: []
  tabletop/ctrlworld_droid-subset-6-2-f13.jpg: []
  tabletop/ctrlworld_droid-subset-899-2-f0.jpg: []
  tabletop/ctrlworld_droid-subset-899-2-f40.jpg:
    - {name: other, box: [0, 118, 72, 192]}
  tabletop/droid_Fri-Apr-21-00-11-27-2023-21582473.jpg:
    - {name: cup, box: [133, 91, 158, 125]}
    - {name: tvm, box: [50, 0, 109, 41], ignore: true}
    - {name: other, box: [195, 66, 215, 83]}
  tabletop/droid_Fri-Apr-21-20-44-49-2023-28221883.jpg: []
  tabletop/droid_Fri-Apr-21-21-44-42-2023-21582473.jpg:
    - {name: bowl, box: [128, 103, 158, 124]}
    - {name: cup, box: [182, 93, 203, 115]}
  tabletop/droid_Fri-Apr-28-10-44-39-2023-29838012.jpg:
    - {name: cup, box: [168, 105, 195, 140], ignore: true}
  tabletop/droid_Fri-Apr-28-11-54-39-2023-29838012.jpg:
    - {name: bowl, box: [131, 98, 154, 117], ignore: true}
    - {name: cup, box: [151, 105, 168, 122], ignore: true}
  tabletop/droid_Fri-Apr-7-19-53-29-2023-20521388.jpg:
    - {name: cup, box: [152, 75, 178, 102], ignore: true}
  tabletop/droid_Fri-Aug-18-10-45-36-2023-27904255.jpg:
    - {name: bowl, box: [100, 87, 127, 105]}
    - {name: tvm, box: [21, 0, 75, 63], ignore: true}
    - {name: cup, box: [95, 111, 115, 131], ignore: true}
  tabletop/droid_Fri-Aug-18-10-56-10-2023-23897859.jpg: []
  tabletop/droid_Fri-Jul-14-14-27-31-2023-20521388.jpg:
    - {name: bowl, box: [146, 80, 171, 98], ignore: true}
  tabletop/droid_Fri-Jul-14-14-48-41-2023-24259877.jpg:
    - {name: bowl, box: [265, 78, 300, 97], ignore: true}
    - {name: tvm, box: [65, 0, 93, 22], ignore: true}
    - {name: tvm, box: [104, 0, 125, 9], ignore: true}
    - {name: tvm, box: [0, 0, 14, 39], ignore: true}
    - {name: tvm, box: [142, 0, 161, 6], ignore: true}
    - {name: tvm, box: [179, 0, 205, 19], ignore: true}
    - {name: tvm, box: [170, 0, 189, 19], ignore: true}
    - {name: tvm, box: [183, 0, 221, 22], ignore: true}
    - {name: tvm, box: [155, 0, 172, 8], ignore: true}
    - {name: tvm, box: [198, 0, 221, 17], ignore: true}
    - {name: tvm, box: [154, 0, 177, 16], ignore: true}
    - {name: tvm, box: [145, 6, 169, 33], ignore: true}
  tabletop/droid_Fri-Jul-14-15-15-38-2023-22008760.jpg:
    - {name: bowl, box: [191, 91, 227, 115]}
    - {name: bowl, box: [208, 79, 237, 96]}
  tabletop/droid_Fri-Jul-14-16-51-27-2023-24400334.jpg:
    - {name: bowl, box: [198, 98, 222, 119], ignore: true}
  tabletop/droid_Fri-Jul-14-17-44-41-2023-20521388.jpg:
    - {name: tvm, box: [228, 0, 289, 28], ignore: true}
  tabletop/droid_Fri-Jun-16-18-42-12-2023-27085680.jpg:
    - {name: pan, box: [250, 111, 306, 157], ignore: true}
    - {name: tvm, box: [138, 32, 178, 69], ignore: true}
  tabletop/droid_Fri-Jun-16-22-32-24-2023-23404442.jpg:
    - {name: bowl, box: [144, 59, 178, 87]}
    - {name: bottle, box: [196, 18, 206, 35], ignore: true}
  tabletop/droid_Fri-Jun-2-11-44-27-2023-23404442.jpg:
    - {name: bottle, box: [210, 45, 246, 101]}
  tabletop/droid_Fri-Jun-23-21-01-39-2023-25455306.jpg:
    - {name: bowl, box: [212, 126, 268, 162], ignore: true}
  tabletop/droid_Fri-Jun-30-20-49-12-2023-23404442.jpg:
    - {name: cup, box: [222, 82, 247, 118]}
    - {name: other, box: [164, 102, 200, 125]}
    - {name: other, box: [155, 105, 223, 165]}
  tabletop/droid_Fri-Jun-30-22-09-29-2023-28221883.jpg:
    - {name: pan, box: [256, 91, 320, 117]}
  tabletop/droid_Fri-May-12-17-46-12-2023-23897859.jpg: []
  tabletop/droid_Fri-May-19-10-39-59-2023-26638268.jpg: []
  tabletop/droid_Fri-May-19-16-28-01-2023-20521388.jpg:
    - {name: bowl, box: [117, 68, 168, 100]}
    - {name: bowl, box: [261, 39, 278, 46], ignore: true}
  tabletop/droid_Fri-Nov-17-22-37-43-2023-24400334.jpg:
    - {name: other, box: [103, 60, 174, 120]}
  tabletop/droid_Fri-Nov-3-16-47-35-2023-22008760.jpg:
    - {name: tvm, box: [176, 47, 220, 73]}
    - {name: tvm, box: [229, 55, 290, 87]}
    - {name: bowl, box: [154, 112, 189, 138]}
  tabletop/droid_Fri-Oct-20-18-01-13-2023-24259877.jpg:
    - {name: bowl, box: [207, 42, 244, 67], ignore: true}
    - {name: bowl, box: [211, 40, 243, 51], ignore: true}
  tabletop/droid_Fri-Oct-27-19-51-23-2023-24400334.jpg:
    - {name: bowl, box: [107, 98, 143, 125]}
  tabletop/droid_Fri-Sep-1-18-42-20-2023-27904255.jpg:
    - {name: bowl, box: [157, 66, 183, 81], ignore: true}
    - {name: other, box: [121, 69, 154, 80]}
  tabletop/droid_Fri-Sep-22-12-30-22-2023-28221883.jpg:
    - {name: bowl, box: [153, 90, 179, 113], ignore: true}
  tabletop/droid_Fri-Sep-22-13-26-24-2023-27432424.jpg:
    - {name: bowl, box: [154, 133, 205, 180], ignore: true}
    - {name: other, box: [29, 46, 42, 65]}
  tabletop/droid_Fri-Sep-22-13-55-16-2023-28221883.jpg:
    - {name: cup, box: [165, 95, 178, 111], ignore: true}
    - {name: cup, box: [133, 82, 147, 94], ignore: true}
    - {name: bowl, box: [137, 93, 160, 109], ignore: true}
  tabletop/droid_Mon-Apr-17-15-55-32-2023-29838012.jpg:
    - {name: bottle, box: [234, 45, 246, 67], ignore: true}
    - {name: drill, box: [152, 92, 199, 148]}
    - {name: cup, box: [145, 73, 162, 92], ignore: true}
  tabletop/droid_Mon-Apr-24-16-11-46-2023-23404442.jpg:
    - {name: cup, box: [185, 69, 205, 90]}
  tabletop/droid_Mon-Apr-24-16-14-05-2023-29838012.jpg:
    - {name: cup, box: [125, 113, 152, 151]}
  tabletop/droid_Mon-Aug-21-17-50-32-2023-27432424.jpg:
    - {name: bottle, box: [174, 52, 187, 85]}
    - {name: bottle, box: [240, 85, 256, 108], ignore: true}
  tabletop/droid_Mon-Aug-21-20-57-38-2023-27432424.jpg:
    - {name: spoon, box: [163, 73, 181, 96], ignore: true}
    - {name: cup, box: [143, 91, 158, 109], ignore: true}
  tabletop/droid_Mon-Aug-21-21-11-27-2023-25916956.jpg:
    - {name: bottle, box: [177, 110, 197, 132], ignore: true}
    - {name: other, box: [224, 72, 231, 85]}
  tabletop/droid_Mon-Aug-21-21-46-48-2023-25916956.jpg:
    - {name: bowl, box: [80, 117, 124, 155]}
    - {name: pan, box: [112, 92, 170, 119]}
    - {name: other, box: [110, 90, 144, 119]}
  tabletop/droid_Mon-Aug-21-22-35-45-2023-27432424.jpg:
    - {name: bottle, box: [170, 48, 185, 85]}
    - {name: bowl, box: [194, 97, 220, 122], ignore: true}
  tabletop/droid_Mon-Jul-10-21-16-04-2023-27085680.jpg: []
  tabletop/droid_Mon-Jul-17-11-45-52-2023-23897859.jpg:
    - {name: cup, box: [188, 80, 212, 109], ignore: true}
    - {name: bowl, box: [191, 57, 209, 75], ignore: true}
    - {name: bottle, box: [189, 62, 198, 80], ignore: true}
    - {name: cup, box: [191, 36, 210, 52], ignore: true}
    - {name: other, box: [141, 36, 191, 126]}
  tabletop/droid_Mon-Jun-5-17-22-55-2023-20521388.jpg: []
  tabletop/droid_Mon-Jun-5-23-21-16-2023-20655732.jpg: []
  tabletop/droid_Mon-May-1-14-42-57-2023-23404442.jpg:
    - {name: bowl, box: [138, 78, 164, 102], ignore: true}
    - {name: other, box: [158, 135, 215, 180]}
  tabletop/droid_Mon-May-1-15-00-03-2023-23404442.jpg:
    - {name: cup, box: [199, 106, 224, 139]}
    - {name: tvm, box: [251, 0, 320, 16], ignore: true}
    - {name: knife, box: [163, 115, 174, 142], ignore: true}
  tabletop/droid_Mon-May-15-02-29-59-2023-20103212.jpg:
    - {name: cup, box: [232, 19, 247, 38], ignore: true}
    - {name: cup, box: [276, 17, 292, 38], ignore: true}
    - {name: cup, box: [45, 91, 94, 138]}
  tabletop/droid_Mon-May-15-22-16-59-2023-20655732.jpg:
    - {name: cup, box: [181, 88, 216, 121]}
    - {name: other, box: [56, 165, 82, 180]}
  tabletop/droid_Mon-May-22-11-49-13-2023-20655732.jpg:
    - {name: cup, box: [91, 98, 115, 118]}
  tabletop/droid_Mon-May-29-22-44-36-2023-20103212.jpg:
    - {name: tvm, box: [229, 0, 269, 26], ignore: true}
    - {name: cup, box: [176, 55, 192, 78]}
  tabletop/droid_Mon-May-8-14-48-00-2023-29838012.jpg:
    - {name: bowl, box: [148, 58, 187, 86]}
    - {name: other, box: [108, 61, 144, 85]}
  tabletop/droid_Mon-May-8-15-21-24-2023-23404442.jpg:
    - {name: bowl, box: [121, 119, 168, 163]}
    - {name: tvm, box: [0, 34, 94, 113], ignore: true}
  tabletop/droid_Mon-Nov-13-16-42-51-2023-24400334.jpg: []
  tabletop/droid_Mon-Nov-6-15-54-43-2023-22008760.jpg:
    - {name: tvm, box: [181, 52, 200, 69], ignore: true}
    - {name: tvm, box: [275, 4, 320, 53], ignore: true}
    - {name: tvm, box: [81, 52, 108, 73], ignore: true}
  tabletop/droid_Mon-Oct-16-11-09-21-2023-20521388.jpg: []
  tabletop/droid_Mon-Oct-2-11-01-46-2023-20521388.jpg:
    - {name: bowl, box: [170, 112, 213, 129], ignore: true}
    - {name: bowl, box: [170, 121, 213, 141], ignore: true}
    - {name: bowl, box: [232, 120, 262, 138], ignore: true}
    - {name: tvm, box: [207, 59, 220, 78], ignore: true}
    - {name: tvm, box: [263, 46, 294, 72], ignore: true}
    - {name: bowl, box: [97, 123, 125, 142], ignore: true}
  tabletop/droid_Mon-Oct-30-00-58-04-2023-27085680.jpg:
    - {name: bowl, box: [194, 86, 218, 95], ignore: true}
    - {name: bottle, box: [83, 72, 97, 100], ignore: true}
    - {name: bottle, box: [70, 66, 84, 95], ignore: true}
  tabletop/droid_Mon-Sep-18-17-08-51-2023-32907025.jpg:
    - {name: other, box: [126, 66, 141, 97]}
  tabletop/droid_Sat-Apr-29-17-41-34-2023-25455306.jpg:
    - {name: cup, box: [211, 108, 255, 151]}
    - {name: scissors, box: [171, 68, 196, 82], ignore: true}
  tabletop/droid_Sat-Apr-29-17-44-28-2023-23748752.jpg:
    - {name: cup, box: [150, 60, 169, 85]}
    - {name: scissors, box: [187, 59, 209, 76], ignore: true}
  tabletop/droid_Sat-Apr-29-18-47-08-2023-25455306.jpg:
    - {name: scissors, box: [165, 159, 223, 180], ignore: true}
    - {name: other, box: [215, 81, 280, 109]}
    - {name: other, box: [179, 86, 209, 106]}
  tabletop/droid_Sat-Apr-29-21-19-14-2023-23748752.jpg: []
  tabletop/droid_Sat-Apr-29-21-34-25-2023-25455306.jpg:
    - {name: cup, box: [113, 48, 144, 86]}
    - {name: cup, box: [127, 0, 146, 19], ignore: true}
  tabletop/droid_Sat-Apr-29-21-43-33-2023-23748752.jpg:
    - {name: cup, box: [150, 34, 177, 69]}
    - {name: bottle, box: [179, 0, 196, 31], ignore: true}
  tabletop/droid_Sat-Apr-29-23-38-01-2023-23748752.jpg:
    - {name: tvm, box: [110, 0, 136, 18], ignore: true}
    - {name: cup, box: [152, 65, 175, 90]}
    - {name: scissors, box: [183, 56, 208, 75]}
  tabletop/droid_Sat-Aug-12-16-10-55-2023-24400334.jpg:
    - {name: tvm, box: [65, 1, 104, 49], ignore: true}
    - {name: tvm, box: [44, 0, 81, 46], ignore: true}
  tabletop/droid_Sat-Dec-2-10-11-40-2023-29838012.jpg:
    - {name: tvm, box: [76, 60, 101, 85], ignore: true}
    - {name: bottle, box: [70, 52, 79, 80], ignore: true}
    - {name: bowl, box: [102, 102, 125, 114], ignore: true}
  tabletop/droid_Sat-Dec-2-16-13-25-2023-24259877.jpg:
    - {name: tvm, box: [247, 9, 287, 31], ignore: true}
  tabletop/droid_Sat-Jul-1-00-17-32-2023-23404442.jpg:
    - {name: bottle, box: [233, 37, 247, 62], ignore: true}
  tabletop/droid_Sat-Jul-1-16-37-19-2023-28221883.jpg:
    - {name: bowl, box: [169, 110, 202, 130]}
    - {name: bowl, box: [160, 95, 183, 110], ignore: true}
    - {name: bowl, box: [156, 99, 182, 117], ignore: true}
    - {name: spoon, box: [200, 132, 238, 156], ignore: true}
  tabletop/droid_Sat-Jul-1-17-40-05-2023-21582473.jpg: []
  tabletop/droid_Sat-Jul-15-17-16-53-2023-25455306.jpg:
    - {name: bottle, box: [96, 0, 134, 83]}
  tabletop/droid_Sat-Jul-29-19-48-45-2023-27904255.jpg:
    - {name: bottle, box: [216, 57, 227, 90]}
    - {name: bottle, box: [181, 67, 190, 89], ignore: true}
  tabletop/droid_Sat-Jun-3-19-27-11-2023-23897859.jpg:
    - {name: bowl, box: [257, 127, 308, 162]}
    - {name: bowl, box: [234, 112, 268, 138], ignore: true}
    - {name: tvm, box: [223, 0, 258, 21], ignore: true}
    - {name: tvm, box: [185, 4, 207, 25], ignore: true}
    - {name: tvm, box: [27, 9, 88, 76], ignore: true}
    - {name: bowl, box: [211, 75, 235, 91]}
  tabletop/droid_Sat-Nov-11-16-56-07-2023-24400334.jpg:
    - {name: cup, box: [281, 48, 304, 75], ignore: true}
  tabletop/droid_Sat-Nov-18-01-29-23-2023-22008760.jpg:
    - {name: other, box: [98, 60, 169, 111]}
    - {name: other, box: [64, 109, 182, 180]}
  tabletop/droid_Sat-Sep-2-15-08-57-2023-22008760.jpg:
    - {name: bowl, box: [144, 13, 172, 28]}
    - {name: bowl, box: [105, 34, 151, 66]}
  tabletop/droid_Sun-Apr-23-11-13-52-2023-21582473.jpg:
    - {name: cup, box: [154, 58, 172, 78]}
    - {name: tvm, box: [200, 11, 262, 40], ignore: true}
  tabletop/droid_Sun-Jun-25-18-38-43-2023-20103212.jpg: []
  tabletop/droid_Sun-Jun-4-17-37-03-2023-20655732.jpg:
    - {name: cup, box: [160, 108, 196, 143]}
    - {name: tvm, box: [289, 0, 320, 34], ignore: true}
  tabletop/droid_Sun-Jun-4-20-15-00-2023-23897859.jpg:
    - {name: tvm, box: [196, 0, 232, 25], ignore: true}
    - {name: bowl, box: [204, 84, 242, 111], ignore: true}
    - {name: bowl, box: [241, 88, 279, 111], ignore: true}
    - {name: bowl, box: [164, 89, 196, 107], ignore: true}
    - {name: bowl, box: [152, 53, 169, 62], ignore: true}
    - {name: bottle, box: [129, 37, 145, 62], ignore: true}
  tabletop/droid_Sun-May-28-15-05-15-2023-24259877.jpg:
    - {name: tvm, box: [114, 20, 130, 39], ignore: true}
    - {name: tvm, box: [58, 4, 91, 38], ignore: true}
    - {name: tvm, box: [130, 27, 152, 48], ignore: true}
  tabletop/droid_Sun-May-28-16-46-31-2023-20521388.jpg:
    - {name: tvm, box: [172, 0, 204, 24], ignore: true}
    - {name: tvm, box: [183, 0, 204, 20], ignore: true}
    - {name: pan, box: [178, 118, 206, 146], ignore: true}
  tabletop/droid_Sun-May-28-21-43-34-2023-23897859.jpg:
    - {name: bowl, box: [194, 79, 220, 96], ignore: true}
    - {name: bowl, box: [196, 99, 223, 115], ignore: true}
    - {name: other, box: [98, 77, 141, 131]}
  tabletop/droid_Sun-May-7-16-13-00-2023-27904255.jpg:
    - {name: cup, box: [174, 99, 196, 124]}
    - {name: bowl, box: [212, 166, 246, 180], ignore: true}
  tabletop/droid_Sun-Nov-26-17-07-38-2023-22008760.jpg:
    - {name: tvm, box: [203, 0, 245, 15], ignore: true}
  tabletop/droid_Sun-Oct-1-18-11-47-2023-27085680.jpg:
    - {name: bowl, box: [243, 97, 270, 117], ignore: true}
    - {name: bowl, box: [221, 84, 239, 101], ignore: true}
    - {name: pan, box: [268, 117, 320, 171], ignore: true}
  tabletop/droid_Sun-Sep-3-19-40-30-2023-23897859.jpg:
    - {name: bowl, box: [192, 60, 216, 76], ignore: true}
    - {name: bowl, box: [173, 74, 205, 95], ignore: true}
    - {name: other, box: [127, 77, 154, 91]}
  tabletop/droid_Sun-Sep-3-21-35-33-2023-27904255.jpg:
    - {name: pan, box: [162, 117, 200, 148], ignore: true}
    - {name: other, box: [128, 62, 145, 90]}
  tabletop/droid_Thu-Apr-20-13-14-39-2023-22246076.jpg:
    - {name: bowl, box: [159, 110, 186, 126], ignore: true}
  tabletop/droid_Thu-Apr-20-15-24-23-2023-29838012.jpg:
    - {name: cup, box: [151, 116, 175, 141]}
  tabletop/droid_Thu-Apr-20-15-43-06-2023-23404442.jpg:
    - {name: cup, box: [208, 136, 248, 171]}
  tabletop/droid_Thu-Apr-20-15-53-31-2023-29838012.jpg:
    - {name: cup, box: [173, 55, 203, 82]}
    - {name: tvm, box: [0, 0, 23, 27], ignore: true}
  tabletop/droid_Thu-Apr-20-23-34-06-2023-21582473.jpg:
    - {name: cup, box: [173, 66, 189, 86]}
  tabletop/droid_Thu-Apr-27-14-18-45-2023-23404442.jpg:
    - {name: cup, box: [279, 96, 320, 132]}
  tabletop/droid_Thu-Aug-17-17-08-59-2023-22008760.jpg:
    - {name: cup, box: [179, 84, 193, 104]}
    - {name: cup, box: [148, 113, 163, 130], ignore: true}
  tabletop/droid_Thu-Aug-17-22-26-13-2023-23897859.jpg:
    - {name: bottle, box: [154, 39, 171, 88]}
    - {name: bowl, box: [176, 59, 199, 76], ignore: true}
    - {name: bowl, box: [197, 57, 215, 69], ignore: true}
    - {name: bowl, box: [199, 55, 216, 65], ignore: true}
    - {name: bowl, box: [187, 57, 205, 66], ignore: true}
  tabletop/droid_Thu-Aug-24-13-25-55-2023-25916956.jpg:
    - {name: bottle, box: [157, 3, 177, 35], ignore: true}
    - {name: bottle, box: [35, 82, 75, 142], ignore: true}
    - {name: bottle, box: [117, 57, 137, 118], ignore: true}
  tabletop/droid_Thu-Jul-20-11-56-28-2023-23897859.jpg:
    - {name: bowl, box: [197, 19, 218, 34], ignore: true}
    - {name: cup, box: [139, 28, 155, 47], ignore: true}
  tabletop/droid_Thu-Jul-27-09-47-17-2023-24400334.jpg:
    - {name: cup, box: [110, 93, 121, 109]}
    - {name: tvm, box: [120, 18, 138, 50], ignore: true}
    - {name: tvm, box: [191, 39, 211, 50], ignore: true}
    - {name: bowl, box: [122, 96, 153, 119]}
    - {name: spoon, box: [90, 109, 125, 127], ignore: true}
  tabletop/droid_Thu-Jun-15-14-06-47-2023-23897859.jpg:
    - {name: bowl, box: [200, 137, 250, 177], ignore: true}
    - {name: cup, box: [105, 98, 124, 120], ignore: true}
  tabletop/droid_Thu-Jun-22-16-56-12-2023-20521388.jpg: []
  tabletop/droid_Thu-Jun-29-12-56-00-2023-20521388.jpg: []
  tabletop/droid_Thu-Jun-29-19-27-47-2023-27085680.jpg:
    - {name: bottle, box: [214, 69, 222, 86], ignore: true}
    - {name: tvm, box: [204, 38, 244, 72], ignore: true}
    - {name: tvm, box: [92, 15, 162, 76], ignore: true}
  tabletop/droid_Thu-Mar-2-16-21-08-2023-29838012.jpg:
    - {name: cup, box: [119, 92, 136, 112], ignore: true}
    - {name: cup, box: [77, 49, 109, 93], ignore: true}
  tabletop/droid_Thu-Mar-2-18-30-44-2023-29838012.jpg:
    - {name: cup, box: [119, 106, 142, 135], ignore: true}
    - {name: other, box: [68, 95, 98, 128]}
  tabletop/droid_Thu-Mar-9-19-36-25-2023-29838012.jpg:
    - {name: cup, box: [155, 118, 171, 135]}
  tabletop/droid_Thu-May-11-15-04-35-2023-29838012.jpg:
    - {name: bowl, box: [122, 78, 160, 108]}
  tabletop/droid_Thu-May-11-17-34-39-2023-27904255.jpg:
    - {name: tvm, box: [150, 13, 243, 78]}
    - {name: cup, box: [164, 98, 186, 122]}
  tabletop/droid_Thu-May-11-17-37-21-2023-23897859.jpg:
    - {name: cup, box: [199, 74, 221, 96]}
    - {name: tvm, box: [41, 11, 152, 102]}
  tabletop/droid_Thu-May-11-17-54-46-2023-27904255.jpg:
    - {name: tvm, box: [184, 0, 320, 103]}
    - {name: cup, box: [165, 99, 181, 122]}
  tabletop/droid_Thu-May-18-20-18-31-2023-20103212.jpg:
    - {name: cup, box: [145, 85, 174, 120]}
  tabletop/droid_Thu-May-18-20-59-54-2023-20655732.jpg:
    - {name: cup, box: [128, 94, 151, 121]}
    - {name: tvm, box: [108, 26, 142, 58], ignore: true}
    - {name: tvm, box: [40, 48, 72, 82], ignore: true}
    - {name: cup, box: [154, 85, 165, 101], ignore: true}
    - {name: other, box: [153, 127, 179, 155]}
  tabletop/droid_Thu-May-25-13-51-20-2023-23404442.jpg: []
  tabletop/droid_Thu-May-4-13-34-49-2023-29838012.jpg:
    - {name: bowl, box: [166, 41, 197, 65]}
  tabletop/droid_Thu-May-4-14-39-02-2023-23404442.jpg:
    - {name: tvm, box: [19, 0, 82, 12], ignore: true}
    - {name: bowl, box: [147, 98, 189, 136]}
  tabletop/droid_Thu-Nov-16-16-34-50-2023-22008760.jpg: []
  tabletop/droid_Thu-Nov-16-18-56-33-2023-24259877.jpg: []
  tabletop/droid_Thu-Nov-30-19-40-18-2023-22008760.jpg: []
  tabletop/droid_Thu-Oct-19-10-24-35-2023-24259877.jpg: []
  tabletop/droid_Thu-Sep-21-09-56-15-2023-24259877.jpg:
    - {name: bowl, box: [223, 48, 249, 65], ignore: true}
    - {name: other, box: [190, 48, 203, 81]}
  tabletop/droid_Tue-Apr-25-11-59-29-2023-29838012.jpg:
    - {name: cup, box: [146, 89, 166, 115]}
  tabletop/droid_Tue-Aug-15-23-16-34-2023-27904255.jpg:
    - {name: tvm, box: [71, 0, 117, 58], ignore: true}
    - {name: bottle, box: [131, 49, 149, 77], ignore: true}
  tabletop/droid_Tue-Aug-15-23-23-15-2023-23897859.jpg:
    - {name: bowl, box: [50, 138, 91, 177], ignore: true}
  tabletop/droid_Tue-Jul-11-23-27-49-2023-29838012.jpg:
    - {name: bottle, box: [165, 78, 176, 103]}
    - {name: bottle, box: [102, 65, 112, 86]}
    - {name: bowl, box: [129, 94, 148, 105], ignore: true}
  tabletop/droid_Tue-Jun-13-01-26-43-2023-20655732.jpg:
    - {name: cup, box: [185, 103, 210, 132]}
  tabletop/droid_Tue-Jun-20-04-01-59-2023-20655732.jpg: []
  tabletop/droid_Tue-Jun-27-01-38-17-2023-20655732.jpg: []
  tabletop/droid_Tue-Jun-6-01-46-18-2023-20103212.jpg:
    - {name: tvm, box: [0, 0, 144, 72]}
    - {name: tvm, box: [176, 0, 275, 24], ignore: true}
    - {name: tvm, box: [275, 0, 320, 56], ignore: true}
    - {name: cup, box: [223, 45, 273, 64], ignore: true}
  tabletop/droid_Tue-Jun-6-14-03-37-2023-24259877.jpg: []
  tabletop/droid_Tue-May-16-15-29-07-2023-20103212.jpg:
    - {name: cup, box: [218, 67, 245, 91]}
    - {name: bottle, box: [144, 42, 159, 66], ignore: true}
  tabletop/droid_Tue-May-2-11-00-03-2023-29838012.jpg:
    - {name: cup, box: [162, 42, 186, 71]}
  tabletop/droid_Tue-May-2-11-21-18-2023-23404442.jpg:
    - {name: tvm, box: [31, 50, 108, 115], ignore: true}
    - {name: bowl, box: [131, 127, 171, 164], ignore: true}
    - {name: other, box: [279, 115, 301, 128]}
    - {name: other, box: [243, 142, 270, 162]}
  tabletop/droid_Tue-May-30-00-35-21-2023-20655732.jpg: []
  tabletop/droid_Tue-May-30-17-22-22-2023-23897859.jpg:
    - {name: cup, box: [38, 124, 80, 164]}
    - {name: cup, box: [52, 94, 80, 119]}
    - {name: cup, box: [72, 84, 96, 104]}
    - {name: cup, box: [21, 112, 59, 131]}
    - {name: cup, box: [139, 66, 156, 82]}
    - {name: cup, box: [50, 174, 87, 180], ignore: true}
    - {name: cup, box: [289, 168, 318, 180], ignore: true}
  tabletop/droid_Tue-May-9-03-45-06-2023-20655732.jpg:
    - {name: cup, box: [105, 129, 129, 161]}
    - {name: tvm, box: [187, 12, 249, 36], ignore: true}
    - {name: tvm, box: [190, 0, 247, 14], ignore: true}
    - {name: tvm, box: [147, 9, 175, 26], ignore: true}
  tabletop/droid_Tue-May-9-12-20-31-2023-23404442.jpg:
    - {name: cup, box: [184, 76, 213, 112]}
    - {name: other, box: [218, 39, 251, 53]}
  tabletop/droid_Tue-Nov-21-08-54-10-2023-22008760.jpg:
    - {name: tvm, box: [39, 42, 62, 58], ignore: true}
    - {name: tvm, box: [17, 40, 33, 52], ignore: true}
    - {name: tvm, box: [36, 42, 50, 53], ignore: true}
    - {name: tvm, box: [41, 42, 55, 52], ignore: true}
    - {name: cup, box: [142, 102, 156, 121], ignore: true}
    - {name: cup, box: [173, 118, 190, 142], ignore: true}
  tabletop/droid_Tue-Oct-10-11-44-46-2023-24259877.jpg:
    - {name: tvm, box: [152, 4, 182, 33], ignore: true}
    - {name: bowl, box: [173, 69, 198, 92], ignore: true}
  tabletop/droid_Wed-Apr-19-17-10-49-2023-27904255.jpg:
    - {name: tvm, box: [0, 37, 31, 73], ignore: true}
    - {name: cup, box: [205, 112, 226, 135]}
  tabletop/droid_Wed-Apr-19-18-03-15-2023-21582473.jpg:
    - {name: cup, box: [163, 100, 178, 123], ignore: true}
    - {name: bottle, box: [173, 63, 188, 102], ignore: true}
  tabletop/droid_Wed-Apr-26-10-22-38-2023-23404442.jpg:
    - {name: cup, box: [109, 33, 131, 57], ignore: true}
  tabletop/droid_Wed-Apr-26-16-26-41-2023-24259877.jpg:
    - {name: bowl, box: [161, 56, 199, 77]}
    - {name: bottle, box: [162, 10, 171, 28], ignore: true}
    - {name: tvm, box: [99, 0, 122, 10], ignore: true}
    - {name: tvm, box: [45, 0, 66, 19], ignore: true}
    - {name: tvm, box: [109, 0, 129, 16], ignore: true}
    - {name: cup, box: [204, 69, 222, 89], ignore: true}
  tabletop/droid_Wed-Aug-16-17-27-17-2023-27085680.jpg: []
  tabletop/droid_Wed-Aug-16-18-22-41-2023-27085680.jpg:
    - {name: bowl, box: [148, 113, 181, 135], ignore: true}
  tabletop/droid_Wed-Aug-23-12-22-37-2023-27432424.jpg:
    - {name: pan, box: [205, 60, 274, 102]}
    - {name: bottle, box: [213, 115, 243, 168], ignore: true}
    - {name: spoon, box: [242, 145, 296, 180], ignore: true}
  tabletop/droid_Wed-Aug-23-21-21-22-2023-27085680.jpg:
    - {name: bowl, box: [191, 127, 237, 163]}
    - {name: bottle, box: [230, 91, 255, 126]}
    - {name: bowl, box: [131, 113, 171, 139], ignore: true}
    - {name: other, box: [128, 55, 139, 77]}
    - {name: other, box: [228, 134, 280, 180]}
  tabletop/droid_Wed-Jul-19-16-45-44-2023-27085680.jpg:
    - {name: bottle, box: [264, 72, 283, 123]}
    - {name: cup, box: [134, 100, 146, 115], ignore: true}
    - {name: other, box: [144, 116, 193, 146]}
  tabletop/droid_Wed-Mar-8-13-54-21-2023-23404442.jpg:
    - {name: tvm, box: [219, 15, 277, 79], ignore: true}
  tabletop/droid_Wed-Mar-8-19-43-01-2023-29838012.jpg:
    - {name: cup, box: [55, 50, 89, 72]}
  tabletop/droid_Wed-May-10-09-49-34-2023-29838012.jpg:
    - {name: cup, box: [154, 54, 178, 82]}
    - {name: other, box: [160, 92, 212, 137]}
  tabletop/droid_Wed-May-17-18-07-10-2023-20655732.jpg:
    - {name: cup, box: [128, 118, 145, 138]}
  tabletop/droid_Wed-May-17-21-13-40-2023-20655732.jpg:
    - {name: cup, box: [140, 89, 164, 114]}
    - {name: tvm, box: [53, 0, 107, 40], ignore: true}
  tabletop/droid_Wed-May-3-09-38-31-2023-29838012.jpg:
    - {name: cup, box: [177, 105, 195, 125], ignore: true}
  tabletop/droid_Wed-May-31-13-18-31-2023-20655732.jpg: []
  tabletop/droid_Wed-Nov-1-11-41-32-2023-29838012.jpg:
    - {name: cup, box: [118, 142, 139, 168]}
    - {name: bottle, box: [179, 99, 189, 117], ignore: true}
  tabletop/droid_Wed-Nov-29-13-24-58-2023-20521388.jpg:
    - {name: bowl, box: [179, 117, 212, 144]}
    - {name: tvm, box: [22, 38, 77, 73], ignore: true}
  tabletop/droid_Wed-Oct-4-10-16-28-2023-20521388.jpg:
    - {name: bowl, box: [153, 50, 182, 70], ignore: true}
    - {name: tvm, box: [198, 0, 251, 17], ignore: true}
    - {name: cup, box: [238, 69, 257, 88]}
    - {name: bottle, box: [152, 115, 168, 134], ignore: true}
    - {name: other, box: [102, 145, 126, 174]}
    - {name: other, box: [172, 123, 195, 150]}
  tabletop/lmo_000061.jpg:
    - {name: bowl, box: [162, 191, 221, 233]}
    - {name: bottle, box: [438, 36, 471, 114], ignore: true}
    - {name: tvm, box: [550, 0, 640, 118], ignore: true}
    - {name: bottle, box: [352, 164, 386, 236], ignore: true}
    - {name: tvm, box: [124, 11, 253, 162], ignore: true}
    - {name: tvm, box: [230, 0, 445, 181]}
    - {name: cup, box: [158, 250, 212, 316]}
    - {name: cup, box: [126, 288, 207, 360], ignore: true}
    - {name: other, box: [489, 138, 565, 241]}
    - {name: other, box: [236, 201, 281, 258]}
  tabletop/lmo_000203.jpg:
    - {name: cup, box: [176, 69, 242, 133]}
    - {name: drill, box: [485, 95, 601, 233]}
    - {name: bowl, box: [230, 0, 307, 43], ignore: true}
    - {name: cup, box: [130, 130, 192, 192], ignore: true}
  tabletop/lmo_000338.jpg:
    - {name: cup, box: [18, 48, 99, 129]}
    - {name: bottle, box: [541, 0, 616, 72], ignore: true}
    - {name: bowl, box: [99, 0, 177, 33], ignore: true}
    - {name: drill, box: [350, 23, 498, 107]}
    - {name: tvm, box: [184, 0, 552, 23], ignore: true}
    - {name: other, box: [0, 0, 101, 30]}
  tabletop/lmo_000425.jpg:
    - {name: tvm, box: [239, 0, 468, 138]}
    - {name: drill, box: [273, 192, 340, 284]}
    - {name: bottle, box: [193, 351, 258, 419]}
    - {name: bowl, box: [245, 176, 288, 215], ignore: true}
    - {name: cup, box: [199, 253, 245, 291], ignore: true}
  tabletop/lmo_000446.jpg:
    - {name: bowl, box: [91, 113, 158, 167]}
    - {name: tvm, box: [203, 0, 431, 116]}
    - {name: bottle, box: [427, 0, 471, 116]}
    - {name: drill, box: [218, 173, 307, 299]}
    - {name: cup, box: [71, 189, 127, 259]}
    - {name: bottle, box: [92, 391, 153, 478]}
    - {name: cup, box: [8, 238, 107, 337], ignore: true}
    - {name: other, box: [174, 139, 214, 197]}
    - {name: other, box: [379, 140, 433, 218]}
  tabletop/lmo_000477.jpg:
    - {name: bowl, box: [98, 102, 163, 153]}
    - {name: bottle, box: [263, 307, 306, 403]}
    - {name: drill, box: [215, 104, 340, 225]}
    - {name: cup, box: [113, 176, 170, 242]}
    - {name: tvm, box: [192, 0, 376, 81], ignore: true}
    - {name: bottle, box: [376, 0, 422, 54], ignore: true}
    - {name: tvm, box: [506, 0, 639, 46], ignore: true}
    - {name: cup, box: [61, 222, 176, 314], ignore: true}
  tabletop/lmo_000549.jpg:
    - {name: bowl, box: [199, 0, 280, 46], ignore: true}
    - {name: drill, box: [290, 109, 354, 258]}
    - {name: cup, box: [166, 81, 224, 146]}
    - {name: bottle, box: [80, 345, 153, 396]}
    - {name: cup, box: [101, 153, 156, 215], ignore: true}
  tabletop/lmo_000607.jpg:
    - {name: bottle, box: [418, 1, 478, 159]}
    - {name: tvm, box: [184, 0, 452, 161]}
    - {name: drill, box: [81, 166, 169, 279]}
    - {name: cup, box: [8, 238, 89, 299], ignore: true}
    - {name: other, box: [0, 326, 54, 389]}
  tabletop/lmo_000648.jpg:
    - {name: bottle, box: [93, 271, 169, 480]}
    - {name: bowl, box: [0, 79, 90, 131]}
    - {name: cup, box: [0, 149, 67, 253]}
    - {name: bottle, box: [356, 0, 395, 79], ignore: true}
    - {name: drill, box: [181, 72, 350, 256]}
    - {name: tvm, box: [100, 0, 353, 84]}
    - {name: tvm, box: [514, 23, 639, 169], ignore: true}
  tabletop/lmo_000667.jpg:
    - {name: bottle, box: [135, 65, 158, 104], ignore: true}
    - {name: drill, box: [153, 97, 279, 199]}
    - {name: tvm, box: [399, 0, 639, 153]}
    - {name: cup, box: [95, 130, 146, 199], ignore: true}
  tabletop/lmo_000756.jpg:
    - {name: bowl, box: [151, 106, 211, 146]}
    - {name: cup, box: [124, 160, 179, 224]}
    - {name: bottle, box: [459, 2, 499, 134]}
    - {name: tvm, box: [267, 0, 382, 104]}
    - {name: tvm, box: [190, 0, 279, 64], ignore: true}
    - {name: bottle, box: [61, 273, 124, 386]}
    - {name: cup, box: [64, 192, 115, 261], ignore: true}
    - {name: other, box: [221, 130, 263, 183]}
  tabletop/lmo_000758.jpg:
    - {name: bottle, box: [488, 0, 535, 103]}
    - {name: cup, box: [155, 95, 204, 156]}
    - {name: bowl, box: [188, 43, 245, 82]}
    - {name: bottle, box: [87, 189, 138, 296]}
    - {name: drill, box: [350, 63, 478, 118]}
    - {name: tvm, box: [319, 0, 506, 61]}
    - {name: cup, box: [95, 115, 146, 169], ignore: true}
    - {name: other, box: [108, 176, 205, 243]}
  tabletop/lmo_000769.jpg:
    - {name: bowl, box: [100, 67, 166, 123]}
    - {name: bottle, box: [424, 0, 458, 57], ignore: true}
    - {name: drill, box: [288, 81, 417, 138]}
    - {name: cup, box: [86, 153, 147, 215]}
    - {name: bottle, box: [89, 365, 147, 425]}
    - {name: cup, box: [46, 199, 100, 253], ignore: true}
    - {name: other, box: [228, 117, 286, 193]}
    - {name: other, box: [511, 41, 554, 107]}
  tabletop/lmo_000770.jpg:
    - {name: bowl, box: [0, 121, 71, 192]}
    - {name: cup, box: [0, 234, 74, 318]}
    - {name: tvm, box: [97, 0, 335, 87]}
    - {name: bottle, box: [351, 0, 393, 53], ignore: true}
    - {name: drill, box: [242, 90, 390, 164]}
    - {name: cup, box: [0, 299, 69, 376], ignore: true}
    - {name: tvm, box: [537, 0, 639, 92], ignore: true}
    - {name: other, box: [171, 156, 245, 226]}
    - {name: other, box: [169, 171, 248, 264]}
    - {name: other, box: [105, 442, 157, 480]}
  tabletop/lmo_000856.jpg:
    - {name: bowl, box: [242, 47, 300, 89]}
    - {name: cup, box: [179, 91, 229, 149]}
    - {name: bottle, box: [559, 74, 640, 210]}
    - {name: bottle, box: [0, 143, 66, 256]}
    - {name: drill, box: [376, 115, 521, 199]}
    - {name: tvm, box: [383, 0, 639, 169]}
    - {name: cup, box: [101, 89, 150, 153], ignore: true}
    - {name: other, box: [63, 161, 182, 210]}
  tabletop/lmo_001168.jpg:
    - {name: cup, box: [33, 126, 99, 206]}
    - {name: bowl, box: [75, 59, 153, 107]}
    - {name: bottle, box: [455, 0, 502, 112]}
    - {name: drill, box: [291, 54, 448, 110]}
    - {name: tvm, box: [222, 0, 498, 69]}
    - {name: other, box: [221, 110, 296, 199]}
    - {name: other, box: [492, 63, 566, 143]}
    - {name: other, box: [0, 231, 108, 341]}
