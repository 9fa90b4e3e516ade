# These pictures come with their outlines. Model-labelled: a vision-language model drew these parts, and saw no
# other thing in the complete pictures. A validation picture has no near twin in either set of tools.
incomplete: ["*"]
bare: [tape measure]
least_side: 80
reject: [
  0306.jpg, 0307.jpg, 0308.jpg, 0309.jpg,
  # The images on which benchmarks/parts.py scores handles and blades (prompts/tool_points.json):
  0235.jpg, 0358.jpg, 0362.jpg, 0369.jpg, 0374.jpg, 0384.jpg, 0393.jpg,
  # Their near twins, found by DINOv2 features, SIFT matches and eye, and every other view of the same hacksaw:
  0143.jpg, 0144.jpg, 0145.jpg, 0146.jpg, 0147.jpg, 0148.jpg]
validation: [
  0008.jpg, 0031.jpg, 0033.jpg, 0046.jpg, 0050.jpg, 0052.jpg, 0059.jpg, 0184.jpg, 0196.jpg, 0207.jpg, 0221.jpg,
  0231.jpg, 0273.jpg, 0305.jpg, 0341.jpg, 0352.jpg, 0364.jpg, 0379.jpg, 0390.jpg, 0391.jpg]
complete: [
  0001.jpg, 0002.jpg, 0003.jpg, 0005.jpg, 0006.jpg, 0007.jpg, 0008.jpg, 0009.jpg, 0010.jpg, 0011.jpg, 0012.jpg,
  0013.jpg, 0014.jpg, 0015.jpg, 0016.jpg, 0017.jpg, 0018.jpg, 0019.jpg, 0020.jpg, 0021.jpg, 0022.jpg, 0023.jpg,
  0024.jpg, 0025.jpg, 0026.jpg, 0028.jpg, 0029.jpg, 0030.jpg, 0031.jpg, 0032.jpg, 0033.jpg, 0034.jpg, 0035.jpg,
  0036.jpg, 0037.jpg, 0038.jpg, 0039.jpg, 0041.jpg, 0042.jpg, 0043.jpg, 0044.jpg, 0045.jpg, 0046.jpg, 0047.jpg,
  0048.jpg, 0049.jpg, 0050.jpg, 0051.jpg, 0052.jpg, 0053.jpg, 0054.jpg, 0055.jpg, 0056.jpg, 0058.jpg, 0059.jpg,
  0060.jpg, 0061.jpg, 0062.jpg, 0063.jpg, 0069.jpg, 0070.jpg, 0071.jpg, 0072.jpg, 0073.jpg, 0074.jpg, 0075.jpg,
  0076.jpg, 0077.jpg, 0078.jpg, 0079.jpg, 0080.jpg, 0081.jpg, 0082.jpg, 0083.jpg, 0084.jpg, 0085.jpg, 0086.jpg,
  0087.jpg, 0088.jpg, 0089.jpg, 0090.jpg, 0091.jpg, 0092.jpg, 0093.jpg, 0094.jpg, 0095.jpg, 0096.jpg, 0097.jpg,
  0098.jpg, 0099.jpg, 0100.jpg, 0101.jpg, 0102.jpg, 0103.jpg, 0104.jpg, 0105.jpg, 0106.jpg, 0107.jpg, 0108.jpg,
  0109.jpg, 0110.jpg, 0111.jpg, 0112.jpg, 0113.jpg, 0114.jpg, 0115.jpg, 0116.jpg, 0117.jpg, 0118.jpg, 0119.jpg,
  0120.jpg, 0121.jpg, 0122.jpg, 0123.jpg, 0124.jpg, 0125.jpg, 0126.jpg, 0127.jpg, 0128.jpg, 0129.jpg, 0130.jpg,
  0131.jpg, 0132.jpg, 0133.jpg, 0134.jpg, 0135.jpg, 0136.jpg, 0137.jpg, 0138.jpg, 0139.jpg, 0140.jpg, 0141.jpg,
  0142.jpg, 0143.jpg, 0144.jpg, 0145.jpg, 0146.jpg, 0147.jpg, 0148.jpg, 0149.jpg, 0150.jpg, 0151.jpg, 0152.jpg,
  0153.jpg, 0154.jpg, 0155.jpg, 0156.jpg, 0157.jpg, 0158.jpg, 0159.jpg, 0160.jpg, 0161.jpg, 0162.jpg, 0163.jpg,
  0164.jpg, 0165.jpg, 0166.jpg, 0167.jpg, 0168.jpg, 0169.jpg, 0170.jpg, 0171.jpg, 0172.jpg, 0173.jpg, 0174.jpg,
  0175.jpg, 0176.jpg, 0177.jpg, 0178.jpg, 0179.jpg, 0180.jpg, 0181.jpg, 0182.jpg, 0183.jpg, 0184.jpg, 0185.jpg,
  0186.jpg, 0187.jpg, 0188.jpg, 0189.jpg, 0190.jpg, 0191.jpg, 0192.jpg, 0193.jpg, 0194.jpg, 0195.jpg, 0196.jpg,
  0197.jpg, 0198.jpg, 0200.jpg, 0201.jpg, 0202.jpg, 0204.jpg, 0206.jpg, 0207.jpg, 0208.jpg, 0209.jpg, 0210.jpg,
  0211.jpg, 0213.jpg, 0214.jpg, 0215.jpg, 0216.jpg, 0217.jpg, 0219.jpg, 0220.jpg, 0221.jpg, 0222.jpg, 0223.jpg,
  0224.jpg, 0225.jpg, 0226.jpg, 0227.jpg, 0228.jpg, 0229.jpg, 0230.jpg, 0231.jpg, 0232.jpg, 0235.jpg, 0236.jpg,
  0238.jpg, 0242.jpg, 0245.jpg, 0246.jpg, 0247.jpg, 0248.jpg, 0249.jpg, 0251.jpg, 0252.jpg, 0253.jpg, 0254.jpg,
  0255.jpg, 0256.jpg, 0257.jpg, 0262.jpg, 0264.jpg, 0265.jpg, 0266.jpg, 0267.jpg, 0268.jpg, 0269.jpg, 0270.jpg,
  0271.jpg, 0273.jpg, 0274.jpg, 0275.jpg, 0276.jpg, 0277.jpg, 0278.jpg, 0279.jpg, 0280.jpg, 0281.jpg, 0282.jpg,
  0283.jpg, 0284.jpg, 0285.jpg, 0286.jpg, 0287.jpg, 0288.jpg, 0290.jpg, 0291.jpg, 0292.jpg, 0293.jpg, 0294.jpg,
  0295.jpg, 0296.jpg, 0297.jpg, 0298.jpg, 0299.jpg, 0300.jpg, 0301.jpg, 0302.jpg, 0305.jpg, 0310.jpg, 0311.jpg,
  0312.jpg, 0313.jpg, 0314.jpg, 0315.jpg, 0316.jpg, 0317.jpg, 0318.jpg, 0319.jpg, 0320.jpg, 0321.jpg, 0322.jpg,
  0323.jpg, 0324.jpg, 0325.jpg, 0326.jpg, 0327.jpg, 0328.jpg, 0329.jpg, 0330.jpg, 0331.jpg, 0332.jpg, 0333.jpg,
  0334.jpg, 0335.jpg, 0336.jpg, 0337.jpg, 0339.jpg, 0341.jpg, 0342.jpg, 0343.jpg, 0344.jpg, 0345.jpg, 0348.jpg,
  0349.jpg, 0350.jpg, 0351.jpg, 0352.jpg, 0354.jpg, 0355.jpg, 0358.jpg, 0359.jpg, 0360.jpg, 0361.jpg, 0362.jpg,
  0364.jpg, 0366.jpg, 0370.jpg, 0371.jpg, 0372.jpg, 0373.jpg, 0374.jpg, 0375.jpg, 0376.jpg, 0378.jpg, 0379.jpg,
  0386.jpg, 0387.jpg, 0388.jpg, 0389.jpg, 0390.jpg, 0391.jpg, 0392.jpg]
