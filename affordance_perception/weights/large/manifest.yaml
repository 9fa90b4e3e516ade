# Written by `affordance train`: the data that this model was trained on.
data:
  work/labs: {files: 386, sha256: 941f23c885b077de7e6ae0b0a5110ee7ddec6d107fd2477872fc3a9f9169fbf4}
  work/tabletop: {files: 212, sha256: 02ff28c60166fdd7a373de2bdb88190ae712867a78398fccd39e8c3082a987d8}
  work/portraits: {files: 976, sha256: 609c51df29696d1f97cd4851f9ffe49ae3c8cc30c254c716f0c0b701d0246041}
  work/wild: {files: 105, sha256: b88c7a103b0b2bf880d841803c7eee810538f0ebf916b7676eb4840c4f793afd}
  umd/train.json: {files: 77, sha256: a07eb2b92d7125ca12127949cefdab779485f4824787fd8553e8098bf7c64c15}
  work/tools: {files: 481, sha256: 50fa1cfcf4c2724a23d231f3c1770a1306643ef4d1717f1eaed768ff351e0dd1}
  work/tools_more: {files: 358, sha256: 8d65335f7683ccc37c5a05953fd7c8e39d8f024d48faf841686d3393835b5cd9}
  work/other_tools: {files: 24, sha256: 6ac4457f632dd4e17fe0c9fe35516386e01b7c6a354686c3e711654c8f60ea54}
  work/more: {files: 177, sha256: 80c40849d21cfdc0473b15f7aca884e14d1cc6f5573c08fe26235c8f6faf3d3c}
  work/coco: {files: 362, sha256: e25d469b6dc10665827a2765bfa6be293178c216e205ac1455230c88ef96744f}
  work/coco_boxes: {files: 452, sha256: 863b9254cdff014819a0c15d66345f2b3dfef6bbd3d2075c5d619ac3660f11a9}
  work/rendered: {files: 402, sha256: c716f75ea35e6c95edd11a5ab9817418d2da7f14535398b5a799b9e5b4fda06f}
  work/workshop: {files: 602, sha256: ad8778b48832f2f29b254d0ecfebabef1e467f907e207c266122f3c6ecca7940}
  work/small_objects: {files: 66, sha256: de61fbb3329dcc62691f934d6e24b0802f4143e9f4c542bb311327aadd2983ea}
made: {}
reviews: {}
