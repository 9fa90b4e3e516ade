# Written by `affordance train`: the data that this model was trained on.
data:
  work/labs: {files: 386, sha256: a1c9c564da2e111d55046a859cc84fbe6466b4a0fea6a46b3e59a303a9c53052}
  work/tabletop: {files: 212, sha256: 02ff28c60166fdd7a373de2bdb88190ae712867a78398fccd39e8c3082a987d8}
  work/portraits: {files: 976, sha256: 609c51df29696d1f97cd4851f9ffe49ae3c8cc30c254c716f0c0b701d0246041}
  work/wild: {files: 105, sha256: b88c7a103b0b2bf880d841803c7eee810538f0ebf916b7676eb4840c4f793afd}
  umd/train.json: {files: 77, sha256: a07eb2b92d7125ca12127949cefdab779485f4824787fd8553e8098bf7c64c15}
  work/tools: {files: 481, sha256: 436851c449f67f021524c10f2675873c59d6621600cd7e85a87fd428d140b230}
  work/tools_more: {files: 358, sha256: 52b3bdf722c30b3fbc95bcb233f366f41fc392d361ac43fbfabc187b3cad37c4}
  work/other_tools: {files: 24, sha256: 6ac4457f632dd4e17fe0c9fe35516386e01b7c6a354686c3e711654c8f60ea54}
  work/more: {files: 177, sha256: 80c40849d21cfdc0473b15f7aca884e14d1cc6f5573c08fe26235c8f6faf3d3c}
  work/coco: {files: 362, sha256: 51d3e741bd187bc84b22abdf0cf803b3d7a8c4f62906507105e7f4b58cdc7fbc}
  work/rendered: {files: 402, sha256: 57252ec59748e1268eb7704d149a2dea5adc1746551f32f88401dc80bd2126cb}
  work/workshop: {files: 602, sha256: 7f0abacedf4abb7a198b62b12ef23df838e7e3c88d5aca86719f9369f708ac28}
  work/small_objects: {files: 66, sha256: 4a3571ed2c3396d8d04bfd2a27ba2a549f53bd95793d7dd64706a6616403eb05}
made: {}
reviews: {}