objects:
  0020.jpg:
    - name: pliers
      box: [71, 75, 568, 406]
      parts:
        grasp: [236, 101, 594, 302, 504, 436, 157, 213]
        pinch: [56, 45, 236, 134, 186, 195, 68, 145]
  0044.jpg:
    - name: wrench
      box: [70, 5, 572, 474]
      parts:
        grasp: [112, 336, 485, 42, 541, 94, 191, 415]
        turn: [44, 370, 146, 347, 214, 415, 146, 494, 44, 494, 44, -15, 598, -15, 598, 64, 546, 80, 485, 35, 44, -15]
  0154.jpg:
    - name: screwdriver
      box: [51, 213, 570, 287]
      parts:
        grasp: [209, 197, 585, 197, 585, 303, 209, 303]
        turn: [36, 232, 209, 232, 209, 275, 36, 275]
  0168.jpg:
    - name: pliers
      box: [5, 3, 632, 475]
      parts:
        grasp: [156, 232, 509, -36, 664, 345, 269, 472]
        pinch: [-22, 331, 198, 274, 278, 294, 278, 351, 232, 435, 29, 500]
  0198.jpg:
    - name: screwdriver
      box: [28, 109, 619, 392]
      parts:
        grasp: [370, 191, 610, 84, 644, 156, 397, 262]
        turn: [16, 358, 378, 212, 394, 244, 37, 412]
  0204.jpg:
    - name: screwdriver
      box: [12, 146, 624, 394]
      parts:
        grasp: [261, 194, 647, 318, 614, 420, 223, 263]
        turn: [-6, 161, 22, 125, 256, 222, 237, 260]
  0219.jpg:
    - name: wrench
      box: [20, 113, 621, 356]
      parts:
        grasp: [211, 160, 644, 287, 625, 385, 184, 249]
        turn: [2, 92, 178, 92, 200, 174, 178, 249, 2, 233]
  0222.jpg:
    - name: wrench
      box: [216, 27, 421, 459]
      parts:
        grasp: [255, 170, 362, 180, 284, 472, 197, 462]
        turn: [226, 14, 440, 14, 430, 121, 353, 184, 255, 164]
  0278.jpg:
    - name: pliers
      box: [90, 63, 551, 414]
      parts:
        grasp: [295, 109, 575, 213, 471, 441, 222, 223]
        pinch: [77, 57, 139, 53, 299, 144, 288, 192, 238, 213, 77, 123]
  0284.jpg:
    - name: pliers
      box: [40, 136, 578, 438]
      parts:
        grasp: [254, 111, 606, 123, 606, 463, 497, 463, 182, 269]
        pinch: [24, 111, 259, 153, 264, 220, 194, 249, 24, 232]
