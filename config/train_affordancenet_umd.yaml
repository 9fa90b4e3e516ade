# The paper's network and schedule on UMD. The preset holds the solver: SGD, 200,000 steps.
# affordance train config/train_affordancenet_umd.yaml --data-root FOLDER --out MODEL
preset: affordancenet
sources:
  - {path: ., zoom: [1, 1]}
lying: []
skip_faulty: true
solver:
  checkpoint_every_s: 600
