# Recorded from Paddle 3.3 by scripts/record.
22105d47: no kernel
5f3d4911: no kernel
a26468e3: no kernel
5b78475d: no kernel
8eef9a3d: no kernel
8dd9fb6e: no kernel
8965eaa9: [f16 2x3x3x4 any /r9SQIE88TVLuE8+CzwWtgm6EbWVQBOk]
ba34aae9: [bf16 2x3x3x4 any FUDav2+/XD4Fv01AjD6rPwi/TL/bPsc/]
5cf237c9: [f32 2x3x3x4 any hFbdvdpwdD6AIR1AJ8yJvsWM2z8Npuq+lY7gP/yblr4ZUhu/5GNRP8vgCcCFZ7Y+]
5fc4569a: [f64 2x3x3x4 any fL5Sch9cA8DQnhp+CYPfv5pafY3yOvE/ebgZeLUV9j8cK9SSyA7zv41a6DTVpeu/e8qQ3gXT9L/UdciYzSzrP5Di8F80zdu/4DJ76rr46r9L8UHgtubQP7y0KZNx6OM/]
de643e5b: [f32 2x3x3x4 any TmJcv5o/KD+zoM8/YjPBv4BhmD8O8zi/c3Ykv/wDxD7m9UC/3mmDPxt1HD952Xu/]
d47e108b: [f16 2x3x4x5 any 3DlLN2ZBFDmePP////+kwqWzCb2+uP//]
23e294a9: [f32 2x3x4x5 any aKSnvubVDb9q1nK/r4a3v+c/hb///////////8sFzb9TfZ4+oIAVPqzUhz//////]
19552569: [f16 2x3x3x4 any XrP9Pho7KbcxO4I51rmqtik/kT/xNxI9]
5432d3ec: [f32 2x3x3x4 any mutpv0XevT8Elku+a8UYv/M6DT41/Sm/YHerPxVrKr+9GNW+2VqJv2mVj77ib8Y+]
c53d425e: [f16 2x3x1x1 any QCMIOM6nyCY8sRUy]
32a1c67c: [f32 2x3x1x1 any 9EHCPvSlPT6zSFa9v0kKv2dtDr1OVf2+]
17822a36: [f16 2x3x3x2 any qjGANtSypzlkO407JD7uOS85yDbcvUG2ZT+iMG68tjvbOu898LXLOOI8mD3quFa90bnfuMM1RTMttXS52b3avMi6RroHqEW1]
e01eae14: [f32 2x3x3x2 any jzW2PYpUhL6OaIy/DPDqvx+JDkC1RtA+x/EJP8QQJL5l+wm/t3LMPvo+D79sx1e+m6tDvwNX1b7MuYw+hDQ8vyE1Vr9dmV6/lNI3Ppjeiz6Sbf2+kVGdPhGa0r6P/hO+9J7Qvo6Reb0GT44/cqqJvpZPxb52zku/BINxv0InYz98660/BfbJPYAihT99dlo/]
6b26431e: [f16 2x3x3x4 any //8AOAA8////////ADgAfP///////wB8]
643bece6: [f32 2x3x3x4 any /////wAAAD8AAIA/////////////////AAAAPwAAgH////////////////8AAIB/]
f3f56a7c: [f16 2x3x4x4 any nkMVQhdCqUOaQspDo0HKQ2ZCjEEAQVg/]
fad3eb78: [f32 2x3x4x4 any n0g3QPHCSUDjuUBAC7llQFj5X0AIRJE/CP1qQJnQCEDCGEJAb4ApQCk9akC0l4C/]
7da1f1fa: [f16 1x2x3x3 any ADPhtK+5jT11N3e5ITGDt5a6OzcZpve6f75pOi85v7GFODw7]
afe56b8e: [f32 1x2x3x3 any lJgSPZ4cC7+HYtW+/dYXPlvEkL89XyY/nS2ePnYpID8dkfG+CG+/vh7Llb+f3aq+uH57P3P6kT8JNS0/7HaxvngFPj6L4Pa9]
189f5d69: [f16 1x2x4x4 any izlBPFdBAPxMN1JCvj0A/Ho78UNQvAD8APwA/AD8APx1QFE99D0A/N5CQzvLNwD8U0L4QUZCAPwA/AD8APwA/A==]
ef03d94b: [f32 1x2x4x4 any GTplwBMCIcAzxkZA//9//4gsbkDWbRNA1PZwQP//f/8mNik/6JZaQMDNV0D//3////9/////f////3////9//9kWOsD6b9Y/hYA/QP//f//MLs8/BPEMQJfHY0D//3//xTYBQETAaUAfht8///9/////f////3////9/////f/8=]
a35272bd: [f16 1x2x4x4 any KUKWwHw+///Yv1s4Abn//5A3xL05vf////////////86PALCjrv//8y9OK10wP//6raKvXC8/////////////w==]
54cef69f: [f32 1x2x4x4 any 2JhxQHWCrz/fkgLA/////6FqsL4SBQvAfGLuvv////9ilYa/cW3SvyLRVT///////////////////////////9b4W0D+SBe/6Ei2P/////+MeT7AETRIvcuFIsD/////0HUevyra8z8XgkW///////////////////////////8=]
5463374c: [f16 2x3x4x3 any TzqpOmjAeDHDOre0TjYZu/644b3oNUo5]
a3ffb36e: [f32 2x3x4x3 any Ohylv8z0rL5Hevo+QE3+PnE3+r8oduq+amYUwCnsgT85o/o+JmUkP6OejT8ukvo+]
968f6c33: [f16 2x1x1x8 any KC9zNSS3ODjFtnwzgDHYLZwlJ7HlMRMwla4rth8wf64=]
6113e811: [f32 2x1x1x8 any aWE6vommNz7M7Vo+qVphvv3D0zziHYQ+/XNoPZxv/z2n9hw+dyB3PrIo5z7vAV4+HNAZvpGoqT4QF4G+ddgbPg==]
42cf4775: [f16 2x3x1x1 any +ENIQ/RDZ0NbQyRD]
b553c357: [f32 2x3x1x1 any 4Pd7QNdIaUA/zn1Ae1V4QMKTZkAYBHxA]
976ed579: [f16 1x2x3x3 any aELzQ/NDaELzQ/NDbT1tPRc9AUMBQy44sUOxQ4O6sUOxQ869]
900a37e1: [f32 1x2x3x3 any 0h6dPR8gYkAfIGJA9zO8vh8gYkAfIGJAJr6JPya+iT+ME/c8hud5QKyWYECIwrs/rJZgQKyWYEBYyQRAqtghQFjJBEBYyQRA]
92fc2ad6: [f16 0x2x3x3 any any]
476bf7b6: [f32 0x2x3x3 any any]
4aa5ece8: [f16 1x2x2x2 any /////////////////////w==]
bd3968ca: [f32 1x2x2x2 any //////////////////////////////////////////8=]
1743c269: raises
c2d41f09: raises
c6c47e04: raises
c1a09c9c: raises
0beceb08: raises
de7b3668: raises
