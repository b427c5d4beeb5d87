# Recorded from Paddle 3.3 by scripts/record.
2049c481: no kernel
5992ced5: no kernel
9c4e53e6: no kernel
03db63e7: no kernel
65edcf27: no kernel
e71e9d44: no kernel
07f2de72: [f16 4x2x3 any 48i0TCBIIMRWwWvEdUvbRSvIAcoXQ+dJzMiuRbhGTr4bvHPKNcRgyle6VUE+yMo1]
681ff25d: [bf16 4x2x3 any FUGQwOe/Ub+BwH9APUDMQBVB/T6MwXFBVEEYQfhAncFVwchBmMCKQYZBFcGjwbdB]
61c472b2: [f32 4x2x3 any OsWMwCfQv8GdOplBCWvUQccc7sDYildB9H7/QIRuvUBFILPADZw/QQWZ9z/Wu3pBPGlPQZY2Pb1X+GU/sBS1QLNlOMAOueZAWWoLQbdWWkH8fU5A/13qv98hokA4T7VA]
e33720d1: [f64 4x2x3 any EA1ShebZMUBO7IKKytE0QILZqq5XoR3AqiutY9eOAMA4ZkTgxgo0QOpk1zE1uRZAmIAk05QNMUBnfcCODH8WQAS/NEmxChfARM86pgYdNMCY4x9bUzcrQFptaTszwhjAPkkOaibRMkBx8UesRrgDQJIYWR9FXSVAmp8H7kyII0BIDZfyco0DQAjzz65IXypATuPORkmdKUC6d/jYeFgYwIL4v6lpbENA2s8X5xMdIcAOgL1eoz8TQK4hW2bRGSBA]
be70d951: [f32 4x2x3 any qZxpwdB1AD+nA71BO4RhwXTWeEHvVz1BJ3KGwW6hZUDQXHBBiHvxv5AGBkGvJ91ABRhnwVodY0B12ss/9etBwD+YBsGj1ifBY29mQGtpPEHogC3BJWuXQesDlcDJimfB]
a6be76c6: [f16 4x2x3 any ALj//////////wB8////////////////////////////////////////////////]
34eb70b0: [f32 4x2x3 any AAAAv/////////////////////8AAIB/////////////////////////////////////////////////////////////////////////////////////////////////]
60de38e5: no kernel
ef0f00d8: [f16 2x6x4 any /Ml6zL/J60lkSW1PJ82PS4tG6lDAy7fMKc1X0FVJJ71MyNTK+z+8saNFAsTUx+FAoMwWUMtGvTKmxqPQf8SazpTJj8xsOpXPy8C9M3BBe0l6y+bDGNDfTtnRU0aVzfBD]
64ed1fc2: [f32 2x6x4 any CJ5Fv9Nib8GiIofAVcvbwG7myEF7g/jBMTCGQJLefUFF5rtBPsBWQd0tKcIKP8XA95QFwQWsmcHSUM3Bh8CRweHzc0ERoEJCaUsYQoM0wEHrW8rBb/GEwTwj5EHfsolBj0NNwXzMT8HDT+PBUghiwVQX8kCfcFfC277hQZ5NAsJnKxhBsXIpQk4KsT92caBBeZE/wf2/oEEfBqDAkGJIQUuUdkHKFd/A8VEMQYTZ9cBMSaXBLYLRv/6AtsGweCZB]
419805c3: no kernel
bf4a20a6: [f16 3 any aksXTjNU]
fddbe05e: [f32 3 any xPjzwVLtYsKjav7B]
35a77cf8: no kernel
9b7adf20: [f16 4x2 any U0S+RphGJUmbtC63Y8fDyQ==]
d6fae5f4: [f32 4x2 any WVQ1wKvvj74xX7zAvIYVv+aLHj/xs3s93l3twORqPL8=]
167fe929: no kernel
45f7c081: [f16 3x4 any pMgQQ56yS0E5s38tJp0eLOi3BDKjoYIw]
d6996de8: [f32 3x4 any MysAQCyIHkGQQqPAUpvjQFQd8L+0fxTBfu2YQLsz1cAdl8y8xw79vXBNgj3RqLW9]
53119b63: no kernel
2c984ba8: [f16 - any cM0=]
af78c884: [f32 - any f3LlwA==]
b7840a7f: no kernel
32a2c2d0: [f16 - any p0I=]
9c9169ea: [f32 - any 1+Q5wA==]
b02d5b99: no kernel
350b9336: [f16 3x2 any Rz3lOVQ99T3PuArC]
9b38380c: [f32 3x2 any c97LP911uz6sybw/0ce8P8LhPz9RVqa/]
2f364377: no kernel
bea87b1f: [f16 - any ykA=]
c7a287d6: [f32 - any oDtVwA==]
bd0f86fa: [i32 2 any crc=7bb5f105]
be054499: [f16 2 any Rr+kwg==]
65da2045: [f32 2 any R+6vP6iO2r4=]
62d651cd: no kernel
243ac97c: [f16 3x2x3 any srkAAAAAusIAAAAAAACuQAAAAABnQAAAAAAAACvAAAAAAH9B]
e2982365: [f32 3x2x3 any Y5pXwAAAAAAAAAAAslBSQAAAAAAAAAAAAAAAAGMFQcAAAAAAAAAAAGi0C0AAAAAAAAAAAAAAAADNLWvAAAAAAAAAAAB3wwVA]
e5b05776: no kernel
4b6df4ae: [f16 2x3 any AAAAAAAAAAAAAAAA]
06edce7a: [f32 2x3 any AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA]
ff80aa9b: [i32 4x2 any crc=360701be]
1c5ddad7: [f16 4x2 any XcxkQSHL3MkXP87JrLxfTQ==]
2f5b31c0: [f32 4x2 any 2vVaQfX0GcH3xm3BZ2uRQEYSLkAF8fDA2De6QGrAScE=]
18236609: [i32 5x6x2x2 any crc=3fb60ea9]
445d11f3: [f16 5x6x2x2 any D8R1yZU8zsFcxwJGNscVTAVL8UelSgLI]
14669c57: [f32 5x6x2x2 any rbIRwdaQyMDKZLlACpxyQW63ZMAVkirBZlt3wCukFj+RLY/BpRObQFvmPMGnnhhB]
afe959bf: [i32 2x4 any crc=388a2cd1]
9453c14d: [f16 2x4 any 4cDIPhZGM8Rgwgs5UDv6Qg==]
f30135c0: [f32 2x4 any lQtCQBQKpb+8zcpAJu4fwJBp+MB/A53AKtewQHnmWcA=]
7b38fbf4: [i32 2x4 any crc=9279bca7]
b53b49d9: [f16 2x4 any JJ2KT4lUPNMTTj9LR93y0g==]
79e0a2f6: [f32 2x4 any vHENwXARU0KCzunCIs+cQmbpJEEgH13Bi2AEQ7L3D0M=]
307c71e1: no kernel
9ea1d239: raises
d321e8ed: raises
5dbbb2ea: no kernel
4138b155: raises
5d578a99: raises
51ff3f80: raises
c06107e8: raises
b96bfb21: raises
bff8c60e: raises
e43aeb10: raises
76f40ab0: raises
aa7d7611: raises
451fab40: raises
46450511: raises
