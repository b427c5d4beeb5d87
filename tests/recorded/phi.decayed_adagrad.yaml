# Recorded from Paddle 3.3 by scripts/record.
eb73d93c: [f16 2x3 any Fj23wabBW8AaQ47A, f16 2x3 any LESnPjtEoDx3QW4/]
2d531cb3: [bf16 2x3 any D0B/vjO/KEA9QCtA, bf16 2x3 any Uj81QCdAdkBtQGE/]
c84bdb52: [f32 2x3 any 264FwKMNWD3wzuI/cuw1QKu5qz6UfEw/, f32 2x3 any vP01QKUMMEDsqYg/P2d2QDtBU0BGRTRA]
6fc51b68: no kernel
c5ff934d: [f32 2x3 any FQRnQNyAPD4fCYjAS3UJwGprW8D2QltA, f32 2x3 any 1eRyQKnvhz9mvZc/5XDTPxWaGD9gw/Y/]
8352a8b0: [f16 2x3 any dL3qvO9DQcI9wpA6, f16 2x3 any RD28PAdA2UJ8RRlA]
da05d2cd: [f32 2x3 any hzNCQO8nX8BILO0/LM5gP1EZekAKOTBA, f32 2x3 any RMl0P1p2ZD8gBf8/DblJP3NbDUAypAE/]
25558bdb: [f16 2x3 any ob07QcC/lcK9ql6/, f16 2x3 any lDxwQFlEMUOdQepC]
0f144d15: [f32 2x3 any WKz2v3JLL7+W4pq/mkp7v6Um/j/Gn/4/, f32 2x3 any SamoP++8ZT/uIDZACB5pQGiAA0Bu4x8/]
e3d6a878: [f16 2x3 any AAAAADg/Mrt7N///, f16 2x3 any FD2oPJI+Lj5mQwB8]
75093344: [f32 2x3 any AAAAAAAAAACgQ+s/IgNvv8C67j7/////, f32 2x3 any wo2DP//9P0AEaxhAURhjQFa4W0AAAIB/]
12d74ac0: [f16 2051 any T0KQQedC+EO2QQyj2DIFNMS1z8MPtwrE, f16 2051 any PDzcQ+U+rUHJP4xD/D/4Qu1AD0JCPYlB]
31ef48ae: [f32 2051 any P8gAwArnPUAS4ypAUXtGvxVJpb9QcAvA8oA7wHvVO8B1eiRAflV1P/8MPj91xDpA, f32 2051 any /CXiP6fcuz/jUSpAW32xPxnbgkAoqo0/9nLyP8SFMUAVy7A/ZHBbQHO7hUDjUt8/]
c110553c: raises
e2285752: raises
970287dd: raises
02909b54: raises
