# These pictures come with their outlines. Model-labelled: a vision-language model drew these parts, and saw no
# other thing in the complete pictures. A validation picture has no near twin in either set of tools.
incomplete: ["*"]
bare: [tape measure]
least_side: 140
reject: [
  0294.jpg, 0295.jpg,
  # The images on which benchmarks/parts.py scores handles and blades (prompts/tool_points.json):
  0031.jpg, 0175.jpg, 0192.jpg, 0212.jpg, 0214.jpg, 0221.jpg, 0278.jpg, 0302.jpg, 0325.jpg, 0326.jpg, 0328.jpg,
  0334.jpg, 0338.jpg, 0346.jpg, 0348.jpg, 0352.jpg, 0357.jpg, 0359.jpg, 0362.jpg, 0363.jpg, 0364.jpg, 0366.jpg,
  0380.jpg, 0389.jpg, 0562.jpg, 0568.jpg, 0574.jpg, 0584.jpg,
  # Their near twins, found by DINOv2 features, SIFT matches and eye, and every other view of the same hacksaw:
  0156.jpg, 0173.jpg, 0174.jpg, 0176.jpg, 0177.jpg, 0202.jpg, 0462.jpg, 0468.jpg, 0469.jpg, 0470.jpg, 0471.jpg,
  0472.jpg, 0480.jpg, 0481.jpg, 0482.jpg, 0483.jpg, 0484.jpg, 0485.jpg, 0486.jpg, 0487.jpg, 0488.jpg, 0489.jpg,
  0490.jpg, 0491.jpg, 0492.jpg, 0493.jpg, 0494.jpg, 0495.jpg, 0496.jpg, 0497.jpg, 0498.jpg, 0499.jpg, 0500.jpg,
  0503.jpg,
  0577.jpg]
validation: [
  0033.jpg, 0036.jpg, 0179.jpg, 0182.jpg, 0186.jpg, 0187.jpg, 0193.jpg, 0208.jpg, 0211.jpg, 0217.jpg, 0220.jpg,
  0223.jpg, 0239.jpg, 0261.jpg, 0263.jpg, 0264.jpg, 0266.jpg, 0272.jpg, 0280.jpg, 0290.jpg, 0303.jpg, 0306.jpg,
  0310.jpg, 0311.jpg, 0317.jpg, 0324.jpg, 0333.jpg, 0343.jpg, 0387.jpg, 0388.jpg, 0389.jpg, 0502.jpg, 0514.jpg,
  0519.jpg, 0537.jpg, 0558.jpg, 0571.jpg, 0579.jpg, 0580.jpg, 0581.jpg]
