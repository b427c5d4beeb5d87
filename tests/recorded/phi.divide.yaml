# Recorded from Paddle 3.3 by scripts/record.
9de3304c: [f32 2x3x2 any /////wAAAAAAAIA/AACAfwAAgD8AAAAA//////////////////////////8AAIA/]
9865b6b0: [f32 2x3x2 any q6oqQAAA4D8AAMA/VVWVPwAAAECrqio/VVUVQDmO4z0AAIA/chxHPwAAgD9VVRVA]
31d43d55: [f32 2x3x2 any AAAgv1VVFcBVVVW/Zmbmv1VV1b8AAGBAZmbmPwAAgL4AAIA/q6qqPgAAgD8AAEDA]
10890abc: [f32 2x3x2 any VVWVv7dtW78lSRK/AAAAwAAA4D+rqqq+AACAPwAAgL+amRm/AAAAvgAAgD/NzMw+]
6983f675: [f32 2x3x2 any AAAQwSVJkr4AAKBAAAAAQAAAAL8AAGBAVVWVvwAAgL/NzMw/AABAwAAAgL+amZk/]
08740004: [f32 2x3x2 any VVVVv3IcRz8AAKA/JUkSvquqKj8AAIC+q6oqPwAAgD8AAIC+zczMv6uqqr45jmM/]
f81dce1d: [f16 2x3x2 any yT1ou7C4F7cXREjDu7W+SFAsUbkGugy1]
8f19f0a3: [bf16 2x3x2 any wb/VPxTAWsDRv7S+tz8nwG6/aT52QNU9]
811732d4: [f32 2x3x2 any j20IQJQfgUAdy5E/P9Bov31/Kj+VLAJB/uYLwTi8iD8ouJM/dNzOPYKqG8B6MO2/]
e0e0c4a5: [f64 2x3x2 any cY5xieZO6L8Wf432VLrsP9WJCDbe4jlATD9jVOYmDsBrRXfrSTjmv7gQ146bNS3Azkv8QCTB479nuX5ESP4HQKemM7uO3gnAT8sJd3YG8r/FJHac4WQMQJLGIkbreWHA]
a39116bc: [f32 2x3x2 any LU8iwtipa73SCSy/1lTPvxC99T78DOPAqYMjQKX/+j6l3F9BI2hpP8DpFsKngPU/]
10ccf9c1: [f32 - any xzu+vg==]
b46c78f9: [f32 0x3 any any]
f5948eab: [f16 3x1367 any ebz2QGI+i7xDNgo9LTuzt1YzpLJjOic+]
8290b015: [bf16 3x1367 any oz5yP0XAjEBEv5RA178JPGRAiD5FQb6/]
8c9e7262: [f32 3x1367 any J0RWQDHRLD8XjxI/rKKwPwK0xz5FIEc/rbhKv21ytL9cNTFAGhG8P09eiL3O6eg/]
aa729b82: [f32 2x8x3x3 any QItXwNWipT9mz6a/7Ljnv6/IHb5uJWG/xW7SPhP62MKOH1S/Fd45P6YguT7h6D+/]
03a3dab0: [f32 2x8x3x3 any RnnpP1Xhkj5Ud4M/yeZ5v4si1D5WR9Q+CekrP5gyR8EDee6/pVNhPl4Cbr+IAYc/]
a7be4246: [f32 5 any h2dhv2qQZr7WcOS+wOCVvh4Hvb8=]
688ea65c: [f16 8x8 any /////wB8APwAfAB8APz///////8A/AB8APwA/AB8//8AAACAADwAuAA0AHwA/P//AIAAAADAADwAuAD8AHz//wAAAIAARADAADwAfAD8//8AAACAAAAAgAAA////////AIAAAACAAAAAgP////////////////////////////8=]
e71ab784: [f32 8x8 any //////////8AAIB/AACA/wAAgH8AAIB/AACA/////////////////wAAgP8AAIB/AACA/wAAgP8AAIB//////wAAAAAAAACAAACAPwAAAL8AAIA+AACAfwAAgP//////AAAAgAAAAAAAAADAAACAPwAAAL8AAID/AACAf/////8AAAAAAAAAgAAAgEAAAADAAACAPwAAgH8AAID//////wAAAAAAAACAAAAAAAAAAIAAAAAA////////////////AAAAgAAAAAAAAACAAAAAAAAAAID//////////////////////////////////////////////////////////w==]
65038466: [f16 5x64 any dsBTOOc4MD22wGDKyjjqPHk7ELjTvfQv]
a5dbc25a: [f32 5x64 any Aqj/vs8q+sAdKq3A30kLwFWEez9+13TAWA7CvnvGFj/jtJ7Ab6b6PkbVNMDqGgtD]
c50828bc: [f16 5x64 any 5i9qMag4SrY0p8HAICyDONq0CjjbKrS6]
2944753e: [f32 5x64 any vPD4vrC0Hr+wLJS/0TuHv45PJj3v/Ig/KVrFP0169ECUB+3Am8AdwcVZekHrSKLA]
caced4b3: [f16 2x3x4 any cLhqtiO348EwtA+yvrKPvTK1g7MutOW+tzsoufm5WjpJN960o7X/NYU4Crb+tnE3]
d6a1ef7f: [f32 2x3x4 any Gqwrvu5vor7NISA+RLM2wLi2Vb6TN8q+7VhHPkJxY8CeJbQ+vHQqP3kJqL4muL9AhErnPz6LfD+Df86+0weFPmf3D0D3MZ0/uogAv+KbpT53tXLAY4EEwCSxWD8AmQu/]
d4ef341c: [f16 3 any lrx3wby/]
65d874f5: [f32 3 any Bc+iP+WNjj8JU6w+]
1dd7abc6: raises
5773afd7: [f32 3 any MDHEv5qS270s/TQ/]
6609ca50: [f64 3 any qGfqqYmYBUCPG0n88kXsP2HzVTAonui/]
b7c9656b: raises
2d9a939c: [f32 3 any cJyLv3cKusB2PSC+]
4fccdeaa: raises
273eb1ec: raises
80162ab5: raises
2cf4eb95: raises
565f86a9: no kernel
a0faf86e: [f32 3 any E8eoP1H/aD+5Tru8]
b6e06d90: [f16 3 any 37x4quy5]
821ddac1: [f32 3 any AZiyvqOZCr1Z798+]
1b61a325: no kernel
b1484901: no kernel
3d3db6f2: no kernel
42216705: no kernel
