init: model
sources: [{path: data, views: 1}]
solver: {optimiser: muon, steps: 4, pictures_per_step: 2, precision: fp32, checkpoint_every_s: 0}
