# Recorded from Paddle 3.3 by scripts/record.
b96fc800: no kernel
51a13ad7: no kernel
4eb6a510: no kernel
3153d44e: no kernel
b4a79ac8: no kernel
98f8db4c: no kernel
33ab8405: [f16 2x2x5x2x3 any TrkjpbUf57gfM6C6GSh5MCW4xbe2NKO7]
84b19981: [bf16 2x2x5x2x3 any mr/Qvqm+X78zv4k+gb8YP6o/ND6zP2i/]
b65fca83: [f32 2x2x5x2x3 any y0C3vG32HL8n98O9ixMgPDs9wD7KOAg/klujvt2kFL8NZo8/Af/TPhinyT7fTKe+]
9a008b07: [f64 2x2x5x2x3 any oVGIUs9t9D+AtbtZIoDyvw9r3gZuheE/WezdDcu/0L8OgSir5qLBv6jcrxWtftO//N4WLUWF279brRfMmdXKP+v7xM27gtG/3b7sXUWp5D89aqq4Z/zHv9pan6D/o+A/]
9ecdd071: [f32 2x2x5x2x3 any +TjoPdqKOj7DV+w+8NT5PbmSzj4n+q2/hpsrvwdYNb9BHB0/QAzBvIe3c760Zw8/]
7a583050: [f16 2x2x5x2x4 any RbZ0uca2HTMJvAs0NT/lsH03vSw4NabB]
eb266e02: [f32 2x2x5x2x4 any ZUaWPklv3b549dc+IdOIvxzyj767sQC+pkzYv7cYBj/4P+y+RswGP1AdHb+fdzC/]
49cd208c: [f16 2x2x5x2x3 any m7LYvZS9pymvNjgqu7CRLdMrHjlTNBUv]
4d93f2d7: [f32 2x2x5x2x3 any j2OFvjWukj5yhDY7I9bGPReQRb/cxx4/XH44PioY1r4RbiQ/XtvKPq3NlL9GBjs9]
db65ebaa: [f16 2x2x1x1x1 any hyxksSewi6A=]
4a1bb5f8: [f32 2x2x1x1x1 any /iRPPgNM4T0zvCE9qa83vg==]
09da83c2: [f16 2x2x2x3x3 any g7ywIRK4uLDDvyi3o7SwOlIowDTgvD0+]
98a4dd90: [f32 2x2x2x3x3 any Vw3XPwzV+b4sNnc/dJ7FPsz5AD9GhKs+kAwPvsKERj8W4Is/QhoKP8i7HL0j34I+]
4b780811: [f16 2x2x5x2x3 any ////////////////////////////////]
95ee7bc7: [f32 2x2x5x2x3 any ////////////////////////////////////////////////////////////////]
665c9c4c: [f16 1x2x3x4x3 any W0PxQvBCPUPvPAJCfUGEQKxD70E/QoM/]
cfbbbb0b: [f32 1x2x3x4x3 any HgVHQHXpcz8+OBpAr4OqP/ebc0CxNhBA4Nh2QN3Tc0CKiRtAJPZEQNkFO0Dr5EBA]
c4abd174: [f16 1x2x2x3x3 any MjfZMhk5PzMLJsA5UJpCrHgw/Dmgtuo6ZjbUtV20KDdbMRa7gDgiM72pdjvxJAg1R5JXNDY4q7YYMbU0DLUIMx4w+LovNco5]
55d58f26: [f32 1x2x2x3x3 any c2coP8ECFD7K70g+gPjBP2+y7z7SSy4/SpKVP7v6Rz+l1Ak9cpYoPyTFdL2+Xkq/73ftPp++Bj5LvsS+Zhi1vhwUsr7FMDe/1h4Dvyz0nb5jc9s9SQmPvgFMJL5fWCa/apGbv9uKnL9oYG2/tE4Tv8QVoL7M+Hk/R50zvwsmrL6fkIs/S9zNvjn/yr1IHjC+]
92a702f7: [f16 2x1x1x1x4 any ijqYNtyxBro1tGY5+jVcNg==]
03d95ca5: [f32 2x1x1x1x4 any zFCsvh38z77a4TM+BSNcvktOtz2taQe+gUpmPrIMJb0=]
80929d1d: raises
6883ae09: raises
