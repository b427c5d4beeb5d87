# Recorded from Paddle 3.3 by scripts/record.
9de3304c: no kernel
9865b6b0: [f64 2x3x2 any XPXKA3Vk8z+foFssj9PwP5v2gdILc+8/UlyMp+WW6z9EvuuS4bbxP5VjBtbq0OI//PX7hIun8j8wFAIaCFS8PxgtRFT7Iek/K6fuAEQn5T8YLURU+yHpP/z1+4SLp/I/]
31d43d55: [f64 2x3x2 any a21MafipBED89fuEi6fyv4pq8cNLO+a/GNBDU4efAEDEWaAfxeMAQIzQIqzllf2/GNBDU4efAMAKZbH0QywHQNIhM3982QLA4Z4mo4+X1D/SITN/fNkCwGCFemsX/PO/]
10890abc: [f64 2x3x2 any BBZh6kE8AkChLQUUt3YDQPMY0U/YnOC/9k3OiopGAECfoFssj9PwP+GeJqOPl9S/GC1EVPsh6T8YLURU+yHpv+Dpxd4zzwRAbi+smrrVv78YLURU+yHpP2A912a0FgbA]
6983f675: [f64 2x3x2 any W07k1Tvn+j9e21QoBugGQNoRY5ODSvy/9k3OiopGAMBPu2EFZ6zdv4zQIqzllf2/BBZh6kE8AkDSITN/fNkCQL6tVH71MfA/YIV6axf887/SITN/fNkCQC9xHpvQHwLA]
08740004: [f64 2x3x2 any dtJHYyiTA0BOgwhUKtgDwJ5vhFd8rOw/3Th2xK4pwr+VYwbW6tDiPwplsfRDLAdAM5TCnsBtBMAYLURU+yHpP92ALPl1W8+/vq1UfvUx8L/hniajj5fUv6m9I3CnQOc/]
f81dce1d: [f16 2x3x2 any ujvKQDlBrLZTPTa9mEG0vibCHEH+QOO0]
8f19f0a3: [bf16 2x3x2 any fb8HwP0/pb8IQDNADMD4PxlAO8CpP0LA]
811732d4: [f32 2x3x2 any f5oAwDQo6L/0rFk/edQZQH91I8BdaLk/iXy6v4GBUT8bOhLAdSnOPQwil78guIm/]
e0e0c4a5: [f64 2x3x2 any UTD2kIbvA0BU5OnpukcDwLyYv1LUg/g/CmHoskRI/T+YCWu9CWzjv0fgSJcAOvo/Va1CJ7Cy4b/7eAU1N0j+vzlpa9GEVfS/TtnmkQIJ678xTguO3Yb9v+2Dw3KvBPm/]
a39116bc: [f32 2x3x2 any eejFvz1iRUDYeRe/zu0HQD9sLMDUI7e/udD4v/Be6T7R7b8/kEA9P4irxb8nSgPA]
10ccf9c1: [f32 - any X0syQA==]
b46c78f9: [f32 0x3 any any]
f5948eab: [f16 3x1367 any urrRv0PAlkD4NXzA2TkttzYz4EFkOUvA]
8290b015: [bf16 3x1367 any NcBCP/E/5r8nv64/B0AJPKY/hT7Tv3u/]
8c9e7262: [f32 3x1367 any CDfuvxsPI8B3GwU/DqoMwLlCMcC6wB7AVjIeQGsEDEAms5w/5MYKwITORED8sATA]
aa729b82: [f32 2x8x3x3 any +R2kv02jDsBcaw5AvnaIv32NHL4X5RpAE6jHPtLhx78TxxxAI8QgP5SjsT5v5B9A]
03a3dab0: [f32 2x8x3x3 any 9d6IP/QJjz4J8RXAY5EXQE3sL8Bg6C/ACjcjwH7Nvr/qAYq/LjM7wDq+P78y4U8/]
a7be4246: [f32 5 any xtsaQD7IYr4HNC5AHtY2QBK/eb8=]
688ea65c: raises
e71ab784: raises
65038466: raises
a5dbc25a: raises
c50828bc: [f16 5x64 any CsLzwTvB/rU0p7G8HiwcOLa0ezfaKpS5]
2944753e: [f32 5x64 any LBksQHaLJUApIRJAxgkVQPp2RsBioBTA+FoJwA5nuD+f4re/sR+8v3zkwD9dJLC/]
caced4b3: raises
d6a1ef7f: raises
d4ef341c: raises
65d874f5: raises
1dd7abc6: raises
5773afd7: [f32 3 any H4cJQPU5QkAirSHA]
6609ca50: [f64 3 any BWSlxxzP/r+s64j3GijnP/R3nRwF4wNA]
b7c9656b: raises
2d9a939c: [f32 3 any eAUUQIDd3j928x6+]
4fccdeaa: raises
273eb1ec: raises
80162ab5: raises
2cf4eb95: raises
565f86a9: raises
a0faf86e: raises
b6e06d90: raises
821ddac1: raises
1b61a325: no kernel
b1484901: no kernel
3d3db6f2: no kernel
42216705: no kernel
