name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install cv_bridge, the decoder's oracle
        run: sudo apt-get update && sudo apt-get install -y --no-install-recommends python3-cv-bridge
      - run: make test
        env:
          PIP_NO_CACHE_DIR: "1" # the runner's disk has no room for torch twice
