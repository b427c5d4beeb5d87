# Recorded from a stand-in by scripts/record.
f03ef739: raises
a0d5ce7b: raises
0ac45fda: raises
c842e907: raises
3cbd6018: raises
968e332e: raises
c26fa4d3: [bf16 6x40 any qb9Gv8E/lz7svyXATD52Pw2/Xb5wv8K/]
d005cb76: [bf16 6x40 any Oj+BP2DA7r4Wvy6+Pbxau1g/9z8xPhk+]
36902dcc: [bf16 6x40 any Vz8FwBtASECbP4Y/T7+yvog/Ab9XPjY9]
9ca37efa: [bf16 6x40 any WT4BP9s9ET4OQO4+7z6oP52+Vb5IvwLA]
c2b951ed: [bf16 6x40 any tb/yvae/lr5EPp49Nb6NvQFAgD+MvY69]
2e9ed2e3: [bf16 6x40 any AAAAAACAAICmP8U/LL8Kv8I+sj6Af4B/]
aed0cc72: [bf16 6x40 any AAAAgACAAIDLPtA/wb5LvxU+6T6Af4B/]
a8d21c9b: [bf16 6x40 any QMBOwKA+1D7uPxc/oL4Hv5M/+D9iP3g/]
0c4d8f6c: [bf16 1x2x1501 any HUFZQUZBEMEQQcDAAAAAAAAAAAAAAAAA]
ec538f88: [bf16 1x2x1501 any f0B/wBnBE0EzwNXAAAAAAAAAAAAAAAAA]
3907ac81: raises
94ffbee7: raises
