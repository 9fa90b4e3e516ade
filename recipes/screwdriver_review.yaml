# The walk-through in docs/training.md: ten pictures of `tools`, and twenty of other scenes.
# Model-labelled: a vision-language model drew these parts.
only: [0179.jpg, 0182.jpg, 0190.jpg, 0212.jpg, 0263.jpg, 0334.jpg, 0359.jpg, 0393.jpg, 0511.jpg, 0553.jpg]
validation: [0030.jpg, 0043.jpg, 0074.jpg, 0113.jpg, 0186.jpg, 0202.jpg, 0206.jpg, 0219.jpg, 0241.jpg, 0300.jpg,
             0320.jpg, 0356.jpg, 0402.jpg, 0420.jpg, 0458.jpg, 0464.jpg, 0514.jpg, 0522.jpg, 0536.jpg, 0540.jpg]
objects:
  0179.jpg:
    - name: screwdriver
      box: [8, 10, 398, 340]
      parts: {grasp: [0, 250, 180, 115, 245, 185, 50, 350, 0, 335], turn: [208, 140, 385, 0, 410, 20, 228, 168]}
    - name: screwdriver
      box: [116, 95, 514, 412]
      parts: {grasp: [105, 340, 295, 195, 355, 265, 160, 420, 110, 410], turn: [315, 220, 500, 82, 525, 105, 338, 248]}
    - name: screwdriver
      box: [224, 173, 622, 475]
      parts: {grasp: [215, 400, 405, 268, 462, 335, 280, 480, 215, 480], turn: [425, 292, 610, 160, 632, 185, 445, 318]}
  0511.jpg:
    - name: screwdriver
      box: [81, 53, 545, 407]
      parts: {grasp: [70, 45, 125, 40, 232, 135, 200, 182, 70, 100], turn: [222, 145, 555, 390, 535, 418, 208, 168]}
  0553.jpg:
    - name: screwdriver
      box: [49, 106, 464, 280]
      parts: {grasp: [200, 190, 440, 95, 475, 140, 215, 232], turn: [40, 268, 206, 202, 214, 222, 48, 290]}
    - name: screwdriver
      box: [136, 139, 525, 332]
      parts: {grasp: [268, 236, 500, 130, 535, 175, 286, 280], turn: [128, 322, 275, 248, 284, 268, 138, 342]}
    - name: screwdriver
      box: [199, 168, 591, 374]
      parts: {grasp: [333, 278, 565, 158, 602, 205, 355, 318], turn: [190, 364, 340, 286, 351, 306, 202, 384]}
