# The first draft: the travel domain added, the default limits kept, and a higher bar.
version: 1

domains:
  travel: medium_high

thresholds:
  confident: 0.9
