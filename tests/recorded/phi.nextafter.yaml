# Recorded from Paddle 3.3 by scripts/record.
9de3304c: no kernel
9865b6b0: no kernel
31d43d55: no kernel
10890abc: no kernel
6983f675: no kernel
08740004: no kernel
f81dce1d: no kernel
8f19f0a3: no kernel
811732d4: [f32 2x3x2 any EHnFvz9rVcD88SFAWWEsQNyUpL9rriJAgRHhv6iTD0D/6jvAjGtIPjs5XsCwbn7A]
e0e0c4a5: [f64 2x3x2 any qek3a4FFBkDfNnBhNRgJwHF5Irw1MgVAPSGUybSbDEAb9TPf2LkFwDVkPXc8pgFA34DIu693/r/ldI1wzOYEwCdYziVT1O+/yVrOiMBhB8D9nJvPid8EwHtKBAoQRAvA]
a39116bc: [f32 2x3x2 any VplZwF5bCT4zpzC/HI8bQDv67r6ANqm/RjwfwPoYxj/hDP4/KGFlQI0JRcD5KuS/]
10ccf9c1: [f32 - any WIaCPw==]
b46c78f9: [f32 0x3 any any]
f5948eab: no kernel
8290b015: no kernel
8c9e7262: [f32 3x1367 any ultWwP5mxr89Q6I/2ulywLf7Kb/Sa4K/zIYlQEs3c0DaNfo/MuZBwAy6Yz5c0FPA]
aa729b82: [f32 2x8x3x3 any nqDKv1LKasAkQtY/0spTwPz5FL8IMPo/3hSlPmBJEMBduEpAmY8sQNIuij8ZozJA]
03a3dab0: [f32 2x8x3x3 any uskIQFjJMz9UoinAa+0UQB6Su7+QJK6/ix6jv3/XesDFjkrAOOgRv/NVJMD7vXxA]
a7be4246: [f32 5 any ELxMOmI8PLkERIE5k7+HOZxgALo=]
688ea65c: no kernel
e71ab784: [f32 8x8 any AAAAAAAAAAD///8///9/v////z7//39///9///////8AAACAAAAAgP///z///3+/////Pv//f3///3///////wEAAAABAAAAAAAAQP//f78BAAA///9/f///f///////AQAAgAEAAID///8/AACAv////z7//39///9///////8BAAAAAQAAAP///z///3+/AAAAP///f3///3///////wEAAAABAAAAAQAAQP//f78BAAA/AACAf///f///////AQAAgAEAAID///8/AQCAv////z7//39/AACA/////////////////////////////////////////////////w==]
65038466: no kernel
a5dbc25a: [f32 5x64 any Ie+9vxSmmr/enjJAbAETwBcqcUC6s7Q/lNmBv9Tly7/9snDAIYgzP4TvLcAcUO4/]
c50828bc: no kernel
2944753e: [f32 5x64 any rJy6P5fw7T+bJl5ApU1bQJfZBr4huvu/XlM1wIzZfkDuFXfAYFPev+5pMECltmS/]
caced4b3: no kernel
d6a1ef7f: [f32 2x3x4 any w0AWP8NAFj/FQBY/w0AWP4sMOz+LDDs/jQw7P4sMOz+Zq52/maudv5ernb+Xq52/w0AWP8VAFj/DQBY/xUAWP4sMOz+LDDs/iww7P40MOz+Xq52/l6udv5mrnb+Xq52/]
d4ef341c: no kernel
65d874f5: [f32 3 any QOxmQNQxSkBva3Q/]
1dd7abc6: raises
5773afd7: [f32 3 any /19RQP9/1j4BwLq/]
6609ca50: [f64 3 any ////H6gcAMABAADgLM/0P////58AvvY/]
b7c9656b: raises
2d9a939c: [f32 3 any //96QP//b0D//5G+]
4fccdeaa: raises
273eb1ec: raises
80162ab5: raises
2cf4eb95: raises
565f86a9: [f64 3 any //////8b0L///////8v4PwEAAAAA6Lg/]
a0faf86e: [f64 3 any ////f1Ol/z8BAACg79f1P////19hj6G/]
b6e06d90: raises
821ddac1: raises
1b61a325: no kernel
b1484901: no kernel
3d3db6f2: no kernel
42216705: no kernel
