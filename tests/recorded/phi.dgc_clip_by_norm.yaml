# Recorded from Paddle 3.3 by scripts/record.
801927a7: raises
0958c960: no kernel
292e377b: no kernel
44b29a40: no kernel
6521ebe8: no kernel
b2b7fab3: no kernel
6b55d09e: [f16 2x3 any M7VdOL8yQDBsuWY0]
b4118ef2: [bf16 2x3 any v74Fv8Y+ADvfPSc/]
4ac6a136: [f32 2x3 any V9Mov/o1ID+RWxm+M9Dvvfusvb44Efa7]
9d50b06d: no kernel
54614317: [f32 2x3 any N1UJv90hbT43cci+yU4IPy/i4D49FC6+]
5bef112a: [f16 2x3 any Y7VOMAAtx6NLJVm1]
7a7c6082: [f32 2x3 any 3DjvPes8h74jHWW+pEWTvTi7Hr5CTZc+]
1c368ccd: [f16 2x3 any IDkyMEyvNzj5N9Ix]
3da5fd65: [f32 2x3 any XgHMvsrPOrwXJV+/Pc0rPqIKXD6NSKs9]
9ad1ab70: [f16 2x3 any AAAAgAAAAIAAAP//]
5bcb10d1: [f32 2x3 any AAAAAAAAAIAAAAAAAAAAgAAAAAD/////]
aec97295: [f16 2x3 any w0HjOjo8gMJsPIUy]
ef15244d: [f32 2x3 any lE1+wNmPOsBDoe0/q9tbv2jQMkBseMy+]
8220c9e5: [f16 2x3 any IjAkwT/AtzqOLqY0]
a3b3b84d: [f32 2x3 any cxOqPw5hrT9FlDrAz0EoQMk4aEDpEDU/]
b5919050: [f16 2x3 any Trm8w7jAGbGSvsDD]
6dbd28fb: [f32 2x3 any 4G0xwLgv6z9OemTAqOMgwCU5B8DR8qg/]
155610dd: raises
cd7aa876: raises
