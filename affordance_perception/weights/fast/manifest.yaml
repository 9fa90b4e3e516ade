# Written by `affordance train`: the data that this model was trained on.
data:
  work/labs: {files: 386, sha256: 479887d5e0f76510a4d7db35134f506aca46a7dc4b9b1654374d020e58e6c011}
  work/tabletop: {files: 212, sha256: bb3da3c9f858076d0772dd880070060260875da63a9ef964662f7be8404fa1d3}
  work/portraits: {files: 976, sha256: 976ebf92977cb51cee55c82c9d7a00d9f4554d5bf97afb687a6abd280f6c3557}
  work/wild: {files: 105, sha256: 6c75cb1348c7073ff6ff0e89561d8416cca405bad4794cfebfe02a8782f59766}
  umd/train.json: {files: 77, sha256: a07eb2b92d7125ca12127949cefdab779485f4824787fd8553e8098bf7c64c15}
  work/tools: {files: 543, sha256: 4f840778f1af9ab2bb4392d2cc58d4142fddb578d91b2512d605f957319e1acd}
  work/tools_more: {files: 371, sha256: 2702edbcb272c8c31f6030caa5a9106e07d4b34a8f31082935dd07e396a85220}
  work/coco: {files: 362, sha256: 99d44c5b5985b1780efff73ceac551a1c01f9dc14265bf9a92844381532e0974}
  work/coco_boxes: {files: 452, sha256: e9265c21690499960df81f898bdb774e12b4623280ce3375b4d6d7550d2de13c}
  work/rendered: {files: 402, sha256: 0588ebc0c93d7440bf9e35686d86d9de7e17f100646f3a0fe5479904e4ed70e2}
  work/rendered_more: {files: 802, sha256: be4638c62a446f25df5f6c04cda7e2b617d098c5e493081d5026bcd77661efba}
made: {}
reviews: {}
