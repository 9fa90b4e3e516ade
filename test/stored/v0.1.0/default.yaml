preset: default
design:
  architecture:
    backbone:
      name: vit_small_patch14_dinov2.lvd142m
      stride: 14
      frozen: true
      frozen_modules: []
      pretrained: false
      layers: [0]
      options: {embed_dim: 12, depth: 1, num_heads: 1, img_size: 84}
    proposals:
      anchor_sizes: [32, 48]
      channels: 12
      in_training: 16
      at_test: 16
    box_head: {width: 16, selected_channels: 4}
    neck: {channels: 16, blocks: 1}
    affordance_head:
      window: 7
      channels: [8, 8, 8]
      detail_channels: 8
  preprocessing: {short_side: 80, long_side: 96}
sources:
- {path: data, views: 1}
solver: {precision: fp32, pictures_per_step: 2, steps: 4, checkpoint_every_s: 0}
