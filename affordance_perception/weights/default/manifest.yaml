# Written by `affordance train`: the data that this model was trained on.
data:
  meshes: {files: 111, sha256: 00d008b59a04970a7430508774b7bbf70ff8ce4d22d185c5c23ac984d66e1b67}
  photos/texture: {files: 50, sha256: 8de02e565d13d5c7b06274288fcb1febea7ff73f1027e12e89102ea1e469c323}
  photos/bottle: {files: 201, sha256: b74420d07d1586e3fb403cc8e0584bb632081ad62a2902e1caa410a6fe69cf74}
  photos/bowl: {files: 91, sha256: be9bc3c22c296f927d1f6f71e686951cb4a57987f3ea0b5df6a6832ef505e23c}
  photos/cup: {files: 213, sha256: 87cf516b386c077727df66325f948929c38b981cdf514614fca643143f4cce10}
  photos/drill: {files: 70, sha256: 179c7de54c7a28522e4326a066a9fb53b687739e4cbdf6661e45d49feceebae6}
  photos/hammer: {files: 48, sha256: 66b0365a65437f8d3d7961223a17c708d2da01fdbf91da45cf8ad1ef1c5349bb}
  photos/knife: {files: 35, sha256: 6e80242eeed13b006f414fa341390c5bd42a3dde47cd8054810986270a61cef2}
  photos/pan: {files: 68, sha256: d0e830d40a802796aaf24321c959cf6b338f12413988c370de656664cd047846}
  photos/racket: {files: 87, sha256: 304e9b396ab90b53db62f062a01ba30fd02a807a154dea59c30774909c63a7d0}
  photos/scissors: {files: 91, sha256: 3e838bf9b889bd4d9a24512e3fa215d42cadf711e99954e62cab0e5b5035df31}
  photos/spatula: {files: 6, sha256: a36952996ab7469cb8a4e24d06c877b55d27053da4368513bca293868cf663ac}
  photos/spoon: {files: 68, sha256: 1430e17a2391ca31a46b28f02f4a1b5cecb71ace22797fb4f1077c8d3917ce9c}
  photos/tvm: {files: 198, sha256: 960252a904f92313a00de9dfd2929c8f9fd1f842302423175671b8ba6d567af8}
  umd/train.json: {files: 77, sha256: a07eb2b92d7125ca12127949cefdab779485f4824787fd8553e8098bf7c64c15}
  wild/train.json: {files: 118, sha256: fc4da2a3864f7bf4e5d984cd63945654eaab981e81c35bfe98950d193be6f238}
  tools_more: {files: 395, sha256: 44179a6997366de0425f5c61bd40ee781eb8a7120048a96b9016106551d28bcc}
  tools: {files: 584, sha256: 15e8eedc626847d96e110c7cfb95876f23f41f59d7b8cc2b2f367a474f16ec50}
  labs/train: {files: 411, sha256: fbd12b136bc585d28bb548df75dc035be4c5a99a54a20ce7db93f5f7b306d90b}
  photos/tabletop: {files: 250, sha256: 86ad5dcd120e6cccd3c52123b421583024de1e19db0c62bd39e950eeb2727c09}
  coco: {files: 361, sha256: 3c0a56ee96a7bb2d52a9d2c4c665960d5cee6021b71ab5cb9e50f5fa7ba5a26d}
  coco_boxes: {files: 452, sha256: dd1ae85d7b39e674296e34d1228e623b4b14052f7cbe9b46e42ed6bd6a4bb668}
made:
  rendered: {files: 101, sha256: 361c8c7093c868bb5c2889795d289dbf6782892c154729d5438e52f6bf7817bd}
  portraits: {files: 975, sha256: 418ce49c814c90ce27c7200f06b795e4be2209fa0098076645ed147c36db7f0c}
  tools_more: {files: 370, sha256: b235fe705f5512a01ddf5465d486c3d77fc237e9b4fd6b726c4f6deeb1dfd4cd}
  wild: {files: 104, sha256: b63c2f828c7d1f1fbae16b519202f5ac14a31d899d0917a7bb69c2d41a9ff0a4}
  labs: {files: 385, sha256: 1176e9b72063cbfb32795aaaa2f39ae9de1a4ac367c8d806373003f61a27fd88}
  tabletop: {files: 211, sha256: 2b1f84ec1a141f2e676b21ecb6a9fc1499ad7980a96e542693e557bb7129a335}
  tools: {files: 542, sha256: fd8454eb457ee4540ffbba8be4098cd51acc3dc1fd13b451c047fa36fe5bd133}
  coco: {files: 361, sha256: f4e2e3814da624dce1e0077b69aa16f10ade1d64f41478d69c8bec1f3eb6774f}
  coco_boxes: {files: 451, sha256: 50c3b24bde5aec0a02002d5fe7c16500f3145c19acc4f6912fc4bfc7375d40a0}
  rendered_more: {files: 201, sha256: 48b013fe06809575ac1fdd8de5da478d83286cc42b0249385634812396022b3f}
reviews: {photos_review.yaml: 48e66036001ae8510c9161c538292c6e1028277582bd7db2a483c07444988945, wild_review.yaml: 54ec26b260301e258e95462904f22f2b4f4c9f861ab00f054f0c39067d24c231,
  tools_more_review.yaml: e354f80aff5a0f83659c4c35bf1af04f4a7d9f911e15f2d177159eae74298b3e, tools_review.yaml: cd285e30fe1a788937a888614ba84d453daccf69e723ffe4578de4bd660ef4be,
  labs_review.yaml: fb137daa986eff7d245f112318ca939dbe1c2561e6628e93c1b926f1aae67cc2, tabletop_review.yaml: b8a3cf65083754b23fc55a5a1307706bd26d80edb6e3bfdf30e860ec55c8a3cd,
  coco_review.yaml: cb24486e62a5dc6736bb88d4b5a52a54cd0c5748e6b16be8237ace8b5940151a, coco_boxes_review.yaml: 29f4f8113d38e43bb3a6c210e2f9e7ec7e97bb5ea5d14ccd47654e80c2753181}
