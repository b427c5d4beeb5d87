# Recorded from Paddle 3.3 by scripts/record.
e731731e: no kernel
986e135e: no kernel
35ab01cd: no kernel
38a6fd33: no kernel
3d500f5e: no kernel
5a416ded: no kernel
832b51d6: raises
f9c1b550: raises
86dda3bb: [f32 2x3 any vprRQHafS0A2ufo/H8OyQGPbh0Bwya0/]
e1ccc108: [f64 2x3 any VmFAEZpfGUAnSAgyvtcWQMqWBLSbYAFA7U9Z4SDNHUC5yZB0IG0PQHH796VOwQhA]
3e675894: no kernel
e7d695c1: no kernel
18dcc599: [f32 2x3 any F/zbQKEki0CbOjtAHu/CQOLMoEDfC44/]
9f3f3a79: [f32 2 any KYjcQHZsjEA=]
aabeffde: [f32 0 any any]
