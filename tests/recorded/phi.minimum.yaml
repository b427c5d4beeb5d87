# Recorded from Paddle 3.3 by scripts/record.
9de3304c: no kernel
9865b6b0: no kernel
31d43d55: no kernel
10890abc: no kernel
6983f675: [i32 2x3x2 any crc=45493626]
08740004: [i64 2x3x2 any crc=057223bd]
f81dce1d: [f16 2x3x2 any ezYcw3LBj7upO3/BrcIqwVC7XL6FwYO8]
8f19f0a3: [bf16 2x3x2 any gr9iwJO/UcASwHXASMA8v33AT8BSP1LA]
811732d4: [f32 2x3x2 any EXnFv0BrVcA8Lg5AUYw9wM0d97/a9p8+ghHhv41nBkAA6zvAi2tIPjw5XsCxbn7A]
e0e0c4a5: [f64 2x3x2 any 9tHI/p5RDcA+KKEx7/MLwMBP4VDFM7o/CADlqJVc7r8c9TPf2LkFwEDbLr7lVcO/4IDIu693/r/mdI1wzOYEwChYziVT1O+/ylrOiMBhB8D+nJvPid8EwHxKBAoQRAvA]
a39116bc: [f32 2x3x2 any V5lZwMo1FcA0pzC/HxPAv+P0eL+BNqm/RzwfwPkYxj/cQhE+J2FlQI4JRcD6KuS/]
10ccf9c1: [f32 - any LaYvwA==]
b46c78f9: [f32 0x3 any any]
640ab6c3: [i32 3x1367 any crc=c40378a8]
f5948eab: [f16 3x1367 any YsOrvPi69sBpPbnCE0DIvZQ5JcJNQijD]
8290b015: [bf16 3x1367 any VMAJQJ6/ecC0v1w/CMDLPFM/Xz9RwJS/]
8c9e7262: [f32 3x1367 any u1tWwDjzEsA8Q6I/2+lywOjm2b/5q6e/nQdRwHOGLMDzujQ/M+ZBwIjAVcBd0FPA]
aa729b82: [f32 2x8x3x3 any n6DKv1PKasCtaKS/08pTwP35FL+OPA7A3RSlPmFJEMDmpnTAmI8sQNEuij+AS27A]
03a3dab0: [f32 2x8x3x3 any WvyVP1fJMz9VoinA0o8YwEFbYsB2AlLArejyv4DXesDGjkrA5cQlwPRVJMBaoG9A]
a7be4246: [f32 5 any TIZoumM8PLlD3BC6q91nup1gALo=]
2a6980ab: [f16 7x7 any AAAAAAC8AAAAAAD8//8AAABAALwAOABAAPz//wC8ALwAvAC8ALwA/P//AAAAOAC8ADgAOAD8//8AAABAALwAOAB8APz//wD8APwA/AD8APwA/P////////////////////8=]
63ccf727: [f32 7x7 any AAAAAAAAAAAAAIC/AAAAAAAAAAAAAID//////wAAAAAAAABAAACAvwAAAD8AAABAAACA//////8AAIC/AACAvwAAgL8AAIC/AACAvwAAgP//////AAAAAAAAAD8AAIC/AAAAPwAAAD8AAID//////wAAAAAAAABAAACAvwAAAD8AAIB/AACA//////8AAID/AACA/wAAgP8AAID/AACA/wAAgP///////////////////////////////////////////w==]
8419fe48: no kernel
86252a2d: no kernel
d1fd6569: no kernel
eedd3f42: [i32 8x8 any crc=25dcee60]
01e6744d: [i64 8x8 any crc=2c1a62d4]
4c4f6946: [i32 2x2 any crc=fe0ee4bb]
65038466: [f16 5x64 any 97QgOKQ/v8HtwiPBrMCjv29C0sMfuzg1]
a5dbc25a: [f32 5x64 any Iu+9vxWmmr91CAS/bQETwBYqcUDw77y+ldmBvxoZLcD+snDAIIgzP4XvLcCtSVs8]
c50828bc: [f16 5x64 any ucK5wrnC6bygrVjDXy5pQL68MD1nME7A]
2944753e: [f32 5x64 any c+c/wHPnP8Bz5z/AoZJPwKGST8Aiuvu/X1M1wDJuBT/vFXfAYVPevwtlND6mtmS/]
caced4b3: [f16 2x3x4 any Z71nvWe9Z70auRq5GrkauVS6VLpUulS6mr1nvWe9zr6avRq5GrnOvpq9VLpUus6+]
d6a1ef7f: [f32 2x3x4 any LQ9gwDjM7L/EQBY/6ohSvi0PYMA4zOy/jAw7P+qIUr4tD2DAOMzsv5irnb+Yq52/+U2mPsRAFj+TRbq/xEAWP/lNpj4pTxg/k0W6v4wMOz+Yq52/mKudv5NFur+Yq52/]
d4ef341c: [f16 3 any Cb4ywxfB]
65d874f5: [f32 3 any I401QCONNUBua3Q/]
1dd7abc6: raises
5773afd7: [f32 3 any zZkIwPUVesAJEwTA]
6609ca50: [f64 3 any AAAAIKgcAMAAAADgLM/0P4xXDEDcj/2/]
b7c9656b: raises
2d9a939c: [f32 3 any ACBmwAAgJb8AAJK+]
4fccdeaa: raises
273eb1ec: raises
80162ab5: raises
2cf4eb95: raises
26111edb: raises
565f86a9: [f64 3 any AAAAAAAc0L8AAAAAAAD4PwAAAAAA6Lg/]
a0faf86e: [f64 3 any AAAAAAAA+D8AAACg79f1PwAAAGBhj6G/]
6ebece63: raises
b6e06d90: raises
821ddac1: raises
6dd25141: no kernel
1b61a325: no kernel
b1484901: no kernel
3ebe1724: no kernel
3d3db6f2: no kernel
42216705: no kernel
