# Everyday nouns, by the class that they belong to. A phrase must fit an object about as well as the best of these does.
# After a change, run `python -m tools.embed_nouns`.
bowl: [bowl]
tvm: [monitor]
pan: [frying pan]
hammer: [hammer]
knife: [knife, utility knife]
cup: [cup, mug, glass, wine glass, beaker]
drill: [drill]
racket: [racket]
spatula: [spatula]
bottle: [bottle, medicine bottle, spray bottle, thermos]
spoon: [spoon, ladle]
scissors: [scissors]
fork: [fork]
screwdriver: [screwdriver]
pliers: [pliers]
wrench: [wrench]
pitcher: [pitcher, kettle, teapot, watering can]
pot: [pot]
plate: [plate]
can: [can, tin]
box: [box, carton, cereal box, tissue box, packet]
pen: [pen, pencil, marker]
object: [adhesive tape, alarm clock, apple, avocado, backpack, bag, ball, banana, basket, battery, bin, block, book,
  bottle cap, bottle opener, bread, broccoli, brush, bucket, cable, cake, calculator, camera, candle, candy, cap,
  card, carrot, charger, cheese, chisel, chopsticks, circuit board, clamp, cloth, coaster, coffee machine, comb,
  computer mouse, container, cookie, corn, cube, cucumber, cutting board, cylinder, dice, doll, drawer, egg, eraser,
  flashlight, flower, folder, funnel, game controller, gear, glasses, glove, glue, grapes, grater, hair dryer, hanger,
  hat, headphones, jar, key, keyboard, lamp, laptop, lemon, lettuce, lid, light bulb, lighter, meat, metal part,
  mushroom, napkin, notebook, onion, orange fruit, paintbrush, paper, peach, pear, peeler, pepper, phone, pillow,
  pineapple, pipe, plastic part, plug, plush toy, potato, potted plant, power strip, rack, remote control, ring,
  robot gripper, rolling pin, rope, ruler, sandwich, saw, scale, screw, shoe, shovel, snack bag, soap, sock, speaker,
  sponge, stapler, strawberry, tablet, tape measure, toaster, toilet paper, tomato, tongs, toothbrush, toothpaste,
  towel, toy, toy car, tray, tube, umbrella, vase, wallet, watch, whisk, wooden board]
