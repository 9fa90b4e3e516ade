# Model-labelled: a vision-language model judged these objects on contact sheets, and drew these parts.
images:
  tabletop/bridge_bridge-data-v1-berkeley-laundry-machine-put-clot.jpg:
    - {box: [121, 121, 238, 223], rest: contain or body}
  tabletop/bridge_bridge-data-v1-berkeley-realkitchen1-counter-pic.jpg:
    - {box: [203, 0, 213, 29], parts: {grasp: [[202, -1, 207, -1, 207, 11, 203, 11]]}}
  tabletop/bridge_bridge-data-v1-berkeley-tool-chest-pick-up-close.jpg:
    - {box: [45, 79, 144, 102]}
    - {box: [187, 115, 291, 223]}
    - {box: [157, 92, 283, 131]}
    - {box: [264, 122, 311, 161]}
    - {box: [39, 54, 90, 79]}
    - {box: [97, 48, 214, 95], wrong_outline: true}
    - {box: [63, 107, 178, 135], wrong_outline: true}
    - {box: [53, 120, 174, 184], wrong_outline: true}
    - {box: [295, 151, 320, 222], wrong_outline: true}
  tabletop/bridge_bridge-data-v1-berkeley-toykitchen1-put-banana-o.jpg:
    - {box: [112, 111, 159, 151], rest: body, parts: {grasp: [[143, 125, 143, 128, 141, 130, 138, 131, 135, 130, 133, 128, 132, 125, 133, 122, 135, 120, 138, 119, 141, 120, 143, 122]]}}
  tabletop/bridge_bridge-data-v1-berkeley-toykitchen2-room8052-tur.jpg:
    - {box: [297, 104, 320, 181]}
  tabletop/bridge_bridge-data-v1-berkeley-toysink2-bww-put-knife-o.jpg:
    - {box: [140, 112, 231, 184], rest: support, parts: {grasp: [[188, 110, 223, 113, 228, 131, 191, 125]]}}
  tabletop/bridge_unseen-cloth.jpg:
    - {box: [0, 181, 314, 480], rest: contain or body}
  tabletop/ctrlworld_droid-new-setup-0010-2-f0.jpg:
    - {box: [109, 58, 277, 152]}
  tabletop/ctrlworld_droid-new-setup-0011-2-f19.jpg:
    - {box: [78, 30, 308, 155]}
  tabletop/ctrlworld_droid-subset-0-2-f18.jpg:
    - {box: [209, 75, 310, 153]}
    - {box: [144, 59, 198, 121], rest: body, parts: {grasp: [[142, 57, 158, 57, 161, 71, 151, 74]]}}
  tabletop/ctrlworld_droid-subset-1-2-f29.jpg:
    - {box: [78, 78, 131, 134], rest: contain or body}
  tabletop/ctrlworld_droid-subset-18599-2-f0.jpg:
    - {box: [169, 81, 316, 166], rest: contain or body}
  tabletop/ctrlworld_droid-subset-199-2-f11.jpg:
    - {box: [293, 87, 320, 143]}
  tabletop/ctrlworld_droid-subset-5-2-f0.jpg:
    - {box: [71, 91, 156, 145]}
    - {box: [111, 95, 125, 136]}
    - {box: [117, 103, 134, 135]}
    - {box: [39, 131, 76, 168]}
    - {box: [194, 31, 251, 99], rest: turn, parts: {grasp: [[191, 29, 223, 29, 215, 63, 200, 70, 191, 65]]}}
  tabletop/ctrlworld_droid-subset-5-2-f20.jpg:
    - {box: [266, 0, 320, 83], rest: grasp}
  tabletop/ctrlworld_droid-subset-899-2-f0.jpg:
    - {box: [0, 37, 44, 65]}
    - {box: [21, 123, 38, 182], wrong_outline: true}
    - {box: [31, 123, 49, 183], wrong_outline: true}
  tabletop/ctrlworld_droid-subset-899-2-f40.jpg:
    - {box: [23, 119, 58, 192], wrong_outline: true}
    - {box: [33, 119, 69, 192], wrong_outline: true}
  tabletop/droid_Fri-Apr-21-00-11-27-2023-21582473.jpg:
    - {box: [66, 86, 86, 118], wrong_outline: true}
    - {box: [59, 92, 97, 116], wrong_outline: true}
  tabletop/droid_Fri-Apr-21-20-44-49-2023-28221883.jpg:
    - {box: [188, 74, 247, 116]}
    - {box: [256, 112, 308, 157], rest: grasp, parts: {unknown: [[254, 141, 267, 137, 275, 148, 259, 159]]}}
  tabletop/droid_Fri-Apr-21-21-44-42-2023-21582473.jpg:
    - {box: [153, 71, 172, 80]}
  tabletop/droid_Fri-Jul-14-14-27-31-2023-20521388.jpg:
    - {box: [13, 31, 70, 88]}
  tabletop/droid_Fri-Jul-14-14-48-41-2023-24259877.jpg:
    - {box: [31, 103, 89, 136]}
  tabletop/droid_Fri-Jul-14-15-07-31-2023-29838012.jpg:
    - {box: [198, 80, 225, 110]}
    - {box: [170, 109, 208, 126]}
  tabletop/droid_Fri-Jul-7-19-24-21-2023-25455306.jpg:
    - {box: [0, 118, 50, 174]}
  tabletop/droid_Fri-Jun-16-18-42-12-2023-27085680.jpg:
    - {box: [181, 143, 231, 180], rest: contain or body}
  tabletop/droid_Fri-Jun-23-21-01-39-2023-25455306.jpg:
    - {box: [269, 132, 320, 180], rest: contain or body}
  tabletop/droid_Fri-Jun-30-20-49-12-2023-23404442.jpg:
    - {box: [166, 105, 203, 125]}
  tabletop/droid_Fri-Jun-30-21-44-03-2023-28221883.jpg:
    - {box: [90, 89, 117, 121], rest: contain or body}
    - {box: [136, 80, 152, 107], rest: contain or body}
    - {box: [9, 88, 93, 109]}
  tabletop/droid_Fri-Jun-30-22-09-29-2023-28221883.jpg:
    - {box: [259, 90, 320, 117]}
  tabletop/droid_Fri-May-12-17-46-12-2023-23897859.jpg:
    - {box: [162, 79, 208, 106], rest: contain or body}
    - {box: [227, 50, 262, 59]}
  tabletop/droid_Fri-Nov-17-22-37-43-2023-24400334.jpg:
    - {box: [106, 67, 176, 119]}
  tabletop/droid_Fri-Nov-3-16-47-35-2023-22008760.jpg:
    - {box: [205, 116, 262, 162], rest: contain or body}
  tabletop/droid_Fri-Oct-20-18-01-13-2023-24259877.jpg:
    - {box: [24, 6, 86, 49]}
  tabletop/droid_Mon-Aug-21-17-50-32-2023-27432424.jpg:
    - {box: [235, 104, 278, 126]}
  tabletop/droid_Mon-Aug-21-22-35-45-2023-27432424.jpg:
    - {box: [195, 105, 293, 180], parts: {grasp: [[213, 102, 276, 100, 276, 159, 216, 171]]}}
  tabletop/droid_Mon-May-29-20-55-37-2023-27904255.jpg:
    - {box: [192, 118, 227, 137]}
  tabletop/droid_Mon-Nov-6-15-54-43-2023-22008760.jpg:
    - {box: [180, 139, 219, 171], rest: contain or body}
  tabletop/droid_Mon-Oct-30-00-58-04-2023-27085680.jpg:
    - {box: [180, 100, 244, 132], rest: contain or body}
  tabletop/droid_Sat-Apr-29-18-47-08-2023-25455306.jpg:
    - {box: [177, 160, 216, 180]}
  tabletop/droid_Sat-Apr-29-21-19-14-2023-23748752.jpg:
    - {box: [73, 18, 122, 38]}
  tabletop/droid_Sat-Dec-2-16-13-25-2023-24259877.jpg:
    - {box: [206, 122, 235, 160]}
  tabletop/droid_Sat-Jul-1-16-37-19-2023-28221883.jpg:
    - {box: [150, 105, 189, 124]}
  tabletop/droid_Sat-Jul-1-17-40-05-2023-21582473.jpg:
    - {box: [197, 104, 224, 121]}
  tabletop/droid_Sat-Jun-3-19-27-11-2023-23897859.jpg:
    - {box: [137, 88, 246, 180], rest: contain or body}
    - {box: [120, 70, 180, 118], rest: contain or body}
  tabletop/droid_Sat-Nov-11-16-56-07-2023-24400334.jpg:
    - {box: [102, 120, 138, 150]}
    - {box: [242, 17, 280, 59]}
  tabletop/droid_Sat-Nov-18-01-29-23-2023-22008760.jpg:
    - {box: [99, 61, 167, 110]}
  tabletop/droid_Sun-Jun-25-18-38-43-2023-20103212.jpg:
    - {box: [105, 48, 162, 93]}
  tabletop/droid_Sun-Jun-4-20-03-19-2023-27904255.jpg:
    - {box: [177, 122, 191, 141]}
  tabletop/droid_Sun-Jun-4-20-15-00-2023-23897859.jpg:
    - {box: [182, 53, 206, 85], rest: contain or body}
    - {box: [207, 44, 241, 78], rest: contain or body}
    - {box: [165, 88, 195, 106], rest: body, parts: {grasp: [[176, 87, 184, 88, 183, 95, 177, 95]]}}
  tabletop/droid_Sun-May-28-21-43-34-2023-23897859.jpg:
    - {box: [197, 98, 224, 114]}
  tabletop/droid_Sun-May-7-16-29-15-2023-27904255.jpg:
    - {box: [175, 67, 320, 159], rest: contain or body}
    - {box: [232, 107, 287, 134]}
    - {box: [229, 96, 269, 116]}
  tabletop/droid_Sun-Oct-1-18-11-47-2023-27085680.jpg:
    - {box: [167, 146, 220, 180], rest: contain or body}
  tabletop/droid_Sun-Sep-3-19-40-30-2023-23897859.jpg:
    - {box: [172, 74, 205, 92], rest: body, parts: {contain: [[173, 78, 178, 75, 198, 74, 203, 80, 182, 82]]}}
  tabletop/droid_Sun-Sep-3-21-35-33-2023-27904255.jpg:
    - {box: [135, 39, 142, 63]}
  tabletop/droid_Thu-Jul-20-10-56-49-2023-29838012.jpg:
    - {box: [121, 77, 135, 98]}
  tabletop/droid_Thu-Jun-15-14-06-47-2023-23897859.jpg:
    - {box: [131, 106, 173, 160]}
  tabletop/droid_Thu-Jun-29-19-27-47-2023-27085680.jpg:
    - {box: [46, 122, 95, 151]}
  tabletop/droid_Thu-Mar-2-16-21-08-2023-29838012.jpg:
    - {box: [128, 57, 147, 73]}
  tabletop/droid_Thu-Mar-2-18-30-44-2023-29838012.jpg:
    - {box: [120, 52, 169, 82], rest: body, parts: {contain: [[122, 60, 154, 53, 166, 65, 132, 75]]}}
  tabletop/droid_Thu-Mar-9-19-36-25-2023-29838012.jpg:
    - {box: [116, 117, 141, 154]}
  tabletop/droid_Tue-Jul-11-23-27-49-2023-29838012.jpg:
    - {box: [147, 63, 175, 101]}
  tabletop/droid_Tue-Jul-18-22-21-56-2023-29838012.jpg:
    - {box: [0, 132, 61, 180]}
  tabletop/droid_Tue-Jun-13-01-26-43-2023-20655732.jpg:
    - {box: [249, 121, 269, 153]}
  tabletop/droid_Tue-May-2-11-21-18-2023-23404442.jpg:
    - {box: [198, 88, 212, 113]}
  tabletop/droid_Tue-May-30-17-22-22-2023-23897859.jpg:
    - {box: [36, 122, 64, 143]}
    - {box: [105, 89, 135, 105]}
    - {box: [9, 124, 31, 138]}
  tabletop/droid_Tue-Oct-31-13-54-28-2023-27085680.jpg:
    - {box: [81, 143, 130, 180], rest: contain or body}
    - {box: [191, 136, 242, 174]}
  tabletop/droid_Wed-Aug-16-17-27-17-2023-27085680.jpg:
    - {box: [136, 123, 159, 160]}
    - {box: [194, 152, 215, 180]}
  tabletop/droid_Wed-Aug-23-12-22-37-2023-27432424.jpg:
    - {box: [153, 76, 170, 170]}
    - {box: [224, 59, 273, 78], rest: body, parts: {grasp: [[238, 58, 257, 58, 257, 67, 238, 70]]}}
  tabletop/droid_Wed-Aug-23-21-21-22-2023-27085680.jpg:
    - {box: [230, 133, 279, 180], rest: contain or body}
  tabletop/droid_Wed-May-10-09-49-34-2023-29838012.jpg:
    - {box: [102, 70, 120, 103], rest: body, parts: {grasp: [[112, 69, 120, 69, 119, 84, 112, 84]]}}
people:
  tabletop/droid_Mon-Oct-2-11-01-46-2023-20521388.jpg: [[256, 14, 320, 112]]
  tabletop/droid_Wed-May-10-09-49-34-2023-29838012.jpg: [[0, 0, 96, 180]]
  tabletop/droid_Fri-May-19-16-28-01-2023-20521388.jpg: [[0, 0, 115, 112]]