complete: [
  0001.jpg, 0002.jpg, 0003.jpg, 0004.jpg, 0005.jpg, 0006.jpg, 0007.jpg, 0008.jpg, 0009.jpg, 0010.jpg, 0011.jpg,
  0012.jpg, 0013.jpg, 0015.jpg, 0017.jpg, 0018.jpg, 0019.jpg, 0020.jpg, 0021.jpg, 0022.jpg, 0023.jpg, 0024.jpg,
  0025.jpg, 0026.jpg, 0027.jpg, 0028.jpg, 0029.jpg, 0030.jpg, 0031.jpg, 0033.jpg, 0034.jpg, 0036.jpg, 0037.jpg,
  0038.jpg, 0039.jpg, 0040.jpg, 0041.jpg, 0042.jpg, 0043.jpg, 0044.jpg, 0045.jpg, 0046.jpg, 0047.jpg, 0048.jpg,
  0049.jpg, 0059.jpg, 0060.jpg, 0061.jpg, 0062.jpg, 0063.jpg, 0064.jpg, 0065.jpg, 0066.jpg, 0068.jpg, 0069.jpg,
  0070.jpg, 0071.jpg, 0072.jpg, 0073.jpg, 0074.jpg, 0075.jpg, 0076.jpg, 0077.jpg, 0078.jpg, 0079.jpg, 0080.jpg,
  0081.jpg, 0082.jpg, 0083.jpg, 0084.jpg, 0085.jpg, 0086.jpg, 0087.jpg, 0088.jpg, 0089.jpg, 0090.jpg, 0091.jpg,
  0092.jpg, 0093.jpg, 0094.jpg, 0095.jpg, 0096.jpg, 0097.jpg, 0098.jpg, 0099.jpg, 0100.jpg, 0101.jpg, 0102.jpg,
  0103.jpg, 0104.jpg, 0105.jpg, 0106.jpg, 0107.jpg, 0108.jpg, 0109.jpg, 0110.jpg, 0111.jpg, 0112.jpg, 0113.jpg,
  0114.jpg, 0115.jpg, 0116.jpg, 0117.jpg, 0118.jpg, 0119.jpg, 0120.jpg, 0121.jpg, 0122.jpg, 0123.jpg, 0124.jpg,
  0125.jpg, 0126.jpg, 0127.jpg, 0128.jpg, 0129.jpg, 0130.jpg, 0131.jpg, 0132.jpg, 0133.jpg, 0134.jpg, 0135.jpg,
  0136.jpg, 0137.jpg, 0138.jpg, 0139.jpg, 0140.jpg, 0141.jpg, 0142.jpg, 0143.jpg, 0144.jpg, 0145.jpg, 0146.jpg,
  0147.jpg, 0148.jpg, 0149.jpg, 0150.jpg, 0151.jpg, 0152.jpg, 0153.jpg, 0154.jpg, 0155.jpg, 0156.jpg, 0157.jpg,
  0158.jpg, 0159.jpg, 0160.jpg, 0161.jpg, 0162.jpg, 0163.jpg, 0164.jpg, 0165.jpg, 0166.jpg, 0167.jpg, 0168.jpg,
  0169.jpg, 0170.jpg, 0171.jpg, 0172.jpg, 0173.jpg, 0175.jpg, 0176.jpg, 0179.jpg, 0180.jpg, 0181.jpg, 0182.jpg,
  0185.jpg, 0186.jpg, 0187.jpg, 0188.jpg, 0189.jpg, 0190.jpg, 0191.jpg, 0193.jpg, 0194.jpg, 0195.jpg, 0196.jpg,
  0197.jpg, 0198.jpg, 0199.jpg, 0200.jpg, 0201.jpg, 0202.jpg, 0203.jpg, 0204.jpg, 0205.jpg, 0206.jpg, 0207.jpg,
  0208.jpg, 0209.jpg, 0211.jpg, 0213.jpg, 0215.jpg, 0216.jpg, 0217.jpg, 0218.jpg, 0219.jpg, 0220.jpg, 0221.jpg,
  0223.jpg, 0224.jpg, 0225.jpg, 0226.jpg, 0228.jpg, 0231.jpg, 0232.jpg, 0233.jpg, 0234.jpg, 0235.jpg, 0236.jpg,
  0237.jpg, 0239.jpg, 0241.jpg, 0242.jpg, 0243.jpg, 0244.jpg, 0246.jpg, 0247.jpg, 0248.jpg, 0249.jpg, 0250.jpg,
  0252.jpg, 0253.jpg, 0255.jpg, 0256.jpg, 0257.jpg, 0258.jpg, 0259.jpg, 0260.jpg, 0261.jpg, 0262.jpg, 0263.jpg,
  0264.jpg, 0265.jpg, 0266.jpg, 0268.jpg, 0269.jpg, 0270.jpg, 0271.jpg, 0272.jpg, 0275.jpg, 0276.jpg, 0280.jpg,
  0285.jpg, 0286.jpg, 0287.jpg, 0288.jpg, 0289.jpg, 0290.jpg, 0291.jpg, 0292.jpg, 0296.jpg, 0297.jpg, 0298.jpg,
  0301.jpg, 0303.jpg, 0305.jpg, 0306.jpg, 0309.jpg, 0310.jpg, 0311.jpg, 0312.jpg, 0314.jpg, 0315.jpg, 0316.jpg,
  0317.jpg, 0318.jpg, 0319.jpg, 0320.jpg, 0321.jpg, 0323.jpg, 0324.jpg, 0325.jpg, 0333.jpg, 0335.jpg, 0336.jpg,
  0339.jpg, 0340.jpg, 0342.jpg, 0343.jpg, 0369.jpg, 0371.jpg, 0387.jpg, 0388.jpg, 0389.jpg, 0391.jpg, 0392.jpg,
  0393.jpg, 0396.jpg, 0397.jpg, 0398.jpg, 0399.jpg, 0400.jpg, 0401.jpg, 0402.jpg, 0403.jpg, 0404.jpg, 0405.jpg,
  0406.jpg, 0408.jpg, 0410.jpg, 0411.jpg, 0412.jpg, 0413.jpg, 0414.jpg, 0415.jpg, 0416.jpg, 0417.jpg, 0418.jpg,
  0419.jpg, 0420.jpg, 0421.jpg, 0422.jpg, 0423.jpg, 0424.jpg, 0425.jpg, 0426.jpg, 0427.jpg, 0428.jpg, 0429.jpg,
  0430.jpg, 0431.jpg, 0432.jpg, 0433.jpg, 0434.jpg, 0435.jpg, 0436.jpg, 0437.jpg, 0438.jpg, 0439.jpg, 0440.jpg,
  0441.jpg, 0442.jpg, 0443.jpg, 0444.jpg, 0445.jpg, 0446.jpg, 0447.jpg, 0448.jpg, 0449.jpg, 0450.jpg, 0451.jpg,
  0452.jpg, 0453.jpg, 0454.jpg, 0455.jpg, 0456.jpg, 0457.jpg, 0458.jpg, 0459.jpg, 0460.jpg, 0461.jpg, 0462.jpg,
  0463.jpg, 0464.jpg, 0465.jpg, 0466.jpg, 0467.jpg, 0468.jpg, 0469.jpg, 0470.jpg, 0471.jpg, 0472.jpg, 0473.jpg,
  0474.jpg, 0475.jpg, 0476.jpg, 0477.jpg, 0478.jpg, 0479.jpg, 0480.jpg, 0481.jpg, 0482.jpg, 0483.jpg, 0484.jpg,
  0485.jpg, 0486.jpg, 0487.jpg, 0488.jpg, 0489.jpg, 0490.jpg, 0491.jpg, 0492.jpg, 0493.jpg, 0494.jpg, 0495.jpg,
  0496.jpg, 0497.jpg, 0498.jpg, 0499.jpg, 0500.jpg, 0501.jpg, 0502.jpg, 0503.jpg, 0504.jpg, 0505.jpg, 0506.jpg,
  0507.jpg, 0508.jpg, 0509.jpg, 0510.jpg, 0511.jpg, 0512.jpg, 0514.jpg, 0515.jpg, 0517.jpg, 0518.jpg, 0519.jpg,
  0520.jpg, 0521.jpg, 0523.jpg, 0524.jpg, 0526.jpg, 0528.jpg, 0531.jpg, 0533.jpg, 0534.jpg, 0536.jpg, 0537.jpg,
  0538.jpg, 0539.jpg, 0545.jpg, 0546.jpg, 0547.jpg, 0548.jpg, 0549.jpg, 0550.jpg, 0551.jpg, 0552.jpg, 0553.jpg,
  0555.jpg, 0557.jpg, 0558.jpg, 0559.jpg, 0563.jpg, 0566.jpg, 0567.jpg, 0569.jpg, 0571.jpg, 0573.jpg, 0579.jpg,
  0580.jpg, 0581.jpg]
