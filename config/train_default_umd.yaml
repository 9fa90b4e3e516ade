# The default architecture, from nothing, on UMD.
# affordance train config/train_default_umd.yaml --data-root FOLDER --out MODEL
preset: default
sources:
  - {path: .}
skip_faulty: true
solver:
  steps: 20000
  pictures_per_step: 8
  warm_up_steps: 500
  box_rois: 64
  mask_rois: 6
  checkpoint_every_s: 300
