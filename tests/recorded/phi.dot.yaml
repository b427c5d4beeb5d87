# Recorded from Paddle 3.3 by scripts/record.
f012cfa7: no kernel
5e5e02d0: no kernel
e747acf3: no kernel
90e0757d: no kernel
bf4fd1bc: [i32 3 any crc=8efe165c]
e3cd6e0d: [i64 3 any crc=088dfff1]
cf68a9c2: [f16 3 any e0p7vBE1]
c8793bbc: [bf16 3 any C0GJQGdB]
e0c70d03: [f32 3 any 7ru8v/UuhcHkDNPA]
bc45b2b2: [f64 3 any Vc2q51K78j/TmLCFR+cRQJCweQdTUAVA]
9bbd730d: [f32 3 any c/11QYfGR0BO4hpB]
c298175b: [f16 3 any AHz/////]
e5b90711: [f32 3 any AACAf///////////]
c6db497e: [i32 - any crc=ee7f9e27]
f84b141e: [f16 - any +dM=]
9a618561: [f32 - any 0pX4wg==]
e77516e6: [i32 2 any crc=6522df69]
97526e98: [f16 2 any AAAAAA==]
b8fdca59: [f32 2 any AAAAAAAAAAA=]
72f89248: raises
8cd229af: raises
7b5e89f3: raises
43cbbb05: raises
d255836d: raises
ab5f7fa4: raises
