#!/usr/bin/env python
"""The stance judge's accuracy on an ArgKP file (columns argument, topic, stance as 1 or -1)."""

import argparse

import pandas as pd
from scipy.stats import binomtest

import debatesim

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("file")
parser.add_argument("--judge")
options = parser.parse_args()

table = pd.read_csv(options.file)
agreement = debatesim.stance(list(table["argument"]), list(table["topic"]), judge=options.judge)
right = int(((pd.Series(agreement) > 0.5) == (table["stance"] == 1)).sum())
low, high = binomtest(right, len(table)).proportion_ci()
print(f"{right} of {len(table)}: {right / len(table):.1%} [{low:.1%}, {high:.1%}]")
