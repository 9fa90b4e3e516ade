# Model-labelled: a vision-language model drew boxes on chisels, files, brushes, clamps and other tools that these
# images' own labels leave out. All parts are in other_tools_corrections.yaml.
no_parts: ["*"]
incomplete: ["*"]
looped: [scissors]
only: [
  tools/images/0238.jpg, tools/images/0273.jpg, tools/images/0281.jpg, tools/images/0210.jpg, tools/images/0332.jpg,
  tools/images/0349.jpg, tools/images/0350.jpg, tools/images/0354.jpg, tools/images/0360.jpg, tools/images/0365.jpg,
  tools/images/0382.jpg, tools/images/0384.jpg, tools/images/0516.jpg, tools/images/0300.jpg, tools/images/0565.jpg,
  tools_more/images/0234.jpg, tools_more/images/0353.jpg, tools_more/images/0380.jpg, tools_more/images/0381.jpg,
  tools_more/images/0382.jpg, tools_more/images/0383.jpg, tools/images/0240.jpg]
objects:
  tools/images/0238.jpg:
    - {name: object, box: [425, 316, 639, 430]}
    - {name: object, box: [128, 266, 377, 426]}
  tools/images/0273.jpg:
    - {name: object, box: [426, 48, 581, 349]}
    - {name: object, box: [422, 0, 476, 199]}
  tools/images/0281.jpg:
    - {name: object, box: [112, 361, 211, 447]}
    - {name: object, box: [204, 361, 306, 447]}
    - {name: object, box: [294, 359, 396, 447]}
    - {name: object, box: [381, 353, 484, 441]}
    - {name: scissors, box: [546, 186, 634, 447]}
    - {name: object, box: [481, 194, 556, 229]}
    - {name: object, box: [422, 59, 470, 331]}
  tools/images/0210.jpg:
    - {name: object, box: [57, 166, 186, 257]}
    - {name: object, box: [132, 188, 276, 280]}
  tools/images/0332.jpg:
    - {name: object, box: [422, 294, 593, 479]}
  tools/images/0349.jpg:
    - {name: object, box: [273, 18, 335, 299]}
  tools/images/0350.jpg:
    - {name: object, box: [36, 217, 120, 479]}
    - {name: object, box: [143, 193, 246, 479]}
  tools/images/0354.jpg:
    - {name: object, box: [567, 257, 622, 476]}
    - {name: object, box: [171, 14, 273, 154]}
  tools/images/0360.jpg:
    - {name: object, box: [486, 269, 597, 302]}
    - {name: object, box: [210, 270, 226, 341]}
    - {name: object, box: [237, 270, 254, 341]}
    - {name: object, box: [265, 270, 280, 341]}
    - {name: object, box: [197, 354, 230, 426]}
    - {name: object, box: [248, 354, 283, 426]}
    - {name: object, box: [297, 343, 370, 426]}
  tools/images/0365.jpg:
    - {name: object, box: [47, 241, 86, 433]}
    - {name: object, box: [88, 241, 126, 433]}
    - {name: object, box: [134, 251, 168, 433]}
    - {name: object, box: [172, 251, 207, 433]}
    - {name: object, box: [396, 228, 524, 286]}
    - {name: pliers, box: [530, 43, 592, 219]}
  tools/images/0382.jpg:
    - {name: scissors, box: [277, 265, 512, 385]}
    - {name: object, box: [102, 21, 153, 392]}
  tools/images/0384.jpg:
    - {name: object, box: [1, 335, 221, 479]}
  tools/images/0516.jpg:
    - {name: scissors, box: [466, 294, 542, 451]}
    - {name: hammer, box: [161, 39, 234, 274]}
  tools/images/0300.jpg:
    - {name: scissors, box: [153, 95, 291, 301]}
  tools/images/0565.jpg:
    - {name: object, box: [0, 222, 243, 255]}
    - {name: object, box: [339, 359, 582, 437]}
  tools_more/images/0234.jpg:
    - {name: object, box: [0, 36, 182, 132]}
  tools_more/images/0353.jpg:
    - {name: object, box: [308, 326, 361, 479]}
  tools_more/images/0380.jpg:
    - {name: object, box: [181, 228, 317, 417]}
  tools_more/images/0381.jpg:
    - {name: object, box: [59, 270, 200, 361]}
  tools_more/images/0382.jpg:
    - {name: object, box: [150, 141, 266, 327]}
  tools_more/images/0383.jpg:
    - {name: object, box: [367, 0, 417, 372]}
    - {name: object, box: [417, 0, 472, 361]}
  tools/images/0240.jpg:
    - {name: object, box: [119, 12, 237, 314]}
    - {name: object, box: [62, 252, 174, 462]}
    - {name: object, box: [172, 314, 305, 479]}
    - {name: object, box: [14, 11, 81, 142]}
