# Written by `affordance train`: the data that this model was trained on.
data:
  work/labs: {files: 386, sha256: ac1a64ccad97c1af8bc029a99e113127d98d00c8d001fb798367ed7256f6f70a}
  work/tabletop: {files: 212, sha256: 2b33498a4664ce9789908a556da291f4cae35a03d3c4e94024cac0ecaad68314}
  work/portraits: {files: 976, sha256: 3937cd7812fb6602992f898576297c254abc18e1e0bb37dc280ba1d10c7cb575}
  work/wild: {files: 105, sha256: 052e9ca10b3409e0fe2cc5f4c4d670bf19516015d1d5649ed9af74e5bc5ecc5e}
  umd/train.json: {files: 77, sha256: a07eb2b92d7125ca12127949cefdab779485f4824787fd8553e8098bf7c64c15}
  work/tools: {files: 543, sha256: 07bc9b6349fc9e801ef52aa2aebdd63f5ad58b4e511d7511a4886d0c5e503d86}
  work/coco: {files: 362, sha256: cffff6cd1a3ed7b4c550779f6a787addc1385e07a1b80a4a00240e03adb36fc3}
  work/rendered: {files: 402, sha256: 757e62167b13bf479f1c3ee846d541af243262b4e6f54e599ea760fd64e00aa7}
  work/rendered_more: {files: 802, sha256: 55401c5e2254cdab987ce0d00b48fd5642577aaabb91eae30eca8881a550121e}
made: {}
reviews: {}
