# Recorded from Paddle 3.3 by scripts/record.
ad8fcc23: no kernel
98e2376f: no kernel
3a78e205: no kernel
5aee228f: no kernel
ac4b5c48: no kernel
606323d3: no kernel
dc05c43a: [f16 2x3x2x40 any lQvNHPgBMitYECkr0Bq+Cj0ADwD4LF0i]
5cbbeab1: [bf16 2x3x2x40 any kzo8Nac8nTqLPCc+NTgzN+Q6tDlxOAU7]
2aa0bafd: [f32 2x3x2x40 any tjhVOroI4zt8LOY0RayNOwJtDDkWCRA+iNZkOE3Eizz9BUs8dEKDPpPakTm4/2U6]
e688c566: [f64 2x3x2x40 any ZTEiYddd2z+x6Tu4bjj/Pg2LvO3fcQ0/7rxUS8E15z6gXht0rv8XP4v3XvwVVTM/H8nUPMsyrj8sFcV1fBa5Pz4rpfjPcJI/cFDzQUdaiT9K+bh0RpN0P+mHAE0j1/0+]
63441143: [f32 2x3x2x40 any oaPYOYOvFDh7mkY5acsDOlBEuDvtAwY5Dkn+OUh9JzY8Ww091WqHO3o8Izi4rtQ1]
df18fc5b: [f16 2x3x2x40 any ////////////////////////////////]
cfc24f06: [f32 2x3x2x40 any ////////////////////////////////////////////////////////////////]
ebae52e2: [f16 1x2x3x1501 any OAAAAIAABgD3AawYAgAAAEIA6RB+ArAM]
d9f5de82: [f32 1x2x3x1501 any CUaWNGVT9TPg8JA2Eqv7NO27EzrZbM04hbq2NAet/DWf84g0uNgUOtbaDDb+smU1]
f92ae0d7: [f16 1x2x1x3 any ADwAAAAAADwAAAAA]
2eb65a63: [f32 1x2x1x3 any AACAPwAAAAAAAAAAAACAPwAAAAAAAAAA]
6fbeb740: raises
5b430011: raises
be649ed8: raises
a20ba514: raises
