name: Soak

on:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:
    inputs:
      seed:
        description: The monkey's seed, to replay a run. Left empty, it is a new one

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  soak:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo xtask test soak
        env:
          MONKEY_SEED: ${{ inputs.seed || github.run_number }}
      - name: Show what the monkey did
        if: failure()
        run: cat target/playwright/*/actions.txt
