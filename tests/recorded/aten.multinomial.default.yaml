# Recorded from PyTorch 2.13 by scripts/record.
68977043: raises
569578d6: raises
2c4037c3: raises
1382a9bb: raises
0718f700: raises
ccad7d4f: raises
aa641cfc: [i64 3x4 c any]
8aa0279f: [i64 3x4 c any]
befe4247: [i64 3x4 c any]
754bc808: [i64 3x4 c any]
90db2b24: [i64 3x4 c any]
672edf4b: [i64 3x4 c any]
42ea100d: [i64 3x4 c any]
ea082e87: [i64 1 c any]
fe92703c: [i64 1 c any]
79071ef9: [i64 2x9 c any]
5cc3d1bf: [i64 2x9 c any]
67720dab: raises
73e85310: raises
fbfef320: [i64 0x2 c any]
ef64ad9b: [i64 0x2 c any]
cc26bdfa: raises
31cfa69f: raises
9e85d448: raises
ae12de92: raises
cffbe7ab: raises
ed0ed444: raises
c2a13bf1: raises
ce974dbf: raises