objects:
  0019.jpg:
    - name: wrench
      box: [14, 59, 636, 427]
      parts:
        grasp: [122, 264, 612, 26, 668, 96, 206, 376]
        turn: [-18, 292, 164, 272, 228, 390, 94, 460]
  0025.jpg:
    - name: wrench
      box: [47, 37, 585, 441]
      parts:
        grasp: [116, 330, 492, 75, 540, 129, 177, 403]
        turn: [19, 354, 133, 342, 177, 415, 92, 475, 19, 439, 19, 354, 19, 15, 613, 15, 613, 88, 535, 119, 492, 71, 19, 15]
  0072.jpg:
    - name: wrench
      box: [172, 110, 389, 322]
      parts:
        grasp: [166, 106, 200, 101, 342, 233, 312, 267]
        turn: [307, 262, 346, 216, 397, 253, 376, 331, 337, 331]
  0194.jpg:
    - name: pliers
      box: [24, 10, 609, 465]
      parts:
        grasp: [178, 205, 442, -33, 639, 73, 323, 363]
        pinch: [-6, 481, 205, 244, 278, 270, 278, 349, 60, 494]
  0206.jpg:
    - name: screwdriver
      box: [22, 105, 579, 393]
      parts:
        grasp: [282, 193, 608, 331, 558, 418, 239, 268]
        turn: [6, 117, 31, 85, 274, 220, 254, 250]
  0216.jpg:
    - name: screwdriver
      box: [152, 86, 588, 478]
      parts:
        grasp: [133, 110, 198, 61, 424, 277, 349, 350]
        turn: [369, 322, 400, 293, 591, 464, 552, 493]
  0224.jpg:
    - name: wrench
      box: [40, 66, 554, 398]
      parts:
        grasp: [199, 134, 581, 319, 534, 423, 164, 249]
        turn: [18, 41, 152, 53, 210, 157, 175, 249, 18, 203]
  0301.jpg:
    - name: pliers
      box: [25, 148, 632, 336]
      parts:
        grasp: [294, 126, 663, 126, 663, 372, 294, 372]
        pinch: [7, 180, 308, 194, 313, 290, 7, 304]
  0392.jpg:
    - name: wrench
      box: [9, 146, 602, 302]
      parts:
        grasp: [125, 159, 526, 159, 526, 249, 125, 249]
        turn: [-3, 132, 131, 137, 131, 324, -3, 324, -3, 351, 619, 351, 619, 132, 526, 132, 526, 338, -3, 338]
  0548.jpg:
    - name: pliers
      box: [13, 63, 622, 415]
      parts:
        grasp: [77, 246, 366, 26, 654, 191, 256, 397]
        pinch: [-13, 369, 113, 282, 179, 287, 215, 320, 206, 375, 64, 452]
